"""The form for a question that is answered with a program."""

from typing import override

from PySide6.QtWidgets import QHBoxLayout

from eduguard_desktop.engine.authoring.written import Case, Written
from eduguard_desktop.ui import live, theme
from eduguard_desktop.ui.learner.code.editor import Editor
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.teacher.questions.fields import Code, Picker, tick
from eduguard_desktop.ui.teacher.questions.forms.base import Form, title
from eduguard_desktop.ui.teacher.questions.rows import TOOL, TOP, Row, Rows
from eduguard_desktop.ui.widgets import Label

_LANGUAGES = {"python": "Python", "c": "C"}
_WIDTHS = 2, 1, 1
_TICK_WIDTH = 90


class CaseRow(Row[Case]):
    def __init__(self, case: Case) -> None:
        super().__init__()
        self.code = Code(tr("Code to run"), case.code)
        self.typed = Code(tr("Typed input"), case.typed)
        self.expected = Code(tr("Should print"), case.expected)
        for field, width in zip((self.code, self.typed, self.expected), _WIDTHS, strict=True):
            field.changed.connect(self.changed)
            self.line.addWidget(field, width, TOP)
        self.hidden = tick(tr("Hidden"), on=case.hidden)
        self.hidden.setFixedSize(_TICK_WIDTH, 32)
        self.hidden.toggled.connect(self.changed)
        self.line.addWidget(self.hidden, 0, TOP)
        self.setFocusProxy(self.code)

    @override
    def value(self) -> Case:
        return Case(
            typed=self.typed.text(),
            code=self.code.text(),
            expected=self.expected.text(),
            hidden=self.hidden.isChecked(),
        )


def _headings() -> QHBoxLayout:
    row = QHBoxLayout()
    names = tr("Code to run"), tr("Typed input"), tr("Should print")
    for name, width in zip(names, _WIDTHS, strict=True):
        row.addWidget(Label(name), width)
    row.addSpacing(_TICK_WIDTH + TOOL.width())
    return row


class ProgramForm(Form):
    def __init__(self, written: Written) -> None:
        guide = tr(
            "Each test gives the learner's program some input, or runs your code after it, such "
            "as a line that prints what a function returns. Tests that are not hidden are shown "
            "as examples."
        )
        super().__init__(tr("Tests"), guide)
        self.tests = Rows(CaseRow, Case(), tr("Add a test"), moves=False)
        self.tests.load(written.tests)
        self.language = Picker(tr("Programming language"))
        for language, name in _LANGUAGES.items():
            self.language.addItem(name, language)
        self.language.setCurrentIndex(self.language.findData(written.language))
        self.echoes = tick(tr("Typed input also appears in the output"), on=written.echoes)
        settings = QHBoxLayout()
        settings.addWidget(self.language)
        settings.addWidget(self.echoes)
        settings.addStretch()
        self.column.addLayout(_headings())
        self.column.addWidget(self.tests)
        self.column.addLayout(settings)
        self.echoes.setVisible(written.language == "python")
        self.solution = self._editor(tr("Your solution"), written.solution)
        self.column.addWidget(
            Label(
                tr("The check before signing runs the tests on it. Tab indents, and F6 moves on."),
                "quiet",
            )
        )
        self.starter = self._editor(tr("Code that the learner starts with"), written.starter)
        self.language.currentIndexChanged.connect(self._switch)
        self.tests.changed.connect(self.changed)
        self.echoes.toggled.connect(self.changed)

    @override
    def fields(self) -> dict[str, object]:
        return {
            "language": self.language.currentData(),
            "tests": self.tests.values(),
            "echoes": self.echoes.isChecked(),
            "solution": self.solution.toPlainText(),
            "starter": self.starter.toPlainText(),
        }

    def _editor(self, name: str, source: str) -> Editor:
        editor = Editor(self.language.currentData())
        editor.load(source, editor.language)
        live.put(editor, accessibleName=name, placeholderText=tr("Optional"))

        def fit() -> None:
            lines = min(max(editor.blockCount() + 1, 4), 18)
            editor.setFixedHeight(lines * theme.line_height(editor.font()) + 12)

        fit()
        editor.edited.connect(fit)
        editor.edited.connect(self.changed)
        self.column.addWidget(title(name))
        self.column.addWidget(editor)
        return editor

    def _switch(self) -> None:
        language = self.language.currentData()
        for editor in (self.solution, self.starter):
            editor.load(editor.toPlainText(), language)
        self.echoes.setVisible(language == "python")
        self.changed.emit()
