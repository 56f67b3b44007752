"""A code question's text, with its examples as a table."""

from html import escape

from eduguard_desktop.engine.course.items import Item
from eduguard_desktop.engine.items.program import Program
from eduguard_desktop.ui import live, markup
from eduguard_desktop.ui.learner.code.workbench import keys_guide
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.widgets import Page


class Task(Page):
    def __init__(self, item: Item) -> None:
        super().__init__(tr("What to write"))
        self.document().setDocumentMargin(8)
        self._item = item
        live.follow(self, self._show)

    def _show(self) -> None:
        question, place = self._item.shown, self.verticalScrollBar().value()
        assert isinstance(question, Program)
        text = markup.worded(question.text, question.language, boxed=True)
        self.setHtml(f'{text}{examples_table(question)}<p class="quiet">{escape(keys_guide())}</p>')
        self.verticalScrollBar().setValue(place)


def examples_table(question: Program) -> str:
    """A column that no example uses is left out."""
    tests = question.examples
    columns: dict[str, list[tuple[str, str]]] = {
        tr("This code"): [(test.given.after, question.language) for test in tests],
        tr("With input"): [(test.given.typed, "") for test in tests],
        tr("Should print"): [(test.expected, "") for test in tests],
    }
    used = {name: cells for name, cells in columns.items() if any(text for text, _ in cells)}
    rows = [[markup.code(*cell) for cell in row] for row in zip(*used.values(), strict=True)]
    return markup.table(list(map(escape, used)), rows) if rows else ""
