"""What the check found, in groups, with a link from each finding to what it is about."""

from collections.abc import Iterator, Mapping, Sequence
from html import escape

from PySide6.QtCore import QUrl, Signal

from eduguard_desktop.engine.authoring import edits
from eduguard_desktop.engine.authoring.build import Survey
from eduguard_desktop.engine.authoring.findings import Concern, Finding
from eduguard_desktop.engine.authoring.manifest import BY_ID
from eduguard_desktop.ui import live, markup, theme
from eduguard_desktop.ui.live import tr, trn
from eduguard_desktop.ui.teacher.studio.parts import one_line
from eduguard_desktop.ui.widgets import Page

FIRST, MORE = 5, 100
"""How many of a group are shown at first, and how many more at each click."""


class FindingsPage(Page):
    question_chosen = Signal(str)
    file_chosen = Signal(str, int)
    forgotten = Signal(object)
    """With the findings of settings that name nothing."""
    discarded = Signal(str)
    """With the id of a question that has gone from under its edit."""

    def __init__(self) -> None:
        super().__init__(tr("What the check found"))
        self.findings: list[Finding] = []
        self._survey: Survey | None = None
        self._gone: Mapping[str, str] = {}
        self._limits = dict.fromkeys(Concern, FIRST)
        self._verdict = ""
        self.anchorClicked.connect(self._follow)

    def show_findings(
        self, survey: Survey | None, found: Sequence[Finding], gone: Mapping[str, str], verdict: str
    ) -> None:
        """`gone` has the wordings that settings were for. `verdict` stands over the findings."""
        self._survey, self.findings, self._gone, self._verdict = survey, list(found), gone, verdict
        self._show()

    def _show(self) -> None:
        place = self.verticalScrollBar().value()
        groups = (html for each in _headings().items() for html in self._group(*each))
        self.setHtml(f"<p>{escape(live.now(self._verdict))}</p>{''.join(groups)}")
        self.document().size()
        self.verticalScrollBar().setValue(place)

    def _group(self, concern: Concern, heading: str) -> Iterator[str]:
        found = [(at, one) for at, one in enumerate(self.findings) if one.concern is concern]
        if not found:
            return
        colour = theme.WRONG if concern is Concern.SETTING else theme.INK
        count = live.number(len(found))
        yield f'<h3 style="color:{colour}; margin-top:14px">{escape(heading)} ({count})</h3>'
        for at, one in found[: self._limits[concern]]:
            links = (_link(f"{verb}:{at}", text) for verb, text in self._actions(one))
            yield f"<p>{markup.prose(self._text(one))} {' · '.join(links)}</p>"
        if (rest := len(found) - self._limits[concern]) > 0:
            more = trn("Show {n} more", "Show {n} more", min(rest, MORE))
            yield f"<p>{_link(f'more:{found[0][0]}', more)}</p>"
        if concern is Concern.SETTING and len(found) > 1:
            yield f"<p>{_link(f'all:{found[0][0]}', tr('Forget all these settings'))}</p>"

    def _text(self, finding: Finding) -> str:
        if finding.concern is not Concern.SETTING:
            return finding.text
        if not finding.item:
            return tr(
                "You set rules for “{name}”, but the course has no such topic or file now. If its "
                "questions have moved, set their rules again. Then forget this setting.",
                name=finding.document,
            )
        name = one_line(self._gone.get(finding.item) or finding.item.removeprefix(BY_ID), 80)
        return tr(
            "You set rules or hints for the question “{name}”, which is not in the course now. If "
            "it was rewritten, set them on the new question. Then forget this setting.",
            name=name,
        )

    def _actions(self, finding: Finding) -> Iterator[tuple[str, str]]:
        survey = self._survey
        if finding.concern is Concern.SETTING:
            yield "forget", tr("Forget this setting")
        elif survey:
            if finding.item in survey.questions:
                yield "question", tr("Open the question")
            elif finding.item and finding.document == edits.FILE:
                yield "discard", tr("Discard the edit")
            if finding.document in survey.files:
                yield "notes", tr("Open the file")

    def _follow(self, link: QUrl) -> None:
        finding = self.findings[int(link.path())]
        match link.scheme():
            case "question":
                self.question_chosen.emit(finding.item)
            case "notes":
                self.file_chosen.emit(finding.document, finding.block)
            case "forget":
                self.forgotten.emit([finding])
            case "all":
                self.forgotten.emit([f for f in self.findings if f.concern is Concern.SETTING])
            case "discard":
                self.discarded.emit(finding.item)
            case "more":
                self._limits[finding.concern] += MORE
                self._show()


def _link(target: str, text: str) -> str:
    return f'<a href="{target}">{escape(text).replace(" ", "&nbsp;")}</a>'


def _headings() -> dict[Concern, str]:
    """The gravest first."""
    return {
        Concern.SETTING: tr("Settings that must be put right"),
        Concern.PASSAGE_LEAKS: tr("Notes that give an answer away"),
        Concern.HINT_LEAKS: tr("Hints that give an answer away"),
        Concern.KEY_FAULT: tr("Answers that may be wrong"),
        Concern.UNREADABLE: tr("Files and pages that cannot be read"),
        Concern.LEFT_OUT: tr("Left out of the course"),
        Concern.UNCOVERED: tr("Questions that the notes do not cover"),
        Concern.HELD: tr("Kept from learners, since it may hold answers"),
    }
