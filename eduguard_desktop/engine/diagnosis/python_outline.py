"""The steps of a Python program."""

import ast
from collections.abc import Iterator, Sequence

from eduguard_desktop.engine.diagnosis.outline import Kind, Step

IN_PLACE = frozenset("append extend insert remove sort reverse clear add discard update".split())
"""Methods that change their object and give back nothing."""
_CHANGING = IN_PLACE | {"pop", "popitem", "popleft", "setdefault"}


def steps(block: Sequence[ast.stmt], within: tuple[Step, ...] = ()) -> Iterator[Step]:
    for node in block:
        remark = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if remark or isinstance(node, ast.Import | ast.ImportFrom | ast.Global | ast.Pass):
            continue
        step = _step(node, within, id(block))
        yield step
        for inner in blocks(node):
            afterwards = step.kind == "loop" and inner is getattr(node, "orelse", None)
            yield from steps(inner, within if afterwards else (step, *within))


def blocks(node: ast.AST) -> list[list[ast.stmt]]:
    owners = [node, *getattr(node, "handlers", ()), *getattr(node, "cases", ())]
    found = [getattr(o, name, None) for o in owners for name in ("body", "orelse", "finalbody")]
    return [block for block in found if block and isinstance(block, list)]


def called(node: ast.AST) -> str:
    """The name of the function or method, if `node` is a call."""
    match node:
        case ast.Call(ast.Name(name) | ast.Attribute(_, name)):
            return name
    return ""


def _step(node: ast.stmt, within: tuple[Step, ...], block: int) -> Step:
    nested = ast.stmt | ast.excepthandler | ast.match_case
    own = [child for child in ast.iter_child_nodes(node) if not isinstance(child, nested)]
    parts = [part for child in own for part in ast.walk(child)]
    uses = {p.id for p in parts if isinstance(p, ast.Name) and isinstance(p.ctx, ast.Load)}
    sets = {name for part in parts if (name := _changed(part))}
    last = max((getattr(part, "end_lineno", 0) for part in parts), default=0)
    kind, code = _describe(node, {called(part) for part in parts}, sets)
    uses |= sets if isinstance(node, ast.AugAssign) else set()
    uses |= {part.attr for part in parts if isinstance(part, ast.Attribute)}
    lines = range(node.lineno, max(node.lineno, last) + 1)
    return Step(lines, kind, code, frozenset(uses), frozenset(sets), within, block)


def _changed(node: ast.AST) -> str:
    match node:
        case ast.Name(name, ast.Store()) | ast.arg(name):
            return name
        case ast.Subscript(ctx=ast.Store() | ast.Del()) | ast.Attribute(ctx=ast.Store()):
            return _root(node)
        case ast.Call(ast.Attribute(owner, method)) if method in _CHANGING:
            return _root(owner)
    return ""


def _root(node: ast.AST) -> str:
    while isinstance(node, ast.Subscript | ast.Attribute):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def _describe(node: ast.stmt, calls: set[str], sets: set[str]) -> tuple[Kind, str]:
    match node:
        case ast.FunctionDef(name) | ast.ClassDef(name):
            return "define", name
        case ast.If(test) | ast.Match(test):
            return "branch", ast.unparse(test)
        case ast.While(test) | ast.For(_, test):
            return "loop", ast.unparse(test)
        case ast.Return(value):
            return "return", ast.unparse(value) if value else ""
        case ast.Break() | ast.Continue():
            return "jump", ast.unparse(node)
        case ast.Assign([target, *_]) | ast.AugAssign(target) | ast.AnnAssign(target):
            return "read" if "input" in calls else "set", ast.unparse(target).strip("()")
    if "print" in calls:
        return "print", ""
    return ("set", min(sets)) if sets else ("do", "")
