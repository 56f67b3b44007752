"""Reading C with tree-sitter, which also makes a tree of a program that does not compile."""

from collections.abc import Iterator

import tree_sitter_c
from tree_sitter import Language, Parser
from tree_sitter import Node as Node

LOOPS = ("for_statement", "while_statement", "do_statement")
HEADINGS = ("if_statement", "for_statement", "while_statement")
ORDERINGS, EQUALITIES = ("<", "<=", ">", ">="), ("==", "!=")
COMPARISONS = (*ORDERINGS, *EQUALITIES)
LITERALS = ("number_literal", "char_literal")
FRACTIONAL = ("float", "double")


def parse(source: str) -> Node:
    return (
        Parser(Language(tree_sitter_c.language())).parse(source.encode(errors="replace")).root_node
    )


def walk(node: Node) -> Iterator[Node]:
    stack = [node]
    while stack:
        yield (node := stack.pop())
        stack.extend(reversed(node.named_children))


def text(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""


def line_of(node: Node) -> int:
    return node.start_point.row + 1


def field(node: Node, name: str) -> Node:
    """The child with that role, or `node` itself if it has none."""
    return node.child_by_field_name(name) or node


def bare(node: Node) -> Node:
    while node.type == "parenthesized_expression" and node.named_children:
        node = node.named_children[-1]
    return node


def condition(node: Node) -> Node | None:
    found = node.child_by_field_name("condition")
    return found and bare(found)


def body_of(node: Node) -> Node:
    return field(node, "consequence" if node.type == "if_statement" else "body")


def following(node: Node) -> Node | None:
    after = node.next_named_sibling
    return following(after) if after and after.type == "comment" else after


def around(node: Node, *types: str) -> Node | None:
    """The nearest node of those types that holds it."""
    outer = node.parent
    while outer and outer.type not in types:
        outer = outer.parent
    return outer


def operator(node: Node) -> str:
    return text(node.child_by_field_name("operator"))


def called(node: Node) -> str:
    return text(field(node, "function")) if node.type == "call_expression" else ""


def arguments(call: Node) -> list[Node]:
    return [each for each in field(call, "arguments").named_children if each.type != "comment"]


def declarators(node: Node) -> list[Node]:
    return node.children_by_field_name("declarator")


def name_in(node: Node) -> str:
    return next((text(part) for part in walk(node) if part.type == "identifier"), "")


def variables(node: Node) -> dict[str, str]:
    """The type of each variable in scope at `node`. An array's or a pointer's ends in `*`."""
    found: dict[str, str] = {}
    while scope := node.parent:
        heading = walk(field(scope, "declarator")) if scope.type == "function_definition" else ()
        for each in (*scope.named_children, *heading):
            if each.type.endswith("declaration") and each.end_byte <= node.start_byte:
                found = _types(each) | found
        node = scope
    return found


def _types(declaration: Node) -> dict[str, str]:
    names = [d if d.type != "init_declarator" else d.children[0] for d in declarators(declaration)]
    base = text(field(declaration, "type"))
    return {
        name_in(name): base if name.type == "identifier" else f"{base}*"
        for name in names
        if name.type != "function_declarator"
    }


def type_of(node: Node) -> str:
    """As far as declarations and literals show it, and otherwise empty."""
    node = bare(node)
    match node.type:
        case "identifier":
            return variables(node).get(text(node), "")
        case "number_literal":
            return "double" if "." in text(node) else "int"
        case "cast_expression":
            return text(field(node, "type"))
        case "subscript_expression" if "[" not in text(field(node, "argument")):
            return type_of(field(node, "argument")).removesuffix("*")
        case "pointer_expression" if operator(node) == "&":
            return (inner := type_of(field(node, "argument"))) and f"{inner}*"
        case "binary_expression" if operator(node) in ("+", "-", "*", "/", "%"):
            sides = {type_of(field(node, side)) for side in ("left", "right")}
            return "double" if sides & {*FRACTIONAL} else "int" if sides == {"int"} else ""
    return ""
