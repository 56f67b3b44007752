"""Makes small PowerPoint files, for the tests that read them."""

import io

from pptx import Presentation
from pptx.util import Pt

CONTENT, TITLE_ONLY, BLANK = 1, 5, 6


def deck():
    return Presentation()


def slide(deck, title="", *points):
    added = deck.slides.add_slide(
        deck.slide_layouts[CONTENT if points else TITLE_ONLY if title else BLANK]
    )
    if title:
        added.shapes.title.text = title
    if points:
        added.placeholders[1].text = "\n".join(points)
    return added


def box(shapes, text, left=50, top=200, font=None):
    added = shapes.add_textbox(Pt(left), Pt(top), Pt(250), Pt(40))
    added.text_frame.text = text
    for paragraph in added.text_frame.paragraphs:
        for run in paragraph.runs:
            run.font.name = font
    return added


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()
