"""Finds text typed in Bijoy, which reads as Latin gibberish (`Avwg` for আমি), and converts it."""

import re

from eduguard_desktop.engine.text.bangla.bijoy_glyphs import converted

__all__ = ["converted", "is_font", "repaired"]

_FONT = re.compile(
    r"(?:[A-Z]{6}\+)?(?:[a-z ]{3,40}?(?<!(?-i:O))(?<!sutonnyo)mj|sutonny ?(?:ii|p)?)"
    r"(?:[-,_ ]*(?:bold|italic|oblique|regular|normal|roman|light|mt|ps|\d))*",
    re.I,
)


def is_font(name: str) -> bool:
    """Bijoy's fonts end in MJ, and their Unicode versions in OMJ."""
    return bool(_FONT.fullmatch(name.strip("\"'/ ")))


def repaired(text: str) -> str:
    lines = text.split("\n")
    return "\n".join(converted(s) if len(re.findall("[†‡][K-Z_`a-q]", s)) > 1 else s for s in lines)
