"""The frame of every staff screen: a bar that says who is signed in, over their pages."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QStackedWidget, QVBoxLayout, QWidget

from eduguard_desktop.ui.learner.name_tag import WIDEST, NameTag
from eduguard_desktop.ui.learner.notice import Notice
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.teacher.school.visit import Visit
from eduguard_desktop.ui.widgets import Label, button, give_shortcut
from eduguard_desktop.ui.work import Lane


class Room(QWidget):
    """It serves one visit, and is deleted with its keys at sign-out."""

    sign_out = Signal()

    def __init__(self, visit: Visit, languages: QWidget) -> None:
        super().__init__()
        self.lane, self.notice = Lane(self), Notice(tr("Close"))
        self.name_tag = NameTag(self.sign_out.emit)
        self.pages = QStackedWidget()
        self.tabs: dict[QWidget, QPushButton] = {}
        self._tabs = QHBoxLayout()
        self._lay_out(visit.roll.charter.name, languages)
        self.show_name(visit.name)
        give_shortcut(self, "Ctrl+Shift+Q", self.sign_out.emit, anywhere=True)

    def show_name(self, name: str) -> None:
        self.name_tag.show_name(name)
        if not name:
            self.name_tag.label.setText(tr("Signed in with the school's passphrase"))

    def add(self, title: str, page: QWidget) -> None:
        """The bar has a button for each page, once there are two."""
        tab = self.tabs[page] = button(title, partial(self.turn_to, page), small=True)
        tab.setCheckable(True)
        self._tabs.addWidget(tab)
        self.pages.addWidget(page)
        for each in self.tabs.values():
            each.setVisible(len(self.tabs) > 1)

    def turn_to(self, page: QWidget) -> None:
        self.pages.setCurrentWidget(page)
        for each, tab in self.tabs.items():
            tab.setChecked(each is page)
        self.take_focus()

    def take_focus(self) -> None:
        if page := self.pages.currentWidget():
            page.setFocus()

    def leave(self) -> None:
        """A change that was asked for is finished first."""
        self.lane.wait()
        self.lane.close()

    def _lay_out(self, school: str, languages: QWidget) -> None:
        title = Label(role="heading")
        title.setWordWrap(False)
        title.setText(self.fontMetrics().elidedText(school, Qt.TextElideMode.ElideRight, WIDEST))
        bar = QHBoxLayout()
        bar.setContentsMargins(9, 0, 9, 0)
        bar.addWidget(title)
        bar.addSpacing(16)
        bar.addLayout(self._tabs)
        bar.addStretch()
        bar.addWidget(languages)
        bar.addWidget(self.name_tag)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(4, 6, 4, 0)
        layout.addLayout(bar)
        layout.addWidget(self.notice)
        layout.addWidget(self.pages, 1)
