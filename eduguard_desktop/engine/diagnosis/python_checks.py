"""Beginners' mistakes that show in the text of a Python program."""

import ast
from collections.abc import Iterator

from eduguard_desktop.engine.diagnosis import questions
from eduguard_desktop.engine.diagnosis.clue import FAIR, STRONG, Clue, quoted
from eduguard_desktop.engine.diagnosis.python_mistakes import (
    NUMBERS_ONLY,
    TEXT_METHODS,
    gives_value,
    lone_constants,
    reads_at_length,
    valueless_method,
)
from eduguard_desktop.engine.diagnosis.python_names import Names
from eduguard_desktop.engine.diagnosis.python_outline import called
from eduguard_desktop.translation import tr

_PURE = TEXT_METHODS.union("split join sorted reversed str abs round len sum min max".split())


def clues(tree: ast.Module) -> Iterator[Clue]:
    checks = (_bare_alternative, _dropped, _nothing_kept, _text_as_number, _past_the_end)
    names = Names(tree)
    for node in names.nodes:
        for check in (*checks, _prints_its_result, _changed_while_walked, _with_itself):
            yield from check(node, names)


def _code(node: ast.AST) -> str:
    return quoted(ast.unparse(node))


def _bare_alternative(node: ast.AST, names: Names) -> Iterator[Clue]:
    match node:
        case ast.BoolOp(_, [*_, alone]) if alone in lone_constants(node):
            yield Clue(node.lineno, STRONG, questions.alone(ast.unparse(alone)))


def _dropped(node: ast.AST, names: Names) -> Iterator[Clue]:
    if not isinstance(node, ast.Expr):
        return
    own = [f for f in names.definitions if f.name == called(node.value)]
    computes = any(gives_value(f) and not _has_effects(f) for f in own)
    idle = isinstance(node.value, ast.Compare | ast.BinOp | ast.Attribute | ast.Name)
    if idle or computes or (not own and called(node.value) in _PURE):
        yield Clue(node.lineno, STRONG, questions.dropped(ast.unparse(node)))


def _has_effects(function: ast.FunctionDef) -> bool:
    return any(
        isinstance(node, ast.Global)
        or (isinstance(node, ast.Expr) and called(node.value) not in ("", function.name))
        or (isinstance(node, ast.Subscript | ast.Attribute) and isinstance(node.ctx, ast.Store))
        for node in ast.walk(function)
    )


def _kept(node: ast.AST) -> list[ast.expr]:
    """The parts of `node` whose values it needs."""
    match node:
        case ast.Assign(_, value) | ast.AugAssign(_, _, value) | ast.Return(ast.expr() as value):
            return [value]
        case ast.BinOp(left, _, right):
            return [left, right]
        case ast.Call(_, given):
            return given
    return []


def _nothing_kept(node: ast.AST, names: Names) -> Iterator[Clue]:
    for value in _kept(node):
        if valueless_method(value, names):
            yield Clue(value.lineno, STRONG, tr("What does {call} give back?", call=_code(value)))


def _prints_its_result(node: ast.AST, names: Names) -> Iterator[Clue]:
    if not isinstance(node, ast.FunctionDef) or gives_value(node):
        return
    users = (user for user in names.nodes if not isinstance(user, ast.Return))
    if any(called(value) == node.name for user in users for value in _kept(user)):
        prints = [n.lineno for n in ast.walk(node) if isinstance(n, ast.Call) and _prints(n)]
        line = max(prints, default=node.body[-1].lineno)
        yield Clue(line, STRONG, questions.handed_back(node.name))


def _prints(call: ast.Call) -> bool:
    return called(call) == "print"


def _text_as_number(node: ast.AST, names: Names) -> Iterator[Clue]:
    match node:
        case ast.Assign([ast.Name(name)], value) if called(value) == "input":
            bound = (n for n in names.bindings[name] if isinstance(n, ast.Name))
            if sum(isinstance(n.ctx, ast.Store) for n in bound) == 1:
                weight = max(_as_number(use, name) for use in names.nodes)
                question = tr("What type of value does {name} hold after this?", name=quoted(name))
                yield from [Clue(node.lineno, weight, question)] if weight else []


def _as_number(node: ast.AST, name: str) -> float:
    match node:
        case ast.Compare(ast.Name(used), _, [ast.Constant(int() | float())]) if used == name:
            return STRONG
        case ast.Call(ast.Name("range"), given) if name in map(ast.unparse, given):
            return STRONG
        case ast.BinOp(left, op, right) if name in (ast.unparse(left), ast.unparse(right)):
            if isinstance(op, NUMBERS_ONLY):
                return STRONG
            worded = any(isinstance(getattr(n, "value", None), str) for n in ast.walk(node))
            return 0 if worded else FAIR
    return 0


def _past_the_end(node: ast.AST, names: Names) -> Iterator[Clue]:
    match node:
        case ast.Subscript(items, ast.Call(keywords=[])) if reads_at_length(node):
            yield Clue(node.lineno, STRONG, questions.last_position(ast.unparse(items)))
        case ast.While(ast.Compare(at, [ast.LtE()], [ast.Call(ast.Name("len"), [items])])):
            yield from _indexed(node, at, items)
        case ast.For(at, ast.Call(ast.Name("range"), [*_, ast.BinOp(size, ast.Add()) as bound])):
            if isinstance(size, ast.Call) and called(size) == "len" and size.args:
                yield from _indexed(node, at, size.args[0]) if _is_number(bound.right) else ()


def _is_number(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, int)


def _indexed(loop: ast.For | ast.While, at: ast.expr, items: ast.expr) -> Iterator[Clue]:
    code = ast.unparse(loop)
    if f"{ast.unparse(items)}[{ast.unparse(at)}]" in code:
        weight = FAIR if "return" in code or "break" in code else STRONG
        yield Clue(loop.lineno, weight, questions.last_position(ast.unparse(items)))


def _changed_while_walked(node: ast.AST, names: Names) -> Iterator[Clue]:
    if not isinstance(node, ast.For) or any(isinstance(n, ast.Break) for n in ast.walk(node)):
        return
    for call in ast.walk(node):
        match call:
            case ast.Call(ast.Attribute(items, "remove" | "pop" | "insert")):
                if ast.unparse(items) == ast.unparse(node.iter):
                    question = tr(
                        "Which item does the loop take next, once this line has changed {items}?",
                        items=_code(items),
                    )
                    yield Clue(call.lineno, FAIR, question)


def _with_itself(node: ast.AST, names: Names) -> Iterator[Clue]:
    match node:
        case ast.Compare(left, _, [right]) | ast.Assign([left], right):
            if ast.unparse(left) == ast.unparse(right) and not called(left):
                weight = STRONG if isinstance(node, ast.Compare) else FAIR
                yield Clue(node.lineno, weight, questions.same_sides(ast.unparse(node)))
