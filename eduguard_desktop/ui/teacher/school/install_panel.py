"""Lists the courses on the sticks, each with a button or the reason that it has none."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QHBoxLayout,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from eduguard_desktop.engine.school.bundles import envelope
from eduguard_desktop.engine.school.bundles.offers import Offer, State
from eduguard_desktop.ui import dialogs, live
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.teacher.school.installer import Installer
from eduguard_desktop.ui.teacher.school.pieces import row
from eduguard_desktop.ui.widgets import Label, Panel, button


class InstallPanel(Panel):
    def __init__(self, installer: Installer) -> None:
        super().__init__("card")
        self._installer = installer
        self.buttons: list[QPushButton] = []
        self.listed = QScrollArea(widgetResizable=True)
        self.listed.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        live.put(self.listed, accessibleName=tr("Courses on a stick"))
        self.status, self.bar = Label(), QProgressBar(textVisible=False)
        self.bar.setFixedHeight(10)
        self.choose = button(tr("Choose a file…"), self._choose_file)
        self.again = button(tr("Look again"), installer.rescan)
        self.halt = button(tr("Stop"), installer.stop)
        self._actions = row(self.choose, self.again, self.halt)
        self._lay_out()
        installer.scanned.connect(self._list)
        installer.changed.connect(self._tell)
        self._list()

    def offer(self, widget: QWidget) -> None:
        """Put `widget` after the buttons."""
        self._actions.addWidget(widget)

    def _choose_file(self) -> None:
        kind = tr("Signed course (*{suffix})", suffix=envelope.SUFFIX)
        dialogs.choose_file(self, tr("Choose a course to install"), kind, self._installer.install)

    def _list(self) -> None:
        self.buttons = []
        sheet = Panel("sheet")
        layout = QVBoxLayout(sheet)
        layout.setSpacing(12)
        for offer in self._installer.offers:
            layout.addLayout(self._entry(offer))
        if not self._installer.offers:
            layout.addWidget(Label(tr("Plug in a stick that has a signed course on it."), "quiet"))
        layout.addStretch()
        self.listed.setWidget(sheet)
        self._tell()

    def _entry(self, offer: Offer) -> QHBoxLayout:
        about, words = offer.about, QVBoxLayout()
        words.setSpacing(1)
        title = Label(about.title if about else offer.file.name)
        title.setStyleSheet("font-weight: 600;")
        title.setMinimumWidth(1)  # Or one long word would push every button out of sight.
        words.addWidget(title)
        if about:
            signed = tr(
                "Version {version}, signed by {teacher}",
                version=about.version,
                teacher=offer.teacher,
            )
            words.addWidget(Label(signed, "quiet"))
        state = Label(_state(offer), "wrong" if offer.state is State.REFUSED else "quiet")
        state.setMargin(5 if offer.state is State.REFUSED else 0)
        words.addWidget(state)
        entry = QHBoxLayout()
        entry.addLayout(words, 1)
        if text := {State.NEW: tr("Install"), State.UPDATE: tr("Update")}.get(offer.state):
            made = button(text, partial(self._installer.install, offer.file), primary=True)
            live.put(made, accessibleDescription=title.text())
            self.buttons.append(made)
            entry.addWidget(made)
        return entry

    def _tell(self) -> None:
        installer, progress = self._installer, self._installer.progress
        looking = tr("Looking for courses…") if installer.is_scanning else ""
        text = live.known(progress.text) if progress else installer.news or looking
        self.status.setText(text)
        self.status.setVisible(bool(text))
        if progress:
            self.bar.setRange(0, progress.total)
            self.bar.setValue(progress.done)
        for widget in (self.bar, self.halt):
            widget.setVisible(progress is not None)
        for made in (self.choose, self.again, *self.buttons):
            made.setEnabled(progress is None)

    def _lay_out(self) -> None:
        layout = QVBoxLayout(self)
        layout.setContentsMargins(20, 16, 20, 16)
        layout.addWidget(Label(tr("Courses on a stick"), "heading"))
        layout.addWidget(self.listed, 1)
        layout.addWidget(self.status)
        layout.addWidget(self.bar)
        layout.addLayout(self._actions)


def _state(offer: Offer) -> str:
    return {
        State.NEW: tr("Not on this PC yet"),
        State.UPDATE: tr("This PC has an earlier version"),
        State.INSTALLED: tr("✓ Installed"),
        State.REFUSED: tr("Refused. {cause}", cause=live.known(offer.cause)),
    }[offer.state]
