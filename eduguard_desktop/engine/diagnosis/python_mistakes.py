"""The shapes of mistakes in Python that both the fault finder and the misconceptions look for.
Each of those narrows them to what it can be sure of."""

import ast

from eduguard_desktop.engine.diagnosis.python_names import Names
from eduguard_desktop.engine.diagnosis.python_outline import IN_PLACE

TEXT_METHODS = frozenset("upper lower title capitalize strip lstrip rstrip replace".split())
"""Methods that give back a new string, and are often taken to change their own."""
NUMBERS_ONLY = (ast.Sub, ast.Div, ast.FloorDiv, ast.Pow)
"""Operators that mean nothing for text."""


def lone_constants(node: ast.AST) -> list[ast.Constant]:
    """As the `2` is in `a == 1 or 2`."""
    match node:
        case ast.BoolOp(_, [ast.Compare(), *others]):
            return [other for other in others if isinstance(other, ast.Constant)]
    return []


def reads_at_length(node: ast.AST) -> bool:
    """As `a[len(a)]` does."""
    match node:
        case ast.Subscript(items, ast.Call(ast.Name("len"), [measured]), ast.Load()):
            return ast.unparse(items) == ast.unparse(measured)
    return False


def valueless_method(node: ast.AST, names: Names) -> str:
    """The method's name, if `node` calls a built-in one that gives back nothing."""
    match node:
        case ast.Call(ast.Attribute(_, method)) if method in IN_PLACE - {"add", "update"}:
            return "" if method in names.functions else method
    return ""


def gives_value(function: ast.FunctionDef) -> bool:
    giving = ast.Return | ast.Yield | ast.YieldFrom
    return any(isinstance(node, giving) and node.value for node in ast.walk(function))
