"""Makes a question from the cells of one row."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import regex

from eduguard_desktop.engine.authoring.banks import headers, lettered, picking
from eduguard_desktop.engine.authoring.banks.drafts import Draft, Type
from eduguard_desktop.engine.authoring.banks.headers import Column
from eduguard_desktop.engine.authoring.banks.rich import Rich
from eduguard_desktop.engine.items.model import Unusable
from eduguard_desktop.translation import tr

SERIAL = regex.compile(r"(?i)(?P<word>q|question|প্রশ্ন)?[\W_]*+(?P<n>\d++(?:\.\d++)?)\W*+")

_NUMBER = regex.compile(r"\A\s*+(?P<n>\d{1,4})[.)।] ++(?=\S)")


@dataclass(frozen=True)
class Cell:
    text: str
    fault: str = ""
    """Why what the teacher typed in it cannot be known."""
    merged: bool = False
    """With the cell above."""


@dataclass(frozen=True)
class Row:
    number: int
    header: headers.Header
    cells: Mapping[Column, Sequence[Cell]]
    topic: str = ""
    fault: str = ""
    keyed: Sequence[str] = ()
    """Its answers on another sheet."""

    def texts(self, column: Column) -> list[str]:
        return [cell.text.strip() for cell in self.cells[column] if cell.text]

    def text(self, column: Column) -> str:
        return next(iter(self.texts(column)), "")

    @property
    def name(self) -> str:
        """A running number changes when a row is inserted, so it names nothing."""
        name, code = self.text(Column.NAME), self.text(Column.ID)
        if name and ((serial := SERIAL.fullmatch(name)) is None or serial["word"]):
            return " ".join(name.split())
        return "" if SERIAL.fullmatch(code) else " ".join(code.split())

    @property
    def serial(self) -> int | None:
        """Its question's number, in a column or before its text."""
        texts = (s for c in (Column.SERIAL, Column.ID, Column.QUESTION) for s in self.texts(c))
        found = (one["n"] for s in texts if (one := SERIAL.fullmatch(s) or _NUMBER.match(s)))
        return next((int(n) for n in found if len(n) < 5 and n.isdigit()), None)

    def joined(self, below: Row) -> Row | None:
        """With the row below, if that only carries on its text or its options."""
        if below.header != self.header or below.serial not in (None, self.serial):
            return None
        own, more = ({c for c in headers.CONTENT if row.texts(c)} for row in (self, below))
        is_stem = own == {Column.QUESTION} and self.serial and not below.serial
        is_stem = is_stem and not self.texts(Column.QUESTION)[-1].endswith("?")
        if more != {Column.OPTIONS} and not (is_stem and not self.text(Column.TYPE)):
            return None
        cells = {column: [*self.cells[column], *below.cells[column]] for column in Column}
        cells[Column.OPTION] = [*(below if is_stem else self).cells[Column.OPTION]]
        cells[Column.OPTIONS] = [c for c in cells[Column.OPTIONS] if c.text or c.fault]
        for column in (Column.PASSAGE, Column.CODE):
            cells[column] = [*dict.fromkeys(cells[column])]
        return replace(self, cells=cells, fault=self.fault or below.fault)

    def hints(self) -> tuple[str, ...]:
        return tuple(Rich(text, "plain").remark() for text in self.texts(Column.HINT))

    def draft(self) -> Draft:
        """Raises `Unusable`."""
        faults = (c.fault for one in (*headers.CONTENT, Column.TOLERANCE) for c in self.cells[one])
        if fault := next(filter(None, faults), self.fault or self.header.fault):
            raise Unusable(fault)
        asked = [text for text in self.texts(Column.QUESTION) if not SERIAL.fullmatch(text)]
        stem = [*self.texts(Column.PASSAGE), *(_NUMBER.sub("", text) for text in asked)]
        draft = Draft(
            "\n".join([*stem, *self.texts(Column.CODE)] if asked else []),
            self._options(),
            [*self.texts(Column.ANSWER), *self.keyed],
            "\n".join(self.texts(Column.EXPLANATION)),
            _type(self.text(Column.TYPE)),
            self.text(Column.TOLERANCE),
        )
        if wrong := self.texts(Column.WRONG):
            right = draft.answers[:1]
            return replace(draft, options=[*right, *wrong], answers=["Option A"] * len(right))
        return draft if any(draft.options) else self._with_written_options(draft)

    def _options(self) -> list[str]:
        """Without the letters that some teachers type before each."""
        spread = len(self.texts(Column.OPTIONS)) > 1 and not self.texts(Column.OPTION)
        spread = spread and not lettered.parted(self.text(Column.OPTIONS).split("\n")).options
        cells = [cell.text for cell in self.cells[Column.OPTIONS if spread else Column.OPTION]]
        return lettered.unlettered(cells) if any(cells) else []

    def _with_written_options(self, draft: Draft) -> Draft:
        """Those that are in the question's own cell, or share another."""
        if draft.type in (None, Type.CHOICE, Type.MULTI_SELECT):
            written = "\n".join([draft.text, *self.texts(Column.OPTIONS)]).split("\n")
            if (found := lettered.parted(written)).options:
                found.require_in_order()
                text = "\n".join(found.stem)
                return replace(draft, text=text, options=found.texts, letters=found.letters)
        if listed := self.text(Column.OPTIONS):
            between = next((mark for mark in "\n|;" if mark in listed), ",")
            return replace(draft, options=[option.strip() for option in listed.split(between)])
        unknown = self.texts(Column.UNKNOWN)
        is_named = any(picking.readings(answer, unknown, "") for answer in draft.answers)
        if draft.type in (None, Type.CHOICE) and len(unknown) > 2 and is_named:
            raise Unusable(tr("the cells after it may be its options, so head them A, B, C and D"))
        return draft


def _type(written: str) -> Type | None:
    if not written:
        return None
    if kind := headers.type_named(written):
        return kind
    raise Unusable(tr("its type, “{type}”, is not one that a row can hold", type=written[:40]))
