"""Runs the scraps of C that a sentence can hold, so that claims about them are checked by a run."""

from collections.abc import Sequence
from dataclasses import dataclass

import regex

from eduguard_desktop.engine.sandbox.programs import Input, Run, Sandboxes

_CONSTANT = r"(?:[-+*/%<>=!&|() ]|\d+(?:\.\d+)?|'[^'\\]')+"
_PRINTS = regex.compile(rf'printf\("[^"]*"(?:,{_CONSTANT})*\)')
_SHOW = 'printf(_Generic(({0}), double: "%.15g f", default: "%d"), ({0}));'


@dataclass(frozen=True)
class CFragments:
    sandboxes: Sandboxes

    def run(self, code: str, setup: Sequence[str] = ()) -> Run:
        """Only constants are run: what a name holds in C depends on a type that is not known."""
        prints = _PRINTS.fullmatch(code)
        if not (prints or regex.fullmatch(_CONSTANT, code)) or not self.sandboxes.is_ready("c"):
            return Run(error="Unsupported")
        body = f"{code};" if prints else _SHOW.format(code)
        [run] = self.sandboxes.run("c", f"#include <stdio.h>\nint main() {{ {body} }}", [Input()])
        if run.error or run.limit:
            return Run(error="Unsupported")
        if prints:
            return Run(output=run.output, value=run.output)
        number, _, is_float = run.output.partition(" ")
        return Run(value=repr(float(number)) if is_float else number)
