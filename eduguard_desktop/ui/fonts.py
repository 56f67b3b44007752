"""Has all Bangla drawn in the font that is shipped, which shapes its conjuncts."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase, QFontInfo, QRawFont

from eduguard_desktop import paths

BANGLA = "Noto Sans Bengali"


def with_bangla(font: QFont) -> QFont:
    """The Bangla font has digits and punctuation too, so it comes first only where it must."""
    register()
    own, made = QFontInfo(font).family(), QFont(font)
    has_its_own = QRawFont.fromFont(font).supportsCharacter(ord("ক"))
    made.setFamilies(list(dict.fromkeys([BANGLA, own] if has_its_own else [own, BANGLA])))
    return made


@cache
def register() -> list[int]:
    """Qt's id for each file, or -1 for one that it cannot read."""
    files = sorted(paths.shipped("i18n", "fonts").glob("*.ttf"))
    return [QFontDatabase.addApplicationFontFromData(file.read_bytes()) for file in files]
