"""Finds the course's own example for a passage."""

from eduguard_desktop.engine.course.model import Course, Form, Kind, Passage

MAX_LINES = 16


def after(course: Course, passage: Passage) -> str:
    """The first short listing at or just after `passage`, within its section."""
    for block in course.documents[passage.document].blocks[passage.block : passage.block + 4]:
        if block.form is Form.HEADING or block.kind in (Kind.EXERCISE, Kind.SOLUTION):
            break
        if block.form is Form.CODE:
            is_program = block.kind is Kind.CODE and block.tag not in ("output", "input", "text")
            return block.text if is_program and block.text.count("\n") < MAX_LINES else ""
    return ""
