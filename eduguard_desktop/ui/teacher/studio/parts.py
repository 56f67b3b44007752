"""What the studio's pages are put together from."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFileDialog,
    QHBoxLayout,
    QLayout,
    QLineEdit,
    QMessageBox,
    QProgressBar,
    QVBoxLayout,
    QWidget,
)

from eduguard_desktop.ui import dialogs, live
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.teacher.studio.session import Session
from eduguard_desktop.ui.widgets import Label, Panel
from eduguard_desktop.values import Progress

type Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""With a number, its share of the spare room. `None` is spare room itself."""


class Step(QWidget):
    """One page of an open course."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session

    def summary(self) -> str:
        """A few words, under its name in the list of steps."""
        return ""

    def leave(self) -> None:
        """The course is about to close."""


class Meter(QWidget):
    """How far a job is. It is hidden when there is none."""

    def __init__(self) -> None:
        super().__init__()
        self.text, self._bar = Label(role="quiet"), QProgressBar(textVisible=False)
        self._bar.setProperty("role", "meter")
        self._bar.setFixedHeight(8)
        self.setLayout(column(self.text, self._bar))
        self.hide()

    def show_progress(self, progress: Progress | None) -> None:
        self.setVisible(progress is not None)
        if progress:
            self.text.setText(live.known(progress.text))
            self._bar.setRange(0, progress.total)
            self._bar.setValue(progress.done)


def row(*parts: Part) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts)


def column(*parts: Part) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts)


def _filled(layout: QBoxLayout, parts: tuple[Part, ...]) -> QBoxLayout:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(8)
    for part in parts:
        inner, share = part if isinstance(part, tuple) else (part, 0)
        if inner is None:
            layout.addStretch(1)
        elif isinstance(inner, QLayout):
            layout.addLayout(inner, share)
        else:
            layout.addWidget(inner, share)
    return layout


def held(layout: QLayout, role: str = "") -> QWidget:
    """A layout as one widget, and with a `role` as a padded panel."""
    made = Panel(role) if role else QWidget()
    made.setLayout(layout)
    if role:
        layout.setContentsMargins(14, 10, 14, 10)
    return made


def centred(label: Label) -> Label:
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return label


def line(name: str, prompt: str = "") -> QLineEdit:
    made = QLineEdit()
    live.put(made, accessibleName=name, placeholderText=prompt or name)
    return made


def one_line(text: str, most: int = 160) -> str:
    words = " ".join(text[: 20 * most].replace("`", "").split())
    return words if len(words) <= most else f"{words[:most].rstrip()}…"


def ask(
    parent: QWidget, question: str, detail: str, *answers: tuple[str, Callable[[], object]]
) -> None:
    """Cancel is added, and is what Enter presses."""
    box, role = dialogs.ask_first(parent, tr("Course studio"), question, detail), QMessageBox
    for text, act in answers:
        made = dialogs.add_answer(box, text, role.ButtonRole.AcceptRole)
        made.clicked.connect(lambda *_, act=act: act())
    box.setDefaultButton(dialogs.add_answer(box, tr("Cancel"), role.ButtonRole.RejectRole))
    box.open()


def save_as(parent: QWidget, title: str, name: str, chosen: Callable[[Path], object]) -> None:
    chooser = dialogs.file_chooser(parent, title, chosen)
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    chooser.setDefaultSuffix(Path(name).suffix)
    chooser.selectFile(name)
    chooser.open()
