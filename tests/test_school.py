import json
from unittest.mock import Mock

import pytest
from schools import PASSPHRASE, PASSWORD, School, desk_on, on

from eduguard_desktop.engine.authoring import enrolled
from eduguard_desktop.engine.school import office, recovery, register, sticks
from eduguard_desktop.engine.school.desk import Stage
from eduguard_desktop.engine.school.roll import Appointment, Roll
from eduguard_desktop.engine.school.school_file import SchoolFile
from eduguard_desktop.engine.tutor.service import Tutor, whole
from eduguard_desktop.errors import Problem
from eduguard_desktop.store import accounts, formats, keys
from eduguard_desktop.store.keys import Signer
from eduguard_desktop.values import Reason

NEW = "a wholly new passphrase"


@pytest.fixture
def school(tmp_path):
    return School(tmp_path)


def everything_in(folder):
    return b"".join(file.read_bytes() for file in folder.rglob("*") if file.is_file())


def test_no_secret_is_written_in_the_clear_and_a_lab_pc_has_no_signing_key(school):
    file, key = SchoolFile.read(school.file), SchoolFile.read(school.file).key(PASSPHRASE)
    written, on_lab = everything_in(school.root), everything_in(school.lab_pc)
    for secret in (key.seed, key.lab, key.recovery, school.teacher.key.seed):
        assert secret not in written and secret.hex().encode() not in written
    for wrapped in (file.wrapped, *file.teachers.values()):
        assert wrapped.hex().encode() not in on_lab


def test_joining_needs_the_passphrase_and_the_same_school(school, tmp_path):
    with desk_on(tmp_path / "second") as desk:
        with pytest.raises(Problem, match="not the school's passphrase"):
            desk.join(school.file, PASSWORD)
        assert desk.lab is None
    other = School(tmp_path / "other", "Hilltop School")
    with desk_on(school.lab_pc) as desk, pytest.raises(Problem, match="belongs to Riverside"):
        desk.join(other.file, PASSPHRASE)


def test_a_data_folder_is_for_staff_or_for_learners_and_never_both(school):
    with desk_on(school.staff_pc) as desk, pytest.raises(Problem, match="learners must not"):
        desk.join(school.file, PASSPHRASE)
    with on(school.lab_pc):
        with pytest.raises(Problem, match="This is a lab PC"):
            office.create("Mine", NEW, NEW)
        with pytest.raises(Problem, match="This is a lab PC"):
            office.adopt(school.file)


def test_a_lab_pc_lets_nobody_make_their_own_account_even_without_its_membership(school):
    with desk_on(school.lab_pc) as desk:
        register.staff(desk.lab, None, PASSPHRASE).add("Learner", PASSWORD, PASSWORD)
    (school.lab_pc / "lab.json").unlink()
    with desk_on(school.lab_pc) as desk, pytest.raises(Problem, match="Ask your teacher"):
        assert desk.standing.stage is Stage.REJOIN
        desk.sign_up("Another", PASSWORD, PASSWORD)


def test_a_pc_with_a_new_identity_rejoins_with_its_enrolments(school):
    with desk_on(school.lab_pc) as desk:
        register.staff(desk.lab, "teacher one", PASSWORD).add("রহিম", NEW, NEW, ["C Basics"])
        assert desk.renew().stage is Stage.REJOIN and desk.lab is None
        assert desk.join(school.file, PASSPHRASE).stage is Stage.OPEN
        [pupil] = register.staff(desk.lab, None, PASSPHRASE).pupils()
    assert (pupil.name, pupil.courses) == ("রহিম", {"C Basics"})


def test_a_learners_key_is_sealed_to_the_school_and_not_to_the_lab(school):
    with desk_on(school.lab_pc) as desk:
        register.Staff(desk.lab).add("Learner", PASSWORD, PASSWORD)
        [account] = accounts.every()
        sealed = formats.read(account.folder / "recovery.json")["sealed"]
        assert keys.unseal(sealed, desk.lab.secret) is None
    key = SchoolFile.read(school.file).key(PASSPHRASE)
    assert keys.unseal(sealed, key.recovery) == account.key(PASSWORD)


def test_only_an_enrolled_learner_is_served(school):
    with desk_on(school.lab_pc) as desk:
        lab, staff = desk.lab, register.Staff(desk.lab)
        pupil = staff.add("Learner", PASSWORD, PASSWORD, ["Python Basics"])
        learner = desk.sign_in("Learner", PASSWORD)
        assert [one.id for one in enrolled.of(lab, learner)] == ["Python Basics"]
        with pytest.raises(Problem, match="not enrolled"):
            enrolled.open_course(lab, learner, "C Basics")
        course = enrolled.open_course(lab, learner, "Python Basics")
        tutor = Tutor(
            course, use_models=False, admits=lambda who: course.id in register.courses_of(lab, who)
        )
        tutor.seat(learner)
        assert whole(tutor.ask("what is a list")).reason is Reason.NO_CONSENT
        staff.enrol(pupil, [])
        assert whole(tutor.ask("what is a list")).reason is Reason.NOT_ENROLLED
        assert tutor.attempt(course.items[0].name, "1").reason is Reason.NOT_ENROLLED
        assert not learner.log() and not learner.histories(course.id)
        tutor.close()
        learner.close()


def test_a_revoked_teacher_signs_in_nowhere_and_an_old_file_does_not_bring_them_back(school):
    old = SchoolFile.read(school.file).roll
    with on(school.staff_pc):
        school.head.revoke(school.teacher.key.id)
        office.adopt(school.file)
        with pytest.raises(Problem, match="No teacher"):
            office.teacher("Teacher One", PASSWORD)
        newer = office.roll()
    with desk_on(school.lab_pc) as desk:
        desk.lab.learn(newer)
        desk.lab.learn(old)
        desk.join(school.file, PASSPHRASE)
    with desk_on(school.lab_pc) as desk, pytest.raises(Problem, match="No teacher"):
        register.staff(desk.lab, "Teacher One", PASSWORD)


def test_a_teacher_signs_in_on_their_own_laptop_from_the_school_file(school, tmp_path):
    with on(tmp_path / "laptop"):
        office.adopt(school.file)
        assert office.teacher(" teacher  ONE", PASSWORD) == school.teacher


def test_the_recovery_code_sets_a_new_passphrase_however_it_is_typed(school):
    typed = school.head.recovery_code.lower().replace("-", " ").replace("o", "০").replace("i", "1")
    with on(school.staff_pc):
        with pytest.raises(Problem, match="another school's"):
            office.recover(recovery.code(keys.random_key()), NEW, NEW)
        office.recover(typed, NEW, NEW)
        office.adopt(school.file)
        with pytest.raises(Problem, match="not the school's passphrase"):
            office.head(PASSPHRASE)
        assert office.head(NEW) == school.head
        newer = office.roll()
    with desk_on(school.lab_pc) as desk:
        desk.lab.learn(newer)
        assert register.staff(desk.lab, None, NEW)
        with pytest.raises(Problem, match="passphrase has changed"):
            desk.join(school.file, PASSPHRASE)


def test_a_slip_in_the_recovery_code_is_noticed():
    code = recovery.code(bytes(range(32)))
    for slip in (code[:-1], code.replace("A", "Q", 1), code + "A", "", "কখগ"):
        with pytest.raises(Problem, match="slip"):
            recovery.seed(slip)


def test_only_the_school_can_add_to_its_roll(school):
    roll, stranger = school.lab.roll, Signer()
    forged = roll.saying(Appointment(key=stranger.id, name="Stranger", door=""), stranger)
    with pytest.raises(ValueError, match="did not sign"):
        Roll.read(roll.school, forged.data)


@pytest.mark.parametrize("content", [b"", b"[" * 100_000, b"\xff\xfe", b'{"version": 1}', None])
def test_a_bad_school_file_is_named(school, content):
    school.file.write_bytes(school.file.read_bytes()[:-200] if content is None else content)
    with pytest.raises(Problem, match="not a school file"):
        SchoolFile.read(school.file)


def test_a_newer_school_file_is_refused(school):
    school.file.write_text(json.dumps(json.loads(school.file.read_text()) | {"version": 2}))
    with pytest.raises(Problem, match="newer EduGuard"):
        SchoolFile.read(school.file)


def test_a_stick_is_searched_two_folders_deep_and_names_suit_fat32(tmp_path):
    for name in ("A.EGCOURSE", "x/y/b.egcourse", "x/y/z/c.egcourse", "._A.egcourse", "d.txt"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    assert [f.name for f in sticks.files_on(tmp_path, ".egcourse")] == ["A.EGCOURSE", "b.egcourse"]
    made = sticks.place(tmp_path, '../নবম: C/C++ "?"', "id", ".egcourse")
    assert made.parent == tmp_path and made.name.startswith("নবম C C (")


def test_saving_the_school_file_keeps_what_another_staff_pc_put_in_it(school, tmp_path):
    with on(tmp_path / "laptop"):
        office.adopt(school.file)
        school.head.revoke(school.teacher.key.id)
        school.head.export(school.stick)
    with on(school.staff_pc):
        assert not SchoolFile.read(school.head.export(school.stick)).roll.teachers


def test_a_copy_replaces_a_staff_pcs_damaged_school_file(school):
    (school.staff_pc / "school.egschool").write_bytes(b"junk")
    with on(school.staff_pc):
        assert office.adopt(school.file).teachers
    assert [file.read_bytes() for file in school.staff_pc.glob("damaged-*")] == [b"junk"]


def test_a_revocation_that_could_not_be_saved_is_saved_the_next_time(school, monkeypatch):
    with on(school.staff_pc):
        school.head.revoke(school.teacher.key.id)
        newer = office.roll()
    with on(school.lab_pc):
        with monkeypatch.context() as patch, pytest.raises(OSError):
            patch.setattr("os.fsync", Mock(side_effect=OSError(28, "No space left on device")))
            school.lab.learn(newer)
        school.lab.learn(newer)
    with desk_on(school.lab_pc) as desk:
        assert not desk.lab.roll.teachers
