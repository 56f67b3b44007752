"""Beginners' mistakes that show in the text of a C program."""

import re
from collections.abc import Iterator

from eduguard_desktop.engine.diagnosis import c_mistakes, questions
from eduguard_desktop.engine.diagnosis.c_syntax import (
    COMPARISONS,
    EQUALITIES,
    FRACTIONAL,
    HEADINGS,
    Node,
    arguments,
    bare,
    called,
    condition,
    field,
    following,
    line_of,
    operator,
    text,
    type_of,
    walk,
)
from eduguard_desktop.engine.diagnosis.clue import FAINT, FAIR, STRONG, Clue, quoted
from eduguard_desktop.translation import tr

_PLACEHOLDER = re.compile(r"%[-+ #0]*[\d.]*((?:hh?|ll?|L|z)?(?:[a-zA-Z]|\[[^\]]*\]))")
_PRINTED = {"int": "d i u c x X o hd", "char": "c d i u x X", "float": "f lf g e E G"}
_PRINTED |= {"double": _PRINTED["float"], "char*": "s p"}
_READ = {"int*": "d i u x o n", "float*": "f g e", "double*": "lf lg le"}
_READ |= dict.fromkeys(("int", "char", "float", "double"), "")


def clues(root: Node) -> Iterator[Clue]:
    checks = (_assigns_in_test, _odd_test, _empty_body, _unbraced, _formats, _odd_format, _idle)
    for node in walk(root):
        for check in (*checks, _whole_division, _past_the_end, _falls_through, _turned_round):
            yield from check(node)


def _code(node: Node) -> str:
    return quoted(text(node))


def _assigns_in_test(node: Node) -> Iterator[Clue]:
    test = condition(node)
    if (
        test
        and operator(test) == "="
        and not any(map(called, walk(test)))
        and "*" not in text(test)
    ):
        question = tr(
            "What does {test} do to {name}?", test=_code(test), name=_code(field(test, "left"))
        )
        yield Clue(line_of(test), STRONG, question)


def _odd_test(node: Node) -> Iterator[Clue]:
    if node.type != "binary_expression":
        return
    left, right, line = field(node, "left"), field(node, "right"), line_of(node)
    if c_mistakes.has_lone_literal(node):
        yield Clue(line, STRONG, questions.alone(text(right)))
    elif c_mistakes.chains(node, COMPARISONS):
        question = tr("What value does {part} have, before the rest is tested?", part=_code(left))
        yield Clue(line, STRONG, question)
    elif operator(node) in COMPARISONS and text(left) == text(right):
        yield Clue(line, STRONG, questions.same_sides(text(node)))
    elif operator(node) in EQUALITIES and "string_literal" in (left.type, right.type):
        yield Clue(line, STRONG, tr("What exactly does {test} compare?", test=_code(node)))
    elif c_mistakes.is_caret_power(node):
        yield Clue(line, FAIR, tr("What does `^` mean in C?"))


def _empty_body(node: Node) -> Iterator[Clue]:
    if c_mistakes.is_cut_short(node):
        yield Clue(line_of(node), STRONG, _controlled(node))


def _unbraced(node: Node) -> Iterator[Clue]:
    if (after := c_mistakes.left_outside(node)) and after.type == "expression_statement":
        yield Clue(line_of(node), STRONG, _controlled(node))


def _controlled(node: Node) -> str:
    return tr("Exactly which statements does this {word} control?", word=_code(node.children[0]))


def _format(node: Node) -> str | None:
    given = arguments(node) if called(node) in ("printf", "scanf") else []
    return text(given[0]).replace("%%", "") if given and given[0].type == "string_literal" else None


def _formats(node: Node) -> Iterator[Clue]:
    if (form := _format(node)) is None or re.search(r"%[-\d.]*\*", form):
        return
    wanted, given = _PLACEHOLDER.findall(form), arguments(node)[1:]
    if len(wanted) != len(given):
        yield Clue(line_of(node), STRONG, tr("Which value goes with each `%` on this line?"))
    fits = _READ if called(node) == "scanf" else _PRINTED
    for letters, value in zip(wanted, given, strict=False):
        if letters in fits.get(type_of(value), letters).split(" "):
            continue
        if fits.get(type_of(value)) == "":
            question = tr("What does `scanf` need to know to store into {name}?", name=_code(value))
        elif type_of(value) in fits:
            question = tr(
                "What type is {value}, and what type does its `%` code take?", value=_code(value)
            )
        else:
            continue
        yield Clue(line_of(node), STRONG, question)


def _odd_format(node: Node) -> Iterator[Clue]:
    form = _format(node) or ""
    if called(node) == "scanf" and re.search(
        r'[^"\s]', _PLACEHOLDER.sub("", form).replace("\\n", "")
    ):
        question = tr("What exactly must be typed to match {form}?", form=quoted(form))
        yield Clue(line_of(node), FAIR, question)
    elif called(node) == "printf" and re.search(r"/n(?![a-z])", form):
        yield Clue(line_of(node), FAIR, tr("What does `/n` put on the screen?"))


def _idle(node: Node) -> Iterator[Clue]:
    inner = node.named_children[0] if node.named_children else node
    computes = inner.type == "binary_expression" and operator(inner) not in ("&&", "||")
    if node.type == "expression_statement" and computes:
        yield Clue(line_of(node), STRONG, questions.dropped(text(inner)))


def _whole_division(node: Node) -> Iterator[Clue]:
    if not c_mistakes.is_whole_division(node):
        return
    user = node
    while user.parent and user.parent.type in ("binary_expression", "parenthesized_expression"):
        user = user.parent
    if _wants_fraction(user):
        question = tr("What type of number does {division} give?", division=_code(node))
        yield Clue(line_of(node), STRONG, question)


def _wants_fraction(value: Node) -> bool:
    owner = value.parent or value
    if owner.type == "init_declarator" and owner.parent:
        return text(field(owner.parent, "type")) in FRACTIONAL
    stored = owner.type == "assignment_expression" and type_of(field(owner, "left")) in FRACTIONAL
    return stored or type_of(value) in FRACTIONAL


def _past_the_end(node: Node) -> Iterator[Clue]:
    test = condition(node) if node.type in HEADINGS[1:] else None
    if not test or operator(test) != "<=":
        return
    at, bound, whole = text(field(test, "left")), text(bare(field(test, "right"))), node
    while whole.parent:
        whole = whole.parent
    sized = {text(n) for n in walk(whole) if n.type == "array_declarator"}
    for use in walk(node):
        if use.type == "subscript_expression" and text(field(use, "index")) == at:
            items = text(field(use, "argument"))
            weight = STRONG if f"{items}[{bound}]" in sized else FAINT
            yield Clue(line_of(node), weight, questions.last_position(items))


def _falls_through(node: Node) -> Iterator[Clue]:
    after = following(node)
    if node.type == "case_statement" and after and after.type == "case_statement":
        last = [child for child in node.named_children if child.type != "comment"][-1:]
        if last and last[0].type == "expression_statement" and "exit" not in text(last[0]):
            yield Clue(line_of(last[0]), FAIR, tr("Which line runs straight after this one?"))


def _turned_round(node: Node) -> Iterator[Clue]:
    if node.type == "assignment_expression" and re.match(r"[^=]*=(?:\+|- )", text(node)):
        yield Clue(line_of(node), STRONG, questions.value_after(text(field(node, "left"))))
