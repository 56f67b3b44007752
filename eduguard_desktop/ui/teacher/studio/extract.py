"""What was made of one file: its notes with what is held back, or its questions."""

from collections.abc import Iterator, Sequence
from functools import partial
from html import escape
from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from eduguard_desktop import citing
from eduguard_desktop.engine.authoring.banks.assemble import Placed
from eduguard_desktop.engine.authoring.filing import Filed, Role
from eduguard_desktop.engine.authoring.findings import Concern, Finding
from eduguard_desktop.engine.authoring.manifest import WHOLE
from eduguard_desktop.engine.authoring.readers.model import Aside
from eduguard_desktop.engine.authoring.studio import rules
from eduguard_desktop.engine.authoring.studio.overview import Overview
from eduguard_desktop.engine.authoring.written import type_of
from eduguard_desktop.engine.items.program import Program
from eduguard_desktop.ui import live, markup, theme
from eduguard_desktop.ui.learner.notes_page import NotesPage
from eduguard_desktop.ui.learner.reader import PAGE_BLOCKS, as_html
from eduguard_desktop.ui.live import tr, trn
from eduguard_desktop.ui.teacher.questions.fields import tick
from eduguard_desktop.ui.teacher.studio.parts import column, one_line, row
from eduguard_desktop.ui.teacher.studio.session import Session
from eduguard_desktop.ui.widgets import Chooser, Label

PAGE_ROWS = 100


class Extract(QWidget):
    def __init__(self, session: Session, remove: QWidget) -> None:
        super().__init__()
        self._session, self._shown = session, ""
        self._filed: Filed | None = None
        self.name, self.about = Label(role="heading"), Label()
        self.name.setMinimumWidth(100)
        self.switches = {part: tick(text, on=False) for part, text in _switches().items()}
        self.parts, self.page = Chooser(tr("Part of the file")), NotesPage()
        top = row((self.name, 1), self.parts, remove)
        self.setLayout(column(top, self.about, row(*self.switches.values(), None), (self.page, 1)))
        for part, switch in self.switches.items():
            switch.clicked.connect(partial(self._include, part))
        self.parts.activated.connect(self._show_part)

    def show_file(self, path: str) -> None:
        """It keeps its place in a file that it is showing already."""
        found = self._session.overview
        filed = found.survey.files.get(path) if found else None
        is_same = filed and self._filed and filed.path == self._filed.path
        self._filed, part = filed, self.parts.currentIndex() if is_same else 0
        self.name.setText(path.rpartition("/")[2])
        self.about.setText(_about(filed) if filed else "")
        offered = set(_offered(filed)) if filed else set()
        for name, switch in self.switches.items():
            switch.setVisible(name in offered)
            switch.setChecked(name in self._session.manifest.included(path))
        count = _count_parts(found, filed) if found and filed else 1
        self.parts.clear()
        self.parts.addItems([tr("Part {number}", number=n) for n in range(1, count + 1)])
        self.parts.setCurrentIndex(min(part, count - 1))
        self.parts.setVisible(count > 1)
        bar = self.page.verticalScrollBar()
        place = bar.value() if is_same else 0
        self._show_part()
        if place:
            self.page.document().size()
            bar.setValue(place)

    def go_to(self, block: int) -> None:
        """`block` counts only what is in the course."""
        if (filed := self._filed) and filed.role is Role.NOTES:
            places = filed.places
            if 0 < block < len(places):
                self.parts.setCurrentIndex(places[block] // PAGE_BLOCKS)
                self._show_part()
                self.page.scroll_to(places[block])
                self.page.mark(places[block])

    def _show_part(self) -> None:
        found, filed, html = self._session.overview, self._filed, ""
        if found and filed:
            part = self.parts.currentIndex()
            html = _faults(_findings(found, filed)[part * PAGE_ROWS :][:PAGE_ROWS])
            html += _bank(found.banks.get(filed.path, [])[part * PAGE_ROWS :][:PAGE_ROWS])
            if filed.role is not Role.BANK:
                html += "".join(_notes(filed, part * PAGE_BLOCKS, found.survey.course.language))
        if html != self._shown:
            bars, is_bank = Qt.ScrollBarPolicy, filed and filed.role is Role.BANK
            self.page.setHorizontalScrollBarPolicy(
                bars.ScrollBarAlwaysOff if is_bank else bars.ScrollBarAsNeeded
            )
            self._shown = html
            self.page.show_html(html)

    def _include(self, part: str, _: bool = True) -> None:
        if self._filed:
            on = self.switches[part].isChecked()
            self._session.change(partial(rules.include, path=self._filed.path, part=part, on=on))


def _switches() -> dict[str, str]:
    return {
        WHOLE: tr("Include this file in the notes"),
        Aside.SPEAKER_NOTES: tr("Include the speaker notes"),
        Aside.HIDDEN_SLIDES: tr("Include the hidden slides"),
        Aside.HIDDEN_TEXT: tr("Include the hidden text"),
    }


def _offered(filed: Filed) -> Iterator[str]:
    if filed.cause and filed.reading.blocks and filed.role in (Role.HELD, Role.NOTES):
        yield WHOLE
    if filed.role is Role.NOTES:
        yield from filed.reading.asides.values()


def _about(filed: Filed) -> str:
    match filed.role:
        case Role.NOTES if filed.cause:
            return tr("You included this file, though it may hold answers. Learners can read it.")
        case Role.NOTES if filed.entries:
            return tr("Learners get its questions, and can read it but for the shaded parts.")
        case Role.NOTES if set(filed.reading.asides.values()) - set(filed.included):
            return tr("Learners can read this, but for the shaded parts, which may hold answers.")
        case Role.NOTES:
            return tr("Learners can read this, and the tutor answers from it.")
        case Role.BANK:
            return tr("Learners get its questions, and never the file itself.")
        case Role.OTHER:
            return tr("It is not notes or a question bank, so it is left out.")
    return live.known(filed.cause)


def _findings(found: Overview, filed: Filed) -> list[Finding]:
    """Less those that `_about` has said."""
    if filed.role in (Role.UNREADABLE, Role.OTHER):
        return []
    told = (Concern.HELD, Concern.SETTING)
    return [one for one in found.findings.get(filed.path, ()) if one.concern not in told]


def _count_parts(found: Overview, filed: Filed) -> int:
    rows = max(len(found.banks.get(filed.path, ())), len(_findings(found, filed)))
    blocks = 0 if filed.role is Role.BANK else len(filed.reading.blocks)
    return max(1, -(-rows // PAGE_ROWS), -(-blocks // PAGE_BLOCKS))


def _faults(findings: Sequence[Finding]) -> str:
    if not findings:
        return ""
    count = trn("{n} thing needs a look", "{n} things need a look", len(findings))
    texts = "".join(f"<p style='margin:3px 0'>{markup.prose(one.text)}</p>" for one in findings)
    advice = tr("Correct the file, then add it again.")
    return markup.box(f"<b>{escape(count)}</b>{texts}{_quiet(advice)}", theme.MISS)


def _bank(questions: Sequence[Placed]) -> str:
    def cells(one: Placed) -> list[str]:
        question, key = one.authored.question, one.authored.key
        answer = "" if isinstance(question, Program) else question.show(key.answer)
        where = one.where or live.number(int(one.label))
        asked = escape(one_line(question.prose, 120)) + _quiet(type_of(question).title_text)
        return [escape(where).replace(" ", "&nbsp;"), asked, escape(one_line(answer, 60))]

    headings = ("", tr("Question"), tr("Answer"))
    rows = [cells(one) for one in questions]
    return markup.table([escape(text) for text in headings], rows) if rows else ""


def _notes(filed: Filed, start: int, language: str) -> Iterator[str]:
    reading = filed.reading
    numbered = enumerate(reading.blocks[start : start + PAGE_BLOCKS], start)
    for page, on_page in groupby(numbered, lambda entry: entry[1].page):
        if page:
            yield f'<p class="quiet" align="right">{escape(citing.page(filed.path, page))}</p>'
        for (aside, is_quiz), blocks in groupby(
            on_page, lambda entry: (reading.asides.get(entry[0]), entry[0] in filed.quiz)
        ):
            html = "".join(as_html(blocks, language))
            if is_quiz:
                yield markup.box(_quiet(tr("Quiz, read as questions")) + html, theme.MARK)
            elif aside is None:
                yield html
            elif aside in filed.included:
                yield markup.box(_quiet(_aside(aside, tr("included"))) + html, theme.STEP)
            else:
                yield markup.box(_quiet(_aside(aside, tr("left out"))) + html, theme.MARK)


def _aside(aside: Aside, state: str) -> str:
    name = {
        Aside.SPEAKER_NOTES: tr("Speaker notes"),
        Aside.HIDDEN_SLIDES: tr("Hidden slide"),
        Aside.HIDDEN_TEXT: tr("Hidden text"),
    }[aside]
    return live.joined(name, state, by=" · ")


def _quiet(text: str) -> str:
    return f'<p class="quiet" style="margin:0">{escape(text)}</p>'
