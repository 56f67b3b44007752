import io
from pathlib import Path

import docx
import pytest
from PIL import Image
from pptx.util import Pt

from eduguard_desktop.engine.authoring.readers import pdf, slides
from eduguard_desktop.engine.authoring.readers.model import Aside, Unreadable
from eduguard_desktop.engine.course.model import Form
from tests.presenting import box, deck, saved, slide

LECTURE = Path(__file__).parents[2] / "shared/data/lecture-files"


@pytest.fixture
def talk():
    return deck()


def read(talk):
    return slides.read(saved(talk))


def texts(talk):
    return [block.text for block in read(talk).blocks]


def test_titles_and_bullets_come_with_their_slide(talk):
    slide(talk, "Loops")
    body = slide(talk, "While", "It repeats\vits body", "Is it ever left?").placeholders[1]
    body.text_frame.paragraphs[1].level = 1
    assert [(b.form, b.level, b.text, b.page) for b in read(talk).blocks] == [
        (Form.HEADING, 1, "Loops", 1),
        (Form.HEADING, 2, "While", 2),
        (Form.BULLET, 1, "It repeats its body.", 2),
        (Form.BULLET, 2, "Is it ever left?", 2),
    ]


def test_numbered_points_are_counted(talk):
    for paragraph in slide(talk, "Steps", "Save", "Run").placeholders[1].text_frame.paragraphs:
        look = paragraph._p.get_or_add_pPr()
        name = look.tag.replace("pPr", "buAutoNum")
        look.append(look.makeelement(name, {"type": "arabicPeriod", "startAt": "3"}))
    assert [block.tag for block in read(talk).blocks[1:]] == ["3.", "4."]


@pytest.mark.parametrize("font", ["Consolas", "Calibri"])
def test_a_listing_keeps_its_indentation_in_any_font(talk, font):
    typed = "def greet(name):\n    if name:\v\t\tprint(“Hi”)\n    return name\n\ngreet(‘x’)"
    box(slide(talk, "Code").shapes, typed, font=font)
    listing = read(talk).blocks[1]
    assert listing.form is Form.CODE
    assert listing.text == (
        "def greet(name):\n    if name:\n        print(\"Hi\")\n    return name\n\ngreet('x')"
    )


def test_a_program_typed_as_bullets_is_a_listing_and_a_list_of_calls_is_not(talk):
    body = slide(talk, "Code", "for n in range(3):", "print(n)").placeholders[1]
    body.text_frame.paragraphs[1].level = 1
    slide(talk, "Built in", "print()", "input()")
    assert texts(talk)[1:] == ["for n in range(3):\n    print(n)", "Built in", "print()", "input()"]


def test_a_table_is_read_row_by_row(talk):
    grid = slide(talk, "Types").shapes.add_table(3, 2, 0, Pt(200), Pt(400), Pt(90)).table
    for at, cell in enumerate(["Kind", "Type", "number", "int", "", "float"]):
        grid.cell(*divmod(at, 2)).text = cell
    grid.cell(1, 0).merge(grid.cell(2, 0))
    assert texts(talk)[1:] == ["Kind, Type", "Kind: number; Type: int", "Kind: number; Type: float"]


def test_boxes_are_read_by_place_and_groups_are_opened(talk):
    shapes = slide(talk, "Order").shapes
    box(shapes, "This one is on the right.", left=400)
    group = shapes.add_group_shape()
    box(group.shapes, "This one is in a group.", top=100)
    group.top = Pt(400)
    box(shapes, "This one is on the left.")
    assert [text.split()[-1] for text in texts(talk)[1:]] == ["left.", "right.", "group."]


def test_what_the_audience_does_not_see_is_an_aside(talk):
    shown = slide(talk, "Quiz")
    shown.notes_slide.notes_text_frame.text = "Noted"
    box(shown.shapes, "Parked", left=2000)
    box(shown.shapes, "Unshown")._element.nvSpPr.cNvPr.set("hidden", "1")
    slide(talk, "Key", "Skipped").element.set("show", "0")
    reading = read(talk)
    assert {block.text: reading.asides.get(at) for at, block in enumerate(reading.blocks)} == {
        "Quiz": None,
        "Parked": Aside.HIDDEN_TEXT,
        "Unshown": Aside.HIDDEN_TEXT,
        "Noted": Aside.SPEAKER_NOTES,
        "Key": Aside.HIDDEN_SLIDES,
        "Skipped": Aside.HIDDEN_SLIDES,
    }


def test_a_footer_typed_on_every_slide_is_dropped(talk):
    for number in (1, 2, 3):
        box(slide(talk, "Loops").shapes, f"First term, slide {number}", top=490)
    assert texts(talk) == ["Loops"] * 3


def test_only_the_runs_in_a_bijoy_font_are_converted(talk):
    paragraph = box(slide(talk, "Bangla").shapes, "Avwg ", font="SutonnyMJ").text_frame.paragraphs[
        0
    ]
    paragraph.add_run().text = "Python"
    assert texts(talk)[1] == "আমি Python"


def test_a_slide_of_pictures_is_named_and_a_blank_one_is_not(talk):
    picture = io.BytesIO()
    Image.new("L", (2, 2)).save(picture, "png")
    slide(talk, "Loops")
    slide(talk)
    slide(talk).shapes.add_picture(picture, 0, 0)
    (gap,) = read(talk).gaps
    assert gap.startswith("Slide 3 has only pictures")


def test_a_file_that_cannot_be_read_says_why(talk, monkeypatch):
    empty = saved(talk)
    slide(talk, "One")
    slide(talk, "Two")
    monkeypatch.setattr(slides, "MAX_SLIDES", 1)
    for data, cause in {
        empty: "no readable text",
        saved(talk): "over 1 slides",
        saved(talk)[:5000]: "cut short",
        saved(docx.Document()): "not a PowerPoint file",
        b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"): "password",
    }.items():
        with pytest.raises(Unreadable, match=cause):
            slides.read(data)


@pytest.mark.skipif(not LECTURE.is_dir(), reason="The shared data is not here.")
def test_a_real_deck_and_its_pdf_give_the_same_words_in_the_same_blocks():
    def shown(reader, suffix):
        reading = reader.read(next(LECTURE.glob(f"*.{suffix}")).read_bytes())
        blocks = (block for at, block in enumerate(reading.blocks) if at not in reading.asides)
        return [(block.page, block.form, block.text.split()) for block in blocks]

    assert shown(pdf, "pdf") == shown(slides, "pptx")
