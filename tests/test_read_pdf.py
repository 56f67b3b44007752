import pytest

from eduguard_desktop.engine.authoring.readers import pdf as reader
from eduguard_desktop.engine.authoring.readers.model import Aside, Unreadable
from eduguard_desktop.engine.authoring.readers.paged import pdf_pages
from eduguard_desktop.engine.course.model import Form
from tests.printing import PICTURE, SLIDE, column, pdf, table, text

LOOPS = [
    "A loop runs the statements in its body again and again, for as long as",
    "the condition at its top is true. Each pass is called an iteration.",
]
LISTS = [
    "A list holds several values in order, and each of them has an index that",
    "counts from zero. A negative index counts back from the end.",
]
TYPES = [["Type", "Example", "Mutable"], ["list", "[1, 2]", "yes"], ["tuple", "(1, 2)", "no"]]


def read(*pages, **options):
    return reader.read(pdf(*pages, **options))


def texts(*pages, **options):
    return [block.text for block in read(*pages, **options).blocks]


def test_headings_are_ranked_by_size_and_lines_are_rejoined():
    page = [text(72, 90, "Loops", "bold", 20), column(72, 120, LOOPS)]
    page += [text(72, 170, "Lists", "bold"), column(72, 190, LISTS)]
    assert [(b.form, b.level, b.text, b.page) for b in read(page).blocks] == [
        (Form.HEADING, 1, "Loops", 1),
        (Form.PARAGRAPH, 0, " ".join(LOOPS), 1),
        (Form.HEADING, 2, "Lists", 1),
        (Form.PARAGRAPH, 0, " ".join(LISTS), 1),
    ]


def test_a_hyphen_at_a_lines_end_stays_only_where_it_is_the_words_own():
    lines = [
        "Each built-in function is ready before any program starts its exe-",
        "cution, so that you never have to import or to define a built-",
        "in function.",
    ]
    (paragraph,) = texts([column(72, 120, lines)])
    assert "its execution, so" in paragraph
    assert paragraph.endswith("a built-in function.")


def test_bullets_keep_their_depth_numbers_and_wrapped_lines():
    page = [text(72, 120, "•"), column(90, 120, LOOPS), text(100, 150, "– It may never end")]
    page += [text(72, 170, "2. Then test it")]
    assert [(b.form, b.level, b.tag, b.text) for b in read(page).blocks] == [
        (Form.BULLET, 1, "•", " ".join(LOOPS)),
        (Form.BULLET, 2, "•", "It may never end"),
        (Form.BULLET, 1, "2.", "Then test it"),
    ]


def test_a_listing_keeps_its_indentation_and_gets_straight_quotes():
    page = [column(72, 100, LOOPS), text(72, 140, "for n in  range(3):", "mono", 10)]
    page += [text(96, 152, "if n:", "mono", 10), text(72, 164, "        print(“odd”)", "mono", 10)]
    page += [text(72, 188, "print(n – 1)", "mono", 10)]
    listing = read(page).blocks[1]
    assert listing.form is Form.CODE
    assert listing.text == 'for n in  range(3):\n    if n:\n        print("odd")\n\nprint(n - 1)'


def test_code_in_a_proportional_font_is_a_listing_but_a_wrapped_for_is_not():
    prose = [
        "Use a loop wherever the same thing is to be done many times over, as",
        "for instance:",
    ]
    page = [column(72, 100, prose), text(72, 140, "def twice(n):"), text(92, 153, "return 2 * n")]
    assert texts(page) == [" ".join(prose), "def twice(n):\n    return 2 * n"]


def test_inline_code_is_in_backticks():
    page = [column(72, 100, LOOPS), text(72, 150, "Call"), text(96, 150, "len(s)", "mono")]
    assert texts([*page, text(140, 150, "to count.")])[1] == "Call `len(s)` to count."


def test_prose_typed_in_a_fixed_width_font_is_not_code():
    assert texts([column(72, 100, LOOPS, "mono")]) == [" ".join(LOOPS)]


@pytest.mark.parametrize("ruled", [True, False])
def test_a_table_is_read_row_by_row_in_its_place(ruled):
    page = [column(72, 100, LOOPS), table(72, 125, TYPES, ruled=ruled), column(72, 205, LISTS)]
    blocks = read(page).blocks
    assert [list(block.cells) for block in blocks] == [[], *TYPES, []]
    assert blocks[3].text == "Type: tuple; Example: (1, 2); Mutable: no"


def test_a_table_that_runs_on_keeps_its_header():
    last = read([table(72, 660, TYPES)], [table(72, 72, [["str", "'a'", "no"]])]).blocks[-1]
    assert (last.text, last.page) == ("Type: str; Example: 'a'; Mutable: no", 2)


@pytest.mark.parametrize("drawn", ["by column", "right first", "across"])
def test_two_columns_are_read_one_after_the_other(drawn):
    left = [
        "A loop runs the lines in its body",
        "again and again, for as long as",
        "the test at its top is true.",
    ]
    right = [
        "A list holds several values in a row",
        "and each one has an index that",
        "counts up from zero at the left.",
    ]
    page = [column(72, 100, left), column(320, 100, right)]
    if drawn == "across":
        pairs = enumerate(zip(left, right, strict=True))
        page = [text(72, 100 + 13 * n, a) + " " + text(320, 100 + 13 * n, b) for n, (a, b) in pairs]
    assert texts(page[::-1] if drawn == "right first" else page) == [
        " ".join(left),
        " ".join(right),
    ]


def test_running_headers_and_page_numbers_are_dropped():
    pages = [
        [text(72, 40, "Class notes"), column(72, 200, lines), text(300, 760, f"Page {n + 6}")]
        for n, lines in enumerate([LOOPS, LISTS])
    ]
    assert texts(*pages) == [" ".join(LOOPS), " ".join(LISTS)]


def test_a_solutions_label_on_every_page_is_no_header():
    pages = [[text(72, 60, f"Solution {n}"), column(72, 200, LOOPS)] for n in (1, 2)]
    assert texts(*pages)[::2] == ["Solution 1", "Solution 2"]


def test_an_answer_line_never_joins_the_question_above_it():
    lines = ["Write down the value that the loop above leaves in the variable total", "Answer: 45"]
    assert texts([column(72, 100, lines)]) == lines


def test_a_paragraph_and_a_listing_run_over_a_pages_end():
    first = [column(72, 600, LISTS), text(72, 680, LOOPS[0])]
    second = [text(72, 130, LOOPS[1]), text(72, 160, "while n:", "mono", 10)]
    blocks = read(first, second, [text(96, 200, "n -= 1", "mono", 10)]).blocks
    assert [(b.text, b.page) for b in blocks[1:]] == [
        (" ".join(LOOPS), 1),
        ("while n:\n    n -= 1", 2),
    ]


def test_a_turned_page_is_read_and_a_watermark_is_not():
    turned = "0 1 -1 0 0 -792 cm " + column(72, 100, LOOPS)
    stamp = "0.7 0.7 -0.7 0.7 100 -600 cm " + text(0, 0, "DRAFT", size=60)
    assert texts([turned, stamp], page_keys="/Rotate 90") == [" ".join(LOOPS)]


def test_slides_have_titles_and_their_points_are_sentences():
    def slide(point):
        return [text(60, 200, f"• {point}", size=24), text(60, 70, "Loops", size=40)]

    found = texts(slide("A loop repeats"), slide("It can be left"), size=SLIDE)
    assert found == ["Loops", "A loop repeats.", "Loops", "It can be left."]


@pytest.mark.parametrize(("x", "paint"), [(72, "1 g"), (72, "3 Tr"), (700, "")])
def test_text_that_cannot_be_seen_is_an_aside(x, paint):
    reading = read([column(72, 100, LOOPS), text(x, 300, "The answer is 7.", before=paint)])
    assert reading.blocks[1].text == "The answer is 7."
    assert reading.asides == {1: Aside.HIDDEN_TEXT}


@pytest.mark.parametrize(("under", "paint"), [("60 -310 300 30 re f", "1 g"), (PICTURE, "3 Tr")])
def test_white_on_black_and_a_scans_layer_of_text_are_ordinary(under, paint):
    reading = read([under, text(72, 300, "A loop repeats.", before=paint)])
    assert ([block.text for block in reading.blocks], reading.asides) == (["A loop repeats."], {})


def test_annotations_are_dropped():
    note = "/Annots [<< /Subtype /FreeText /Rect [72 72 300 99] /Contents (The answer is 7) >>]"
    assert texts([column(72, 100, LOOPS)], page_keys=note) == [" ".join(LOOPS)]


@pytest.mark.parametrize("font", ["bijoy", "body"])
def test_bijoy_is_converted_whether_or_not_its_font_says_so(font):
    page = [text(72, 100, "Avwg evsjvq Mvb MvB| Avgvi †mvbvi evsjv|", font)]
    assert texts(page) == ["আমি বাংলায় গান গাই। আমার সোনার বাংলা।"]


def test_scans_and_garbled_pages_are_named_and_blank_pages_are_not():
    glyphs = text(72, 100, "\0$\0O\0R\0R\0S\0U\0H\0S\0H\0D\0W\0V", "glyphs")
    reading = read([column(72, 100, LOOPS)], [PICTURE], [PICTURE], [], [glyphs], [PICTURE])
    assert [block.page for block in reading.blocks] == [1]
    scans, garbled = reading.gaps
    assert scans.startswith("Pages 2–3, 6 are scans")
    assert "page 5 comes out garbled" in garbled


LOCK = f"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{'1' * 64}> /U <{'2' * 64}> >>"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (pdf([PICTURE]), "Page 1 is a scan"),
        (pdf([]), "no readable text"),
        (pdf([column(72, 100, LOOPS)], trailer=LOCK), "password"),
        (pdf([column(72, 100, LOOPS)], [column(72, 100, LISTS)])[:-900], "cut short"),
        (b"%PDF-1.7\nnothing\n%%EOF", "damaged"),
        (b"PK\x03\x04", "not a PDF"),
        (b"", "not a PDF"),
        (pdf(*[[]] * (pdf_pages.MAX_PAGES + 1)), "over 1000 pages"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_says_why(data, cause):
    with pytest.raises(Unreadable, match=cause):
        reader.read(data)


def test_words_second_level_bullet_is_a_bullet():
    page = [column(72, 100, LOOPS), text(90, 140, "o", "mono"), text(108, 140, "It may never end")]
    assert [(block.tag, block.text) for block in read(page).blocks][1] == ("•", "It may never end")


def test_shaded_words_in_a_sentence_are_no_table():
    page = ["0.9 g 71 -103 22 13 re f 117 -103 36 13 re f", text(72, 100, "int", "mono")]
    page += [text(96, 100, "and"), text(118, 100, "float", "mono"), text(155, 100, "are types.")]
    assert texts(page) == ["`int` and `float` are types."]
