"""The models installed on this PC: checking, fetching and importing them.

A model's folder holds its files and a manifest of their sizes and hashes. It is put together
under another name and renamed last, so a folder with a manifest was once complete.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import Enum, auto
from pathlib import Path
from typing import Literal

import filelock
from pydantic import BaseModel, ValidationError

from eduguard_desktop import paths
from eduguard_desktop.engine.inference import catalog, download
from eduguard_desktop.engine.inference.catalog import File, Model
from eduguard_desktop.errors import Problem
from eduguard_desktop.store.files import flush, sha256, write_whole
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Progress, Report

MANIFEST = "manifest.json"
MB = 1_000_000
MAX_DRIFT = {"generator": 0.2, "verifier": 0.04, "ranker": 0.04, "embedder": 0.01}
"""How far a converted model may be from its original; `prepare` defines each measure."""


class State(Enum):
    READY = auto()
    MISSING = auto()
    DAMAGED = auto()


class Manifest(BaseModel):
    version: Literal[1] = 1
    name: str
    revision: str
    precision: str
    drift: float | None
    files: dict[Literal["model.gguf", "model.onnx", "config.json", "tokenizer.json"], File]


def folder(model: Model) -> Path:
    return paths.home() / "models" / model.name


def manifest(place: Path) -> Manifest | None:
    try:
        return Manifest.model_validate_json((place / MANIFEST).read_bytes())
    except FileNotFoundError, ValidationError:
        return None


def state(model: Model, place: Path | None = None, *, thorough: bool = False) -> State:
    """Checks sizes, which is instant, and hashes too if `thorough`."""
    place = place or folder(model)
    found = manifest(place)
    if found is None:
        return State.DAMAGED if place.exists() else State.MISSING
    if (found.revision, found.precision) != (model.revision, model.precision):
        return State.MISSING
    whole = model.weights in found.files and all(
        _matches(place / name, file, thorough) for name, file in found.files.items()
    )
    return State.READY if whole else State.DAMAGED


def bytes_to_download(models: Sequence[Model]) -> int:
    return sum(download.remaining(model, _downloads(model)) for model in models)


def fetch(model: Model, report: Report) -> None:
    """Download and convert `model`. A failure or a Stop keeps what was downloaded."""
    source = _downloads(model)
    with _installing(model, download.remaining(model, source) + _room(model)) as staging:
        download.download(model, source, report)
        _convert(model, source, staging, report)
    shutil.rmtree(source)


def import_from(root: Path, report: Report) -> list[Model]:
    """Install the catalog's models found under `root`: prepared ones, or original files."""
    imported = []
    for model, place in _find(root).items():
        if state(model, thorough=True) is not State.READY:
            prepared = manifest(place)
            room = model.installed_mb * MB if prepared else _room(model)
            with _installing(model, room) as staging:
                if prepared:
                    for name in (*prepared.files, MANIFEST):
                        _copy(place / name, staging / name, model, report)
                    whole = state(model, staging, thorough=True) is State.READY
                else:
                    report(Progress(tr("Checking {name}", name=model.name)))
                    whole = all(_matches(place / n, f, True) for n, f in model.files.items())
                if not whole:
                    raise Problem(tr("The copy in {path} is damaged. Copy it again.", path=place))
                if not prepared:
                    _convert(model, place, staging, report)
        imported.append(model)
    if not imported:
        raise Problem(tr("There are no EduGuard models in {path}.", path=root))
    return imported


def _find(root: Path) -> dict[Model, Path]:
    found: dict[Model, Path] = {}
    for place, _, names in root.walk():
        prepared = manifest(place) if MANIFEST in names else None
        for model in catalog.models().values():
            if prepared and prepared.name == model.name:
                if not all((place / name).is_file() for name in prepared.files):
                    raise Problem(tr("The copy in {path} is damaged. Copy it again.", path=place))
                found[model] = place
            elif all(_matches(place / name, file, False) for name, file in model.files.items()):
                found.setdefault(model, place)
    return found


def _matches(path: Path, file: File, thorough: bool) -> bool:
    sized = path.is_file() and path.stat().st_size == file.size
    return sized and (not thorough or sha256(path) == file.sha256)


def _downloads(model: Model) -> Path:
    return paths.home() / "downloads" / model.name


def _room(model: Model) -> int:
    """Bytes that converting needs: a full-precision copy beside the result."""
    return model.installed_mb * MB + (0 if model.ready_made else 4 * model.installed_mb * MB)


@contextmanager
def _installing(model: Model, room: int) -> Iterator[Path]:
    staging = paths.home() / "staging"
    paths.home().mkdir(parents=True, exist_ok=True)
    try:
        lock = filelock.FileLock(paths.home() / "install.lock").acquire(blocking=False)
    except filelock.Timeout as error:
        raise Problem(tr("Another copy of EduGuard is installing models. Wait for it.")) from error
    with lock:
        shutil.rmtree(staging, ignore_errors=True)
        free = shutil.disk_usage(paths.home()).free
        if free < room:
            raise Problem(
                tr(
                    "{name} needs {room} MB of free disk space in {path}, and there is {free} MB. "
                    "Free some space, then try again.",
                    name=model.name,
                    room=room // MB,
                    path=paths.home(),
                    free=free // MB,
                )
            )
        staging.mkdir()
        try:
            yield staging
            for file in staging.iterdir():
                flush(file)
            shutil.rmtree(folder(model), ignore_errors=True)
            folder(model).parent.mkdir(exist_ok=True)
            staging.rename(folder(model))
        finally:
            shutil.rmtree(staging, ignore_errors=True)


def _copy(source: Path, target: Path, model: Model, report: Report) -> None:
    label, size = tr("Copying {name}", name=model.name), source.stat().st_size
    with source.open("rb") as reader, target.open("wb") as writer:
        while piece := reader.read(8 << 20):
            writer.write(piece)
            report(Progress(label, writer.tell(), size))


def _convert(model: Model, source: Path, staging: Path, report: Report) -> None:
    drift = None
    if model.ready_made:
        _copy(source / next(iter(model.files)), staging / model.weights, model, report)
    else:
        drift = _run_converter(model, source, staging, report)
        if not drift <= MAX_DRIFT[model.role]:
            raise Problem(
                tr(
                    "After conversion, {name} no longer agrees with its original, so it was not "
                    "installed. Import the models from another PC instead.",
                    name=model.name,
                )
            )
    files = {f.name: {"size": f.stat().st_size, "sha256": sha256(f)} for f in staging.iterdir()}
    record = Manifest.model_validate(model.model_dump() | {"drift": drift, "files": files})
    write_whole(staging / MANIFEST, record.model_dump_json(indent=2).encode())


def _run_converter(model: Model, source: Path, staging: Path, report: Report) -> float:
    command = [sys.executable, "-m", f"{__package__}.prepare", model.name, source, staging]
    offline = os.environ | {"HF_HUB_OFFLINE": "1", "ORT_DISABLE_TELEMETRY": "1"}
    with (
        tempfile.TemporaryFile() as log,
        subprocess.Popen(
            [str(word) for word in command],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=log,
            env=offline,
        ) as child,
    ):
        try:
            while True:
                report(Progress(tr("Preparing {name} (a few minutes)", name=model.name)))
                try:
                    output, _ = child.communicate(timeout=0.2)
                    break
                except subprocess.TimeoutExpired:
                    continue
        finally:
            child.kill()
        if child.returncode == 0:
            return float(output.split()[-1])
        log.seek(0)
        last = log.read().decode(errors="replace").strip().rpartition("\n")[2]
    raise Problem(
        tr(
            "Could not prepare {name} ({cause}). Preparing needs about 8 GB of memory; on a "
            "smaller PC, import the models from a PC that has them.",
            name=model.name,
            cause=last[:200] if child.returncode > 0 else tr("the system stopped it"),
        )
    )
