"""Turns in Bangla, through the real service: what is shown, and what the models are given."""

import io
import json
from dataclasses import replace

import banks
import pytest
import regex
from fakes import Watched
from quizzing import SAMPLES, built, course_of, shown, sit_fixture  # noqa: F401

from eduguard_desktop import translation
from eduguard_desktop.engine.authoring.build import build
from eduguard_desktop.engine.authoring.checking import Checks
from eduguard_desktop.engine.authoring.opening import shipped_folders
from eduguard_desktop.engine.inference import catalog
from eduguard_desktop.engine.inference.plan import Plan
from eduguard_desktop.engine.text.bangla import script
from eduguard_desktop.engine.text.privacy import unnaming
from eduguard_desktop.rehearse import rehearse
from eduguard_desktop.values import Language

APPEND = "The `append` method adds one item to the end of a list. The earlier items stay in place."
APPEND_BN = "`append` মেথড লিস্টের শেষে একটি আইটেম যোগ করে। আগের আইটেমগুলো নিজের জায়গায় থাকে।"
MODULUS = "The modulus operator `%` gives the remainder after the division of two whole numbers."
MODULUS_BN = "মডুলাস অপারেটর `%` দুটি পূর্ণসংখ্যার ভাগের পরে ভাগশেষ দেয়।"
ENGLISH = {"notes.md": f"# Lists\n\n{APPEND}\n\n# Numbers\n\n{MODULUS}\n"}
BANGLA = {"notes.bn.md": f"# লিস্ট\n\n{APPEND_BN}\n\n# সংখ্যা\n\n{MODULUS_BN}\n"}
PRINTING = "# Output\n\nThe `print` function shows a value on the screen:\n\n"
DRAFT = "One item goes to the end of a list with the `append` method."
ASKED = [
    "লিস্টের শেষে আইটেম কীভাবে যোগ করব?",
    "lister sheshe item kivabe jog korbo",
    "list এর শেষে item add করব কীভাবে",
    "how do I add an item to the end of a list",
]


@pytest.fixture(autouse=True)
def in_bangla():
    translation.use(Language.BANGLA)


def english_in(*replies):
    """Runs of English words, outside code and the terms given in brackets."""
    prose = "\n".join(
        [p.text for r in replies for p in r.parts] + [shown(replace(r, parts=())) for r in replies]
    )
    return regex.findall(r"[A-Za-z]{2,} [a-z]{2,}.*", regex.sub(r"`[^`]*`|\([\w -]+\)", "", prose))


@pytest.mark.parametrize("asked", ASKED)
def test_english_notes_give_checked_english_in_a_bangla_frame(sit, asked):
    sitting = sit(built(*ENGLISH.items()), Watched(guess=DRAFT, draft=DRAFT))
    reply = sitting.ask(asked)
    lead, answer, *_, glossed, step = reply.parts
    assert (answer.text, answer.origin) == (DRAFT, "model")
    assert script.is_bangla(lead.text) and script.is_bangla(step.text) and step.is_step
    assert "list (লিস্ট):" in glossed.text
    assert reply.sources[0].excerpt == APPEND
    assert not script.has_bangla(sitting.models.given())


@pytest.mark.parametrize("asked", ASKED)
@pytest.mark.parametrize("files", [BANGLA, ENGLISH | BANGLA])
def test_bangla_notes_are_quoted_and_never_reworded(sit, files, asked):
    sitting = sit(built(*files.items()), Watched(guess=DRAFT, draft=DRAFT, gullible=True))
    reply = sitting.ask(asked)
    assert APPEND_BN in reply.text and reply.origin == "course"
    assert (reply.sources[0].document, reply.sources[0].excerpt) == ("notes.bn.md", APPEND_BN)
    assert not english_in(reply)
    assert not script.has_bangla(sitting.models.given())


def test_a_reader_of_english_gets_the_english_twin(sit):
    translation.use(Language.ENGLISH)
    reply = sit(built(*(ENGLISH | BANGLA).items()), Watched(draft=DRAFT)).ask(ASKED[0])
    assert DRAFT in reply.text and not script.has_bangla(shown(reply))


@pytest.mark.parametrize("asked", ASKED)
def test_search_and_the_tutor_need_no_model_to_cross_languages(sit, asked):
    for files, passage in ((ENGLISH, APPEND), (BANGLA, APPEND_BN)):
        sitting = sit(built(*files.items()), use_models=False)
        assert sitting.tutor.search(asked)[0].excerpt == passage
        assert passage in sitting.ask(asked).text


def test_generated_bangla_is_dropped_however_sure_the_verifier_is(sit):
    made_up = "The `append` method adds one item to the end of a list, তারপর লিস্ট মুছে দেয়."
    models = Watched(guess=made_up, draft=made_up, restated=made_up, gullible=True)
    assert "মুছে" not in sit(built(*ENGLISH.items()), models).ask(ASKED[0]).text


def test_bangla_is_generated_only_by_a_pair_that_was_measured_on_it(sit, tmp_path):
    assert not any(Plan(tier, 1).writes_bangla for tier in catalog.tiers().values())
    lab, both = catalog.tiers()["lab"], {"measured_on": frozenset(Language)}
    half = lab.model_copy(update={"generator": lab.generator.model_copy(update=both)})
    whole = half.model_copy(update={"verifier": lab.verifier.model_copy(update=both)})
    assert not Plan(half, 1).writes_bangla and Plan(whole, 1).writes_bangla
    assert not Plan(whole, 1, own_generator=tmp_path).writes_bangla

    written = "লিস্টের শেষে নতুন আইটেম যোগ করার মেথড হলো `append`।"
    sitting = sit(built(*BANGLA.items()), Watched(draft=written, gullible=True))
    sitting.models.plan.writes_bangla = True
    assert written in sitting.ask(ASKED[0]).text


def test_no_verdict_rests_on_the_rough_english(sit):
    sitting = sit(built(*ENGLISH.items()), Watched(guess=DRAFT, draft=DRAFT, gullible=True))
    assert "হ্যাঁ" not in sitting.ask("append কি লিস্টের শেষে আইটেম যোগ করে?").text
    judged = sitting.ask("append মেথড লিস্টের শেষে আইটেম যোগ করে")
    assert judged.parts[0].text == translation.tr(
        "I cannot tell whether that is right. Compare it with the notes:"
    )


def test_a_lost_learner_gets_a_bangla_gap_and_can_fill_it(sit):
    sitting = sit(built(*(ENGLISH | BANGLA).items()))
    sitting.ask("ভাগশেষ দেয় কোন অপারেটর?")
    gap = sitting.ask("bujhi nai")
    assert not english_in(gap)
    before, after = regex.search("“(.*)_____(.*)”", gap.text).groups()
    word = MODULUS_BN.removeprefix(before).removesuffix(after)
    assert sitting.ask(word).parts[0].text == translation.tr("That agrees with the notes:")


@pytest.mark.parametrize("typed", ["dal", "dal hobe", "মনে হয় dal দেখাবে"])
def test_a_prediction_may_be_put_in_bangla_or_look_like_it(sit, typed):
    notes = f"{PRINTING}```python\nprint('dal')\n```"
    sitting = sit(built(("notes.md", notes), ("course.toml", 'language = "python"')))
    assert sitting.ask("screen e value dekhay kon function").parts[-1].code == "print('dal')"
    assert sitting.ask(typed).parts[0].text == translation.tr("That's right.")


def test_asking_for_an_example_is_no_prediction(sit):
    notes = f"{PRINTING}```python\nprint(7)\n```"
    sitting = sit(built(("notes.md", notes)))
    assert sitting.ask("screen e value dekhay kon function").parts[-1].code == "print(7)"
    assert translation.tr("Not quite.") not in sitting.ask("arekta example dao").text


def test_a_learners_name_is_kept_from_the_models_in_either_script():
    for name in ("Farhana Sultana", "ফারহানা সুলতানা"):
        unnamed = unnaming(name, lambda word: False)
        assert unnamed("farhana asks, and সুলতানা too") == "someone asks, and someone too"


@pytest.mark.parametrize("folder", shipped_folders(), ids=lambda folder: folder.name)
def test_all_help_on_the_shipped_courses_is_in_bangla(sit, folder):
    sitting = sit(build(folder, Checks.NONE), use_models=False)
    for item in sitting.tutor.course.items[::3]:
        replies = [sitting.do("reformulate", item.name), *sitting.hints(item.name)]
        replies.append(sitting.attempt(item.name, sitting.tutor.course.keys.resolve(item).answer))
        replies += [sitting.do(mode, item.name) for mode in ("reveal", "explain")]
        assert not english_in(*replies), item.name


@pytest.mark.parametrize(
    "typed", ["if er sathe else lagbei - sotto na mittha?", "true or false, an if needs an else"]
)
def test_a_short_statement_put_as_true_or_false_is_that_item(sit, typed):
    sitting = sit(build(shipped_folders()[0], Checks.NONE), use_models=False)
    assert sitting.ask(typed).item == "conditions-4"


def test_a_short_question_is_not_taken_for_a_twin_that_shares_its_word(sit):
    assert sit(build(shipped_folders()[0], Checks.NONE)).ask("veriable ki").item is None


def test_a_shipped_item_pasted_in_bangla_is_recognised(sit):
    sitting = sit(build(shipped_folders()[0], Checks.NONE), use_models=False)
    for item in sitting.tutor.course.items:
        sitting.tutor.seat(sitting.learner)
        pasted = "\n".join([item.bangla.text, *item.bangla.parts])
        assert sitting.ask(pasted).item == item.name


@pytest.mark.parametrize(
    ("name", "hint"),
    [
        ("short", "এটাকে রিকার্শন বলে।"),
        ("short", "Think of rikarshon here."),
        ("choice", "অভিধানের কথা ভাবো।"),
        ("choice", "dikshonari er kotha vabo"),
        ("choice", "খ বেছে নাও।"),
        ("numeric", "ফল হবে ১০২৪।"),
        ("numeric", "সংখ্যাটি এক হাজার চব্বিশ।"),
        ("numeric", "It comes to ek hajar chobbish."),
        ("traced", "দুইশ তেইশ ছাপা হয় কি না দেখো।"),
        ("traced", "টু হান্ড্রেড টোয়েন্টি থ্রি"),
        ("gaps", "প্রথমটায় ব্রেক বসাও।"),
        ("classes", "স্ট্রিং অপরিবর্তনীয়।"),
        ("truth", "স্ট্রিংয়ের অক্ষর পরিবর্তন করা যায় না।"),
    ],
)
def test_the_guard_reads_an_answer_in_any_form_of_bangla(sit, name, hint):
    fair = "প্রশ্নটা ধীরে ধীরে আবার পড়ো।"
    sitting = sit(course_of(**{name: SAMPLES[name].xml(name, hints=[hint, fair])}))
    said = shown(*sitting.hints(name))
    assert fair in said and hint not in said


@pytest.mark.parametrize("hint", ["It is a loop.", "Think of a lup.", "চক্রাকার লুপের কথা ভাবো।"])
def test_the_guard_reads_english_for_a_bangla_answer(sit, hint):
    more = [banks.answer("লুপ", 100), banks.text("hint", hint)]
    item = banks.question("shortanswer", "একই কাজ বারবার করায় কোনটি?", *more, name="bn")
    said = shown(*sit(course_of(bn=item)).hints("bn"))
    assert not regex.search("(?i)loop|lup|লুপ", said)


def test_a_twins_careless_hint_is_held_back_though_its_english_is_fair(sit):
    def bank(text, hint):
        more = [banks.answer("24", 100), banks.text("hint", hint)]
        return banks.quiz(banks.question("numerical", text, *more, name="hours"))

    english = bank("How many hours has a day?", "Count them on a clock.")
    bangla = bank("দিনে কত ঘণ্টা থাকে?", "ঘড়িতে চব্বিশ পর্যন্ত গোনো।")
    course = built(("q.xml", english), ("q.bn.xml", bangla))
    assert "চব্বিশ" not in shown(*sit(course).hints("hours"))
    translation.use(Language.ENGLISH)
    assert "on a clock" in shown(*sit(course).hints("hours"))


def test_rehearse_switches_language_and_a_new_learner_starts_in_english(folder_of):
    translation.use(Language.ENGLISH)
    ask, off = {"do": "ask", "text": ASKED[1]}, {"do": "consent", "granted": False}
    steps = [{"do": "language", "language": "bn"}, ask, off, ask]
    steps += [{"do": "language", "language": "fr"}, {"do": "new_learner"}, ask]
    out = io.BytesIO()
    lines = io.BytesIO("\n".join(map(json.dumps, steps)).encode())
    rehearse(folder_of(ENGLISH | BANGLA), False, lines, out)
    done, bangla, _, refused, bad, _, english = map(json.loads, out.getvalue().splitlines())
    assert (done["outcome"], bad["outcome"], refused["reason"]) == ("done", "error", "no_consent")
    assert APPEND_BN in bangla["text"] and script.is_bangla(refused["text"])
    assert APPEND in english["text"] and not script.has_bangla(english["text"])
