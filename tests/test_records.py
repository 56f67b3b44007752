"""A learner's file, with real SQLCipher and real signatures."""

import csv
import hashlib
import subprocess
import sys
from contextlib import closing
from dataclasses import fields, replace
from datetime import UTC, datetime, timedelta

import pytest
from signing_in import PASSWORD
from sqlcipher3 import dbapi2

from eduguard_desktop.engine.school import account
from eduguard_desktop.errors import Cancelled, Problem
from eduguard_desktop.store import accounts, chain, records, settings
from eduguard_desktop.store.chain import Break, Fault, Reveal
from eduguard_desktop.store.database import Database
from eduguard_desktop.store.keys import PcKey
from eduguard_desktop.store.records import GivenHint, ItemRef, Records
from eduguard_desktop.values import LogEntry, Mode, Outcome

ITEM, OTHER = ItemRef("python", "loops-1", "r1"), ItemRef("python", "লুপ-২", "r1")
TODAY = datetime(2027, 1, 4, tzinfo=UTC)


def turn(asked):
    return LogEntry(TODAY, "Python", Mode.ASK, "", asked, "A reply.", Outcome.ANSWERED, 0, 1.5)


def reveal(learner, item=ITEM):
    learner.add_reveal(item, learner.add_attempt(item, "a guess", False).id)


@pytest.fixture
def learner(desk):
    with closing(desk.sign_up("Rafi", PASSWORD, PASSWORD)) as made:
        yield made


@pytest.fixture
def file(learner):
    [only] = accounts.every()
    return only.folder / "records.db", only.key(PASSWORD)


@pytest.fixture
def entries():
    with closing(Records.throwaway()) as learner:
        for item in (ITEM, OTHER, ITEM):
            reveal(learner, item)
        return learner.reveals()


@pytest.fixture
def set_clock(monkeypatch):
    def to(day):
        monkeypatch.setattr(records, "now", lambda: TODAY + timedelta(days=day))

    to(0)
    return to


def test_everything_is_there_at_the_next_sign_in(desk, learner):
    assert learner.consent is None
    learner.set_consent(True)
    learner.set_consent(False)
    attempt = learner.add_attempt(ITEM, {"ক": "খ"}, None)
    learner.add_hint(ITEM, GivenHint("concept", "Count the passes.", attempt.id))
    learner.add_log(turn("half a pair: \ud800"), ITEM)
    learner.close()
    with pytest.raises(Cancelled):
        learner.log()
    with closing(desk.sign_in("Rafi", PASSWORD)) as again:
        assert again.consent is False
        assert again.history(replace(ITEM, revision="r2")).attempts == (attempt,)
        assert again.hints(ITEM) == [GivenHint("concept", "Count the passes.", attempt.id)]
        assert [(e.course, e.asked) for e in again.log()] == [("Python", "half a pair: ?")]


def test_a_reveal_flags_its_attempt_and_later_ones_and_changes_no_mark(learner):
    learner.add_attempt(ITEM, "first", False)
    reveal(learner)
    assert learner.add_attempt(ITEM, "copied", True).answer_shown
    assert not learner.add_attempt(OTHER, "own work", True).answer_shown
    marks = [(a.correct, a.answer_shown) for a in learner.histories("python")[ITEM.item].attempts]
    assert marks == [(False, False), (False, True), (True, True)]


def test_a_reveal_needs_an_attempt_at_its_own_item(learner):
    with pytest.raises(ValueError, match="recorded attempt"):
        learner.add_reveal(ITEM, learner.add_attempt(OTHER, "x", False).id)
    assert learner.reveals() == []


@pytest.mark.parametrize("table", ["attempts", "reveals"])
def test_the_file_itself_refuses_changes(learner, file, table):
    reveal(learner)
    changes = ["UPDATE {0} SET item = ''", "DELETE FROM {0}", "REPLACE INTO {0} SELECT * FROM {0}"]
    with closing(Database.open(*file)) as database:
        for change in changes:
            with pytest.raises(dbapi2.IntegrityError, match="append-only"):
                database.run(change.format(table))


def test_commits_are_durable_and_temporary_tables_stay_in_memory(file):
    wanted = {"journal_mode": "delete", "synchronous": 3, "secure_delete": 1, "temp_store": 2}
    with closing(Database.open(*file)) as database:
        assert {name: database.run(f"PRAGMA {name}")[0][0] for name in wanted} == wanted


def test_a_full_disk_is_named_and_keeps_half_of_nothing(file):
    database = Database.open(*file)
    with closing(Records(database, PcKey())) as learner:
        database.run("PRAGMA max_page_count = 1")
        with pytest.raises(Problem, match="disk is full"):
            learner.add_attempt(ITEM, "x" * 20_000, False)
        assert not learner.history(ITEM).attempts
        reveal(learner)
        assert learner.reveals()[0].counter == 2


def test_the_canonical_form_is_the_documented_one():
    entry = Reveal("i", "l", "p", 12, "t", "c", "ক", "r", "a", "")
    text = "17:eduguard-reveal-1,1:i,1:l,1:p,2:12,1:t,1:c,3:ক,1:r,1:a,0:,"
    assert chain.canonical(entry) == text.encode()


@pytest.mark.parametrize("name", [field.name for field in fields(Reveal)])
def test_an_edit_to_any_field_is_found(entries, name):
    assert chain.verify(reversed(entries)) is None
    old = getattr(entries[1], name)
    entries[1] = replace(entries[1], **{name: old + 1 if name == "counter" else old + "00"})
    assert chain.verify(entries).entry == entries[1]


def test_removed_repeated_and_forged_entries_are_found(entries):
    first, second, third = entries
    assert chain.verify([second, third]) == Break(second, Fault.UNLINKED)
    assert chain.verify([first, third]) == Break(third, Fault.UNLINKED)
    assert chain.verify([first, second, second]) == Break(second, Fault.UNLINKED)
    forged = chain.signed(replace(third, item="another"), PcKey())
    assert forged.hash == hashlib.sha256(chain.canonical(forged)).hexdigest()
    assert chain.verify([first, second, forged]) == Break(forged, Fault.UNSIGNED)


def test_a_new_identity_starts_a_chain_of_its_own(desk, learner):
    reveal(learner)
    learner.close()
    desk.renew()
    with closing(desk.sign_in("Rafi", PASSWORD)) as again:
        reveal(again)
        old, new = again.reveals()
    assert (old.pc != new.pc, new.previous, new.counter) == (True, "", 2)
    assert chain.verify([old, new]) is None


_WRITER = """
import sys
from eduguard_desktop.store import accounts, keys, records
learner = accounts.every()[0].open(sys.argv[1], keys.PcKey())
item = records.ItemRef("python", "loops-1", "r1")
while True:
    attempt = learner.add_attempt(item, "x" * 9000, False)
    learner.add_reveal(item, attempt.id)
    print(attempt.id, flush=True)
"""


def test_a_process_killed_while_writing_loses_nothing_confirmed(desk, learner):
    learner.close()
    confirmed = set()
    for count in (1, 7, 20):
        command = [sys.executable, "-c", _WRITER, PASSWORD]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as writer:
            confirmed |= {writer.stdout.readline().strip() for _ in range(count)}
            writer.kill()
            confirmed |= set(writer.stdout.read().split())
        with closing(desk.sign_in("Rafi", PASSWORD)) as again:
            assert confirmed <= {attempt.id for attempt in again.history(ITEM).attempts}
            assert confirmed <= {entry.attempt for entry in again.reveals()}
            assert chain.verify(again.reveals()) is None


def test_the_log_expires_at_sign_in_and_the_rest_stays(set_clock, desk, learner):
    reveal(learner)
    learner.add_hint(ITEM, GivenHint("concept", "Count."))
    learner.add_log(turn("old"))
    set_clock(60)
    learner.add_log(turn("new"))

    def kept(day):
        set_clock(day)
        with closing(desk.sign_in("Rafi", PASSWORD)) as again:
            assert again.history(ITEM).revealed and again.history(ITEM).hints == 1
            return [entry.asked for entry in again.log()]

    assert kept(89) == ["old", "new"]
    assert kept(91) == ["new"]
    settings.change(log_days=30)
    assert kept(91) == []


@pytest.mark.parametrize("error", [-6600, 26_300, 365, -365, -100])
def test_a_wrong_clock_erases_nothing_early(set_clock, error):
    with closing(Records.throwaway()) as learner:
        for day in (0, error, 1, error + 1, 2, 80):
            set_clock(day)
            learner.expire_log(90)
            learner.add_log(turn(str(day)))
        assert len(learner.log()) == 6
        set_clock(175)
        learner.expire_log(90)
        assert learner.log() == []


def decrypted(path, key):
    """Every page, free ones too, as someone who has the password could read it."""
    ciphers = pytest.importorskip("cryptography.hazmat.primitives.ciphers")
    data, plain = path.read_bytes(), b""
    for start in range(4096, len(data), 4096):
        body, vector = data[start : start + 4016], data[start + 4016 : start + 4032]
        cipher = ciphers.Cipher(ciphers.algorithms.AES(key), ciphers.modes.CBC(vector))
        plain += cipher.decryptor().update(body)
    return plain


def test_erased_and_expired_text_leaves_the_file(set_clock, learner, file):
    reveal(learner)
    learner.add_hint(ITEM, GivenHint("concept", "Count."))
    before = learner.history(ITEM)
    for day, word in ((0, "EXPIRED "), (60, "ERASED ")):
        set_clock(day)
        for length in (1, 50, 2000, 3):
            learner.add_log(turn(word * length))
    assert b"EXPIRED" in decrypted(*file)
    learner.expire_log(30)
    assert b"EXPIRED" not in decrypted(*file) and b"ERASED" in decrypted(*file)
    learner.erase_log()
    assert b"ERASED" not in decrypted(*file)
    assert learner.history(ITEM) == before


def test_an_export_keeps_bangla_and_holds_no_formula(learner, tmp_path):
    plain, formulas = 'লুপ কী, "ভাই"?\nx = 1', ["=1+1", "+1", "-1", "@A1", " \u200b=1", "\tx"]
    for asked in (plain, *formulas):
        learner.add_log(turn(asked))
    account.export_log(learner, path := tmp_path / "লগ.csv")
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    with path.open(encoding="utf-8-sig", newline="") as opened:
        cells = [row["You wrote"] for row in csv.DictReader(opened)]
    assert cells == [plain, *(f"'{formula}" for formula in formulas)]
