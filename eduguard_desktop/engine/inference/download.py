"""Resumable, hash-checked downloads: the only code in the app that opens a connection."""

import os
from collections.abc import Callable
from pathlib import Path

import httpx

from eduguard_desktop.engine.inference.catalog import File, Model
from eduguard_desktop.errors import Problem
from eduguard_desktop.store.files import sha256
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Progress, Report


def remaining(model: Model, folder: Path) -> int:
    """How many bytes of `model` are not in `folder` yet."""
    return sum(max(0, file.size - _size(folder / name)) for name, file in model.files.items())


def download(model: Model, folder: Path, report: Report) -> None:
    """Bring every source file of `model` into `folder`, going on from what is already there."""
    hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
    label = tr("Downloading {name}", name=model.name)

    def tick() -> None:
        report(Progress(label, model.download_size - remaining(model, folder), model.download_size))

    try:
        with httpx.Client(follow_redirects=True, timeout=httpx.Timeout(120, connect=15)) as client:
            for name, file in model.files.items():
                url = f"{hub}/{model.repository}/resolve/{model.revision}/{name}"
                _fetch(client, url, file, folder / name, tick)
    except httpx.HTTPStatusError as error:
        raise Problem(
            tr(
                "The server would not send {name} (status {status}). "
                "Try again later, or import the models from a folder.",
                name=model.name,
                status=error.response.status_code,
            )
        ) from error
    except httpx.HTTPError as error:
        raise Problem(_interrupted(model.name)) from error


def _fetch(client: httpx.Client, url: str, file: File, to: Path, tick: Callable[[], None]) -> None:
    to.parent.mkdir(parents=True, exist_ok=True)
    if _size(to) < file.size:
        headers = {"Range": f"bytes={_size(to)}-", "Accept-Encoding": "identity"}
        with client.stream("GET", url, headers=headers) as response:
            response.raise_for_status()
            with to.open("ab" if response.status_code == 206 else "wb") as out:
                for piece in response.iter_bytes(1 << 20):
                    out.write(piece)
                    tick()
                    if out.tell() > file.size:
                        break
    if _size(to) < file.size:
        raise Problem(_interrupted(to.name))
    if sha256(to) != file.sha256:
        to.unlink()
        raise Problem(tr("{name} arrived damaged. Try again to download it afresh.", name=to.name))


def _interrupted(name: str) -> str:
    return tr(
        "Could not finish downloading {name}. Check the internet connection and try again: "
        "the download goes on from where it stopped.",
        name=name,
    )


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0
