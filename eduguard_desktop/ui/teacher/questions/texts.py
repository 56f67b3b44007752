"""An ordered list of texts that a teacher edits, such as a question's hints."""

from collections.abc import Iterable
from functools import partial
from typing import override

from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.teacher.questions.fields import Field
from eduguard_desktop.ui.teacher.questions.rows import Row, Rows


class TextRow(Row[str]):
    def __init__(self, name: str, text: str) -> None:
        super().__init__()
        self.field = Field(name, text)
        self.field.changed.connect(self.changed)
        self.line.addWidget(self.field, 1)
        self.setFocusProxy(self.field)

    @override
    def value(self) -> str:
        return self.field.text()


class TextList(Rows[str]):
    """`changed` is for the teacher's edits, and not for `set_texts`."""

    def __init__(self, name: str = "", adding: str = "") -> None:
        """`name` is what one text is called, and `adding` the button's text. Both suit hints."""
        super().__init__(partial(TextRow, name or tr("Hint")), "", adding or tr("Add a hint"))

    def set_texts(self, texts: Iterable[str]) -> None:
        self.load(texts)

    def texts(self) -> tuple[str, ...]:
        """Without those that are blank."""
        return tuple(text for text in self.values() if text.strip())
