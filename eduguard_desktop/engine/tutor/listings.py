"""Finds the course's own example for a passage."""

from itertools import takewhile

from eduguard_desktop.engine.course.model import Course, Form, Kind, Passage
from eduguard_desktop.engine.text.code import looks_like_code
from eduguard_desktop.engine.text.sentences import CODE_SPAN
from eduguard_desktop.engine.text.tokens import tokens

MAX_LINES = 20


def after(course: Course, passage: Passage, topic: str) -> str:
    """The short listing that `passage` leads into, if it uses the code that `topic` speaks of."""
    blocks = course.documents[passage.document].blocks[passage.block : passage.block + 4]
    named = set(tokens(" ".join(CODE_SPAN.findall(topic))))
    for block in takewhile(lambda block: block.form is not Form.HEADING, blocks):
        if block.form is not Form.CODE or block.kind is not Kind.CODE:
            continue
        lines = block.text.split("\n")
        apt = (
            named & set(tokens(block.text)) if named else ":\n" in f"{passage.text}\n" or not topic
        )
        if apt and len(lines) <= MAX_LINES and any(map(looks_like_code, lines)):
            return block.text
    return ""
