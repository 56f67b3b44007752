"""Bijoy is converted, garbled text is noticed, and all other text is left alone."""

import unicodedata
from pathlib import Path

import pytest

from eduguard_desktop.engine.text.bangla import bijoy
from eduguard_desktop.engine.text.legible import is_garbled

COURSES = Path(__file__).parent.parent / "course_bundles"
LESSON = "PjK n‡jv Ggb GKwU bvg hv gvb a‡i iv‡L|"
IN_UNICODE = "চলক হলো এমন একটি নাম যা মান ধরে রাখে।"


def nfc(text):
    return unicodedata.normalize("NFC", text)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Avwg evsjvq Mvb MvB|", "আমি বাংলায় গান গাই।"),
        ("†cÖvMÖvg Kw¤úDUvi w¯’wZ", "প্রোগ্রাম কম্পিউটার স্থিতি"),
        ("†gŠwjK ˆZwi †cŠu‡Q Pvu` Puv`", "মৌলিক তৈরি পৌঁছে চাঁদ চাঁদ"),
        (
            "kZ© wbw`©ó c~‡e© KZ©…c¶ KZ…©cÿ Kg©x m‡e©v”P",
            "শর্ত নির্দিষ্ট পূর্বে কর্তৃপক্ষ কর্তৃপক্ষ কর্মী সর্বোচ্চ",
        ),
        ("we`y¨r A¨vjMwi`g eª¨v‡KU i¨vg", "বিদ্যুৎ অ্যালগরিদম ব্র্যাকেট র\u200d্যাম"),
        ("ïiæ ïi“ wbæ wbgœ `ªæZ", "শুরু শুরু নিম্ন নিম্ন দ্রুত"),
        ("wKš‘ hš¿ AšÍ Aš— D‡jøL m~² ¯^vaxb", "কিন্তু যন্ত্র অন্ত অন্ত উল্লেখ সূক্ষ্ম স্বাধীন"),
        ("`ytL DËi t 120 ÒKÓ", "দুঃখ উত্তর : ১২০ “ক”"),
    ],
)
def test_glyphs_become_letters_in_spoken_order(typed, meant):
    assert bijoy.converted(typed) == nfc(meant)


def test_fonts_are_known_by_name():
    ansi = ["SutonnyMJ", "BCDEEE+SutonnyMJ-Bold", "SutonnyMJ,BoldItalic", "'TonnyBanglaMJ'"]
    others = ["SutonnyOMJ", "ABCDEF+SutonnyOMJ-Bold", "sutonnyomj", "Nikosh", "Arial", "MJ", ""]
    assert [name for name in [*ansi, *others] if bijoy.is_font(name)] == ansi


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Avwg", "আমি"),
        ("cÖwZwU line‡K Avjv`v K‡i †jL", "প্রতিটি lineকে আলাদা করে লেখ"),
        ("Python-G for jyc w`‡q list Gi me gvb cvB|", "Python-এ for লুপ দিয়ে list এর সব মান পাই।"),
        ("# ZvwjKv\n\n- **`ywU** msL¨v hw` `x + y` nq", "# তালিকা\n\n- **দুটি** সংখ্যা যদি `x + y` হয়"),
        ("::q1:: †KvbwU mwVK? {=g~j ~fyj#Avevi ~int}", "::q1:: কোনটি সঠিক? {=মূল ~ভুল#আবার ~int}"),
        ("†KvbwU PjK?\nA. bvg\nB. while\nANSWER: A", "কোনটি চলক?\nA. নাম\nB. while\nANSWER: A"),
        ("1| †KvbwU PjK?\nK. x\nL. 4 GB\nDËi t K", "1। কোনটি চলক?\nক. x\nখ. 4 GB\nউত্তর : ক"),
        (
            "| bvg | KvR |\n|---|---|\n| len | ˆ`N©¨ †`q| |",
            "| নাম | কাজ |\n|---|---|\n| len | দৈর্ঘ্য দেয়। |",
        ),
        ("GLv‡b 3wU gvb Av‡Q, x = 5 Ges listwU Lvwj", "এখানে ৩টি মান আছে, x = 5 এবং listটি খালি"),
    ],
)
def test_english_code_and_markup_stay_among_bijoy(typed, meant):
    assert bijoy.repaired(typed) == nfc(meant)


def test_only_strings_and_comments_of_code_are_converted():
    code = 'gvb = xs[i] | mask\nprint("{}")  # {}'
    english = "Tell me if I can use a big value in each line."
    text = "{}\n```python\n{}\n```\n" + english
    typed = text.format(LESSON, code.format("Avgvi bvg", "GwU gšÍe¨"))
    assert bijoy.repaired(typed) == nfc(text.format(IN_UNICODE, code.format("আমার নাম", "এটি মন্তব্য")))


def test_short_cells_are_judged_together():
    cells = [LESSON, "", "jyc\nPjK", "print"]
    assert bijoy.repaired_together(cells) == [nfc(IN_UNICODE), "", "লুপ\nচলক", "print"]


@pytest.mark.parametrize(
    "text",
    [
        "ami loop bujhi na, eta kivabe kaj kore?",
        "Größe, café, mañana, Ærø, Všechny věci jsou plné, †Present address, © 2020 Kvist",
        "rawData = newNode.getKv(); showX(avgY, Av, Bv) // JPEG",
        "iVBORw0KGgoAAAANSUhEUgAAASYAAADfCAYAAABbLn6/AvwgKivGKwU+",
        "Av = λv, x² ≥ 0, ∑ aᵢ ≤ π × r², 5 µs ± 2 °C",
        "print()-এর ভেতরে x=5 লিখলে ৩টি ফল আসে। র\u200d্যাম, অ্যারে, দুঃখ, চাঁদ, আ-কার (া)।",
        "\uf0b7 A bullet from Word\n\uf0b7 And another",
        "Really?? What does `a ?? b` mean???",
        "",
    ],
)
def test_other_text_is_neither_changed_nor_garbled(text):
    assert bijoy.repaired(text) == text
    assert not is_garbled(text)


def test_the_shipped_courses_are_neither_changed_nor_garbled():
    texts = [path.read_text("utf-8") for path in COURSES.rglob("*.md")]
    assert texts and list(map(bijoy.repaired, texts)) == texts
    assert not [part for text in texts for part in text.split("\n\n") if is_garbled(part)]


@pytest.mark.parametrize(
    "text",
    [
        "চলক হেলা এমন একিট নাম যা িদেয় মান ধের রাখা যায়। িনেচর উদাহরণ েদখ।",
        "(cid:20)কান এক(cid:50) মান",
        "(cid:3)(cid:17) (cid:9)(cid:4)(cid:80)",
        "\x14কান এক2ট ব\x12াক\x12 লেখ",
        "একটি সং\ue012া ও একটি বা\ufffd লেখ",
        "এই Ĥোগ্রাম একটি সংখËা ছাপায়",
        "বাাংলা ভাষাায় লেখা একটি বই",
        IN_UNICODE.encode().decode("cp1252", "replace"),
        IN_UNICODE.encode("cp1252", "replace").decode(),
        "It’s the café’s “menu”".encode().decode("cp1252", "replace"),
        LESSON,
    ],
)
def test_garbled_text_is_noticed(text):
    assert is_garbled(text)


def test_one_slip_does_not_spoil_a_paragraph():
    assert not is_garbled(f"{IN_UNICODE} শুরুে আমরা একটি সংখ্যা লিখি।")
