"""The one door that every string shown to a person goes through.

The window installs Qt's translator here, so that the engine's texts are translated by Qt too
without the engine importing it.
"""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def install(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def tr(text: str, /, **values: object) -> str:
    """Translate `text`, then fill in its `{fields}`. Values are never read as templates."""
    return _translate(text).format(**values)
