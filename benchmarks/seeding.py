"""Puts one logic fault into a correct Python program. It shares no code with the fault finder."""

import ast
import copy
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from random import Random

type Options = Iterator[tuple[ast.AST, ast.AST | list[ast.stmt]]]
"""Each is a node, and what could stand in its place."""

_SIMPLE = (ast.Assign, ast.AugAssign, ast.Expr, ast.Break, ast.Continue, ast.Return)
_MIXED_UP = (
    ("min", "max", "sum", "len"),
    ("sorted", "list", "set", "tuple"),
    ("int", "float", "round", "abs"),
    ("append", "extend", "remove"),
    ("upper", "lower", "title"),
    ("keys", "values", "items"),
    ("index", "count"),
    ("sort", "reverse"),
)


def _all[T](tree: ast.AST, kind: type[T]) -> list[T]:
    return [node for node in ast.walk(tree) if isinstance(node, kind)]


def _with[T: ast.AST](node: T, **fields: object) -> T:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _blocks(tree: ast.AST) -> Iterator[list[ast.stmt]]:
    for node in _all(tree, ast.stmt):
        yield from filter(None, (getattr(node, "body", []), getattr(node, "orelse", [])))


def _variables(tree: ast.AST) -> list[str]:
    stored = {name.id for name in _all(tree, ast.Name) if isinstance(name.ctx, ast.Store)}
    return sorted(stored | {parameter.arg for parameter in _all(tree, ast.arg)})


def wrong_comparison(tree: ast.AST) -> Options:
    for node in _all(tree, ast.Compare):
        member = isinstance(node.ops[0], ast.In | ast.NotIn)
        orders = (ast.Lt(), ast.LtE(), ast.Gt(), ast.GtE(), ast.Eq(), ast.NotEq())
        for op in (ast.In(), ast.NotIn()) if member else orders:
            yield node, _with(node, ops=[op, *node.ops[1:]])


def wrong_operator(tree: ast.AST) -> Options:
    for node in (*_all(tree, ast.BinOp), *_all(tree, ast.AugAssign)):
        for op in (ast.Add(), ast.Sub(), ast.Mult(), ast.Div(), ast.FloorDiv(), ast.Mod()):
            yield node, _with(node, op=op)
    for both in _all(tree, ast.BoolOp):
        yield both, _with(both, op=ast.Or() if isinstance(both.op, ast.And) else ast.And())


def off_by_one(tree: ast.AST) -> Options:
    for node in _all(tree, ast.Constant):
        if type(node.value) is int:
            yield from ((node, ast.Constant(node.value + by)) for by in (1, -1))
    for call in _all(tree, ast.Call):
        if ast.unparse(call.func) in ("range", "len"):
            bound = call.args[-1] if ast.unparse(call.func) == "range" else call
            for op in (ast.Add(), ast.Sub()):
                yield bound, ast.BinOp(copy.copy(bound), op, ast.Constant(1))


def wrong_constant(tree: ast.AST) -> Options:
    for node in _all(tree, ast.Constant):
        match node.value:
            case bool(value):
                yield node, ast.Constant(not value)
            case int(value) | float(value):
                yield from ((node, ast.Constant(n)) for n in (value + 3, value * 10, value + 7))
            case str(value):
                yield from ((node, ast.Constant(s)) for s in (value[1:], value + " "))


def wrong_variable(tree: ast.AST) -> Options:
    names = _variables(tree)
    for node in _all(tree, ast.Name):
        if node.id in names:
            yield from ((node, _with(node, id=other)) for other in names)


def wrong_function(tree: ast.AST) -> Options:
    for call in _all(tree, ast.Call):
        field = "attr" if isinstance(call.func, ast.Attribute) else "id"
        for family in _MIXED_UP:
            if getattr(call.func, field, "") in family:
                yield from ((call.func, _with(call.func, **{field: name})) for name in family)


def missing_part(tree: ast.AST) -> Options:
    for node in ast.walk(tree):
        match node:
            case ast.BinOp(left, _, right):
                yield from ((node, left), (node, right))
            case ast.BoolOp(_, parts) | ast.Call(_, parts):
                yield from ((node, part) for part in parts)
            case ast.UnaryOp(_, part) | ast.Subscript(part):
                yield node, part


def wrong_expression(tree: ast.AST) -> Options:
    found = [*_all(tree, ast.BinOp), *_all(tree, ast.Subscript), *_all(tree, ast.Call)]
    whole = [statement.value for statement in _all(tree, ast.Expr)]
    parts = [node for node in found if node not in whole]
    yield from ((node, copy.deepcopy(other)) for node in parts for other in parts)


def overwritten_total(tree: ast.AST) -> Options:
    for node in _all(tree, ast.AugAssign):
        yield node, ast.Assign([node.target], node.value, lineno=0)


def missing_statement(tree: ast.AST) -> Options:
    for block in _blocks(tree):
        yield from ((node, []) for node in block if isinstance(node, _SIMPLE) and len(block) > 1)


def extra_statement(tree: ast.AST) -> Options:
    simple = [node for node in _all(tree, ast.stmt) if isinstance(node, _SIMPLE)]
    for node in simple:
        for other in (*simple, ast.Break()):
            yield node, [copy.copy(node), copy.deepcopy(other)]


def misplaced_statement(tree: ast.AST) -> Options:
    """A statement moves past its neighbour, into it, or out of the end of it."""
    owners: list[ast.FunctionDef | ast.For | ast.While] = [*_all(tree, ast.FunctionDef)]
    owners += _all(tree, ast.For)
    owners += _all(tree, ast.While)
    for owner in owners:
        for at, (one, two) in enumerate(zip(owner.body, owner.body[1:], strict=False)):
            moves: list[list[ast.stmt]] = []
            if isinstance(one, _SIMPLE) and isinstance(two, _SIMPLE):
                moves.append([two, one])
            if isinstance(two, ast.For | ast.While) and isinstance(one, _SIMPLE):
                moves.append([_with(two, body=[one, *two.body])])
            if isinstance(one, ast.For | ast.While | ast.If) and isinstance(two, _SIMPLE):
                moves.append([_with(one, body=[*one.body, two])])
            if isinstance(one, ast.For | ast.While | ast.If) and len(one.body) > 1:
                moves.append([_with(one, body=one.body[:-1]), one.body[-1], two])
            for moved in moves:
                yield owner, _with(owner, body=[*owner.body[:at], *moved, *owner.body[at + 2 :]])


KINDS: tuple[Callable[[ast.AST], Options], ...] = (
    wrong_comparison,
    wrong_operator,
    off_by_one,
    wrong_constant,
    wrong_variable,
    wrong_function,
    missing_part,
    wrong_expression,
    overwritten_total,
    missing_statement,
    extra_statement,
    misplaced_statement,
)


def seeded(source: str, kind: Callable[[ast.AST], Options], random: Random) -> str | None:
    """`source`, as `ast.unparse` writes it, with a fault of this kind if it has a place for one."""
    tree = ast.parse(source)
    if not (options := list(kind(tree))):
        return None
    old, new = random.choice(options)

    class Replace(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> object:
            return new if node is old else self.generic_visit(node)

    replaced = Replace().visit(tree)
    assert isinstance(replaced, ast.AST)
    return ast.unparse(replaced)


def changed_lines(right: str, wrong: str) -> set[int]:
    """The lines of `wrong` that differ. Where one is only missing, those on either side of it."""
    lines = wrong.split("\n")
    changes = SequenceMatcher(None, right.split("\n"), lines, autojunk=False).get_opcodes()
    spans = [(start, end) for tag, _, _, start, end in changes if tag != "equal"]
    changed = {number + 1 for start, end in spans for number in range(start, end)}
    return changed or {n for start, _ in spans for n in (start, start + 1) if 0 < n <= len(lines)}
