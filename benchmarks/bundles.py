"""Times the commands that sign and install a course, from new data folders, start-up included.

python -m benchmarks.bundles DATA [--bank] [--times N ...]

The course is `course-py-py4e`, and with `--bank` the questions of `quiz-thinkcspy-mcq` too. It is
copied N times, each copy under its own headings, so that no work on one serves another.
"""

import os
import re
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from benchmarks.banks import thinkcspy
from eduguard_desktop import paths

SECRET = "a benchmark's passphrase"


def main(
    data: Path,
    bank: Annotated[bool, typer.Option("--bank")] = False,
    times: Annotated[list[int] | None, typer.Option()] = None,
) -> None:
    for copies in times or (1, 10):
        with TemporaryDirectory() as scratch:
            root = Path(scratch)
            _write(root / "course", data, copies, bank)
            print(f"x{copies}:", ", ".join(_measured(root)), flush=True)


def _write(folder: Path, data: Path, copies: int, bank: bool) -> None:
    for copy in range(copies):
        (part := folder / f"part {copy}").mkdir(parents=True)
        for file in (data / "course-py-py4e" / "text").iterdir():
            text = file.read_text("utf-8")
            marked = re.sub(r"(?m)^(#+ \w.*)|^(\w.*)(?=\n[-=]{3,}$)", rf"\g<0>, part {copy}", text)
            (part / file.name).write_text(marked if copy else text, "utf-8")
        if bank:
            quiz = thinkcspy(data)
            for node in (*quiz.iterfind("*/name/text"), *quiz.iterfind("*/questiontext/text")):
                node.text = f"Part {copy}.\n\n{node.text}" if copy else node.text
            quiz.write(part / "bank.xml", encoding="utf-8")


def _measured(root: Path) -> list[str]:
    staff, lab, course, bundle = (root / n for n in ("staff", "lab", "course", "c.egcourse"))
    staff.mkdir()
    (staff / "models").symlink_to(paths.home() / "models")
    _run(staff, "school", "create", "School")
    _run(staff, "school", "add-teacher", "Teacher")
    _run(staff, "school", "export", root)
    _run(lab, "school", "join", next(root.glob("*.egschool")))
    took = {"build": _run(staff, "bundle", "build", course, "-o", bundle)}
    took["install"] = _run(lab, "bundle", "install", bundle)
    chapter = max((course / "part 0").glob("*.md"), key=lambda file: file.stat().st_size)
    edited = chapter.read_text("utf-8").replace(" the ", " that one ", 1)
    chapter.write_text(edited, "utf-8")
    took["rebuild"] = _run(staff, "bundle", "build", course, "-o", bundle)
    took["update"] = _run(lab, "bundle", "install", bundle)
    took["verify"] = _run(lab, "bundle", "verify", bundle)
    sizes = f"{bundle.stat().st_size / 1e6:.1f} MB"
    return [*(f"{step} {seconds:.1f} s" for step, seconds in took.items()), sizes]


def _run(home: Path, *words: object) -> float:
    """With no keyring, so that the user's own is left alone."""
    settings = {"EDUGUARD_HOME": str(home), "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
    command = [sys.executable, "-m", "eduguard_desktop", *map(str, words)]
    began = time.perf_counter()
    done = subprocess.run(
        command,
        input=f"{SECRET}\n" * 2,
        env=os.environ | settings,
        capture_output=True,
        encoding="utf-8",
    )
    if done.returncode or "No models were used" in done.stderr:
        raise SystemExit(done.stderr)
    return time.perf_counter() - began


if __name__ == "__main__":
    typer.run(main)
