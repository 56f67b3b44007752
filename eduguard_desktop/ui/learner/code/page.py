"""The Code tab: a program of the learner's own in each language."""

from PySide6.QtWidgets import QComboBox, QVBoxLayout, QWidget

from eduguard_desktop.engine.practice.drafts import Place
from eduguard_desktop.ui import live
from eduguard_desktop.ui.learner.autosave import Autosave
from eduguard_desktop.ui.learner.code.runner import Runner
from eduguard_desktop.ui.learner.code.workbench import Workbench, keys_guide
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.widgets import Label

_NAMES = {"python": "Python", "c": "C"}
_STARTERS = {
    "python": 'print("Hello!")\n',
    "c": '#include <stdio.h>\n\nint main(void) {\n    printf("Hello!\\n");\n    return 0;\n}\n',
}


class CodePage(QWidget):
    def __init__(self, runner: Runner, autosave: Autosave) -> None:
        super().__init__()
        self._autosave = autosave
        self.languages = QComboBox()
        live.put(self.languages, accessibleName=tr("Programming language"))
        for language, name in _NAMES.items():
            self.languages.addItem(name, language)
        self.bench = Workbench(runner)
        self.bench.offer(self.languages)
        self.languages.activated.connect(self._open)
        self.bench.editor.edited.connect(self._edited)
        layout = QVBoxLayout(self)
        layout.addWidget(self.bench, 1)
        layout.addWidget(Label(keys_guide(), "quiet"))

    def use(self, language: str) -> None:
        """Start afresh with the drafts that are being saved now."""
        self.languages.setCurrentIndex(max(self.languages.findData(language), 0))
        self._open()

    def _open(self) -> None:
        language = self.languages.currentData()
        draft = self._autosave.read(Place.scratch(language))
        self.bench.load(_STARTERS[language] if draft is None else draft, language)

    def _edited(self) -> None:
        editor = self.bench.editor
        self._autosave.note(Place.scratch(editor.language), editor.toPlainText())
