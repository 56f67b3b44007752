"""Web pages, as browsers, Word, Sphinx, Jupyter and Moodle save them."""

import pytest

from eduguard_desktop.engine.authoring.readers import web
from eduguard_desktop.engine.authoring.readers.model import Aside, Unreadable
from eduguard_desktop.engine.course.model import Form, Kind

LOOP = "for i in range(3):\n    if i < 2:\n\n        print(i)"


def page(body, head=""):
    return f"<!DOCTYPE html><html><head>{head}</head><body>{body}</body></html>"


def blocks(body, head=""):
    return web.read(page(body, head).encode()).blocks


def texts(body, head=""):
    return [block.text for block in blocks(body, head)]


def test_the_site_round_a_lesson_is_dropped():
    found = blocks(
        """<nav>Home</nav><div>Log in</div><div role="main"><script>let a = "<p>";</script>
        <h2>Loops<a class="headerlink">¶</a></h2><!-- draft --><p>Use <code>for</code>
        to re<b>peat</b> 2<sup>3</sup> times.<p>Include <stdio.h> first.</div>"""
    )
    assert [(block.form, block.text) for block in found] == [
        (Form.HEADING, "Loops"),
        (Form.PARAGRAPH, "Use `for` to repeat 2^3 times."),
        (Form.PARAGRAPH, "Include <stdio.h> first."),
    ]


@pytest.mark.parametrize(
    "body",
    [
        "<p><tt>for i in range(3):</tt><p>    <tt>if i < 2:</tt><p><br><p>\t\t<tt>print(i)</tt>",
        f"<pre>\n{LOOP.replace('<', '&lt;')}  \n</pre>",
        "<pre>{}</pre>".format("".join(f"<div>{line}<br></div>" for line in LOOP.split("\n"))),
        f'<table><tr><td class="linenos"><pre>1\n2</pre><td><pre><span>{LOOP}</span></pre></table>',
        '<div class="jp-InputPrompt">In [1]:</div><pre>{}</pre>'.format(LOOP.replace("\n", "<br>")),
        "<p>{}</p>".format(LOOP.replace("    ", "&nbsp; &nbsp; ").replace("\n", "<br>\n")),
        "\n".join(
            f"<p><font face=Consolas>{line or '<br/>'}</font></p>" for line in LOOP.split("\n")
        ),
        "\n".join(
            f"<p><span style='font-family:\"Courier New\"'>{line or '&nbsp;'}<o:p></o:p></span></p>"
            for line in LOOP.replace("    ", "&nbsp;&nbsp;&nbsp; ").split("\n")
        ),
    ],
)
def test_code_keeps_its_indentation(body):
    assert [(block.form, block.text) for block in blocks(body)] == [(Form.CODE, LOOP)]


def test_tables_keep_their_columns():
    found = blocks(
        """<table><tr><td><table><caption>Types</caption><tr><th>Kind<th>Name<th>Size
        <tr><td rowspan=2>Number<td><code>int</code><td>4<tr><td><p>float</p><td>8
        <tr><td colspan=2>Other<td>1</table></table>"""
    )
    assert [block.text for block in found] == [
        "Types",
        "Kind, Name, Size",
        "Kind: Number; Name: `int`; Size: 4",
        "Kind: Number; Name: float; Size: 8",
        "Kind: Other; Size: 1",
    ]


def test_lists_keep_their_markers_and_depth():
    found = blocks(
        """<ol start=3><li><p>Which?<ol type=a><li>This<li>That</ol></ol>
        <p class=MsoListParagraph style='mso-list:l0 level2 lfo1'><![if !supportLists]><span
        style='mso-list:Ignore'>7.<span>&nbsp;&nbsp; </span></span><![endif]>From Word</p>"""
    )
    assert [(block.tag, block.level, block.text) for block in found] == [
        ("3.", 1, "Which?"),
        ("a.", 2, "This"),
        ("b.", 2, "That"),
        ("7.", 2, "From Word"),
    ]


@pytest.mark.parametrize(
    "body",
    [
        "<p>Ask</p><details><p>42</p></details>",
        '<p>Ask</p><div class="admonition exercise-solution"><pre>42</pre></div>',
        '<p>Ask <span class="answer">42</span></p>',
        '<p>Ask</p><div class="rightanswer">42</div>',
        '<p>Ask</p><div id="collapseSolution1">42</div>',
        '<table><tr><td>A<td>B<tr class="solution"><td>42<td></table>',
    ],
)
def test_solutions_are_marked(body):
    found = blocks(f"{body}<p>After</p>")
    assert [block.text for block in found if block.kind is Kind.SOLUTION] == ["42"]
    assert not any("42" in block.text for block in found if block.kind is not Kind.SOLUTION)


@pytest.mark.parametrize(
    "hiding", ["hidden", 'style="DISPLAY: none !important"', 'class="later"', "id=key"]
)
def test_hidden_text_is_set_aside(hiding):
    style = """<style><!-- /* } */ .later, #key {color: red; display:none}
        @media print {p {display:none}} --></style>"""
    reading = web.read(page(f"<p>It is <span {hiding}>42</span> here.</p>", style).encode())
    assert [block.text for block in reading.blocks] == ["It is here.", "42"]
    assert reading.asides == {1: Aside.HIDDEN_TEXT}


@pytest.mark.parametrize(
    ("declared", "saved", "text"),
    [
        ("windows-1252", "cp1252", "café “x”"),
        ("iso-8859-1", "cp1252", "café “x”"),
        ("windows-1251", "cp1251", "цикл"),
        ("unicode", "utf-16", "চলক"),
        ("windows-1252", "utf-8-sig", "চলক"),
        ("windows-1252", "utf-8", "চলক"),
    ],
)
def test_encodings(declared, saved, text):
    head = f'<meta http-equiv=Content-Type content="text/html; charset={declared}">\r\n'
    assert web.read(page(f"<p>{text}</p>", head).encode(saved)).blocks[0].text == text


def test_bijoy_is_converted_by_its_font_or_its_look():
    style = "<style>p.Bangla {font-family: SutonnyMJ}</style>"
    by_class = '<p class=Bangla><b>w</b>K <span style="font-family:Arial">me</span> me 12</p>'
    assert texts(f'{by_class}<font face="SutonnyMJ">big</font>', style) == ["কি me সব ১২", "নরম"]
    unnamed = page("<p>GwU GKwU <code>for</code> jyc|</p><p>†KvbwU?</p>").encode("cp1252")
    assert [block.text for block in web.read(unnamed).blocks] == ["এটি একটি `for` লুপ।", "কোনটি?"]


@pytest.mark.parametrize("tag", ["<div>", "<font>", "<table><tr><td>", "<ul><li>"])
def test_deep_nesting_loses_nothing(tag):
    assert texts(f"{tag * 1500}Deep") == ["Deep"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.7 <p>", "not a web page"),
        (b"PK\x03\x04\0\0<p>", "not a web page"),
        (b"", "not a web page"),
        (page("<div><p>চলক ও লুপ</p></div>").encode()[:-28], "cut short"),
        (page("<br>" * (web.MAX_TAGS + 1)).encode(), "too long"),
    ],
    ids=range(5),
)
def test_what_is_no_whole_page_is_refused(data, cause):
    with pytest.raises(Unreadable, match=cause):
        web.read(data)
