"""The conversation so far. It only ever grows, since nothing shown is taken back."""

from dataclasses import dataclass, field
from html import escape
from itertools import groupby

from PySide6.QtCore import QUrl, Signal

from eduguard_desktop import citing
from eduguard_desktop.ui import live, markup, theme
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.widgets import Page
from eduguard_desktop.values import Origin, Outcome, Reply, Said, Source

KEPT_TURNS = 40
"""Older turns scroll off, so that redrawing stays quick."""


@dataclass
class _Turn:
    heading: str
    question: str
    code: str
    parts: list[Said] = field(default_factory=list)
    footer: str = ""
    html: str = ""


class Transcript(Page):
    source_chosen = Signal(Source)

    def __init__(self) -> None:
        super().__init__(tr("Conversation with the tutor"))
        self.anchorClicked.connect(self._choose)
        self.start("")
        live.follow(self, self._welcome)

    def start(self, language: str) -> None:
        self._language = language
        self._turns: list[_Turn] = []
        self._sources: list[Source] = []
        self._latest: Source | None = None
        self._welcome()

    def _welcome(self) -> None:
        """Turns stay in the language that they came in."""
        if self._turns:
            return
        welcome = tr(
            "Ask about anything in this course, or paste code that puzzles you. I answer from "
            "the notes, and I check each sentence before you see it."
        )
        self.setHtml(f'<p style="color:{theme.QUIET}">{escape(welcome)}</p>')

    def add_question(self, text: str, code: str) -> None:
        self._begin(_Turn(tr("You:"), text, code))

    def add_request(self, help: str, question: str) -> None:
        """Head a turn with the kind of help that was asked for, and the question it is for."""
        self._begin(_Turn(f"{help}:", question, ""))

    def _begin(self, turn: _Turn) -> None:
        self._turns = [*self._turns[1 - KEPT_TURNS :], turn]
        self._redraw(follow=True)

    def add(self, part: Said) -> None:
        self._turns[-1].parts.append(part)
        self._redraw()

    def finish(self, reply: Reply) -> None:
        origins = {
            Origin.MODEL: tr("Written by the AI model and checked against the notes."),
            Origin.COURSE: tr("Italics are from the notes."),
            Origin.TEACHER: tr("It uses your teacher's words."),
            Origin.RUN: tr("The code was run."),
        }
        used = {part.origin for part in reply.parts}
        lines = [escape(" ".join(text for origin, text in origins.items() if origin in used))]
        if reply.outcome is Outcome.ANSWERED and used == {Origin.FIXED}:
            lines = [escape(tr("These are EduGuard's own set words. No AI model wrote them."))]
        links = []
        sections = {(one.document, one.section, one.page): one for one in reply.sources[::-1]}
        for source in sorted(sections.values(), key=reply.sources.index):
            links.append(f'<a href="#{len(self._sources)}">{escape(citing.place(source))}</a>')
            self._sources.append(source)
        if links:
            self._latest = reply.sources[0]
            lines.append(f"{escape(tr('Sources:'))} {' · '.join(links)}")
        self._end("<br>".join(filter(None, lines)))

    def choose_latest(self) -> None:
        if self._latest:
            self.source_chosen.emit(self._latest)

    def stopped(self) -> None:
        self._end(escape(tr("Stopped.")))

    def _end(self, footer: str) -> None:
        self._turns[-1].footer = footer
        self._redraw()

    def _redraw(self, follow: bool = False) -> None:
        bar = self.verticalScrollBar()
        place, follow = bar.value(), follow or bar.value() >= bar.maximum() - 20
        self._turns[-1].html = self._html(self._turns[-1])
        self.setHtml("".join(turn.html for turn in self._turns))
        self.document().size()  # Finishes the layout, so that the bar has its true length.
        bar.setValue(bar.maximum() if follow else place)

    def _html(self, turn: _Turn) -> str:
        asked = f"<b>{escape(turn.heading)}</b> {markup.lines(turn.question)}"
        html = markup.box(asked, theme.ASKED)
        if turn.code:
            html += markup.listing(turn.code, self._language)
        for is_step, parts in groupby(turn.parts, lambda part: part.is_step):
            said = markup.said(list(parts), self._language)
            html += markup.box(said, theme.STEP) if is_step else said
        return html + (f'<p class="quiet">{turn.footer}</p>' if turn.footer else "")

    def _choose(self, link: QUrl) -> None:
        self.source_chosen.emit(self._sources[int(link.fragment())])
