"""The signs of misconceptions in a C syntax tree."""

from collections.abc import Iterator

import regex

from eduguard_desktop.engine.diagnosis import c_mistakes
from eduguard_desktop.engine.diagnosis import c_syntax as c
from eduguard_desktop.engine.diagnosis.c_syntax import Node

_NUMBERS = ("int", "long", "short", "float", "double", "char")
_LEAVES = ("break_statement", "return_statement", "continue_statement", "goto_statement")
_LARGEST = 200
"""Nodes in an expression whose type is worth working out."""


def find(source: str) -> Iterator[tuple[str, int]]:
    """Catalog ids, each with a line."""
    nodes = list(c.walk(c.parse(source)))
    on_bits = any(
        c.operator(n) in ("&", "|", "<<", ">>") for n in nodes if n.type == "binary_expression"
    )
    sizes = [(c.name_in(n), c.text(c.field(n, "size"))) for n in nodes if "array_decl" in n.type]
    signs = (_operation, _stored, _scanned, _assigning_test, _body, _switch, _function)
    for node in (node for node in nodes if not node.has_error):
        yield from ((id, c.line_of(node)) for sign in signs if (id := sign(node)))
        if c_mistakes.is_caret_power(node) and not on_bits:
            yield "c-caret-is-power", c.line_of(node)
        if node.type == "subscript_expression" and _is_past_the_end(node, sizes):
            yield "c-index-starts-at-one", c.line_of(node)


def _operation(node: Node) -> str:
    if node.type != "binary_expression" or node.descendant_count > _LARGEST:
        return ""
    left, sign, right = node.children[0], c.operator(node), node.children[-1]
    if c_mistakes.chains(node, c.ORDERINGS):
        return "c-comparisons-chain"
    if c_mistakes.has_lone_literal(node) and sign == "||" and c.operator(left) in c.EQUALITIES:
        return "c-or-shares-comparison"
    on_strings = sign in c.EQUALITIES and _is_string(left) and _is_string(right)
    return "c-equals-compares-strings" if on_strings else ""


def _is_string(node: Node) -> bool:
    """A literal or an array. Pointers are often compared on purpose."""
    if node.type != "identifier" or c.type_of(node) != "char*":
        return node.type == "string_literal"
    function = c.around(node, "function_definition")
    return not regex.search(rf"\*\s*{regex.escape(c.text(node))}\b", c.text(function))


def _stored(node: Node) -> str:
    is_store = node.type == "init_declarator" or c.operator(node) == "="
    if not is_store or not node.parent or node.descendant_count > _LARGEST:
        return ""
    target, value = node.children[0], c.bare(node.children[-1])
    if c_mistakes.is_whole_division(value):
        declared = node.parent.child_by_field_name("type")
        is_fractional = (c.text(declared) or c.type_of(target)) in c.FRACTIONAL
        return "c-division-keeps-fraction" if is_fractional else ""
    letters = regex.fullmatch(r'"([\w ]+)"', c.text(value))
    is_full = letters and c.text(c.field(target, "size")) == str(len(letters[1]))
    return "c-string-needs-no-end" if is_full else ""


def _scanned(node: Node) -> str:
    targets = c.arguments(node)[1:] if c.called(node) == "scanf" else []
    by_value = any(each.type == "identifier" and c.type_of(each) in _NUMBERS for each in targets)
    return "c-scanf-takes-value" if by_value else ""


def _assigning_test(node: Node) -> str:
    """A second pair of brackets says that the assignment is meant."""
    inside = c.field(node, "condition").named_children if node.type == "if_statement" else []
    assigns = inside and c.operator(inside[0]) == "="
    is_simple = assigns and inside[0].children[-1].type in (*c.LITERALS, "identifier")
    return "c-one-equals-compares" if is_simple else ""


def _body(node: Node) -> str:
    """Whether the layout puts a statement under an `if` or a loop, though C does not."""
    after = node.next_named_sibling if node.type in c.HEADINGS else None
    if after is None or after.type == "comment" or node.child_by_field_name("alternative"):
        return ""
    body, before, margin = c.body_of(node), node.prev_named_sibling, node.start_point.column
    is_under = c.line_of(after) > body.end_point.row + 1 and after.start_point.column > margin + 1
    if c_mistakes.is_cut_short(node) and c.line_of(body) == c.line_of(node):
        return "c-semicolon-after-header" if is_under or after.type == "compound_statement" else ""
    is_tidy = before is None or before.start_point.column == margin
    misleads = c_mistakes.left_outside(node) and is_under and is_tidy
    return "c-indentation-makes-block" if misleads else ""


def _switch(node: Node) -> str:
    """Falling through is often meant, but seldom from every case to one that also prints."""
    if node.type != "switch_statement":
        return ""
    printing = [case for case in node.children[-1].named_children if "printf" in c.text(case)]
    leaves = any(inner.type in _LEAVES for inner in c.walk(node))
    return "c-case-stops-by-itself" if len(printing) > 1 and not leaves else ""


def _is_past_the_end(node: Node, sizes: list[tuple[str, str]]) -> bool:
    own = {size for name, size in sizes if name == c.text(node.children[0])}
    if len(own) != 1 or node.parent is None:
        return False
    size, index, control = own.pop(), c.text(c.field(node, "index")), c.around(node, *c.HEADINGS)
    test = "".join(c.text(c.condition(control)).split()) if control else ""
    is_read = c.operator(node.parent) != "&"
    return test == f"{index}<={size}" or (index == size and index.isdigit() and is_read)


def _function(node: Node) -> str:
    if node.type != "function_definition" or c.text(c.field(node, "type")) != "void":
        return ""
    last = next(reversed(node.children[-1].named_children), None)
    changed = regex.fullmatch(r"(\w+) ?(?:[-+*/]?= ?[^()]+|\+\+|--);", c.text(last))
    by_value = regex.findall(r"\w (\w+) ?[,)]", c.text(c.field(node, "declarator")))
    return "c-parameter-changes-argument" if changed and changed[1] in by_value else ""
