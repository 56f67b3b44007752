"""The signs of misconceptions in a Python syntax tree. Each is code that no program needs."""

import ast
from collections.abc import Iterator
from itertools import pairwise

import regex

from eduguard_desktop.engine.diagnosis.python_mistakes import (
    NUMBERS_ONLY,
    TEXT_METHODS,
    gives_value,
    lone_constants,
    reads_at_length,
    valueless_method,
)
from eduguard_desktop.engine.diagnosis.python_names import Names
from eduguard_desktop.engine.text.code import parse

_STRING_METHODS = TEXT_METHODS | {"swapcase"}
_LIST_METHODS = "append sort reverse extend insert remove".split()
_MEANT_AS_A_COPY = regex.compile(r"(?i)copy|backup|orig|saved|old|before")
_ONE_EQUALS = regex.compile(r"(?<![=!<>:+*/%-])=(?!=)")
_SCOPES = (ast.FunctionDef, ast.Lambda, ast.ClassDef)
_BITWISE = (ast.BitAnd, ast.BitOr, ast.LShift, ast.RShift, ast.Invert)


def find(source: str) -> Iterator[tuple[str, int]]:
    """Catalog ids, each with a line."""
    if (tree := parse(source)) is None:
        yield from _unparsed(source)
        return
    names = Names(tree)
    signs = (_discarded, _operation, _condition, _subscript, _assignment, _loop, _call, _name)
    for node in names.nodes:
        if isinstance(node, ast.stmt | ast.expr):
            yield from ((id, node.lineno) for sign in signs if (id := sign(node, names)))
        for block in (getattr(node, field, None) for field in ("body", "orelse")):
            pairs = pairwise(block) if isinstance(block, list) else ()
            yield from ((id, then.lineno) for first, then in pairs if (id := _pair(first, then)))


def _unparsed(source: str) -> Iterator[tuple[str, int]]:
    for number, line in enumerate(source.split("\n"), 1):
        if header := regex.fullmatch(r"\s*(?:if|elif|while)\b(.+):\s*", line):
            test = header[1].strip()
            if not parse(f"({test})") and parse(f"({_ONE_EQUALS.sub('==', test)})"):
                yield "one-equals-compares", number


def _discarded(node: ast.AST, names: Names) -> str:
    """A last line may be meant for the prompt, and one under `try` may be there to fail."""
    if not isinstance(node, ast.Expr) or names.around(node, ast.Try):
        return ""
    is_last = node is names.tree.body[-1]
    match node.value:
        case ast.Name(name) if name in names.functions and not is_last:
            return "def-runs-function"
        case ast.Name(name) if name in names.functions and len(names.reads[name]) == 1:
            return "def-runs-function"
        case _ if is_last:
            return ""
        case ast.Compare(ast.Name() | ast.Subscript(), [ast.Eq()]):
            return "two-equals-assigns"
        case ast.BinOp(ast.Name(), _, ast.Constant() | ast.Name()):
            return "expression-updates-variable"
        case ast.Call(ast.Name("int" | "float" | "str"), [ast.Name()]):
            return "conversion-changes-variable"
        case ast.Call(ast.Name("sorted"), [ast.Name()]):
            return "sorted-changes-list"
        case ast.Call(ast.Attribute(ast.Name(name), method)) if method in _STRING_METHODS:
            is_module = any(isinstance(bound, ast.alias) for bound in names.bindings[name])
            is_own = is_module or method in names.functions
            return "" if is_own else "string-method-changes-string"
    return ""


def _operation(node: ast.AST, names: Names) -> str:
    match node:
        case ast.BinOp(_, ast.BitXor(), ast.Constant(2 | 3)):
            return "" if any(isinstance(n, _BITWISE) for n in names.nodes) else "caret-is-power"
        case ast.BinOp(left, operator, right) | ast.Compare(left, [operator], [right]):
            kinds = {names.kind(left), names.kind(right)}
            numeric = isinstance(operator, NUMBERS_ONLY)
            on_text_too = isinstance(operator, ast.Mult | ast.In | ast.NotIn)
            if "input" in kinds and (numeric or ("number" in kinds and not on_text_too)):
                return "input-gives-number"
            if isinstance(operator, ast.Add) and kinds == {"text", "number"}:
                return "plus-joins-text-and-number"
        case ast.Dict(keys):
            given = [key.value for key in keys if isinstance(key, ast.Constant)]
            return "keys-can-repeat" if len(set(given)) < len(given) else ""
    return ""


def _condition(node: ast.AST, names: Names) -> str:
    match node:
        case ast.BoolOp(ast.Or(), [ast.Compare(_, [ast.Eq() | ast.NotEq()], [first]), other, *_]):
            is_test = isinstance(names.parent[node], ast.If | ast.While | ast.BoolOp)
            alike = other in lone_constants(node) and names.kind(first) == names.kind(other) != ""
            return "or-shares-comparison" if is_test and alike else ""
        case ast.If(test, orelse=[ast.If(later)]) if _covers(test, later):
            return "every-true-branch-runs"
    return ""


def _covers(first: ast.expr, later: ast.expr) -> bool:
    """Whether `later` can hold only when `first` does."""
    match first, later:
        case (
            ast.Compare(ast.Name(name), [sign], [ast.Constant(int(bound))]),
            ast.Compare(ast.Name(same), [later_sign], [ast.Constant(int(later_bound))]),
        ) if name == same:
            way = (ast.Gt, ast.GtE) if later_bound > bound else (ast.Lt, ast.LtE)
            return bound != later_bound and isinstance(sign, way) and isinstance(later_sign, way)
    return False


def _subscript(node: ast.AST, names: Names) -> str:
    match node:
        case ast.Subscript(ast.Name()) if reads_at_length(node):
            return "last-index-is-length"
        case ast.Subscript(whole, _, ast.Store()) if names.kind(whole) in ("text", "input"):
            return "strings-can-change"
        case ast.Subscript(ast.Name(name) as whole, ast.Name(index)):
            loop = names.around(node, ast.For)
            if not isinstance(loop, ast.For) or ast.unparse(loop.target) != index:
                return ""
            over, guarded = ast.unparse(loop.iter), names.around(node, ast.If, ast.For) is not loop
            if over == name and names.kind(whole) and not _holds_own_indexes(names.values(name)):
                return "for-gives-indexes"
            if over == f"range(1, len({name}) + 1)" and names.kind(whole) and not guarded:
                return "index-starts-at-one"
    return ""


def _holds_own_indexes(values: list[ast.expr]) -> bool:
    match values:
        case [ast.List(items)]:
            return all(ast.unparse(item) in map(str, range(len(items))) for item in items)
    return any(isinstance(value, ast.List | ast.ListComp) for value in values)


def _assignment(node: ast.AST, names: Names) -> str:
    match node:
        case ast.Assign([ast.Name(name)], ast.Call() as call):
            gives_none = valueless_method(call, names) in _LIST_METHODS
            is_used = names.read_after(name, node.lineno)
            return "list-method-returns-list" if gives_none and is_used else ""
        case ast.Return(ast.Call() as call) if valueless_method(call, names) in ("sort", "reverse"):
            return "list-method-returns-list"
        case ast.Assign([ast.Name(name)], ast.Name(other) as value) if names.kind(value) == "list":
            both = all(names.read_after(each, node.lineno) for each in (name, other))
            changed = any(_changes(n, names) for each in (name, other) for n in names.reads[each]
                          if n.lineno > node.lineno)  # fmt: skip
            is_copy = _MEANT_AS_A_COPY.search(f"{name} {other}") and len(names.bindings[other]) == 1
            return "assignment-copies-list" if is_copy and both and changed else ""
        case ast.FunctionDef(args=parameters, body=[*_, last]) if not gives_value(node):
            is_parameter = _rebinds(last) in (parameter.arg for parameter in parameters.args)
            return "parameter-changes-argument" if is_parameter else ""
    return ""


def _changes(name: ast.Name, names: Names) -> bool:
    match names.parent[name]:
        case ast.Attribute(_, method):
            return method in (*_LIST_METHODS, "pop", "clear")
        case ast.Subscript(whole, _, ast.Store()):
            return whole is name
    return False


def _rebinds(statement: ast.stmt) -> str:
    """The name that it points at another value. `+=` on a list changes the list itself."""
    match statement:
        case ast.Assign([ast.Name(name)]) | ast.AugAssign(
            ast.Name(name), ast.Add(), ast.Constant()
        ):
            return name
        case ast.AugAssign(ast.Name(name), ast.Sub() | ast.Div() | ast.Mult(), ast.Constant()):
            return name
    return ""


def _loop(node: ast.AST, names: Names) -> str:
    match node:
        case ast.For(body=[ast.Return()]):
            return "code-runs-after-return"
        case ast.For(ast.Name(name), ast.Name(), [*_, last]):
            while isinstance(last, ast.If) and not last.orelse:
                last = last.body[-1]
            if _rebinds(last) == name and not names.read_after(name, last.lineno):
                return "loop-variable-changes-list"
    return ""


def _call(node: ast.AST, names: Names) -> str:
    match node:
        case ast.Call(ast.Name("print"), [ast.Constant(str(text))]) if names.values(text):
            return "" if names.reads[text] else "quotes-show-variable"
        case ast.Call(ast.Name("print"), [ast.Call(ast.Attribute(whole, method))]):
            is_list = method in _LIST_METHODS and names.kind(whole) == "list"
            return "list-method-returns-list" if is_list else ""
        case ast.Call(ast.Name(name)) if function := names.functions.get(name):
            prints = any(names.around(n, ast.FunctionDef) is function for n in names.reads["print"])
            is_used = isinstance(
                names.parent[node], ast.Assign | ast.BinOp | ast.Call | ast.Compare
            )
            return "print-is-return" if prints and is_used and not gives_value(function) else ""
    return ""


def _name(node: ast.AST, names: Names) -> str:
    if not isinstance(node, ast.Name) or not isinstance(node.ctx, ast.Load):
        return ""
    if not names.is_known(node.id):
        alike = (name for name, bound in names.bindings.items() if bound and len(name) > 1)
        return "case-does-not-matter" if node.id.lower() in map(str.lower, alike) else ""
    bound = names.bindings[node.id]
    is_local = bound and all(names.around(each, ast.FunctionDef) for each in bound)
    is_outside = not names.around(node, *_SCOPES) and not isinstance(
        names.parent[node], ast.Attribute
    )
    return "locals-live-outside" if is_local and is_outside and names.values(node.id) else ""


def _pair(first: ast.stmt, then: ast.stmt) -> str:
    match first, then:
        case ast.Return(), ast.Expr(ast.Call()):
            return "code-runs-after-return"
        case ast.Assign([target], value), ast.Assign([next_target], next_value):
            are_places = all(isinstance(n, ast.Name | ast.Subscript) for n in (value, next_value))
            a, b, c, d = map(ast.unparse, (target, value, next_target, next_value))
            return "two-assignments-swap" if are_places and a == d != b == c else ""
    return ""
