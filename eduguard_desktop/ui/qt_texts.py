"""Bangla for Qt's own buttons, menus and dialogs, for which Qt ships none."""

from typing import override

from PySide6.QtCore import QTranslator

from eduguard_desktop import catalogs, translation
from eduguard_desktop.values import Language

_KEY_NAMES = "QShortcut"
"""The context in which Qt names keys. They stay as they are printed on the keyboard."""


class QtTexts(QTranslator):
    """It stays installed in English too, since Qt's threads may be asking it at any time."""

    @override
    def isEmpty(self) -> bool:
        return False

    @override
    def translate(
        self, context: str, text: str, disambiguation: str | None = None, n: int = -1
    ) -> str | None:
        if translation.language() is not Language.BANGLA or context == _KEY_NAMES:
            return None
        forms = catalogs.bangla().texts.get(text)
        return forms[-1] if forms else None
