"""The ways to choose a language. Each names it in its own script, for those who read no other."""

from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QHBoxLayout,
    QMenu,
    QSizePolicy,
    QToolButton,
    QWidget,
)

from eduguard_desktop import translation
from eduguard_desktop.ui import composing, live
from eduguard_desktop.ui.live import Live, tr
from eduguard_desktop.values import Language

KEYS = "Ctrl+Shift+L"
NAMES = {Language.ENGLISH: "English", Language.BANGLA: "বাংলা"}


class LanguageSwitch(QObject):
    chosen = Signal(object)
    """With the `Language` that someone has chosen, which is in use already."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.choices = QActionGroup(self)
        for language, name in NAMES.items():
            choice = self.choices.addAction(name)
            choice.setData(language.value)
            choice.setCheckable(True)
            choice.triggered.connect(partial(self._choose, language))
        self.toggle = QAction(self, shortcut=QKeySequence(KEYS))
        live.put(self.toggle, text=tr("&Switch language"))
        self.toggle.triggered.connect(self._choose_the_other)
        window.addAction(self.toggle)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._reach_into_dialog)
        live.follow(self, self._tick)

    def buttons(self) -> QWidget:
        """A pair of them. A click leaves the keyboard where it was."""
        pair = QWidget()
        row = QHBoxLayout(pair)
        row.setContentsMargins(9, 0, 9, 2)
        row.setSpacing(2)
        for choice in self.choices.actions():
            made = QToolButton()
            made.setProperty("role", "language")
            made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            made.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Minimum)
            made.setDefaultAction(choice)
            row.addWidget(made)
            live.put(choice, toolTip=Live("{} ({})".format, tr("Switch language"), KEYS))
        return pair

    def fill(self, menu: QMenu) -> None:
        menu.addActions(self.choices.actions())
        menu.addSeparator()
        menu.addAction(self.toggle)

    def _choose(self, language: Language, _: bool = True) -> None:
        composing.finish()
        live.switch(language)
        self.chosen.emit(language)

    def _choose_the_other(self) -> None:
        self._choose(next(each for each in Language if each is not translation.language()))

    def _tick(self) -> None:
        for choice in self.choices.actions():
            choice.setChecked(choice.data() == translation.language())

    def _reach_into_dialog(self, _: QWidget | None, focus: QWidget | None) -> None:
        """A dialog blocks its window's shortcuts, so it gets this one for itself."""
        dialog = focus.window() if focus else None
        if isinstance(dialog, QDialog) and self._owns(dialog):
            dialog.addAction(self.toggle)

    def _owns(self, dialog: QDialog) -> bool:
        window = self.parent()
        return window is not None and dialog in window.findChildren(QDialog)
