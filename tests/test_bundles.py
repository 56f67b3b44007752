import json
import random
import subprocess
import sys
import zlib
from dataclasses import replace
from pathlib import Path

import kept_bundle
import pytest
from schools import PASSPHRASE, PASSWORD, School, on

from eduguard_desktop.engine.authoring import opening, publishing
from eduguard_desktop.engine.authoring.build import build, survey
from eduguard_desktop.engine.authoring.checking import Checks
from eduguard_desktop.engine.course.retrieval import Retriever
from eduguard_desktop.engine.inference import plan
from eduguard_desktop.engine.school import office, register
from eduguard_desktop.engine.school.bundles import contents, envelope, installed, offers
from eduguard_desktop.engine.school.bundles.envelope import About, Refused
from eduguard_desktop.engine.school.bundles.offers import State
from eduguard_desktop.engine.school.learner import throwaway
from eduguard_desktop.engine.tutor.service import Tutor, whole
from eduguard_desktop.errors import Cancelled, Problem
from eduguard_desktop.store import parts
from eduguard_desktop.store.keys import Signer
from eduguard_desktop.values import Mode, Outcome, Reason

NOTES = "# Loops\n\nA while loop repeats its body for as long as its condition is true.\n"
FIRST = "Which keyword leaves a loop at once, whatever its condition says?{=break ~pass ~next}"
SECOND = "Which function gives the length of a list?{=len ~size ~count}"
THIRD = "A tuple can be changed after it is made.{F}"
ABOUT = About(id="course", title="course", version=9, documents=1, questions=0)


@pytest.fixture
def school(tmp_path):
    return School(tmp_path / "school")


@pytest.fixture
def folder(folder_of):
    return folder_of({"loops.md": NOTES, "q.gift": f"{FIRST}\n\n{SECOND}"})


def decrypted(school, file):
    bundle = envelope.verified(file.read_bytes(), school.lab.roll.school)
    return zlib.decompress(parts.split(bundle.contents(school.lab.secret), 3)[0]).decode()


def forged(school, data, signer=None):
    file = school.stick / "forged.egcourse"
    file.write_bytes(envelope.signed(ABOUT, data, school.lab.roll, signer or school.teacher.key))
    return file


@pytest.mark.parametrize("source", opening.shipped_folders(), ids=lambda folder: folder.name)
def test_a_course_arrives_as_it_was_built(school, source):
    made = publishing.for_lab(survey(source, Checks.NONE), id, use_models=False)
    opened = school.install(school.sign(source))
    assert replace(opened, items=(), exercises=()) == replace(made, items=(), exercises=())
    assert opened.twins == made.twins and opened.items
    for got, sent in zip(opened.items, made.items, strict=True):
        assert vars(got) == vars(sent)
        assert opened.keys.resolve(got) == made.keys.resolve(sent)
        assert opened.keys.bangla(got) == made.keys.bangla(sent)


def test_a_bundle_of_format_1_still_opens():

    course = kept_bundle.opened()
    assert len({type(item.question) for item in course.items}) == 12
    for item in (item for item in course.items if not item.is_withheld):
        key = course.keys.resolve(item)
        assert key.mark(key.answer) is not False


def test_nothing_of_the_course_can_be_read_off_the_stick(school, folder):
    data = school.sign(folder).read_bytes()
    assert not any(word in data for word in (b"break", b"while loop", b"keyword"))
    assert "break" in decrypted(school, school.sign(folder))


def test_withheld_keys_and_the_notes_solutions_never_reach_the_lab(school, folder_of):
    bank = "::w::Name the secret bird.{=kingfisher#It dives.####It is blue.}\n\n::p::Two?{=pair}"
    twin = "::w::গোপন পাখিটির নাম লেখো।{=মাছরাঙা#ডুব দেয়।####এটি নীল।}\n\n::p::দুই মানে কী?{=জোড়া}"
    files = {
        "loops.md": f"{NOTES}\n## Exercise 1\n\nName a fish.\n\n## Solution\n\nThe hilsa is one.\n",
        "q.gift": bank,
        "bn/q.gift": twin,
        "course.toml": 'release = "never"\n[items.p]\nrelease = "after_attempt"\n[items.w]\n'
        'hints = ["Think of rivers.", "It is the kingfisher."]',
    }
    file = school.sign(folder_of(files))
    text = decrypted(school, file)
    assert not [
        s for s in ("kingfisher", "dives", "blue", "মাছরাঙা", "ডুব", "নীল", "hilsa") if s in text
    ]
    assert "pair" in text and "Think of rivers." in text
    tutor = Tutor(school.install(file), use_models=False)
    tutor.seat(throwaway(consenting=True))
    assert tutor.attempt("w", "kingfisher").correct is None
    assert tutor.attempt("p", "pair").correct is True
    assert "rivers" in whole(tutor.help(Mode.HINT, "w")).text
    assert whole(tutor.help(Mode.REFORMULATE, "w")).outcome is Outcome.ANSWERED
    assert whole(tutor.help(Mode.REVEAL, "w")).reason is Reason.WITHHELD
    tutor.close()


def test_attempts_stay_with_unnamed_questions_that_move_or_are_corrected(school, folder):
    learner = throwaway()

    def solved(bank):
        (folder / "q.gift").write_text("\n\n".join(bank))
        tutor = Tutor(school.install(school.sign(folder)), use_models=False)
        tutor.seat(learner)
        if not learner.histories(tutor.course.id):
            tutor.attempt("q.gift#1", "break")
        tutor.close()
        return [history.solved for history in tutor.practice.progress().values()]

    corrected = FIRST.replace("at once", "right away")
    assert solved([FIRST, SECOND]) == [True, False]
    assert solved([THIRD, SECOND, FIRST]) == [False, False, True]
    assert solved([corrected, THIRD]) == [True, False]
    assert solved([SECOND, f"::named::{corrected}"]) == [False, True]
    assert solved([FIRST, f"::named::{corrected}"]) == [False, True]


def test_every_alteration_and_every_cut_is_refused(school, folder):
    data, chance = school.sign(folder).read_bytes(), random.Random(1)
    for at in [*range(160), *chance.sample(range(len(data)), 300)]:
        altered = data[:at] + bytes([data[at] ^ 1 << chance.randrange(8)]) + data[at + 1 :]
        with pytest.raises(Refused):
            envelope.verified(altered, school.lab.roll.school)
        with pytest.raises(Refused, match="cut short"):
            envelope.verified(data[:at], school.lab.roll.school)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda data: data[:-9] + b"x" * 9, "altered"),
        (lambda data: data + b"more", "altered"),
        (lambda data: data[:90] + bytes(64) + data[154:], "not a signed course"),
        (lambda data: b"PK\3\4" + data, "not a signed course"),
        (lambda data: data[:16] + b"\0\2" + data[18:], "newer EduGuard"),
    ],
)
def test_a_refusal_gives_its_reason(school, folder, change, reason):
    file = school.sign(folder)
    file.write_bytes(change(file.read_bytes()))
    with pytest.raises(Refused, match=reason):
        school.install(file)
    assert not (school.lab_pc / "courses").exists()


def test_a_foreign_bundle_and_a_strangers_are_refused(school, folder, tmp_path):
    with pytest.raises(Refused, match="another school"):
        school.install(School(tmp_path / "other").sign(folder))
    with pytest.raises(Refused, match="not a teacher of this school"):
        school.install(forged(school, contents.packed(build(folder)), Signer()))


@pytest.mark.parametrize(
    "path", ["../x.md", "/etc/x.md", "C:\\x.md", "a\\..\\..\\x", "//pc/share/x"]
)
def test_a_path_outside_the_bundle_is_refused(school, folder, path):
    text, *vectors = parts.split(contents.packed(build(folder)), 3)
    outside = zlib.decompress(text).replace(b'"loops.md"', json.dumps(path).encode())
    with pytest.raises(Refused, match="outside itself"):
        school.install(forged(school, parts.joined([zlib.compress(outside), *vectors])))


def test_what_is_too_large_or_is_no_course_is_refused(school, monkeypatch):
    with (huge := school.stick / "huge.egcourse").open("wb") as file:
        file.truncate(envelope.MAX_MB * 10**6 + 1)
    with pytest.raises(Refused, match="over 250 MB"):
        school.install(huge)
    monkeypatch.setattr(contents, "MAX_JSON_MB", 1)
    with pytest.raises(Refused, match="once unpacked"):
        school.install(forged(school, parts.joined([zlib.compress(b" " * 2_000_000), b"", b""])))
    for text in (b"{}", b"[" * 100_000):
        with pytest.raises(Refused, match="not a course"):
            school.install(forged(school, parts.joined([zlib.compress(text), b"", b""])))


def test_an_older_version_is_refused_until_staff_remove_the_course(school, folder):
    old = school.sign(folder, school.stick / "old.egcourse")
    new = school.sign(folder, school.stick / "new.egcourse")
    assert school.install(new).items and school.install(new).items
    with pytest.raises(Refused, match="version 1, and this PC already has version 2"):
        school.install(old)
    with on(school.lab_pc):
        register.Staff(school.lab).remove_course("course")
    assert school.install(old).items


def test_another_staff_pc_goes_on_from_the_version_on_the_stick(school, folder, tmp_path):
    school.install(school.sign(folder))
    school.staff_pc = tmp_path / "laptop"
    with on(school.staff_pc):
        office.adopt(school.file)
    assert school.install(school.sign(folder)).items


def test_a_revocation_arrives_with_any_course_on_the_stick(school, folder):
    school.install(school.sign(folder, school.stick / "a.egcourse"))
    theirs = school.sign(folder, school.stick / "a.egcourse")
    with on(school.staff_pc):
        other = school.head.add_teacher("Teacher Two", PASSWORD, PASSWORD)
        school.head.revoke(school.teacher.key.id)
    with pytest.raises(Problem, match="no longer a teacher"):
        school.sign(folder)
    next((school.staff_pc / "signed").iterdir()).unlink()
    school.sign(folder, school.stick / "b.egcourse", other)
    with on(school.lab_pc):
        found = offers.on(school.lab, school.stick)
        assert [one.is_revoked for one in installed.every(school.lab)] == [True]
    listed = [(offer.state, offer.teacher) for offer in found]
    assert listed == [(State.UPDATE, "Teacher Two"), (State.REFUSED, "Teacher One")]
    with pytest.raises(Refused, match="Teacher One, whom the school has revoked"):
        school.install(theirs)
    assert school.install(found[0].file).items


@pytest.mark.parametrize("mishap", ["pulled", "emptied", "stopped", "full"])
def test_a_failed_install_leaves_the_old_course_working(school, folder, monkeypatch, mishap):
    school.install(school.sign(folder))
    (folder / "q.gift").write_text(THIRD)
    file = school.sign(folder)
    monkeypatch.setattr(envelope, "_STEP", 100)
    real_open = Path.open

    def report(progress):
        if mishap == "emptied":
            file.write_bytes(b"")
        elif mishap == "stopped":
            raise Cancelled
        elif mishap == "pulled":
            raise OSError(5, "Input/output error")

    def fail(*_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises((Refused, Cancelled, OSError)):
        patch.setattr(Path, "open", lambda path, mode: real_open(path, mode, buffering=0))
        if mishap == "full":
            patch.setattr("os.fsync", fail)
        school.install(file, report)
    with on(school.lab_pc):
        assert len(installed.course(school.lab, "course").items) == 2
    assert len(list((school.lab_pc / "courses").iterdir())) == 1


def test_a_course_altered_on_the_lab_pc_does_not_open_and_can_be_installed_again(school, folder):
    school.install(file := school.sign(folder))
    [kept] = (school.lab_pc / "courses").iterdir()
    kept.write_bytes(kept.read_bytes()[:-1] + b"??")
    with on(school.lab_pc), pytest.raises(Problem, match="install it again"):
        installed.course(school.lab, "course")
    assert school.install(file).items


def test_a_lab_pc_embeds_nothing(school, folder, real_models):
    (school.staff_pc / "models").symlink_to(real_models)
    with on(school.staff_pc):
        plan.use("test", None)
        embedder = plan.choose().tier.embedder
    retriever = Retriever(school.install(school.sign(folder, use_models=True)))
    with on(school.lab_pc):
        retriever.embed(None, embedder, id)
    assert retriever.dense and len(retriever.course.vectors) == 3


def test_the_commands_take_a_course_from_a_folder_to_a_lab_pc(folder, tmp_path):
    def run(home, *words, typed=()):
        with on(tmp_path / home):
            command = [sys.executable, "-m", "eduguard_desktop", *map(str, words)]
            given = "".join(f"{line}\r\n" for line in typed)
            return subprocess.run(command, input=given, capture_output=True, encoding="utf-8")

    assert "Recovery code" in run("staff", "school", "create", "স্কুল", typed=[PASSPHRASE]).stdout
    run("staff", "school", "add-teacher", "Teacher One", typed=[PASSPHRASE, PASSWORD])
    key = run("staff", "school", "export", tmp_path, typed=[PASSPHRASE]).stdout.strip()
    built = run("staff", "bundle", "build", folder, "-o", tmp_path, "--no-model", typed=[PASSWORD])
    bundle = built.stdout.strip()
    assert (
        "version 1, signed by Teacher One"
        in run("any", "bundle", "verify", bundle, "--school", key).stdout
    )
    assert "not joined" in run("lab", "bundle", "install", bundle).stderr
    run("lab", "school", "join", key, typed=[PASSWORD, PASSPHRASE])
    assert "It is installed" in run("lab", "bundle", "install", bundle, typed=[PASSWORD]).stdout
    run("staff", "school", "revoke", "teacher one", typed=[PASSPHRASE])
    refused = run("staff", "bundle", "verify", bundle)
    assert refused.returncode == 1 and "revoked" in refused.stderr
