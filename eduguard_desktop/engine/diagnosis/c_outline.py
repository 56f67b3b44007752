"""The steps of a C program."""

from collections.abc import Iterator, Sequence

from eduguard_desktop.engine.diagnosis.c_syntax import (
    LOOPS,
    Node,
    arguments,
    called,
    condition,
    declarators,
    field,
    line_of,
    name_in,
    text,
    walk,
)
from eduguard_desktop.engine.diagnosis.outline import Kind, Step

_PRINTS = {"printf", "puts", "putchar", "fputs", "fprintf", "putc", "fputc"}
_READS = {"scanf", "getchar", "gets", "fgets", "getc", "fgetc", "fscanf"}
_HARMLESS = _PRINTS | {"strlen", "strcmp", "abs", "sqrt", "pow"}
_BODIES = ("body", "consequence", "alternative")
_GROUPS = ("compound_statement", "else_clause", "case_statement", "labeled_statement")


def steps(node: Node, within: tuple[Step, ...] = (), block: int = 0) -> Iterator[Step]:
    if node.type in (*_GROUPS, "translation_unit"):
        for child in node.named_children:
            yield from steps(child, within, node.id)
    elif node.type == "declaration":
        yield from _declared(node, within, block)
    elif node.type.endswith("_statement") or node.type in ("function_definition", "preproc_def"):
        bodies = [body for name in _BODIES if (body := node.child_by_field_name(name))]
        own = [child for child in node.children if child not in bodies]
        step = _step(node, own, within, block)
        inner = [each for body in bodies for each in steps(body, (step, *within), body.id)]
        yield from (*inner, step) if node.type == "do_statement" else (step, *inner)


def _declared(node: Node, within: tuple[Step, ...], block: int) -> Iterator[Step]:
    """A step for each name. Only a plain local variable starts with no value."""
    for each in declarators(node):
        name, lines = name_in(each), range(line_of(each), each.end_point.row + 2)
        unset = each.type == "identifier" and bool(within) and "static" not in text(node)
        uses = frozenset(text(n) for n in walk(each) if n.type == "identifier") - {name}
        if each.type != "function_declarator":
            kind: Kind = "declare" if unset else "set"
            yield Step(lines, kind, name, uses, frozenset([name]), within, block)


def _step(node: Node, own: Sequence[Node], within: tuple[Step, ...], block: int) -> Step:
    own = own[1:] if node.type == "do_statement" else own
    parts = [part for child in own for part in walk(child)]
    changes = [change for part in parts for change in _changes(part)]
    sets = frozenset(filter(None, (name_in(target) for target, _ in changes)))
    fresh = [target for target, overwritten in changes if overwritten]
    names = [part for part in parts if part.type == "identifier" and part not in fresh]
    uses = frozenset(text(name) for name in names if not _just_given(name, fresh))
    kind, code = _describe(node, {called(part) for part in parts}, [t for t, _ in changes])
    last = line_of(node) if node.type == "preproc_def" else own[-1].end_point.row + 1
    return Step(range(line_of(own[0]), last + 1), kind, code, uses, sets, within, block)


def _just_given(name: Node, fresh: Sequence[Node]) -> bool:
    """As the second `c` is in `(c = getchar()) != EOF && c != ' '`."""
    ends = (each.parent.end_byte for each in fresh if each.parent and text(each) == text(name))
    return any(end <= name.start_byte for end in ends)


def _changes(node: Node) -> Iterator[tuple[Node, bool]]:
    """What `node` may change, and whether it does so without reading it."""
    match node.type:
        case "assignment_expression":
            yield field(node, "left"), text(field(node, "operator")) == "="
        case "update_expression":
            yield field(node, "argument"), False
        case "pointer_expression" if text(node).startswith("&"):
            yield field(node, "argument"), True
        case "init_declarator" | "parameter_declaration":
            yield field(node, "declarator"), True
        case "preproc_def":
            yield field(node, "name"), True
        case "call_expression" if called(node) in _READS:
            yield from ((each, True) for each in arguments(node) if each.type == "identifier")
        case "call_expression" if called(node) not in _HARMLESS and _stands_alone(node):
            yield from ((each, False) for each in arguments(node) if each.type == "identifier")


def _stands_alone(call: Node) -> bool:
    return call.parent is not None and call.parent.type == "expression_statement"


def _describe(node: Node, calls: set[str], targets: Sequence[Node]) -> tuple[Kind, str]:
    match node.type:
        case "function_definition":
            return "define", name_in(field(node, "declarator"))
        case "if_statement" | "switch_statement":
            return "branch", text(condition(node))
        case kind if kind in LOOPS:
            return "loop", text(condition(node))
        case "return_statement":
            return "return", " ".join(map(text, node.named_children))
        case "break_statement" | "continue_statement":
            return "jump", text(node.children[0])
        case "preproc_def":
            return "set", text(field(node, "name"))
    if calls & _PRINTS:
        return "print", ""
    if not targets:
        return "do", ""
    return "read" if calls & _READS else "set", text(targets[0])
