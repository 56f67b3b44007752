"""Brings `i18n/bn/*.po` up to date with the texts in the source.

python -m tools.strings [NAME ...]
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, extract, pofile

import eduguard_desktop
from eduguard_desktop import catalogs, paths
from eduguard_desktop.engine.diagnosis import misconceptions
from eduguard_desktop.engine.tutor.helping import focus, ideas

type Text = str | tuple[str, ...]

PACKAGE, FOLDER = Path(eduguard_desktop.__file__).parent, paths.shipped("i18n", "bn")
AREAS = {
    "misconceptions": ("engine/diagnosis/misconceptions",),
    "hints": ("engine/tutor/helping",),
    "errors": ("engine/sandbox", "engine/diagnosis"),
    "tutor": ("engine/tutor", "engine/items", "engine/practice"),
    "authoring": ("engine/authoring",),
    "staff": ("ui/teacher", "engine/school/bundles", "commands"),
    "setup": ("engine", "store", "cli", "doctor", "rehearse", "terminal", "errors"),
    "window": ("",),
}
"""Each file's name, and the parts of the package that it serves. A text goes in the first."""
HEADER = "# Bangla for EduGuard, written by a model. docs/bangla.md says how to correct it."


def texts() -> dict[str, dict[Text, str]]:
    """For each file, its texts with where each is first used."""
    found: dict[Text, str] = {}
    for place, text in (*_in_code(), *_in_tables()):
        found.setdefault(text, place)
    areas: dict[str, dict[Text, str]] = {name: {} for name in AREAS}
    for text, place in found.items():
        areas[next(name for name in AREAS if place.startswith(AREAS[name]))][text] = place
    return areas


def _in_code() -> Iterator[tuple[str, Text]]:
    keywords = {"tr": None, "later": None, "trn": (1, 2)}
    for file in sorted(PACKAGE.rglob("*.py")):
        for _, text, _, _ in extract.extract_from_file("python", file, keywords):
            yield file.relative_to(PACKAGE).as_posix(), text


def _in_tables() -> Iterator[tuple[str, Text]]:
    for construct in focus.constructs():
        shown = filter(None, (construct.question, construct.rule))
        yield from (("engine/tutor/helping/constructs.py", text) for text in shown)
    for idea in ideas.every():
        yield from (("engine/tutor/helping/ideas.toml", text) for text in (idea.think, idea.try_))
    for language in ("python", "c"):
        for one in misconceptions.every(language):
            yield f"engine/diagnosis/misconceptions/{language}.toml", one.truth


def update(name: str, wanted: dict[Text, str], known: dict[str, tuple[str, ...]]) -> int:
    """Rewrites one file, and gives how many of its texts have no Bangla."""
    catalog = Catalog("bn", header_comment=HEADER, project="EduGuard", fuzzy=False)
    for text, place in wanted.items():
        if isinstance(text, str):
            catalog.add(text, known.get(text, ("",))[-1], [(place, 0)])
        else:
            catalog.add(text, (known.get(text[0], ("",)) * 2)[:2], [(place, 0)])
    for message in catalog:
        message.flags.clear()
    with (FOLDER / f"{name}.po").open("wb") as file:
        file.write(f'{HEADER}\nmsgid ""\nmsgstr ""\n"Language: bn\\n"\n'.encode())
        file.write(b'"Content-Type: text/plain; charset=UTF-8\\n"\n')
        file.write(b'"Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n\n')
        pofile.write_po(file, catalog, width=0, omit_header=True, include_lineno=False)
    return sum((text if isinstance(text, str) else text[0]) not in known for text in wanted)


if __name__ == "__main__":
    areas, known = texts(), catalogs.read(FOLDER).texts
    for name in sys.argv[1:] or AREAS:
        print(f"{name}.po: {update(name, areas[name], known)} of {len(areas[name])} to translate")
