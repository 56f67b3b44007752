"""Small edits to a Python program, of the kinds that undo beginners' slips."""

import ast
import copy
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from eduguard_desktop.engine.diagnosis import questions
from eduguard_desktop.engine.diagnosis.python_outline import blocks, called
from eduguard_desktop.engine.diagnosis.search import LIKELY, POSSIBLE, REMOTE, Edit
from eduguard_desktop.engine.text.code import parse

type _Options = Iterator[tuple[ast.AST, float]]

_OPERATORS: tuple[tuple[type[ast.AST], ...], ...] = (
    (ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq),
    (ast.In, ast.NotIn),
    (ast.Is, ast.IsNot, ast.Eq),
    (ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod),
    (ast.And, ast.Or),
    (ast.BitAnd, ast.BitOr, ast.BitXor),
    (ast.LShift, ast.RShift),
)
_CONFUSED = ("min max", "int float", "append extend", "upper lower", "keys values", "any all")
_COMPOUND = (ast.If, ast.For, ast.While)
_SIMPLE = (ast.Assign, ast.AugAssign, ast.Expr, ast.Return, ast.Break, ast.Continue)


def edits(source: str) -> Iterator[Edit]:
    """Their positions count bytes, as the syntax tree's do."""
    if not (tree := parse(source)):
        return
    lines = source.encode().split(b"\n")
    starts = [0, *accumulate(len(line) + 1 for line in lines)]
    for part in tree.body:
        names = _variables(part if isinstance(part, ast.FunctionDef) else tree)
        for parent in (tree, *ast.walk(part)):
            for node in [part] if parent is tree else ast.iter_child_nodes(parent):
                if isinstance(node, ast.expr | ast.stmt) and not _in_text(parent):
                    yield from _replacements(node, parent, names, starts)
    for node in ast.walk(tree):
        for block in blocks(node):
            yield from _moves(block, lines, starts)


def _in_text(parent: ast.AST) -> bool:
    return isinstance(parent, ast.JoinedStr | ast.pattern)


def _variables(scope: ast.AST) -> list[str]:
    nodes = list(ast.walk(scope))
    stored = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    return sorted(stored | {node.arg for node in nodes if isinstance(node, ast.arg)})


def _replacements(
    node: ast.expr | ast.stmt, parent: ast.AST, names: Sequence[str], starts: Sequence[int]
) -> Iterator[Edit]:
    start = starts[node.lineno - 1] + node.col_offset
    end = starts[(node.end_lineno or node.lineno) - 1] + (node.end_col_offset or 0)
    options = (*_operators(node), *_values(node, names), *_shapes(node), *_in_place(node, parent))
    for new, weight in options:
        text = ast.unparse(new)
        enclosed = isinstance(new, ast.expr) and not isinstance(new, ast.Slice)
        yield Edit((node.lineno,), weight, start, end, f"({text})" if enclosed else text)


def _with(node: ast.AST, **fields: object) -> ast.AST:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _siblings(op: ast.AST) -> list[ast.AST]:
    family = next((family for family in _OPERATORS if type(op) in family), ())
    return [other() for other in family if other is not type(op)]


def _operators(node: ast.AST) -> _Options:
    match node:
        case ast.Compare(_, [op, *rest]):
            yield from ((_with(node, ops=[other, *rest]), LIKELY) for other in _siblings(op))
        case ast.BinOp(op=op) | ast.AugAssign(op=op) | ast.BoolOp(op=op):
            yield from ((_with(node, op=other), LIKELY) for other in _siblings(op))


def _values(node: ast.AST, names: Sequence[str]) -> _Options:
    match node:
        case ast.Constant(bool(value)):
            yield ast.Constant(not value), LIKELY
        case ast.Constant(int(value) | float(value)):
            yield from ((ast.Constant(value + by), LIKELY) for by in (1, -1))
            usual = {0, 1, 2, 10} - {value - 1, value, value + 1}
            yield from ((ast.Constant(other), POSSIBLE) for other in sorted(usual))
            yield from ((ast.Name(other), REMOTE) for other in names)
        case ast.Constant(str(value)) if value:
            yield ast.Constant(value.strip() if value != value.strip() else ""), POSSIBLE
        case ast.Name(name) if name in names:
            yield from ((ast.Name(other), POSSIBLE) for other in names if other != name)
        case ast.Name(name) | ast.Attribute(_, name):
            for pair in (pair.split() for pair in _CONFUSED if name in pair.split()):
                other = pair[name == pair[0]]
                yield _with(node, id=other, attr=other), LIKELY


def _shapes(node: ast.AST) -> _Options:
    match node:
        case ast.BinOp(left, op, right):
            yield from ((left, POSSIBLE), (right, REMOTE), (ast.BinOp(right, op, left), POSSIBLE))
        case ast.BoolOp(_, parts):
            yield from ((part, REMOTE) for part in parts)
        case ast.UnaryOp(_, part):
            yield part, POSSIBLE
        case ast.Assign([ast.Name() | ast.Subscript() as target], value):
            yield from (
                (ast.AugAssign(target, op, value), LIKELY) for op in (ast.Add(), ast.Mult())
            )
        case ast.AugAssign(target, _, value):
            yield ast.Assign([target], value, lineno=0), POSSIBLE
        case ast.Expr(ast.Call(ast.Name("print"), [value])):
            yield ast.Return(value), LIKELY
        case ast.Break():
            yield ast.Continue(), POSSIBLE
    if isinstance(node, _SIMPLE):
        yield ast.Pass(), POSSIBLE


def _in_place(node: ast.AST, parent: ast.AST) -> _Options:
    """Edits that suit where `node` stands: a bound is off by one, a test is the wrong way round."""
    if not isinstance(node, ast.expr) or isinstance(node, ast.Constant | ast.Slice | ast.Tuple):
        return
    ranged = isinstance(parent, ast.Call) and called(parent) == "range" and node in parent.args
    placed = isinstance(parent, ast.Slice) or getattr(parent, "slice", None) is node
    if ranged or placed or called(node) == "len":
        for op in (ast.Add(), ast.Sub()):
            yield ast.BinOp(node, op, ast.Constant(1)), POSSIBLE
    if getattr(parent, "test", None) is node:
        yield ast.UnaryOp(ast.Not(), node), POSSIBLE


def _moves(block: list[ast.stmt], lines: Sequence[bytes], starts: Sequence[int]) -> Iterator[Edit]:
    """A statement changes places with its neighbour, or moves into or out of it."""

    def text(first: int, last: int | None, shift: int = 0) -> str:
        moved = (b" " * shift + line[max(-shift, 0) :] for line in lines[first - 1 : last])
        return b"".join(line + b"\n" for line in moved).decode(errors="replace")

    def whole(node: ast.stmt, beside: ast.stmt) -> str:
        return text(node.lineno, node.end_lineno, beside.col_offset - node.col_offset)

    def edit(moved: Sequence[ast.stmt], first: int, last: int | None, new: str) -> Edit:
        span = starts[first - 1], starts[last or first]
        return Edit(tuple(node.lineno for node in moved), POSSIBLE, *span, new, questions.placed())

    for one, two in pairwise(block):
        if isinstance(one, _SIMPLE) and isinstance(two, _SIMPLE):
            yield edit([one, two], one.lineno, two.end_lineno, whole(two, one) + whole(one, one))
        if isinstance(one, _COMPOUND):
            yield edit([two], two.lineno, two.end_lineno, whole(two, one.body[0]))
    for node in block:
        if isinstance(node, _COMPOUND) and len(inner := node.orelse or node.body) > 1:
            top, last = node.body[0], inner[-1]
            yield edit([last], last.lineno, last.end_lineno, whole(last, node))
            lifted = whole(top, node) + text(node.lineno, top.lineno - 1)
            yield edit([top], node.lineno, top.end_lineno, lifted)
