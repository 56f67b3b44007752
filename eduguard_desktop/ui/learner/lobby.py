"""What a learner on a lab PC sees while they have no course open."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from eduguard_desktop.ui.learner.name_tag import NameTag
from eduguard_desktop.ui.widgets import Label


class Lobby(QWidget):
    def __init__(self, languages: QWidget, sign_out: Callable[[], object]) -> None:
        super().__init__()
        self.name_tag, self.message = NameTag(sign_out), Label(role="heading")
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # Or a second Enter would press Sign out.
        top = QHBoxLayout()
        top.addStretch()
        top.addWidget(languages)
        top.addWidget(self.name_tag)
        layout = QVBoxLayout(self)
        layout.addLayout(top)
        layout.addStretch(2)
        layout.addWidget(self.message)
        layout.addStretch(3)
