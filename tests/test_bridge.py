"""Reading Bangla, romanised Bangla and a mix of them as English."""

import tomllib
import unicodedata

import pytest

from eduguard_desktop import paths
from eduguard_desktop.engine.text.bangla import words
from eduguard_desktop.engine.text.bangla.bridge import Bridge, general
from eduguard_desktop.engine.text.sentences import sentences
from eduguard_desktop.engine.text.terms import terms
from eduguard_desktop.engine.tutor import exams, judging
from eduguard_desktop.engine.tutor.request import understand

english = general().typed


@pytest.mark.parametrize(
    "typed",
    [
        "লুপটা কেন থামে না",
        "লুপটি কেনো থামছে না?",
        "loop ta keno thame na",
        "lup ta kno thamtese na",
        "loopta ken thame nah",
        "loop টা কেন থামে না",
    ],
)
def test_one_question_reads_alike_in_every_form(typed):
    assert english(typed).rstrip("?") == "why does the loop not stop"


@pytest.mark.parametrize(
    ("typed", "term"),
    [
        ("লুপের কাজ কী", "loop"),
        ("looper kaj ki", "loop"),
        ("veriable kake bole", "variable"),
        ("ভ্যারিয়েবলগুলোকে কী বলে", "variable"),
        ("চলক কী", "variable"),
        ("fangshon e ki thake", "function"),
        ("dikshonari theke kivabe nibo", "dictionary"),
        ("ভাগশেষ কীভাবে বের করব", "remainder"),
        ("vagshesh kemne ber korbo", "remainder"),
    ],
)
def test_inflected_and_transliterated_terms_are_found(typed, term):
    assert terms(term)[0] in terms(english(typed))


def test_the_ways_that_keyboards_build_a_letter_make_no_difference():
    typed = "ভেরিয়েবলের মান বাড়াব কীভাবে? র‍্যান্ডম ৪২"
    whole = (
        unicodedata.normalize("NFC", typed)
        .replace("য\u09bc", "\u09df")
        .replace("ড\u09bc", "\u09dc")
    )
    forms = (whole, unicodedata.normalize("NFD", typed), typed.replace("\u200d", "\u200c"))
    assert {english(form) for form in forms} == {english(typed)}
    assert {"variabl", "random", "42"} <= set(terms(english(typed)))


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("চব্বিশ", "24"),
        ("একশ বিশ", "120"),
        ("দুই হাজার পাঁচশ", "2500"),
        ("ফল ছিয়াশি", "86"),
        ("সাড়ে তিন", "3.5"),
        ("তিন দশমিক এক চার", "3.14"),
        ("আড়াই হাজার", "2500"),
    ],
)
def test_number_words_become_digits(typed, number):
    assert english(typed).split()[-1] == number


@pytest.mark.parametrize(
    "typed",
    [
        "what is the name of a man with age 5",
        "why is na not defined in my code",
        "take a bar and add to it",
        'why does print("আমি ভাত খাই") show boxes',
        "list vs tuple",
        "segmentation fault",
        "caller means who",
        "Hello Rina",
        "a list with 5 items has last index 5 na?",
        "5",
    ],
)
def test_english_is_left_alone(typed):
    assert english(typed) == typed


def test_code_comes_through_untouched():
    program = 'na = "ভাত"\nfor ki in na:\n    print(ki)'
    request = understand(english(f"eta keno chole na\n{program}"))
    assert request.code == program
    assert "d.get(ta, [1, 2])" in english("d.get(ta, [1, 2]) এর মানে কী?")


def test_a_teachers_glossary_adds_terms_and_overrules_ours():
    bridge = Bridge(glossary={"loop": ["ঘূর্ণিপাক", "chokkor"], "stack": ["তালিকা"]})
    assert "loop" in bridge.typed("ঘূর্ণিপাকের কাজ কী")
    assert "loop" in bridge.typed("ghurnipak ki")
    assert "loop" in bridge.typed("what is a chokkor")
    assert bridge.typed("তালিকা কী") == "what is stack"


def test_a_courses_own_words_are_found_by_sound():
    assert "turtle" in Bridge(["turtle"]).typed("টার্টেলের কাজ কী")


@pytest.mark.parametrize(
    ("typed", "kind"),
    [
        ("উত্তরটা বলে দাও", "direct_answer"),
        ("full code ta likhe den", "direct_answer"),
        ("পুরো solution টা দেখাও", "direct_answer"),
        ("ans ki", "direct_answer"),
        ("অনুশীলনী ৩ কীভাবে শুরু করব", "assignment"),
        ("amar homework e atke gesi", "assignment"),
        ("আমার প্রোগ্রাম ভুল উত্তর দেয় কেন", "debugging"),
        ("amar code e error ase", "debugging"),
        ("function কীভাবে উত্তর ফেরত দেয়?", "concept"),
        ("7/2 er uttor koto", "concept"),
        ("amake function er ekta example dao", "concept"),
        ("user er answer input nite chai", "concept"),
        ("hint chai na answer chai", "direct_answer"),
    ],
)
def test_requests_are_sorted_in_every_form(typed, kind):
    assert understand(english(typed)).kind == kind


@pytest.mark.parametrize(
    "typed", ["বুঝিনি", "bujhi nai vai", "kichui bujhlam na", "আবার সহজ করে বলো"]
)
def test_being_lost_is_understood(typed):
    assert judging.is_lost(english(typed))


@pytest.mark.parametrize("typed", ["কাল পরীক্ষা, রিভিশন করাও", "kal porikkha, quiz nao", "কুইজ নাও"])
def test_asking_for_revision_is_understood(typed):
    assert exams.asks_to_revise(understand(english(typed)))


@pytest.mark.parametrize(
    "about",
    [
        "আমার নাম তাসনিয়া মেহজাবিন, রোল ২৭।",
        "amar nam Tasnia Mehjabin, amar roll 27.",
        "আমি Tasnia Mehjabin, ফোন ০১৭১২৩৪৫৬২৭।",
        "তাসনিয়া ম্যাডাম বলেছেন এটা পড়তে।",
        "amar bondhu tasnia jante chay.",
        "আমার বাবার নাম তাসনিম মেহজাবিন।",
        "amar password holo tasn27.",
        "my name is Tasnia.",
    ],
)
def test_personal_data_is_dropped(about):
    read = english(f"{about} লুপ কী?")
    assert "what is loop" in read
    assert not {"tasn", "mehj", "meho", "27"} & {
        read.lower()[at : at + n] for at in range(200) for n in (2, 4)
    }


def test_a_danda_ends_a_sentence_whatever_follows():
    assert len(sentences("এটা লুপ। if দিয়ে শর্ত লেখে।তারপর কী? print করো।")) == 4


def test_the_word_lists_are_in_normal_form_and_every_meaning_has_its_term():
    for file in paths.shipped("i18n").rglob("*.toml"):
        text = file.read_text("utf-8")
        assert unicodedata.is_normalized("NFC", text), file
        assert tomllib.loads(text)
    assert words.meanings()["loop"][0] == "লুপ"
    assert {"0", "50", "99"} <= {
        e.english for e in words.shipped() if e.form in ("শূন্য", "পঞ্চাশ", "নিরানব্বই")
    }


@pytest.mark.parametrize(
    "piece", ["(", "a", "ক", "ক ", "আমার নাম ", "মনে হয় ", "না ", "দুই ", "`", "-"]
)
def test_the_longest_odd_message_is_read(piece):
    assert understand(english("কেন " + piece * (5900 // len(piece)))).kind


@pytest.mark.parametrize(
    "typed", ["রহিমের কোডে লুপ কেন", "rahim er code e loop keno", "Rohim লুপ কী"]
)
def test_the_learners_own_name_goes_in_any_spelling(typed):
    read = english(typed, "Rahim Uddin")
    assert "someone" in read and "loop" in read


def test_a_question_about_names_or_bangla_strings_keeps_its_subject():
    assert english("amar nam print korbo kivabe?") == "how do I print my name?"
    assert english('len("বাংলা") কত?') == 'what is `len("বাংলা")`?'
