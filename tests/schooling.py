"""Takes a test through a school's set-up and staff screens as staff would go."""

import re

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QFileDialog,
    QLabel,
    QLineEdit,
    QPushButton,
    QStyle,
)
from shiboken6 import isValid

from eduguard_desktop import app
from eduguard_desktop.engine.authoring import build, publishing
from eduguard_desktop.engine.school import office, sticks
from eduguard_desktop.ui.learner.window import Window
from eduguard_desktop.ui.teacher.school.watching import Picker
from tests.driving import LONG
from tests.signing_in import PASSWORD, PATIENCE, sign_in

SCHOOL, PASSPHRASE = "নদীপাড় স্কুল", "seven green river boats"
TEACHER, SECRET = "শিক্ষক এক", "chalk and slate"


class Site:
    """PCs, each with a data folder, and the sticks that are plugged in at whichever is on."""

    def __init__(self, qtbot, qapp, monkeypatch, folder):
        app.prepare(qapp)
        self.qtbot, self._patch, self.folder = qtbot, monkeypatch, folder
        self.stick, self.plugged, self.window = folder / "stick", [], None
        self.stick.mkdir(exist_ok=True)
        monkeypatch.setattr(sticks, "plugged_in", lambda: list(self.plugged))

    def go_to(self, pc):
        if self.window:
            self.window.close()
            self.window = None
        self._patch.setenv("EDUGUARD_HOME", str(self.folder / pc))

    def start(self, pc, course=None):
        self.go_to(pc)
        self.window = window = Window()
        self.qtbot.addWidget(window)
        with self.qtbot.waitActive(window):
            window.show()
        window.open_course(course)
        self.page, self.staff, self.door = window.sign_in, window.staff, window.staff.door
        self.settle()
        return window

    @property
    def room(self):
        return self.staff.room

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    def settle(self):
        self.until(lambda: self.page.form is not self.page.opening)

    def drain(self, lane):
        """Wait for its jobs, and for those that their results start."""
        for _ in range(3):
            lane.run(lambda _: None, done=(ended := []).append)
            self.until(ended.__len__)

    def plug(self, *roots):
        self.plugged = list(roots)
        self.drain(self.staff.installer._lane)  # A poll may be under way.
        self.staff.installer.watch.check()
        self.drain(self.staff.installer._lane)

    def fill(self, form, *texts):
        """Type in its boxes, press its first button, and wait for what that starts."""
        for picker in form.findChildren(Picker):
            self.until(lambda picker=picker: picker.path)
        for box, text in zip(form._boxes, texts, strict=True):
            box.setText(text)
        form.buttons[0].click()
        self.until(lambda: not isValid(form) or form.isEnabled())

    def dialogs(self):
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        return [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]

    def dialog(self):
        self.until(self.dialogs)
        return self.dialogs()[-1]

    def answer(self, yes=True):
        box = self.dialog()
        role = box.ButtonRole.DestructiveRole if yes else box.ButtonRole.RejectRole
        next(each for each in box.buttons() if box.buttonRole(each) == role).click()

    def choose(self, path):
        chooser = self.dialog()
        assert isinstance(chooser, QFileDialog)
        chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        chooser.accept()

    def shown(self):
        """The words of the labels and buttons that are on show."""
        found = (*self.window.findChildren(QLabel), *self.window.findChildren(QPushButton))
        texts = (each.text() for each in found if each.isVisible())
        return re.sub(r"&(?=\w)", "", "\n".join(texts))

    def found_school(self):
        self.door.button.click()
        self.door.enlisting.found.click()
        return self.name_school()

    def name_school(self):
        """As far as the recovery sheet. Gives the code's groups, as read from it."""
        self.fill(self.page.form, SCHOOL, PASSPHRASE, PASSPHRASE)
        lines = self.room.founding.sheet.page.toPlainText().splitlines()
        return [line for line in lines if re.fullmatch("[A-Z2-7]{4}", line)]

    def confirm_code(self, groups):
        founding = self.room.founding
        founding.kept.click()
        asked = next(x for x in founding.checking.findChildren(QLabel) if x.buddy()).text()
        number = int("".join(filter(str.isdigit, asked)))
        self.fill(founding.checking, groups[number - 1].lower())

    def save_school_file(self):
        self.plugged = [self.stick]
        self.room.turn_to(self.room.head)
        self.room.head.save.click()
        self.fill(self.dialog().form)

    def join(self):
        self.plugged = [self.stick]
        self.door.button.click()
        self.door.enlisting.join.click()
        self.settle()
        self.fill(self.page.form, PASSPHRASE)
        self.drain(self.staff.installer._lane)

    def enter(self, name=TEACHER, password=SECRET):
        """As a teacher, or with no name by the school's passphrase."""
        if self.door.button.isVisible():
            self.door.button.click()
        if (self.page.form is self.door.head) != (name is None):
            self.page.form.buttons[1].click()
        self.fill(self.page.form, *([password] if name is None else [name, password]))
        if self.room:
            self.drain(self.room.lane)

    def leave(self):
        (self.room or self.window).name_tag.findChild(QPushButton).click()
        self.settle()

    def install(self, panel=None):
        """The first course that the list offers."""
        (panel or self.staff.stick).buttons[0].click()
        self.drain(self.staff.installer._lane)

    def add_learner(self, name, *titles):
        self.room.learners.add.click()
        dialog = self.dialog()
        for title in titles:
            [item] = dialog.courses.findItems(title, Qt.MatchFlag.MatchExactly)
            item.setCheckState(Qt.CheckState.Checked)
        self.fill(dialog.form, name, PASSWORD, PASSWORD)
        said = dialog.form.message.text()
        dialog.reject()
        self.drain(self.room.lane)
        return said

    def tick(self, row, column):
        """With the mouse, on the box."""
        table = self.room.learners.table
        cell = table.visualItemRect(table.item(row, column))
        at = cell.center()
        at.setX(cell.left() + table.style().pixelMetric(QStyle.PixelMetric.PM_IndicatorWidth) // 2)
        self.qtbot.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=at)

    def sit(self, name):
        """Sign a learner in, and wait for their course or for the reason that they have none."""
        learner = sign_in(self.qtbot, self.page, name)
        room, message = self.window.classroom, self.window.lobby.message
        self.qtbot.waitUntil(lambda: room.is_seated or "…" not in message.text(), timeout=LONG)
        return learner


def publish(folder, stick, name=TEACHER, password=SECRET):
    """Sign a course on the staff PC whose data folder is in use."""
    survey, teacher = build.survey(folder), office.teacher(name, password)
    return publishing.publish(survey, teacher, stick, lambda _: None, use_models=False).file


def tour(site, course):
    """Yields each screen's name while it is on show, on a new staff PC and then a new lab PC."""
    site.start("office")
    yield "alone"
    yield from _founding(site)
    yield from _head(site)
    site.leave()
    yield "teacher-sign-in"
    site.page.form.buttons[1].click()
    yield "passphrase-sign-in"
    site.door.forgotten.click()
    yield "recovery"
    site.page.present(site.door.enlisting.adopting)
    yield "open-school-file"
    file = publish(course, site.stick)
    file.with_stem("০").write_bytes(file.read_bytes()[:300])
    site.start("lab")
    site.door.button.click()
    site.door.enlisting.join.click()
    site.until(lambda: site.door.enlisting.joined_file.path)
    yield "join"
    site.fill(site.page.form, PASSPHRASE)
    site.until(site.staff.stick.isVisible)
    yield "stick"
    site.install()
    yield "installed"
    yield from _lab(site)


def _founding(site):
    site.door.button.click()
    yield "what-for"
    site.door.enlisting.found.click()
    yield "new-school"
    groups = site.name_school()
    yield "sheet"
    site.room.founding.kept.click()
    yield "check-copy"
    site.confirm_code(groups)
    yield "first-teacher"
    site.fill(site.room.founding.appointing, TEACHER, SECRET, SECRET)
    yield "studio"


def _head(site):
    site.save_school_file()
    head = site.room.head
    site.drain(site.room.lane)
    head.teachers.setCurrentItem(head.teachers.topLevelItem(0))
    yield "head"
    for name in ("add", "revoke", "save", "take_in", "sheet", "change"):
        getattr(head, name).click()
        yield f"head-{name}"
        site.dialog().reject()


def _lab(site):
    site.enter()
    room = site.room
    site.add_learner("রূপকথা চৌধুরী")
    yield "learners"
    room.learners.add.click()
    yield "add-learner"
    site.dialog().reject()
    room.tabs[room.courses].click()
    yield "courses"
    room.courses.remove.click()
    yield "remove-course"
    site.answer(False)
    room.tabs[room.pc].click()
    yield "this-pc"
    room.identity.click()
    yield "new-identity"
    site.answer(False)
    site.leave()
    site.plug()
    yield "lab-sign-in"
    site.sit("রূপকথা চৌধুরী")
    yield "not-enrolled"
    site.window.menus.sign_out.emit()
    site.page._lose_key("")
    yield "key-lost"
    site.page.form.buttons[1].click()
    site.until(lambda: site.page.form is site.door.enlisting.joining)
    yield "rejoin"
