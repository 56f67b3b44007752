"""Runs inside the WebAssembly sandbox, which is sent this file's text. Standard library only."""

import ast
import contextlib
import io
import sys
import traceback
from typing import Any

OUTPUT_LIMIT = 4000


class Flood(BaseException):
    """Too much output. Not an `Exception`, so that `except Exception` does not swallow it."""


class Screen(io.StringIO):
    def write(self, text: str) -> int:
        written = super().write(text[:OUTPUT_LIMIT])
        if self.tell() > OUTPUT_LIMIT:
            raise Flood
        return written


def execute(code: str, names: dict[str, Any]) -> str | None:
    """Run `code`, and give the `repr` of its last statement if that is an expression."""
    tree = ast.parse(code, "<program>")
    last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
    exec(compile(tree, "<program>", "exec"), names)
    if not isinstance(last, ast.Expr):
        return None
    return repr(eval(compile(ast.Expression(last.value), "<program>", "eval"), names))[:500]


def main(code: str, setup: list[str], typed: str) -> dict[str, Any]:
    names: dict[str, Any] = {"__name__": "__main__"}
    for statement in setup:
        sys.stdin = io.StringIO()
        with contextlib.redirect_stdout(Screen()), contextlib.suppress(BaseException):
            execute(statement, names)
    sys.stdin, screen = io.StringIO(typed), Screen()
    found: dict[str, Any] = {}
    try:
        with contextlib.redirect_stdout(screen), contextlib.redirect_stderr(screen):
            found["value"] = execute(code, names)
    except SystemExit:
        pass
    except Flood:
        found["limit"] = "output"
    except BaseException as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == "<program>"]
        found |= {"error": type(error).__name__, "message": str(error)[:300]}
        found["line"] = lines[-1] if lines else None
        if isinstance(error, SyntaxError) and not lines:
            found |= {"message": error.msg, "line": error.lineno}
    return found | {"output": screen.getvalue()}
