"""A short form whose buttons start slow work, as signing in and changing a password need."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QCompleter,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from eduguard_desktop.engine.school.credentials import SHORTEST_PASSWORD, BadName
from eduguard_desktop.ui import live, theme
from eduguard_desktop.ui.live import tr, trn
from eduguard_desktop.ui.widgets import Label, Panel, button
from eduguard_desktop.ui.work import Lane


class Form(QWidget):
    """Enter moves to the next box, and from the last one presses the first button."""

    def __init__(self, lane: Lane, title: str, text: str = "") -> None:
        super().__init__()
        self._lane = lane
        self._boxes: list[QLineEdit] = []
        self._secrets: list[QLineEdit] = []
        self.buttons: list[QPushButton] = []
        self.text, self.message = Label(), Label()
        self._notice = Panel("notice")
        QVBoxLayout(self._notice).addWidget(self.message)
        self._notice.hide()
        self._show = QCheckBox(self)
        live.put(self._show, text=tr("Sho&w what I type"))
        self._show.hide()
        self._show.toggled.connect(self._echo)
        self._fields, self._actions, self._links = QVBoxLayout(), QHBoxLayout(), QHBoxLayout()
        self._lay_out(title)
        self.describe(text)

    def describe(self, text: str) -> None:
        self.text.setText(text)
        self.text.setVisible(bool(text))

    def add_field(self, label: str, field: QWidget) -> None:
        caption = Label(label)
        caption.setBuddy(field)
        self._fields.addSpacing(4)
        self._fields.addWidget(caption)
        self._fields.addWidget(field)

    def add_choice(self, text: str, meaning: str, pressed: Callable[[], object]) -> QPushButton:
        """A wide button, with a line under it that says who should press it."""
        made = button(text, pressed)
        self._fields.addWidget(made)
        self._fields.addWidget(Label(meaning, "quiet"))
        self._fields.addSpacing(6)
        return made

    def add_name(self, label: str) -> QLineEdit:
        box = QLineEdit()
        self._add(label, box, box)
        return box

    def add_names(self, label: str) -> QComboBox:
        """A name can be chosen or typed. Typing offers matches, and never completes by itself."""
        names, box = QComboBox(insertPolicy=QComboBox.InsertPolicy.NoInsert), QLineEdit()
        box.setStyleSheet(
            "border: none; padding: 0; min-height: 0;"
        )  # The theme's padding would clip Bangla.
        names.setLineEdit(box)
        names.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        if completer := names.completer():
            completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
        self._add(label, names, box)
        return names

    def add_secret(self, label: str) -> QLineEdit:
        box = self.add_name(label)
        box.setEchoMode(QLineEdit.EchoMode.Password)
        self._secrets.append(box)
        self._show.show()
        self.setTabOrder(box, self._show)
        return box

    def add_new_secret(
        self, label: str, least: int = SHORTEST_PASSWORD
    ) -> tuple[QLineEdit, QLineEdit]:
        first = self.add_secret(label)
        live.put(
            first, placeholderText=trn("At least {n} character", "At least {n} characters", least)
        )
        return first, self.add_secret(tr("The same &again"))

    def add_button(self, text: str, pressed: Callable[[], object]) -> QPushButton:
        made = button(text, pressed, primary=not self.buttons)
        self._actions.insertWidget(len(self.buttons), made)
        self.buttons.append(made)
        return made

    def add_link(self, text: str, pressed: Callable[[], object]) -> QPushButton:
        """A quiet button under the others."""
        made = link(text, pressed)
        self._links.insertWidget(self._links.count() - 1, made)
        return made

    def run[Result](self, job: Callable[[], Result], done: Callable[[Result], None]) -> None:
        """The form is frozen while `job` runs, and shows its failure."""

        def work(_: object) -> Result | BadName:
            try:
                return job()
            except BadName as error:
                return error

        def ended(result: Result | BadName) -> None:
            self.setEnabled(True)
            if isinstance(result, BadName):
                self.say(str(result))
                self._boxes[0].selectAll()
                self._boxes[0].setFocus()
            else:
                self.clear()
                done(result)

        self.setEnabled(False)
        self._lane.run(work, done=ended, failed=self._failed)

    def say(self, text: str) -> None:
        self.message.setText(live.known(text))
        self._notice.setVisible(bool(text))

    def clear(self) -> None:
        for box in self._boxes:
            box.setText("")  # Unlike `clear`, this cannot be undone.
        self._show.setChecked(False)
        self.say("")

    def focus(self) -> None:
        empty: list[QWidget] = [box for box in self._boxes if not box.text()]
        [*empty, *self.buttons, self][0].setFocus()

    def _failed(self, text: str) -> None:
        self.setEnabled(True)
        for box in self._secrets:
            box.setText("")
        self.say(text)
        self.focus()

    def _add(self, label: str, field: QWidget, box: QLineEdit) -> None:
        self.add_field(label, field)
        self._boxes.append(box)
        box.returnPressed.connect(partial(self._entered, len(self._boxes)))

    def _entered(self, following: int) -> None:
        if following < len(self._boxes):
            self._boxes[following].setFocus()
        else:
            self.buttons[0].click()

    def _echo(self, shown: bool) -> None:
        for box in self._secrets:
            box.setEchoMode(QLineEdit.EchoMode.Normal if shown else QLineEdit.EchoMode.Password)

    def _lay_out(self, title: str) -> None:
        layout = QVBoxLayout(self)
        layout.setContentsMargins(20, 16, 20, 16)
        layout.setSpacing(10)
        layout.addWidget(Label(title, "heading"))
        layout.addWidget(self.text)
        self._fields.setSpacing(3)
        layout.addLayout(self._fields)
        layout.addWidget(self._show)
        layout.addWidget(self._notice)
        for row in (self._actions, self._links):
            row.addStretch()
            layout.addLayout(row)


def link(text: str, pressed: Callable[[], object]) -> QPushButton:
    """A button that does not draw the eye."""
    made = button(text, pressed, small=True)
    made.setStyleSheet(
        f"QPushButton {{ background: none; color: {theme.QUIET}; text-decoration: underline; "
        "padding: 2px; } QPushButton:!focus { border-color: transparent; }"
    )
    return made
