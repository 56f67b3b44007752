import pytest

from eduguard_desktop.engine.authoring.readers import word
from eduguard_desktop.engine.authoring.readers.model import Aside, Unreadable
from eduguard_desktop.engine.course.model import Form
from tests.word_files import PICTURE, document, level, para, pattern, repacked, run, table

BOLD, HIDDEN = "<w:b/>", "<w:vanish/>"
PROSE = "A loop runs its body again and again until its condition is no longer true."
BREAK = "<w:r><w:lastRenderedPageBreak/></w:r>"


def read(*body, **parts):
    return word.read(document(*body, **parts)).blocks


def texts(*body, **parts):
    return [block.text for block in read(*body, **parts)]


def mono(text, **form):
    return para(run(text, font="Consolas"), **form)


def test_headings_come_from_styles_outline_levels_size_and_weight():
    blocks = read(
        para("Loops", style="Heading2"),
        para("Ranges", form='<w:outlineLvl w:val="2"/>'),
        para(run("Large", '<w:sz w:val="36"/>')),
        para(run("Bold", BOLD)),
        para(run("Never forget the colon.", BOLD)),
        para(PROSE),
    )
    assert [(b.form, b.level) for b in blocks] == [
        *((Form.HEADING, depth) for depth in (2, 3, 1, 6)),
        *[(Form.PARAGRAPH, 0)] * 2,
    ]


def test_automatic_numbers_are_those_that_word_shows():
    levels = level(0, "decimal", "%1."), level(1, "lowerLetter", "(%2)")
    numbering = pattern(50, *levels, level(2, "upperRoman", "%1.%3", start=4))
    places = [(50, 0), (50, 1), (50, 1), (50, 2), (50, 0), (50, 1), (51, 0), (51, 0), (0, 0)]
    blocks = read(*(para("text", listed=place) for place in places), numbering=numbering)
    assert [b.tag for b in blocks] == ["1.", "(a)", "(b)", "1.IV", "2.", "(a)", "1.", "2.", ""]
    assert [b.level for b in blocks[:4]] == [1, 2, 2, 3]


def test_list_styles_are_numbered():
    blocks = read(*(para("x y", style=s) for s in ("ListNumber", "ListBullet", "ListNumber")))
    assert [block.tag for block in blocks] == ["1.", "•", "2."]


def test_bangla_markers_come_from_a_format_or_from_a_bijoy_font():
    font = '<w:rPr><w:rFonts w:ascii="SutonnyMJ"/></w:rPr>'
    numbering = pattern(50, level(0, "১, ২, ৩, ...", "%1।"), level(1, "ক, খ, গ, ...", "%2)"))
    numbering += pattern(60, level(0, "upperLetter", "%1.", start=11, more=font))
    places = [(50, 0), (50, 1), (50, 1), (60, 0), (60, 0)]
    blocks = read(*(para("text", listed=place) for place in places), numbering=numbering)
    assert [block.tag for block in blocks] == ["১।", "ক)", "খ)", "ক.", "খ."]


@pytest.mark.parametrize(
    "body",
    [
        [mono("for c in “ab”:"), mono(""), mono("\tprint(c – 1)")],
        [mono("for c in “ab”:\n\n    print(c – 1)")],
        [para("for c in “ab”:"), para(""), para("\xa0\xa0\xa0\xa0print(c – 1)")],
        [
            mono("for c in “ab”:", form='<w:ind w:left="720"/>'),
            para(),
            mono("print(c – 1)", form='<w:ind w:left="720" w:firstLine="720"/>'),
        ],
        [table([mono("for c in “ab”:") + mono("") + mono("\tprint(c – 1)")])],
        [para("for c in “ab”:\n\n\tprint(c – 1)", style="MacroText")],
    ],
)
def test_a_listing_keeps_its_indentation_and_loses_autocorrect(body):
    _, listing, _ = read(para(PROSE), *body, para(PROSE))
    assert (listing.form, listing.text) == (Form.CODE, 'for c in "ab":\n\n    print(c - 1)')


def test_code_in_a_sentence_is_marked_unless_all_is_in_a_code_font():
    call = para("Call ", run("len(", font="Consolas"), run("s) ", BOLD, "Consolas"), "on it.")
    assert texts(call) == ["Call `len(s)` on it."]
    blocks = read(para(PROSE), para("x = len(s)"), para(PROSE), font="Courier New")
    assert [b.form for b in blocks] == [Form.PARAGRAPH, Form.CODE, Form.PARAGRAPH]
    assert blocks[0].text == PROSE


def test_tables_are_in_order_with_merged_cells_once():
    def merged(setting, text):
        return f"<w:tc><w:tcPr>{setting}</w:tcPr>{para(text)}</w:tc>"

    blocks = read(
        table(
            [merged('<w:gridSpan w:val="3"/>', "Types")],
            ["Kind", "Name", "Size"],
            [merged('<w:vMerge w:val="restart"/>', "whole"), "int", "4"],
            [merged("<w:vMerge/>", ""), merged('<w:gridSpan w:val="2"/>', "long")],
        ),
        para(PROSE),
    )
    assert [block.text for block in blocks] == [
        "Types",
        "Kind, Name, Size",
        "Kind: whole; Name: int; Size: 4",
        "Name: long",
        PROSE,
    ]


def test_a_layout_table_gives_its_own_blocks():
    left = para("Loops", style="Heading1") + para(PROSE) + mono("x = 1")
    blocks = read(table([left, table(["a", "b"], ["1", "2"]) + para()]))
    assert [b.form for b in blocks] == [Form.HEADING, Form.PARAGRAPH, Form.CODE, Form.ROW, Form.ROW]


def test_links_controls_and_text_boxes_are_read_once():
    box = f"<w:txbxContent>{para('In a box.')}</w:txbxContent>"
    both = f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
    empty = "<w:sdtPr><w:showingPlcHdr/></w:sdtPr>"
    assert texts(
        para("See ", f"<w:hyperlink>{run('the docs')}</w:hyperlink>", "."),
        f"<w:sdt><w:sdtContent>{para('In a control.')}</w:sdtContent></w:sdt>",
        f"<w:sdt>{empty}<w:sdtContent>{para('Click here.')}</w:sdtContent></w:sdt>",
        para("<w:r><w:instrText>PAGE</w:instrText></w:r>"),
        para("Before.", f"<w:r><mc:AlternateContent>{both}</mc:AlternateContent></w:r>"),
    ) == ["See the docs.", "In a control.", "Before.", "In a box."]


def test_tracked_changes_are_accepted():
    old, new = f"<w:del>{run('one')}</w:del>", f"<w:ins>{run('zero')}</w:ins>"
    gone = "<w:rPr><w:del/></w:rPr>"
    blocks = read(
        para(old, form=gone, style="ListNumber"),
        para("Indexes start ", form=gone, style="ListNumber"),
        para("at ", old, new, style="ListNumber"),
    )
    assert [(b.tag, b.text) for b in blocks] == [("1.", "Indexes start at zero")]


def test_hidden_text_is_set_aside():
    cell = para("two", run(" secret", HIDDEN))
    reading = word.read(
        document(
            para("What is 6 times 7?", run(" It is 42.", HIDDEN)),
            mono("x = 6"),
            para(run("print(42)", HIDDEN, "Consolas")),
            table(["Name", "Value"], ["one", cell]),
        )
    )
    seen = [b.text for at, b in enumerate(reading.blocks) if at not in reading.asides]
    assert seen == ["What is 6 times 7?", "x = 6", "Name, Value", "Name: one; Value: two"]
    assert [reading.blocks[at].text for at in reading.asides] == [
        "It is 42.",
        "print(42)",
        "secret",
    ]
    assert set(reading.asides.values()) == {Aside.HIDDEN_TEXT}


def test_pages_are_given_only_where_the_file_records_them():
    assert [block.page for block in read(para("One."), para("Two."))] == [0, 0]
    rows = table(["a", "b"], [para(BREAK, "c"), para(BREAK, "d")])
    blocks = read(para("One."), para(BREAK, "Two", BREAK, "."), rows, para("End."))
    assert [block.page for block in blocks] == [1, 2, 3, 4, 4]


def test_bijoy_is_converted_across_runs_and_english_is_left():
    cut = run("Avw", font="SutonnyMJ"), run("g ", BOLD, "SutonnyMJ"), run("Python", font="Arial")
    assert texts(para(*cut)) == ["আমি Python"]
    assert texts(para("Avwg ", run("for", font="Arial")), font="SutonnyMJ") == ["আমি for"]


def test_powers_bases_and_equations_stay_readable():
    up, down = (f'<w:vertAlign w:val="{way}script"/>' for way in ("super", "sub"))
    top, bottom = "<m:r><m:t>a+b</m:t></m:r>", "<m:r><m:t>2</m:t></m:r>"
    half = f"<m:oMath><m:f><m:num>{top}</m:num><m:den>{bottom}</m:den></m:f></m:oMath>"
    line = para(
        "The 1", run("st", up), " is 2", run("8", up), ", (10)", run("2", down), " or ", half
    )
    assert texts(line) == ["The 1st is 2^8, (10)₂ or (a+b)/2"]


def maths(*parts):
    return "".join(p if p.startswith("<") else f"<m:r><m:t>{p}</m:t></m:r>" for p in parts)


def bar(*parts):
    return f'<m:bar><m:barPr><m:pos m:val="top"/></m:barPr><m:e>{maths(*parts)}</m:e></m:bar>'


def accent(mark, *parts):
    return f'<m:acc><m:accPr><m:chr m:val="{mark}"/></m:accPr><m:e>{maths(*parts)}</m:e></m:acc>'


@pytest.mark.parametrize(
    ("parts", "shown"),
    [
        ([bar("AB")], "(AB)'"),
        ([bar("A"), bar("B")], "A'B'"),
        ([accent("\u0305", "A.B"), "+C"], "(A.B)'+C"),
        ([bar(bar("A"), "+", bar("BC"))], "(A'+(BC)')'"),
        ([bar(bar("A"))], "(A')'"),
        ([accent("\u033f", "A")], "(A')'"),
        ([bar("(A+B)(C+D)")], "((A+B)(C+D))'"),
        ([bar("(A+B)")], "(A+B)'"),
        ([accent("\u20d7", "F")], "F\u20d7"),
    ],
)
def test_a_bar_keeps_its_reach(parts, shown):
    assert texts(para("So ", f"<m:oMath>{maths(*parts)}</m:oMath>")) == [f"So {shown}"]


def test_equations_typed_as_fields():
    def field(*parts):
        begin, end = (f'<w:r><w:fldChar w:fldCharType="{s}"/></w:r>' for s in ("begin", "end"))
        code = (s if s[0] == "<" else f"<w:r><w:instrText>{s}</w:instrText></w:r>" for s in parts)
        return begin + "".join(code) + end

    nested = field(r"EQ \x\to(A", "+", field(r"eq \x \to(BC)"), ")")
    simple = r'<w:fldSimple w:instr="EQ \f(a+b,2)"/>'
    page = f'<w:fldSimple w:instr="PAGE">{run("7")}</w:fldSimple>'
    line = para("So ", nested, " or ", simple, field("PAGE"), " on ", page)
    assert texts(line) == ["So (A+(BC)')' or (a+b)/2 on 7"]


def test_a_file_with_macros_is_read():
    usual = b"application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"
    macros = b"application/vnd.ms-word.document.macroEnabled.main+xml"
    data = repacked(document(para(PROSE)), lambda part: part.replace(usual, macros))
    assert word.read(data).blocks[0].text == PROSE


def test_unreadable_files_are_named_with_the_cause(monkeypatch):
    whole = document(para(PROSE), para(PROSE))
    locked = b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le")
    for data, cause in (
        (whole[: len(whole) // 2], "damaged"),
        (repacked(whole, lambda part: part.replace(b"</w:body>", b"")), "damaged"),
        (locked, "password"),
        (document(para(PICTURE)), "only pictures"),
    ):
        with pytest.raises(Unreadable, match=cause):
            word.read(data)
    monkeypatch.setattr(word, "MAX_PARAGRAPHS", 1)
    with pytest.raises(Unreadable, match="paragraphs"):
        word.read(whole)
