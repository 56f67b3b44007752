"""What an example or a test found. Its listings stand side by side, to be compared."""

from collections.abc import Sequence
from itertools import groupby

from eduguard_desktop.ui import markup
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.widgets import Page
from eduguard_desktop.values import Said


class Results(Page):
    def __init__(self) -> None:
        super().__init__(tr("What the tests found"))
        self.document().setDocumentMargin(8)

    def show_parts(self, parts: Sequence[Said]) -> None:
        html = ""
        for are_listings, group in groupby(parts, lambda part: bool(part.code)):
            run = list(group)
            if are_listings:
                headings = [markup.prose(part.text) for part in run]
                html += markup.table(headings, [[markup.code(part.code, "") for part in run]])
            else:
                html += markup.said(run, "")
        self.setHtml(html)
