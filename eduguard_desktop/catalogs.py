"""Reads the gettext files that hold the Bangla for each English text."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from string import Formatter

from eduguard_desktop import paths


@dataclass(frozen=True)
class Catalog:
    texts: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """By the English, the singular where it has a plural: each of its Bangla forms."""
    faults: list[tuple[Path, str]] = field(default_factory=list)
    """Each file with a text of it that cannot be used, or with none if it cannot be read."""


def corrections() -> Path:
    """Where a school keeps its own wording, which counts over ours."""
    return paths.home() / "i18n" / "bn"


@cache
def bangla() -> Catalog:
    return read(paths.shipped("i18n", "bn"), corrections())


def read(*folders: Path) -> Catalog:
    from babel.messages import pofile  # It takes a while to import, and English needs none of it.

    catalog = Catalog()
    for file in (file for folder in folders for file in sorted(folder.glob("*.po"))):
        try:
            lines = file.read_text("utf-8-sig").splitlines()
            messages = list(pofile.read_po(lines, abort_invalid=True))
        except OSError, ValueError, LookupError, pofile.PoFileError:
            catalog.faults.append((file, ""))
            continue
        for message in messages:
            english, forms = _forms(message.id), _forms(message.string or "")
            if not (english[0] and all(forms)):
                continue
            if all(_fits(form, english[-1]) for form in forms):
                catalog.texts[english[0]] = forms
            else:
                catalog.faults.append((file, english[0]))
    return catalog


def _forms(text: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)


def _fits(form: str, english: str) -> bool:
    """Whether it has the same fields, in the same formats but for `bn`."""

    def fields(text: str) -> set[tuple[str, str, str | None]]:
        parsed = (part[1:] for part in Formatter().parse(text))
        return {(n, (spec or "").removesuffix("bn"), c) for n, spec, c in parsed if n is not None}

    try:
        return fields(form) == fields(english)
    except ValueError:
        return False
