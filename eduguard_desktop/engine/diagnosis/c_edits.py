"""Small edits to a C program, all compiled into one program that is told which to make."""

import re
from collections.abc import Iterator, Sequence

from eduguard_desktop.engine.diagnosis import questions
from eduguard_desktop.engine.diagnosis.c_syntax import (
    COMPARISONS,
    LOOPS,
    Node,
    condition,
    field,
    line_of,
    name_in,
    operator,
    text,
    type_of,
    variables,
    walk,
)
from eduguard_desktop.engine.diagnosis.search import LIKELY, POSSIBLE, Edit
from eduguard_desktop.engine.sandbox.model import Input

_CHOOSE = "eg_choose();"
_PRELUDE = """
int getchar(void);
static int eg_edit, eg_turns;
static void eg_choose(void) {
    if (!eg_edit) for (int c; (c = getchar()) >= '0';) eg_edit = eg_edit * 10 + c - '0';
}
static void eg_turn(void) { if (++eg_turns > 2000) __builtin_trap(); }
"""
_NUMERIC = ("int", "long", "char", "float", "double")
_FIXED = ("array_declarator", "initializer_list", "enumerator", "sizeof_expression")


def edits(root: Node) -> Iterator[Edit]:
    for function in (node for node in root.children if node.type == "function_definition"):
        for node in walk(field(function, "body")):
            for new, weight in _options(node) if _is_computed(node) else ():
                yield Edit(
                    (line_of(node),), weight, node.start_byte, node.end_byte, new, _asked(node)
                )


def _asked(node: Node) -> str:
    """One line may declare several variables, so an edit to a starting value names its own."""
    owner = node.parent or node
    return questions.value_after(name_in(owner)) if owner.type == "init_declarator" else ""


def _is_computed(node: Node) -> bool:
    """Whether it is worked out while the program runs, and is not a place to store into."""
    if not (parent := node.parent):
        return True
    fixed = parent.type in _FIXED or (parent.type == "declaration" and "static" in text(parent))
    label = parent.type == "case_statement" and node == field(parent, "value")
    return not (fixed or label) and _is_computed(parent)


def _is_value(name: Node) -> bool:
    owner = name.parent or name
    while owner.type == "parenthesized_expression" and owner.parent:
        owner = owner.parent
    if owner.type in ("assignment_expression", "init_declarator"):
        return name == owner.named_children[-1]
    return not re.search("declarat|update|pointer", owner.type)


def _options(node: Node) -> Iterator[tuple[str, float]]:
    left, right, sign = text(field(node, "left")), text(field(node, "right")), operator(node)
    match node.type:
        case "binary_expression":
            yield from ((f"({left}) {other} ({right})", LIKELY) for other in _siblings(node))
            if sign in ("-", "/", "%") and type_of(node):
                yield f"({right}) {sign} ({left})", POSSIBLE
        case "assignment_expression" if type_of(field(node, "left")) in _NUMERIC:
            others = [other for other in ("=", "+=", "-=") if other != sign]
            yield from ((f"{left} {other} {right}", POSSIBLE) for other in others)
        case "update_expression":
            yield text(node).replace(sign, "--" if sign == "++" else "++"), POSSIBLE
        case "number_literal" if text(node).isdecimal() and "return" not in text(node.parent):
            yield from ((f"{text(node)} {by}", LIKELY) for by in ("+ 1", "- 1"))
        case "identifier" if type_of(node) in _NUMERIC and _is_value(node):
            known = variables(node)
            alike = [name for name, kind in known.items() if kind == known[text(node)]]
            yield from ((name, POSSIBLE) for name in alike if name != text(node))


def _siblings(node: Node) -> list[str]:
    arithmetic = ("+", "-", "*", "/", "%") if type_of(node) == "int" else ("+", "-", "*", "/")
    plain = all(type_of(field(node, side)) in _NUMERIC for side in ("left", "right"))
    families = (COMPARISONS, ("&&", "||"), arithmetic if plain else ())
    sign = operator(node)
    return [other for family in families if sign in family for other in family if other != sign]


def switchable(root: Node, source: str, chosen: Sequence[Edit]) -> str:
    """The program with all of `chosen` in it. A loop that runs on ends in a trap."""
    marks = []
    for number, edit in enumerate(chosen, 1):
        marks += _around(edit.start, edit.end, f"(eg_edit == {number} ? ({edit.text}) : (", "))")
    for node in walk(root):
        if node.type in LOOPS and (test := condition(node)):
            marks.append((test.start_byte, 0, 0, "eg_turn(), "))
        elif node.type in LOOPS:
            body = field(node, "body")
            marks += _around(body.start_byte, body.end_byte, "{ eg_turn(); ", "}")
        elif node.type == "function_definition":
            entry = _CHOOSE if name_in(field(node, "declarator")) == "main" else "eg_turn();"
            marks.append((field(node, "body").start_byte + 1, 0, 0, entry))
    data = bytearray(source.encode())
    for at, _, _, mark in sorted(marks, reverse=True):
        data[at:at] = mark.encode()
    return _PRELUDE + data.decode()


def _around(start: int, end: int, opening: str, closing: str) -> list[tuple[int, int, int, str]]:
    """Sorted, these nest: at one place, inner ones close first and outer ones open first."""
    return [(start, 1, -end, opening), (end, 0, -start, closing)]


def choosing(number: int, given: Input) -> Input:
    """`given`, for a switchable program that is to make edit `number`, counting from 1."""
    return Input(f"{number}\n{given.typed}", given.after and _CHOOSE + given.after)
