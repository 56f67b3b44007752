"""The shapes of mistakes in C that both the fault finder and the misconceptions look for.
Each of those narrows them to what it can be sure of."""

from collections.abc import Collection

from eduguard_desktop.engine.diagnosis.c_syntax import (
    HEADINGS,
    LITERALS,
    Node,
    body_of,
    field,
    following,
    line_of,
    operator,
    text,
    type_of,
)


def chains(node: Node, signs: Collection[str]) -> bool:
    """As in `a < b < c`."""
    return operator(node) in signs and operator(field(node, "left")) in signs


def has_lone_literal(node: Node) -> bool:
    """As in `a == 1 || 2`."""
    return operator(node) in ("||", "&&") and field(node, "right").type in LITERALS


def is_caret_power(node: Node) -> bool:
    return operator(node) == "^" and text(field(node, "right")) in ("2", "3")


def is_whole_division(node: Node) -> bool:
    return operator(node) == "/" and type_of(node) == "int"


def is_cut_short(node: Node) -> bool:
    """Whether a `;` is all that it controls. A loop is often written so on purpose."""
    if node.type not in HEADINGS or text(body_of(node)) != ";":
        return False
    after = following(node)
    meant = after is not None and (after.type == "compound_statement" or _deeper(after, node))
    return meant or node.type == "if_statement"


def left_outside(node: Node) -> Node | None:
    """The statement after an `if` or a loop, if it is lined up with a body that has no braces."""
    if node.type not in HEADINGS or not (after := following(node)):
        return None
    body = body_of(node)
    aligned = body.start_point.column == after.start_point.column and _deeper(after, node)
    return after if body.type == "expression_statement" and aligned else None


def _deeper(node: Node, than: Node) -> bool:
    return line_of(node) > line_of(than) and node.start_point.column > than.start_point.column
