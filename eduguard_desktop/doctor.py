"""`eduguard doctor`: what this PC can run, and what to do about the rest."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from threading import Event

from eduguard_desktop import catalogs, paths
from eduguard_desktop.engine.inference import hardware, library, plan, provision
from eduguard_desktop.engine.inference.host import ModelHost
from eduguard_desktop.engine.inference.library import MB, State
from eduguard_desktop.engine.inference.provision import Standing
from eduguard_desktop.engine.sandbox import c_library
from eduguard_desktop.engine.sandbox.programs import Input, Sandboxes
from eduguard_desktop.engine.sandbox.python import PythonSandbox
from eduguard_desktop.engine.tutor import prompts
from eduguard_desktop.errors import Problem, in_words
from eduguard_desktop.store import os_keyring
from eduguard_desktop.store.pc import load as load_identity
from eduguard_desktop.translation import tr, trn

_OPEN_QT = "from PySide6.QtWidgets import QApplication; QApplication([])"


@dataclass(frozen=True)
class Finding:
    subject: str
    fine: bool
    text: str


def examine() -> Iterator[Finding]:
    checks: dict[str, Callable[[], str]] = {
        tr("This PC"): _pc,
        tr("Graphics card"): _gpu,
        tr("Data folder"): _data_folder,
        tr("Keyring"): _keyring,
        tr("Window"): _window,
        tr("Bangla corrections"): _corrections,
        tr("Running Python"): _sandbox,
        tr("Running C"): _c_sandbox,
        tr("AI tutor"): _models,
    }
    for subject, check in checks.items():
        try:
            yield Finding(subject, True, check())
        except (Problem, OSError) as error:
            yield Finding(subject, False, in_words(error))


def _pc() -> str:
    pc, tier = hardware.detect(), plan.choose().tier.name
    return trn(
        "{n} core and {memory:,} MB of memory. It uses the {tier} tier of models.",
        "{n} cores and {memory:,} MB of memory. It uses the {tier} tier of models.",
        n=pc.cores,
        memory=pc.memory_mb,
        tier=tier,
    )


def _gpu() -> str:
    pc = hardware.detect()
    if not pc.gpu_build:
        return tr("Not used: this build is for the processor. docs/models.md has the GPU build.")
    if not pc.video_memory_mb:
        return tr("None could be started, so the processor is used. Check the card's driver.")
    return tr("{memory:,} MB of video memory is free.", memory=pc.video_memory_mb)


def _data_folder() -> str:
    home = paths.home()
    home.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryFile(dir=home, buffering=0) as file:
        file.write(bytes(MB))
    return tr("{path}, with {free:,} MB free.", path=home, free=shutil.disk_usage(home).free // MB)


def _keyring() -> str:
    identity = load_identity()
    if identity is None and os_keyring.is_present():
        return tr("There is one, and it will hold this PC's key.")
    if identity is None:
        return tr("There is none, so EduGuard will ask for a PC passphrase at each start.")
    if identity.wrapped:
        return tr("Not used: this PC's key is under the PC passphrase.")
    if identity.from_keyring() is None:
        raise Problem(
            tr(
                "It held this PC's key, and is missing, locked or emptied. Unlock it, or start "
                "EduGuard and give the PC a new identity. No learner's records are lost."
            )
        )
    return tr("It holds this PC's key.")


def _window() -> str:
    """Tried in another process, since Qt aborts when it cannot start."""
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, names)):
        return tr("There is no display here, so only the commands can run.")
    if subprocess.run([sys.executable, "-c", _OPEN_QT], capture_output=True).returncode:
        raise Problem(tr("Qt cannot start. Install the system packages that the README names."))
    return tr("It can open.")


def _corrections() -> str:
    folder = catalogs.corrections()
    found = catalogs.read(folder)
    if found.faults:
        raise Problem("\n  ".join(_fault(*each) for each in found.faults))
    if not found.texts:
        return tr("There are none in {path}.", path=folder)
    n = len(found.texts)
    return trn("{n} is in use, from {path}.", "{n} are in use, from {path}.", n=n, path=folder)


def _fault(file: Path, english: str) -> str:
    if not english:
        return tr("{path} is ignored: it cannot be read as a .po file in UTF-8.", path=file)
    return tr(
        "In {path}, the Bangla for “{text}” is ignored: its fields in braces are not the same as "
        "the English text's.",
        path=file,
        text=english,
    )


def _sandbox() -> str:
    with closing(PythonSandbox(Event())) as sandbox:
        if sandbox.run("6 * 7").value != "42":
            raise Problem(tr("The sandbox will not start. Install EduGuard again."))
    return tr("The sandbox works.")


def _c_sandbox() -> str:
    """This builds the C library if nothing has yet, so that no learner has to wait for it."""
    with closing(Sandboxes(Event())) as sandboxes:
        if sandboxes.run("c", 'main() { printf("%d", 6 * 7); }', [Input()])[0].output != "42":
            path = c_library.folder()
            raise Problem(tr("It fails. Delete {path}, or install EduGuard again.", path=path))
    return tr("The compiler and the sandbox work, and the C library is ready.")


def _models() -> str:
    status = provision.status()
    advice = tr("Run `eduguard models download`, or `eduguard models import FOLDER`.")
    if status.plan is None:
        rest = tr("Reading, searching and running code still work.")
        raise Problem(f"{status.text} {rest}")
    if status.standing is Standing.LACKING:
        raise Problem(f"{status.text} {advice}")
    for model in status.plan.models:
        if library.state(model, thorough=True) is not State.READY:
            damaged = tr("The model {name} is damaged.", name=model.name)
            raise Problem(f"{damaged} {advice}")
    with closing(ModelHost(status.plan, Event())) as host:
        host.start(prompts.openings("", has_items=False)[:1])
    return f"{tr('The models are whole, and they start.')} {host.notice}".strip()
