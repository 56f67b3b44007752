import os
import re
import subprocess
import sys
import unicodedata
from dataclasses import replace

import pytest
from babel.messages import pofile
from test_sandbox_explaining import PYTHON, C, explained

from eduguard_desktop import catalogs, doctor, paths, translation
from eduguard_desktop.engine.diagnosis.locate import suspects
from eduguard_desktop.engine.inference import hardware
from eduguard_desktop.engine.sandbox.explaining import explain
from eduguard_desktop.engine.sandbox.programs import Input, Run
from eduguard_desktop.engine.text.sentences import CODE_SPAN
from eduguard_desktop.engine.tutor.trying import Tried
from eduguard_desktop.store import settings
from eduguard_desktop.translation import tr, trn
from eduguard_desktop.values import Language
from tools import strings

SHIPPED = paths.shipped("i18n", "bn")
LOOK, OUR_LOOK = "Look at line {n}.", "লাইন 12 দেখো।"
NAMES = {"C", "numpy", "key"}
"""What an explanation in Bangla may have in Latin letters, outside its code."""


@pytest.fixture(autouse=True)
def in_bangla():
    catalogs.bangla.cache_clear()
    translation.use(Language.BANGLA)
    yield
    catalogs.bangla.cache_clear()


@pytest.fixture(scope="module")
def wanted():
    return strings.texts()


def correct(content, name="ours.po"):
    file = catalogs.corrections() / name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return file


def entry(english, bangla):
    return f'msgid "{english}"\nmsgstr "{bangla}"\n\n'


def on_corrections():
    """The checks after it, which are slow, are never reached."""
    translation.use(Language.ENGLISH)
    return next(found for found in doctor.examine() if found.subject == "Bangla corrections")


def is_bangla(text):
    prose = CODE_SPAN.sub("", text)
    return bool(re.search("[অ-হ]", prose)) and set(re.findall("[A-Za-z]+", prose)) <= NAMES


def eduguard(*arguments, **environment):
    command = [sys.executable, "-m", "eduguard_desktop", *map(str, arguments)]
    environment = os.environ | environment
    return subprocess.run(command, input="", capture_output=True, encoding="utf-8", env=environment)


def test_every_text_has_its_bangla(wanted):
    texts = [text for area in wanted.values() for text in area]
    english = [text if isinstance(text, str) else text[0] for text in texts]
    assert [text for text in english if text not in catalogs.bangla().texts] == []


@pytest.mark.parametrize("name", strings.AREAS)
def test_a_file_holds_the_texts_that_the_source_has_now(wanted, name):
    with (SHIPPED / f"{name}.po").open("rb") as file:
        held = {message.id for message in pofile.read_po(file) if message.id}
    assert held == set(wanted[name]), "Run `python -m tools.strings`."


def test_our_files_have_no_faults_and_are_normalised():
    catalog = catalogs.read(SHIPPED)
    assert catalog.faults == []
    forms = [form for forms in catalog.texts.values() for form in forms]
    assert [form for form in forms if not unicodedata.is_normalized("NFC", form)] == []


def test_counts_are_in_bangla_digits_and_line_numbers_are_not():
    assert "১২,০০০" in tr("An answer can be {limit:,} characters long at most.", limit=12000)
    assert tr("{job}: {share:.0%}", job="model-2", share=0.5) == "model-2: ৫০%"
    assert tr(LOOK, n=12) == OUR_LOOK


@pytest.mark.parametrize(
    ("n", "english", "bangla"),
    [(0, "0 cats", "০টি বিড়াল"), (1, "1 cat", "মাত্র ১টি"), (21, "21 cats", "২১টি বিড়াল")],
)
def test_a_count_chooses_its_form(n, english, bangla):
    correct(
        'msgid "{n} cat"\nmsgid_plural "{n} cats"\n'
        'msgstr[0] "মাত্র {n:bn}টি"\nmsgstr[1] "{n:bn}টি বিড়াল"\n'
    )
    assert trn("{n} cat", "{n} cats", n) == bangla
    translation.use(Language.ENGLISH)
    assert trn("{n} cat", "{n} cats", n) == english


def test_a_text_with_no_bangla_stays_english_and_a_value_is_no_template():
    assert tr("Nobody translated {this}.", this="{n}") == "Nobody translated {n}."


def test_a_text_noted_in_english_can_be_put_into_bangla_afterwards():
    with translation.in_english(noted := {}):
        text = tr(LOOK, n=12)
    assert (text, noted[text].bangla()) == ("Look at line 12.", OUR_LOOK)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_schools_correction_counts_over_ours(encoding, newline):
    correct(entry(LOOK, "{n:bn} নম্বর লাইনে তাকাও।").replace("\n", newline).encode(encoding))
    assert tr(LOOK, n=12) == "১২ নম্বর লাইনে তাকাও।"
    assert tr("That's right.") == "ঠিক হয়েছে।"
    finding = on_corrections()
    assert finding.fine and finding.text.startswith("1 is in use")


@pytest.mark.parametrize("wrong", ["দেখো", "{line} দেখো", "{n দেখো", "{n:q}", "{n.real}", "{n} {}"])
def test_a_correction_with_wrong_fields_is_ignored_and_named(wrong):
    file = correct(entry(LOOK, wrong) + entry("That's right.", "সাবাশ!"))
    assert (tr(LOOK, n=12), tr("That's right.")) == (OUR_LOOK, "সাবাশ!")
    finding = on_corrections()
    assert not finding.fine and str(file) in finding.text and LOOK in finding.text


@pytest.mark.parametrize(
    "content",
    [entry(LOOK, "{n} দেখো").encode("utf-16"), entry(LOOK, "{n} দেখো") + "not an entry\n", b"\xff"],
)
def test_a_broken_file_is_ignored_and_named(content):
    file = correct(content)
    correct(entry("That's right.", "সাবাশ!"), "sound.po")
    assert (tr(LOOK, n=12), tr("That's right.")) == (OUR_LOOK, "সাবাশ!")
    finding = on_corrections()
    assert not finding.fine and str(file) in finding.text and "sound.po" not in finding.text


def test_doctor_is_content_with_no_corrections():
    assert on_corrections().fine


def test_doctor_counts_cores(monkeypatch):
    pc = replace(hardware.detect(), cores=1, memory_mb=8000, can_generate=True)
    monkeypatch.setattr(hardware, "detect", lambda: pc)
    assert next(doctor.examine()).text.startswith("১টি কোর এবং ৮,০০০ MB")
    translation.use(Language.ENGLISH)
    assert next(doctor.examine()).text.startswith("1 core and 8,000 MB")


@pytest.mark.parametrize("source", [case[0] for case in PYTHON])
def test_python_is_explained_in_bangla(sandboxes, source):
    assert is_bangla(explained(sandboxes, "python", source).text)


@pytest.mark.parametrize("body", [case[0] for case in C])
def test_c_is_explained_in_bangla(sandboxes, body):
    source = f"#include <stdio.h>\n#include <stdlib.h>\nint main() {{\n  {body}\n  return 0;\n}}"
    assert is_bangla(explained(sandboxes, "c", source).text)


@pytest.mark.parametrize("limit", ["time", "output", "steps", "crash"])
def test_a_limit_is_explained_in_bangla(limit):
    assert is_bangla(explain(Run(limit=limit), "x = 1", "python").text)


def test_every_explanation_and_question_is_bangla_and_keeps_its_code():
    with (SHIPPED / "errors.po").open("rb") as file:
        messages = [message for message in pofile.read_po(file) if message.id]
    for message in messages:
        assert is_bangla(re.sub(r"\{\w+\}|EduGuard", "0", message.string)), message.id
        assert set(CODE_SPAN.findall(message.string)) == set(CODE_SPAN.findall(message.id))


def test_a_run_and_the_question_on_its_line_are_told_in_bangla(sandboxes):
    source, given = "n = input()\nprint(n - 1)", Input("4\n")
    (run,) = sandboxes.run("python", source, [given])
    said = [part.text for part in Tried("python", source, given, run).said]
    asked = [suspect.question for suspect in suspects(sandboxes, "python", source, ())]
    assert len(said) == 3 and asked and all(map(is_bangla, [*said, *asked]))


def test_the_commands_use_the_pcs_language_whatever_the_terminals_encoding():
    settings.change(language=Language.BANGLA)
    assert "অফলাইন প্রোগ্রামিং টিউটর" in eduguard("--help").stdout
    assert "সেভ হয়েছে" in eduguard("models", "use", PYTHONIOENCODING="cp1252").stdout
    assert "কোনো স্তর নেই" in eduguard("models", "use", "--tier", "huge").stderr


def test_rehearse_ignores_the_pcs_language(tmp_path):
    settings.change(language=Language.BANGLA)
    assert "is not a folder" in eduguard("rehearse", tmp_path / "absent", "--no-model").stderr


def test_damaged_settings_do_not_stop_the_help(home):
    (home / "settings.json").write_text("{")
    assert "An offline programming tutor" in eduguard("--help").stdout
