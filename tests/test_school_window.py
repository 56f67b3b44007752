"""A school's set-up, its staff screens and its lab PCs, through the real window."""

import gc
import shutil
import weakref
from contextlib import closing
from threading import Event

import pypdfium2
import pytest
import regex
from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QComboBox, QLineEdit, QPushButton

from eduguard_desktop.engine.school import lab, office, register
from eduguard_desktop.engine.school.bundles import installed
from eduguard_desktop.engine.school.desk import Desk, Stage
from eduguard_desktop.store import settings
from eduguard_desktop.ui import live
from eduguard_desktop.ui.learner import idle
from eduguard_desktop.ui.teacher.school.room import Room
from eduguard_desktop.values import Language
from tests import looking, schooling, studio
from tests.driving import LONG
from tests.schooling import PASSPHRASE, SCHOOL, SECRET, TEACHER, publish
from tests.signing_in import PASSWORD, sign_in, sign_up
from tests.test_bangla_window import english_in
from tests.test_practice_window import COURSE, Learner

TITLE, SECOND = "Loops & <b>more</b>", "Second teacher"
FILES = COURSE | {"course.toml": f'title = "{TITLE}"\n' + COURSE["course.toml"]}


@pytest.fixture
def site(qtbot, qapp, monkeypatch, tmp_path):
    return schooling.Site(qtbot, qapp, monkeypatch, tmp_path)


@pytest.fixture(scope="module")
def founded(tmp_path_factory):
    """A staff PC with two teachers, a stick with its file and a course, and an update."""
    folder = tmp_path_factory.mktemp("founded")
    for name in ("stick", "update", "course"):
        (folder / name).mkdir()
    for name, text in FILES.items():
        (folder / "course" / name).write_text(text)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("EDUGUARD_HOME", str(folder / "office"))
        head = office.create(SCHOOL, PASSPHRASE, PASSPHRASE)
        for name in (TEACHER, SECOND):
            head.add_teacher(name, SECRET, SECRET)
        head.export(folder / "stick")
        publish(folder / "course", folder / "stick")
        (folder / "course" / "loops.md").write_text(FILES["loops.md"] + "\nA zebra has stripes.\n")
        publish(folder / "course", folder / "update")
    return folder, head


@pytest.fixture
def school(site, founded):
    shutil.copytree(founded[0], site.folder, dirs_exist_ok=True)
    site.head = founded[1]
    return site


def only(folder, suffix):
    [file] = folder.glob(f"*.{suffix}")
    return file


def start_lab(site, course=None, **enrolments):
    """A joined PC with the course, and learners who are each enrolled in some titles."""
    site.go_to("lab")
    desk = Desk()
    desk.open()
    desk.join(only(site.stick, "egschool"), PASSPHRASE)
    ids = {TITLE: installed.install(desk.lab, only(site.stick, "egcourse")).about.id}
    for name, titles in enrolments.items():
        register.Staff(desk.lab).add(name, PASSWORD, PASSWORD, [ids.get(t, t) for t in titles])
    desk.release()
    return site.start("lab", course)


def course_menu(window):
    actions = window.menus.actions()[0].menu().actions()
    return {each.text(): each for each in actions if each.isVisible() and each.isEnabled()}


def rows(table):
    items = map(table.topLevelItem, range(table.topLevelItemCount()))
    return [[item.text(at) for at in range(table.columnCount())] for item in items]


def test_from_an_empty_school_to_an_answer_on_a_lab_pc(qtbot, site, folder_of):
    site.start("office")
    site.confirm_code(site.found_school())
    site.fill(site.room.founding.appointing, TEACHER, SECRET, SECRET)
    assert site.room.studio.isVisible() and f"Signed in as {TEACHER}" in site.shown()
    studio.new_course(qtbot, site.room.studio, TITLE)
    sources = folder_of({name: FILES[name] for name in ("loops.md", "bank.gift")})
    studio.add_files(qtbot, site.room.studio, *sources.iterdir())
    studio.sign_to(qtbot, site.room.studio, site.stick)
    site.save_school_file()

    window = site.start("lab")
    site.join()
    assert SCHOOL in site.shown() and "New learner" not in site.shown()
    assert f"{TITLE}\nVersion 1, signed by {TEACHER}" in site.shown()
    site.install()
    assert "Next, staff enrol" in site.shown() and "✓ Installed" in site.shown()
    site.enter()
    assert site.add_learner("Rafi", TITLE) == "Rafi is added and enrolled."
    site.leave()
    assert site.page.names.itemText(0) == "Rafi"

    site.sit("Rafi")
    me = Learner(qtbot, window)
    me.study.practise()
    me.pick("break")
    assert me.check() == "✓ That's right." and window.tutor.course.title == TITLE
    assert not office.exists()


def test_set_up_needs_no_keyring_and_waits_for_the_code_to_be_kept(site, keyring, tmp_path):
    keyring.present = False
    site.start("office")
    site.door.button.click()
    site.door.enlisting.found.click()
    site.fill(site.page.form, SCHOOL, "elevenchars", "elevenchars")
    assert "at least 12" in site.shown() and not office.exists()
    site.start("office")
    groups = site.found_school()
    site.confirm_code(["none"] * len(groups))
    assert "not the group" in site.shown() and "first teacher" not in site.shown()

    site.start("office")
    assert Desk().open().stage is Stage.SECOND_COPY and site.window.tutor is None
    site.enter(None, PASSPHRASE)
    sheet = site.room.founding.sheet
    sheet.save_button.click()
    site.choose(tmp_path / "saved.pdf")
    sheet.print_button.click()
    printing = site.dialog()
    printers = printing.findChild(QComboBox, "printers")
    printers.setCurrentIndex(printers.count() - 1)  # The last one prints to a file.
    printing.findChild(QLineEdit, "filename").setText(str(tmp_path / "printed.pdf"))
    printing.accept()
    for name in ("saved.pdf", "printed.pdf"):
        with closing(pypdfium2.PdfDocument(tmp_path / name)) as pdf:
            [text] = [page.get_textpage().get_text_bounded() for page in pdf]
        assert all(part in text for part in (*groups, *office.roll().fingerprint.split()))

    site.leave()
    site.door.forgotten.click()
    site.fill(
        site.page.form, " ".join(groups).lower(), "a new long passphrase", "a new long passphrase"
    )
    assert site.room and office.head("a new long passphrase")


def test_the_head_adds_revokes_and_carries_the_news_to_another_staff_pc(school):
    site = school
    site.start("laptop")
    site.door.button.click()
    site.door.enlisting.adopt.click()
    site.page.form.buttons[0].click()
    assert "Plug in the stick that has" in site.shown()
    site.door.enlisting.adopted_file.browse.click()
    site.choose(only(site.stick, "egschool"))
    site.fill(site.page.form)
    site.enter(SECOND)
    assert site.room.studio.isVisible() and not site.room.head

    site.start("office")
    site.enter(None, SECRET)
    assert "not the school's passphrase" in site.shown()
    site.enter(None, PASSPHRASE)
    head = site.room.head
    head.add.click()
    site.fill(site.dialog().form, "Third teacher", SECRET, SECRET)
    site.drain(site.room.lane)
    head.teachers.setCurrentItem(head.teachers.topLevelItem(0))
    head.revoke.click()
    site.answer(False)
    site.drain(site.room.lane)
    assert not office.roll().revoked
    site.plugged = [site.stick]
    head.revoke.click()
    site.answer()
    assert "Lab PCs do not know yet" in site.dialog().form.text.text()
    site.fill(site.dialog().form)
    assert rows(head.teachers)[-1] == [SECOND, "Revoked"]

    site.start("laptop")
    site.enter(None, PASSPHRASE)
    site.room.head.take_in.click()
    site.fill(site.dialog().form)
    site.room.head.change.click()
    site.fill(site.dialog().form, "a new long passphrase", "a new long passphrase")
    site.leave()
    assert site.door.names.itemText(0) == "Third teacher" and office.head("a new long passphrase")
    site.enter(SECOND)
    assert not site.room and "No teacher of this school" in site.shown()


def test_learners_of_a_pc_that_became_a_staff_pc_keep_their_way_in(qtbot, school):
    site, school.plugged = school, [school.stick]
    site.start("laptop")
    sign_up(qtbot, site.page)
    site.window.sign_out("")
    site.door.button.click()
    assert "already have accounts" in site.shown()
    site.door.enlisting.adopt.click()
    site.fill(site.page.form)
    assert site.page.form is site.door.teacher and site.window.tutor is None
    site.door._backs[0].click()
    site.sit("Rafi")
    assert site.window.study.reader.title.text() == "Python Basics"


def test_each_learner_sees_only_their_own_courses(qtbot, school):
    site = school
    window = start_lab(site, Rafi=[TITLE, "C Basics"], Mitu=[TITLE], Alia=[])
    site.sit("Rafi")
    first, menu = window.tutor, course_menu(window)
    assert [text for text, each in menu.items() if each.isChecked()] == ["Loops && <b>more</b>"]
    assert not any("Open" in text or "Python" in text for text in menu)
    qtbot.keySequence(window, QKeySequence("Ctrl+O"))
    assert not site.dialogs() and "Staff" not in site.shown() and not window.findChild(Room)
    window.menus.change_password.emit()
    assert "Nobody can recover" not in site.dialog().form.text.text()
    window.sign_out("")

    sign_in(qtbot, site.page, "Alia")
    assert not window.workspace.isVisible()
    site.until(lambda: "not enrolled in any course" in site.shown())
    assert not window.workspace.isVisible() and set(course_menu(window)) <= {"", "&Quit"}
    assert not window.menus.switch.isEnabled()
    window.lobby.name_tag.findChild(QPushButton).click()

    site.sit("Mitu")
    assert window.tutor is first and "C Basics" not in course_menu(window)
    window.sign_out("")
    site.sit("Rafi")
    course_menu(window)["C Basics"].trigger()
    qtbot.waitUntil(lambda: window.tutor is not first, timeout=LONG)
    window.sign_out("")
    site.sit("Rafi")
    assert window.tutor.course.language == "c"


def test_an_update_waits_for_sign_out_and_keeps_attempts(qtbot, school):
    site = school
    window = start_lab(site, Rafi=[TITLE])
    site.sit("Rafi")
    me, old = Learner(qtbot, window), window.tutor
    me.study.practise()
    me.pick("break")
    me.check()
    site.plug(site.folder / "update")
    assert "Version 2" not in site.shown() and not site.dialogs()
    window.sign_out("")
    assert "earlier version" in site.shown()
    site.install()
    site.plug(site.stick)
    assert "already has version 2" in site.shown() and not site.staff.stick.buttons
    site.sit("Rafi")
    assert window.tutor is not old and "zebra" in me.study.reader.page.toPlainText()
    assert me.table()["Loops"][:2] == ["1 of 2", "1"]


def test_a_stop_a_pulled_stick_and_a_damaged_course_say_what_happened(school):
    site, update = school, only(school.folder / "update", "egcourse")
    start_lab(site, Rafi=[TITLE])
    site.plug(update.parent)
    lane, held = site.staff.installer._lane, Event()
    lane.run(lambda _: held.wait(20))
    site.staff.stick.buttons[0].click()
    assert site.staff.stick.bar.isVisible()
    site.staff.stick.halt.click()
    held.set()
    site.until(lambda: "Stopped." in site.shown())
    site.drain(lane)
    update.unlink()
    site.install()
    assert "Is the stick plugged in?" in site.shown()
    [course] = installed.every(site.page.desk.lab)
    assert course.about.version == 1
    site.sit("Rafi")
    site.window.sign_out("")
    installed.file_of(course.about.id).write_bytes(b"")
    site.sit("Rafi")
    assert not site.window.workspace.isVisible() and "Ask your teacher" in site.shown()


def test_a_revocation_beside_a_chosen_file_refuses_it_and_signs_its_teacher_out(school):
    site = school
    site.go_to("office")
    site.head.revoke(office.roll().named(TEACHER)[0].key)
    site.head.export(site.folder / "update")
    start_lab(site)
    site.enter()
    site.room.turn_to(site.room.courses)
    site.room.courses.stick.choose.click()
    site.choose(only(site.folder / "update", "egcourse"))
    site.until(lambda: not site.room)
    assert "has revoked you" in site.shown()
    site.enter()
    assert not site.room and site.door.names.count() == 1
    site.enter(SECOND)
    assert rows(site.room.courses.table)[0] == [TITLE, "1", f"{TEACHER} (revoked)", "0"]


def test_staff_tick_search_and_remove_and_are_gone_when_idle(qtbot, school, monkeypatch):
    site = school
    window = start_lab(site, Rafi=[TITLE], Mitu=[])
    site.enter("Rafi", PASSWORD)
    assert not site.room
    site.enter(None, PASSPHRASE)
    room, staff = site.room, register.Staff(site.page.desk.lab)
    assert "taken" in site.add_learner("rafi")
    room.learners.query.setText("RAF")
    assert [room.learners.table.isRowHidden(at) for at in (0, 1)] == [True, False]
    room.turn_to(room.courses)
    room.courses.enrol.click()
    room.courses.remove.click()
    site.answer()
    site.drain(room.lane)
    assert [row[0] for row in rows(room.courses.table)] == ["Python Basics", "C Basics"]
    room.turn_to(room.learners)
    site.tick(1, 1)
    site.tick(1, 2)
    room.learners.table.setCurrentCell(1, 2)
    qtbot.keyClick(room.learners.table, Qt.Key.Key_Space)
    room.learners.add.click()
    keys = weakref.ref(room.roster.staff)
    del room

    later = tuple(clock + 10**6 for clock in idle.clocks())
    monkeypatch.setattr(idle, "clocks", lambda: later)
    window.idle.check()
    assert not site.dialogs() and not window.findChild(Room) and "not being used" in site.shown()
    assert not any(box.text() for box in site.page.findChildren(QLineEdit))
    mitu, rafi = staff.pupils()
    assert len(mitu.courses) == 1 and rafi.courses == mitu.courses | {"Python Basics"}
    gc.collect()
    assert keys() is None


def test_a_teachers_and_the_heads_keys_go_at_sign_out(school):
    site = school
    site.start("office")
    for name, password in ((TEACHER, SECRET), (None, PASSPHRASE)):
        site.enter(name, password)
        keys = weakref.ref(site.staff._visit.who)
        site.leave()
        assert not site.dialogs() and not site.window.findChild(Room)
        gc.collect()
        assert keys() is None


def test_a_cloned_or_keyless_pc_is_rejoined_and_keeps_its_learners(school, keyring):
    site = school
    start_lab(site, Rafi=[TITLE])
    before = site.page.desk.lab.pc.id
    site.enter()
    site.room.identity.click()
    site.answer()
    site.until(lambda: site.page.form is site.door.enlisting.joining)
    assert not any(way in site.shown() for way in ("Back", "Install a course", "\nStaff\n"))
    site.plugged = [site.stick]
    site.fill(site.page.form, SECRET)
    assert "not the school's passphrase" in site.shown()
    site.fill(site.page.form, PASSPHRASE)
    site.sit("Rafi")
    assert site.window.tutor.course.title == TITLE and site.page.desk.lab.pc.id != before
    keyring.secrets.clear()
    site.start("lab")
    assert "until staff rejoin" in site.shown() and not site.door.button.isVisible()


def test_a_pc_with_no_keyring_chooses_its_passphrase_and_then_joins(school, keyring):
    site, keyring.present, school.plugged = school, False, [school.stick]
    site.start("lab")
    site.door.button.click()
    site.door.enlisting.join.click()
    site.settle()
    site.fill(site.page.form, "lab passphrase", "lab passphrase")
    site.fill(site.page.form, PASSPHRASE)
    assert lab.is_joined() and site.page.form is site.page.returning and not site.window.tutor


@pytest.mark.parametrize("is_remembered", [False, True])
def test_a_lab_pc_ignores_a_folder_of_notes(school, is_remembered):
    site, folder = school, school.folder / "course"
    site.go_to("lab")
    settings.change(course=folder if is_remembered else None)
    window = start_lab(site, None if is_remembered else folder)
    site.drain(window.classroom._opening)
    assert "folder of notes was ignored" in site.shown() and window.tutor is None


def test_no_staff_screen_keeps_its_english_in_bangla(site, folder_of):
    course, left = folder_of({"a.md": "লুপ ঘোরে।", "course.toml": 'title = "লুপ"'}), {}
    as_it_is = r"\S*/\S*|\b[0-9A-Z]{3,4}\b|\(\w{6}\)|\.?\b(?:eg\w+|pdf|stick(?= ·))|\w+ Basics"
    for screen in schooling.tour(site, course):
        site.dialogs()
        live.switch(Language.BANGLA)
        parts = [site.page, site.window.lobby, *([site.room] if site.room else [])]
        its_studio = getattr(site.room, "studio", None)
        others = set(its_studio.findChildren(QObject) if its_studio else ())
        for text in (text for part in parts for text in looking.texts(part, others)):
            if english_in(regex.sub(as_it_is, "", text)):
                left.setdefault(text, screen)
        live.switch(Language.ENGLISH)
    assert not left, "\n".join(f"{screen}: {text!r}" for text, screen in left.items())
