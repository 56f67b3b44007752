"""A question with its right answer, feedback and hints, for a teacher to read."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from html import escape

from PySide6.QtWidgets import QVBoxLayout, QWidget

from eduguard_desktop.engine.authoring import predictions
from eduguard_desktop.engine.authoring.written import Part, Type, Written
from eduguard_desktop.engine.items import gaps, wording
from eduguard_desktop.engine.items.model import Authored
from eduguard_desktop.engine.items.program import Program, ProgramKey
from eduguard_desktop.ui import live, markup, theme
from eduguard_desktop.ui.learner.code.task import examples_table
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.widgets import Page


class Preview(QWidget):
    def __init__(self, language: str = "python") -> None:
        super().__init__()
        self.language = language
        """That of the course, by which listings are coloured."""
        self._authored: Authored | None = None
        self.page = Page(tr("The question and its answer"))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.page)
        live.follow(self, self._show)

    def show_question(self, authored: Authored | None) -> None:
        self._authored = authored
        self._show()

    def _show(self) -> None:
        if self._authored is None:
            self.page.setHtml(_quiet(tr("Choose a question to see it here.")))
        else:
            self.page.setHtml("".join(_whole(self._authored, self.language)))


def _whole(authored: Authored, language: str) -> Iterator[str]:
    written = Written.of(authored)
    language = written.language if written.type is Type.PROGRAM else language
    yield _quiet(live.joined(written.type.title_text, written.topic, written.name, by=" · "))
    yield markup.worded(written.text, language, boxed=True)
    yield from _answer(authored, written, language)
    yield _section(tr("Explanation"), markup.worded(written.feedback, language, boxed=True))
    hints = [
        f"<tr><td width=24>{live.number(n)}.</td><td>{markup.worded(hint, language)}</td></tr>"
        for n, hint in enumerate(written.hints, 1)
    ]
    yield _section(tr("Hints"), f"<table>{''.join(hints)}</table>" if hints else "")


def _answer(authored: Authored, written: Written, language: str) -> Iterator[str]:
    question, key = authored.question, authored.key
    if isinstance(question, Program) and isinstance(key, ProgramKey):
        yield _section(tr("Examples"), examples_table(question))
        yield _section(tr("Hidden tests"), examples_table(replace(question, examples=key.hidden)))
        for name, code in (
            (tr("Code that the learner starts with"), question.starter),
            (tr("Your solution"), key.reference),
        ):
            yield _section(name, code and markup.listing(code, language))
    elif predictions.wants_key(key):
        yield _section(tr("Answer"), markup.prose(tr("Whatever the code prints when it is run.")))
    elif written.type is Type.GAPS:
        for at, gap in enumerate(written.gaps):
            yield _section(tr("Gap {gap}", gap=gaps.label(at)), _marked(gap.parts, language))
    elif written.type in (Type.MATCHING, Type.CLASSIFICATION):
        partner = tr("Its partner") if written.type is Type.MATCHING else tr("Its group")
        rows = [[markup.worded(t, language) for t in (p.text, p.partner)] for p in written.parts]
        yield _section(tr("Answer"), markup.table([escape(tr("Entry")), escape(partner)], rows))
    elif written.type is Type.ORDERING:
        order = markup.worded(question.show(key.answer), language, boxed=True)
        yield _section(tr("The correct order"), order)
    elif written.type is Type.ESSAY:
        yield _section(tr("Model answer"), markup.worded(written.solution, language, boxed=True))
    elif written.type is Type.TRUE_FALSE:
        said = (
            p.model_copy(update={"text": question.show(p.text == "True")}) for p in written.parts
        )
        yield _section(tr("Answer"), _marked(list(said), language))
    else:
        yield _section(tr("Answer"), _marked(written.parts, language))


def _marked(parts: Sequence[Part], language: str) -> str:
    rows = ""
    for part in parts:
        text = f"{part.text} ± {part.tolerance}" if part.tolerance else part.text
        cell = markup.worded(text, language) + _quiet(wording.bare(part.feedback))
        colour, sign = (theme.STEP, "✓") if part.right else (theme.DESK, "")
        rows += f'<tr bgcolor="{colour}"><td width=22 valign=middle>{sign}</td><td>{cell}</td></tr>'
    return f'<table width="100%" cellspacing=0 cellpadding=4>{rows}</table>'


def _section(heading: str, html: str) -> str:
    return html and f'<p style="margin:10px 0 2px 0"><b>{escape(heading)}</b></p>{html}'


def _quiet(text: str) -> str:
    return text and f'<p class="quiet" style="margin:0">{markup.lines(text)}</p>'
