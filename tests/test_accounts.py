"""Accounts, the PC's key, and what each failure leaves behind."""

import json
import subprocess
import sys
from contextlib import closing

import pytest
from signing_in import PASSWORD
from test_records import ITEM, reveal, turn

from eduguard_desktop import doctor
from eduguard_desktop.engine.school import account
from eduguard_desktop.engine.school.credentials import BadName
from eduguard_desktop.engine.school.desk import Desk, Stage
from eduguard_desktop.engine.school.learner import throwaway
from eduguard_desktop.errors import Problem
from eduguard_desktop.store import accounts, formats
from eduguard_desktop.store.database import Database
from eduguard_desktop.store.formats import Damaged, TooNew


def join(desk, name="Rafi", password=PASSWORD):
    with closing(desk.sign_up(name, password, password)) as learner:
        reveal(learner)
    return next(a for a in accounts.every() if a.id == learner.learner)


def is_whole(desk, name="Rafi", password=PASSWORD):
    with closing(desk.sign_in(name, password)) as learner:
        return learner.history(ITEM).revealed


def restart(desk):
    desk.release()
    return desk.open()


def snapshot(folder):
    return {p: p.read_bytes() for p in folder.rglob("*") if p.is_file() and p.suffix != ".lock"}


def test_nothing_is_in_the_clear_in_a_bangla_home_folder(tmp_path, monkeypatch, keyring):
    monkeypatch.setenv("EDUGUARD_HOME", str(home := tmp_path / "আমার ফোল্ডার #1"))
    desk = Desk()
    desk.open()
    with closing(desk.sign_up("রাফি Ahmed", PASSWORD, PASSWORD)) as learner:
        learner.add_attempt(ITEM, "my-own-answer", False)
        learner.add_log(turn("গোপন প্রশ্ন"))
    assert restart(desk).names == ("রাফি Ahmed",)
    desk.release()
    [seed], key = keyring.secrets.values(), accounts.every()[0].key(PASSWORD)
    texts = ["রাফি", "Ahmed", "ahmed", "my-own-answer", "গোপন", ITEM.item, PASSWORD]
    secrets = [bytes.fromhex(seed), key, *map(str.encode, texts)]
    found = b"".join(bytes(p.relative_to(home)) + data for p, data in snapshot(home).items())
    assert not [s for s in secrets if s in found or s.hex().encode() in found]


@pytest.mark.parametrize(
    ("name", "same"),
    [
        ("Abdul Karim", "  abdul\u00a0 KARIM "),
        ("Abdul Karim", "Abdul\u200bKarim"),
        ("রি\u09dfা", "রি\u09af\u09bcা"),
        ("র\u200d্যাব", "র্যাব"),
        ("শরৎ", "শরত্\u200d"),
        ("../../CON", "../../con"),
    ],
)
def test_spellings_of_a_name_are_one_name(desk, home, name, same):
    assert join(desk, name).folder.parent == home / "learners"
    with pytest.raises(BadName, match="taken"):
        join(desk, same)
    assert is_whole(desk, same)


@pytest.mark.parametrize(
    ("name", "password", "again", "cause"),
    [
        (" \u200b", PASSWORD, PASSWORD, "Type a name"),
        ("x" * 61, PASSWORD, PASSWORD, "60 characters"),
        ("Rafi", "short", "short", "at least 8"),
        ("Rafi", PASSWORD, PASSWORD.upper(), "did not match"),
    ],
)
def test_a_bad_form_makes_no_account(desk, name, password, again, cause):
    with pytest.raises(Problem, match=cause):
        desk.sign_up(name, password, again)
    assert accounts.every() == []


def test_a_wrong_password_or_name_changes_nothing(desk, home):
    join(desk, password="আমার সম\u09df ১২৩")
    before = snapshot(home)
    for name, cause in (("Rafi", "password is wrong"), ("Rafiq", "Nobody on this PC")):
        with pytest.raises(Problem, match=cause):
            desk.sign_in(name, PASSWORD)
    assert snapshot(home) == before
    assert is_whole(desk, password="আমার সম\u09af\u09bc ১২৩")


def test_changing_a_password_needs_the_old_one_and_ends_it(desk):
    join(desk)
    with closing(desk.sign_in("Rafi", PASSWORD)) as learner:
        with pytest.raises(Problem, match="wrong"):
            account.change_password(learner, "a guess", "jackfruit", "jackfruit")
        account.change_password(learner, PASSWORD, "jackfruit", "jackfruit")
    with pytest.raises(Problem, match="wrong"):
        is_whole(desk)
    assert is_whole(desk, password="jackfruit")


def test_an_account_that_was_cut_short_leaves_its_name_free(desk, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(formats, "write", lambda *_, **__: sys.exit())
        join(desk)
    assert restart(desk).unnamed == 0
    join(desk)
    assert is_whole(desk)


def flip(data, at):
    return data[:at] + (b"1" if data[at : at + 1] == b"0" else b"0") + data[at + 1 :]


@pytest.mark.parametrize(
    ("name", "damage"),
    [
        ("records.db", None),
        ("records.db", lambda data: b""),
        ("records.db", lambda data: data[:10_000]),
        ("records.db", lambda data: flip(data, 100)),
        ("records.db", lambda data: flip(data, len(data) - 2000)),
        ("key.json", None),
        ("key.json", lambda data: b"[]"),
        ("key.json", lambda data: flip(data, 60)),
    ],
)
def test_a_damaged_file_is_named_and_kept_and_stops_nobody_else(desk, name, damage):
    folder = join(desk).folder
    join(desk, "Mitu")
    if damage:
        (folder / name).write_bytes(damage((folder / name).read_bytes()))
    else:
        (folder / name).unlink()
    before = snapshot(folder)
    with pytest.raises(Damaged, match=name):
        is_whole(desk)
    with pytest.raises(BadName):
        join(desk)
    assert snapshot(folder) == before
    assert is_whole(desk, "Mitu")


def test_newer_files_are_refused_untouched(desk, home):
    made = join(desk)
    with closing(Database.open(made.folder / "records.db", made.key(PASSWORD))) as database:
        database.run("PRAGMA user_version = 2")
    (home / "pc.json").write_text(json.dumps({"version": 2}))
    before = snapshot(home)
    with pytest.raises(TooNew, match="records.db"):
        is_whole(desk)
    with pytest.raises(TooNew, match="pc.json"):
        restart(desk)
    assert snapshot(home) == before


def test_damaged_settings_lock_nobody_out(desk, home):
    join(desk)
    (home / "settings.json").write_text('{"log_days": 0}')
    assert is_whole(desk)
    assert account.idle_minutes() == 10


@pytest.mark.parametrize("mishap", [{"present": False}, {"locked": True}, {"secrets": {}}])
def test_a_lost_keyring_changes_nothing_and_can_come_back(desk, home, keyring, mishap):
    join(desk)
    before, working = snapshot(home), dict(vars(keyring))
    vars(keyring).update(mishap)
    assert restart(desk).stage is Stage.KEY_LOST
    with pytest.raises(Problem, match="missing, locked or emptied"):
        doctor._keyring()
    assert snapshot(home) == before
    vars(keyring).update(working)
    assert desk.open().names == ("Rafi",)


def test_a_new_identity_loses_nothing_and_keeps_the_old_file(desk, home):
    join(desk)
    (home / "pc.json").write_text("torn")
    assert "pc.json" in restart(desk).cause
    assert desk.renew().unnamed == 1
    assert is_whole(desk)
    assert restart(desk).names == ("Rafi",)
    assert list(snapshot(home / "retired").values()) == [b"torn"]


def test_a_back_end_named_in_the_environment_is_not_used(monkeypatch):
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.null.Keyring")
    code = "from eduguard_desktop.store.os_keyring import backend; print(type(backend()))"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert "null" not in done.stdout


def test_another_process_is_a_second_copy_and_changes_nothing(desk, home):
    before = snapshot(home)
    code = "from eduguard_desktop.engine.school.desk import Desk; print(Desk().open().stage)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.strip() == "Stage.SECOND_COPY"
    assert snapshot(home) == before


def test_a_throwaway_learner_touches_no_disk_and_no_keyring(home, keyring):
    with closing(throwaway(consenting=True)) as learner:
        reveal(learner)
    assert not list(home.iterdir()) and not keyring.secrets
