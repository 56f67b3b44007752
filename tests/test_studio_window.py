"""The course studio's pages, driven as a teacher drives them."""

import errno
import io
import shutil
from threading import Event

import pytest
from pptx import Presentation
from PySide6.QtCore import Qt, QUrl
from PySide6.QtWidgets import QLabel, QMessageBox

from eduguard_desktop import app
from eduguard_desktop.engine.authoring import edits
from eduguard_desktop.engine.authoring.banks import assemble
from eduguard_desktop.engine.authoring.findings import Concern
from eduguard_desktop.engine.authoring.preparing.shelf import State
from eduguard_desktop.engine.authoring.readers.model import Aside
from eduguard_desktop.engine.authoring.studio import rules
from eduguard_desktop.engine.authoring.studio.overview import overview
from eduguard_desktop.engine.authoring.studio.project import Project
from eduguard_desktop.engine.authoring.written import Type
from eduguard_desktop.engine.course.items import Release
from eduguard_desktop.engine.course.rubric import Label
from eduguard_desktop.engine.school import office, sticks
from eduguard_desktop.ui import live
from eduguard_desktop.ui.teacher.studio.studio import Studio
from eduguard_desktop.values import Language
from tests import studio as driving
from tests.schools import on
from tests.studio import add_files, answer, checked, choose, dialog, settled, turn_to, until
from tests.test_studio import LOOP, NAME, TEXT, bank

NOTES = "# Loops\n\nA loop repeats its body. A condition says when the loop ends."
SHEET = "Question,A,B,Answer\nIs <b>this</b> bold?,yes,no,B\nWhich one?,this,that,\n"


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    """It has no lab PC, which would need a keyring."""
    home = tmp_path_factory.mktemp("staff")
    with on(home):
        words = "river boats at dawn"
        teacher = office.create("Riverside", words, words).add_teacher("Teacher One", words, words)
    return home, teacher


@pytest.fixture
def plugged(monkeypatch):
    found = []
    monkeypatch.setattr(sticks, "plugged_in", found.copy)
    return found


@pytest.fixture
def studio(qtbot, qapp, school, home, plugged):
    shutil.copytree(school[0], home, dirs_exist_ok=True)
    app.prepare(qapp)
    made = Studio(school[1])
    qtbot.addWidget(made, before_close_func=Studio.leave)
    made.resize(1366, 670)
    with qtbot.waitActive(made):
        made.show()
    return made


@pytest.fixture
def add(qtbot, studio, folder_of):
    def add(files, **options):
        top = folder_of(files)
        return add_files(qtbot, studio, *(top / name for name in files), **options)

    return add


@pytest.fixture
def page(qtbot, studio, add):
    driving.new_course(qtbot, studio, "Loops")
    return add({"loops.md": NOTES, "bank.gift": bank(LOOP, NAME)})


def items(qtbot, studio):
    return settled(qtbot, studio).session.overview.survey.course.items


def test_every_screen_fits_and_the_course_is_signed(qtbot, studio, folder_of, tmp_path):
    top = folder_of({"loops.md": NOTES, f"{'long name ' * 20}.gift": bank(LOOP)})
    for name in driving.tour(qtbot, studio, [top], tmp_path, "Long" * 30):
        needed = studio.minimumSizeHint()
        assert needed.width() <= 1366 and needed.height() <= 670, name
    assert len(list(tmp_path.glob("*.egcourse"))) == 1
    studio.courses.delete.click()
    answer(qtbot, studio, "Delete the course")
    until(qtbot, lambda: not Project.all())


def test_a_bank_shows_its_usable_and_unclear_rows_as_text(qtbot, studio, page, add):
    add({"<i>quiz.csv": SHEET})
    page.files.list.pick(["<i>quiz.csv"])
    shown = page.files.extract.page.toPlainText()
    assert "Is <b>this</b> bold?" in shown and "row 3" in shown
    page.files.remove.click()
    labels = [one for one in dialog(studio, QMessageBox).findChildren(QLabel) if one.text()]
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}
    answer(qtbot, studio, "Remove")
    assert len(items(qtbot, studio)) == 2


def test_a_lesson_with_a_quiz_shows_its_notes_and_its_questions(page, add):
    quiz = "Quiz\n1. Which word leaves a loop?\na) stop b) break c) end\nAns: b"
    add({"lesson.txt": f"Lists\n\nA list holds some values. Each one has an index.\n\n{quiz}"})
    page.files.list.pick(["lesson.txt"])
    text = page.files.extract.page.toPlainText()
    assert shown(page.files.list, 1) == "Notes, 1 question"
    assert all(part in text for part in ("Multiple choice", "has an index", "read as questions"))


def test_speaker_notes_are_shown_as_left_out_until_included(qtbot, studio, page, add):
    deck, saved = Presentation(), io.BytesIO()
    slide = deck.slides.add_slide(deck.slide_layouts[1])
    slide.shapes.title.text, slide.placeholders[1].text = "Lists", "A list holds values."
    slide.notes_slide.notes_text_frame.text = "Say that it is mutable."
    deck.save(saved)
    add({"deck.pptx": saved.getvalue()}).files.list.pick(["deck.pptx"])
    extract = page.files.extract
    assert all(text in extract.page.toPlainText() for text in ("Slide 1", "left out", "mutable"))
    for is_in in (True, False):
        extract.switches[Aside.SPEAKER_NOTES].click()
        course = settled(qtbot, studio).session.overview.survey.course
        assert any("mutable" in passage.text for passage in course.passages) is is_in


def test_a_file_is_replaced_only_if_the_teacher_agrees(qtbot, studio, page, add):
    for choice, count in (("Cancel", 2), ("Replace", 1)):
        add({"bank.gift": bank(TEXT)}, if_asked=choice)
        assert len(items(qtbot, studio)) == count
    add({"loops.md": "Other notes."}, if_asked="Keep both")
    assert page.session.files == ["bank.gift", "loops (2).md", "loops.md"]


def test_a_course_past_a_limit_can_be_put_right(qtbot, studio, page, add, monkeypatch):
    monkeypatch.setattr(assemble, "MAX_QUESTIONS", 2)
    add({"more.gift": bank(TEXT)})
    assert "over 2 questions" in page.files.trouble.text()
    assert not turn_to(studio, "sign").signing.to_folder.isEnabled()
    turn_to(studio, "files").list.pick(["more.gift"])
    page.files.remove.click()
    answer(qtbot, studio, "Remove")
    assert len(items(qtbot, studio)) == 2 and page.files.trouble.isHidden()


def test_questions_are_found_edited_deleted_and_restored(qtbot, studio, page):
    step = turn_to(studio, "questions")
    step.search.setText("COLON sign")
    step.edit.click()
    dialog(step).writing.text.setPlainText("Which sign assigns?")
    dialog(step).save.click()
    assert items(qtbot, studio)[1].question.text == "Which sign assigns?"
    step.delete.click()
    answer(qtbot, studio, "Delete")
    assert len(items(qtbot, studio)) == 1
    step.restore.click()
    assert len(items(qtbot, studio)) == 2


def test_a_written_question_is_shown_once_saved(qtbot, studio, page):
    step = turn_to(studio, "questions")
    step.add.click()
    writing = dialog(step).writing
    writing.type.setCurrentIndex(list(Type).index(Type.ESSAY))
    writing.text.setPlainText("Why repeat?")
    dialog(step).save.click()
    new = items(qtbot, studio)[2]
    assert step.list.picked() == [new.id] and new.topic == "Basics"


def test_rules_and_hints_are_set_for_several_questions_at_once(qtbot, studio, page):
    step = turn_to(studio, "questions")
    for hint in ("Own.", "Shared."):
        step.policy.labels[Label.HINT_ONLY].click()
        settled(qtbot, studio)
        step.hints.click()
        dialog(step).texts.set_texts([hint])
        dialog(step).save.click()
        settled(qtbot, studio)
        step.list.selectRow(0)
    step.policy.releases[Release.NEVER].click()
    both = items(qtbot, studio)
    assert [item.hints for item in both] == [("Own.", "Shared."), ("Shared.",)]
    assert all(item.is_withheld and Label.HINT_ONLY in item.rubric for item in both)
    step.policy.inherit_release.click()
    assert not any(item.is_withheld for item in items(qtbot, studio))
    assert step.policy.releases[Release.AFTER_ATTEMPT].isChecked()


def test_what_was_typed_is_saved_at_sign_out(qtbot, studio, page):
    step = turn_to(studio, "rules")
    step.glossary.term.setText("loop")
    step.glossary.forms.setText("চক্কর")
    step.glossary.save.click()
    step.list.pick(["topic:Basics"])
    step.policy.releases[Release.ON_RELEASE].click()
    qtbot.keyClicks(step.title, " two")
    studio.leave()
    chosen = Project.all()[0].manifest()
    assert (chosen.title, chosen.glossary) == ("Loops two", {"loop": ("চক্কর",)})
    assert chosen.topics["Basics"].release is Release.ON_RELEASE


def test_an_overview_from_before_a_change_is_never_shown(qtbot, studio, page, monkeypatch):
    session, gate, titles = page.session, Event(), []
    session.surveyed.connect(lambda: titles.append(session.overview.survey.course.title))

    def late(project, report):
        found = overview(project, report)
        has_read.set()
        gate.wait()
        return found

    has_read = Event()
    monkeypatch.setattr("eduguard_desktop.ui.teacher.studio.session.overview", late)
    session.refresh()
    until(qtbot, has_read.is_set)
    session.change(lambda project: rules.rename(project, "New"))
    gate.set()
    settled(qtbot, studio)
    assert titles == ["New"]


def test_prepared_help_is_reviewed_and_a_leak_is_refused(qtbot, studio, page):
    step = driving.prepare_help(qtbot, studio)
    assert step.summary() == "2 of 2 prepared"
    first, last = step.offers.cards[0], step.offers.cards[-1]
    first.reject.click()
    until(qtbot, lambda: first.offer.state is State.REJECTED)
    last.correct.click()
    last.field.setPlainText("The answer is while.")
    last.save.click()
    until(qtbot, last.trouble.isVisible)
    last.field.setPlainText("Read the question once more, slowly.")
    last.save.click()
    until(qtbot, lambda: last.offer.state is State.APPROVED)
    step.approve.click()
    assert step.list.picked() == step.list.keys()[1:]
    prepared = driving.try_it(qtbot, studio).tutor.course.items[0].prepared
    assert prepared.reformulation is None and "slowly" in prepared.hints[-1].english[0].text


def test_a_lost_setting_blocks_signing_until_forgotten(qtbot, studio, page, add):
    add({"bank.gift": bank(LOOP, NAME, TEXT)})
    turn_to(studio, "questions").list.selectAll()
    page.questions.policy.releases[Release.NEVER].click()
    add({"bank.gift": bank("Python is a language. {T}"), "quiz.csv": SHEET})
    step = checked(qtbot, studio)
    assert not step.signing.to_folder.isEnabled() and "repeats its body" in step.page.toPlainText()

    def follow(verb, concern):
        at = [one.concern for one in step.page.findings].index(concern)
        assert f'"{verb}:{at}"' in step.page.toHtml()
        step.page.anchorClicked.emit(QUrl(f"{verb}:{at}"))

    follow("forget", Concern.SETTING)
    assert "repeats its body" not in checked(qtbot, studio).page.toPlainText()
    follow("all", Concern.SETTING)
    answer(qtbot, step, "Forget them")
    assert checked(qtbot, studio).signing.to_folder.isEnabled()
    follow("notes", Concern.LEFT_OUT)
    assert page.files.isVisible() and page.files.list.picked() == ["quiz.csv"]


def test_signing_takes_the_last_change_and_survives_a_pulled_stick(
    qtbot, studio, page, plugged, tmp_path
):
    plugged.append(stick := tmp_path / "stick")
    step = checked(qtbot, studio)
    until(qtbot, step.signing.to_stick.isEnabled)
    for is_there in (False, True):
        if is_there:
            stick.mkdir()
            page.session.change(lambda project: rules.rename(project, "Latest"))
        step.signing.to_stick.click()
        if dialog(step):
            answer(qtbot, step, "Sign anyway")
        until(qtbot, lambda: not step.is_signing)
        assert ("still plugged in" in step.signing.outcome.text()) is not is_there
    (file,) = stick.iterdir()
    assert file.name.startswith("Latest") and file.name in step.signing.outcome.text()
    live.switch(Language.BANGLA)
    assert settled(qtbot, studio).sign.signing.outcome.isVisible()
    live.switch(Language.ENGLISH)


def test_the_template_can_be_saved_and_the_questions_exported(qtbot, studio, page, tmp_path):
    for step, control, name in (
        ("files", page.files.template, "sheet.xlsx"),
        ("questions", page.questions.export, "out.xml"),
    ):
        turn_to(studio, step)
        control.click()
        choose(studio, tmp_path / name)
        until(qtbot, lambda name=name: name in page.notice.text)
    add_files(qtbot, studio, tmp_path / "out.xml")
    assert len(items(qtbot, studio)) == 4


def shown(listing, row):
    return listing.model().index(row, 1).data()


def test_a_copy_of_a_withheld_question_is_shown_as_withheld(qtbot, studio, page, add):
    add({"more.gift": bank(LOOP)})
    step = turn_to(studio, "questions")
    step.policy.releases[Release.NEVER].click()
    first, _, copy = items(qtbot, studio)
    assert [shown(step.list, row) for row in (1, 2, 3)] == [
        "Never shown",
        "Practice",
        "Never shown",
    ]
    step.list.pick([copy.id])
    step.policy.releases[Release.AFTER_ATTEMPT].click()
    settled(qtbot, studio)
    assert step.policy.releases[Release.NEVER].isChecked()
    assert "copies" in step.policy.release_from.text()
    step.list.pick([first.id])
    step.policy.inherit_release.click()
    assert not any(item.is_withheld for item in items(qtbot, studio))
    assert shown(step.list, 3) == "Practice"


def test_a_topic_is_not_shown_as_withheld_when_one_of_its_files_is(qtbot, studio, page, add):
    add({"exam.gift": bank(TEXT)})
    step = turn_to(studio, "rules")
    step.list.pick(["file:exam.gift"])
    step.policy.releases[Release.NEVER].click()
    settled(qtbot, studio)
    step.list.pick(["topic:Basics"])
    assert shown(step.list, 2) == "Mixed"
    assert not any(radio.isChecked() for radio in step.policy.releases.values())


def test_an_empty_course_is_not_called_ready(qtbot, studio):
    driving.new_course(qtbot, studio, "Loops")
    assert checked(qtbot, studio).summary() == ""


def test_signing_asks_first_if_a_change_is_newer_than_the_check(qtbot, studio, page, tmp_path):
    step = checked(qtbot, studio)
    page.session.change(lambda project: rules.rename(project, "Latest"))
    step.sign(tmp_path)
    assert not step.is_signing and "not finished" in dialog(step).informativeText()


def test_a_decision_on_help_outdates_the_signed_course(qtbot, studio, page, tmp_path):
    driving.prepare_help(qtbot, studio)
    driving.sign_to(qtbot, studio, tmp_path)
    turn_to(studio, "help").offers.cards[0].reject.click()
    until(qtbot, lambda: "signed" not in page.buttons[page.sign].summary.text())


def full(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_question_that_cannot_be_saved_comes_back(qtbot, studio, page, monkeypatch):
    step = turn_to(studio, "questions")
    step.edit.click()
    dialog(step).writing.text.setPlainText("Which word repeats?")
    with monkeypatch.context() as patch:
        patch.setattr(edits, "write_whole", full)
        dialog(step).save.click()
        settled(qtbot, studio)
    assert "disk is full" in dialog(step).trouble.text() and page.saved.isHidden()
    dialog(step).save.click()
    assert items(qtbot, studio)[0].question.text == "Which word repeats?"
    assert page.saved.isVisible()


def test_a_change_that_fails_as_the_course_closes_is_told_of(qtbot, studio, page):
    page.session.change(full)
    page.back.click()
    until(qtbot, lambda: "not saved" in studio.courses.trouble.text())


def test_a_new_term_does_not_replace_one_whose_edit_was_given_up(qtbot, studio, page):
    glossary = page.rules.glossary
    for term in ("loop", "list"):
        glossary.term.clear()
        glossary.term.setText(term)
        glossary.forms.setText("শব্দ")
        glossary.save.click()
        settled(qtbot, studio)
        glossary.edit.click()
    assert page.session.manifest.glossary.keys() == {"loop", "list"}
