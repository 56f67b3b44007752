"""The words that a teacher's learners use for English terms."""

from functools import partial

from PySide6.QtWidgets import QWidget

from eduguard_desktop.engine.authoring.studio import rules
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.teacher.studio.listing import Cell, Listing
from eduguard_desktop.ui.teacher.studio.parts import column, line, row
from eduguard_desktop.ui.teacher.studio.session import Session
from eduguard_desktop.ui.widgets import Label, button, give_shortcut


class Glossary(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._corrected = session, ""
        self.term = line(tr("English term"))
        self.forms = line(tr("Your learners' words for it, with commas between"))
        self.save = button(tr("Save the term"), self._save)
        self.edit = button(tr("Edit…"), self._correct, small=True)
        self.remove = button(tr("Remove"), self._remove, small=True)
        self.list = Listing(tr("Glossary"), [760], self._cells)
        about = tr(
            "The tutor knows the usual Bangla for programming terms. Add the words that your own "
            "learners use, in Bangla or in English letters."
        )
        entry = row((self.term, 1), (self.forms, 2), self.save)
        ends = row(self.edit, self.remove, None)
        self.setLayout(layout := column(Label(about), entry, (self.list, 1), ends))
        layout.setContentsMargins(0, 8, 0, 0)
        self.term.returnPressed.connect(self.forms.setFocus)
        self.term.textChanged.connect(self._typed)
        self.forms.returnPressed.connect(self._save)
        self.list.chosen.connect(self._offer)
        self.list.activated.connect(self._correct)
        give_shortcut(self.list, "Del", self._remove)
        session.saved.connect(self._show)

    def _show(self) -> None:
        self.list.show_groups({"": sorted(self._session.manifest.glossary, key=str.casefold)})

    def _typed(self, term: str) -> None:
        """Emptying the box starts a new term, which must not replace the one being edited."""
        if not term:
            self._corrected = ""

    def _offer(self) -> None:
        self.edit.setEnabled(len(self.list.picked()) == 1)
        self.remove.setEnabled(bool(self.list.picked()))

    def _cells(self, term: str) -> list[Cell]:
        return [Cell(term), Cell(", ".join(self._session.manifest.glossary.get(term, ())))]

    def _correct(self) -> None:
        for term in self.list.picked()[:1]:
            self._corrected = term
            for box, cell in zip((self.term, self.forms), self._cells(term), strict=True):
                box.setText(cell.text)
            self.forms.setFocus()

    def _save(self) -> None:
        """What was typed stays in the boxes if it is refused."""
        typed, project = (self.term.text(), self.forms.text()), self._session.project
        was = self._corrected

        def saved(_: None) -> None:
            if typed == (self.term.text(), self.forms.text()):
                self.forms.clear()
                self.term.clear()
                self.term.setFocus()
            self._session.changed.emit()

        self._session.save(lambda _: rules.set_term(project, *typed, instead_of=was), saved)
        self._session.refresh()

    def _remove(self) -> None:
        self._session.change(partial(rules.remove_terms, terms=self.list.picked()))
