"""Cuts the working of an item's code into small questions, in the order that it runs.

They ask for values and state none.
"""

import ast
from collections.abc import Iterator

from eduguard_desktop.engine.text.code import parse
from eduguard_desktop.translation import later, tr

LONGEST = 70
_PLAIN = (ast.Constant, ast.Name, ast.List, ast.Tuple, ast.Dict, ast.UnaryOp)


def questions(code: str) -> Iterator[str]:
    tree = parse(code)
    defined = [n for n in ast.walk(tree) if isinstance(n, ast.FunctionDef)] if tree else []
    for statement in tree.body if tree else ():
        if not isinstance(statement, ast.FunctionDef | ast.ClassDef):
            texts = (*_calls(statement, defined, code), *_on(statement, code))
            yield from (text for text in texts if "``" not in text)


def _on(statement: ast.stmt, code: str) -> Iterator[str]:
    match statement:
        case ast.For() | ast.While():
            header, names = _header(statement, code), _changed(statement)
            if names:
                text = later("Do just the first pass of `{code}`. Write down {names} at its end.")
                yield tr(text, code=header, names=names)
                text = later("Carry on with `{code}`, a row per pass. Which pass is its last? Why?")
                yield tr(text, code=header)
            else:
                yield tr("List the passes of `{code}`. What gets printed on each?", code=header)
        case ast.If(test):
            text = later(
                "Replace each name of `{code}` with its value at that point. What does it come to?"
            )
            yield tr(text, code=_source(test, code))
        case ast.Assign([ast.Name(name)], value) if not isinstance(value, _PLAIN):
            yield from _parts(value, code)
            text = later("Stop just after `{code}`. What exactly does `{name}` hold?")
            yield tr(text, code=_source(statement, code), name=name)
        case (
            ast.Assign([ast.Subscript(ast.Name(name))])
            | ast.AugAssign(ast.Name(name))
            | ast.Expr(ast.Call(ast.Attribute(ast.Name(name))))
        ) if code.count("\n"):
            text = later("Write out `{name}` just before `{code}`, then just after. What differs?")
            yield tr(text, code=_source(statement, code), name=name)
        case ast.Expr(ast.Call(ast.Name("print"), arguments)):
            for argument in arguments:
                yield from _parts(argument, code)
            if any(isinstance(node, ast.Name) for a in arguments for node in ast.walk(a)):
                text = later(
                    "Last, rewrite `{code}` with each name replaced by what it holds by then."
                )
                yield tr(text, code=_source(statement, code))
        case ast.Expr(value):
            yield from _parts(value, code)


def _parts(whole: ast.expr, code: str) -> Iterator[str]:
    """The first piece of an expression that Python works out."""
    inner = [c for c in ast.iter_child_nodes(whole) if isinstance(c, ast.expr)]
    inner = [c.value if isinstance(c, ast.Attribute) else c for c in inner]
    part = next((child for child in inner if not isinstance(child, (*_PLAIN, ast.Slice))), None)
    if part and not isinstance(whole, ast.ListComp):
        deeper = next(_parts(part, code), None)
        text = later(
            "Work out `{part}` by itself. Put its value back into `{whole}`. What is left to do?"
        )
        yield from [deeper] if deeper else []
        yield tr(text, part=_source(part, code), whole=_source(whole, code))


def _calls(statement: ast.stmt, defined: list[ast.FunctionDef], code: str) -> Iterator[str]:
    """Takes each function out of `defined` once it has been asked about."""
    for call in (node for node in ast.walk(statement) if isinstance(node, ast.Call)):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
        for function in [each for each in defined if each.name == name]:
            defined.remove(function)
            names = ", ".join(f"`{argument.arg}`" for argument in function.args.args)
            text = later(
                "Follow the call `{code}` line by line. What is handed back to the caller?"
            )
            if names:
                text = later(
                    "Follow the call `{code}`. Write down {names}, then what gets handed back."
                )
            yield tr(text, code=_source(call, code), names=names)


def _changed(loop: ast.stmt) -> str:
    stored = (n for n in ast.walk(loop) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store))
    names = list(dict.fromkeys(node.id for node in stored))
    return (
        ", ".join(f"`{name}`" for name in names[:4])
        if len(names) > isinstance(loop, ast.For)
        else ""
    )


def _header(statement: ast.stmt, code: str) -> str:
    line = code.split("\n")[statement.lineno - 1].strip().rstrip(":")
    return line if len(line) <= LONGEST and "`" not in line else ""


def _source(node: ast.AST, code: str) -> str:
    """Nothing, if it is too long to quote."""
    text = ast.get_source_segment(code, node) or ""
    return text if len(text) <= LONGEST and not {"\n", "`"} & set(text) else ""
