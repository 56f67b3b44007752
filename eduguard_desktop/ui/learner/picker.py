"""Chooses a question: by topic, from a list, or as the previous or the next."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from eduguard_desktop.engine.course.items import Item
from eduguard_desktop.ui import live
from eduguard_desktop.ui.learner.outline import Entry, Outline, State
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.widgets import Chooser, button, give_keys, retitle
from eduguard_desktop.values import History


class Picker(QWidget):
    chosen = Signal(Entry)
    jumped = Signal()
    """A shortcut chose the question, so the keyboard is free to go to its answer."""

    def __init__(self) -> None:
        super().__init__()
        self.topics = Chooser(tr("Topic"))
        self.questions = Chooser(tr("Question"))
        self.questions.view().setMinimumWidth(600)
        self.previous = button(tr("‹ Previous"), lambda: self._step(-1))
        self.next = button(tr("Next ›"), lambda: self._step(1))
        give_keys(self.previous, "Alt+P", tr("Go to the previous question"))
        give_keys(self.next, "Alt+N", tr("Go to the next question"))
        self.topics.activated.connect(self._choose_topic)
        self.questions.activated.connect(self._choose_question)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.topics, 1)
        row.addWidget(self.questions, 1)
        row.addWidget(self.previous)
        row.addWidget(self.next)
        self.use(Outline(), {})
        live.follow(self, self._reword)

    def use(self, outline: Outline, progress: dict[Item, History]) -> None:
        self._outline, self._progress = outline, progress
        self._listed: list[Entry] = []
        self._number = 0
        self.topics.clear()
        self.questions.clear()
        self.topics.addItems(self._headings())

    def point_at(self, entry: Entry) -> None:
        self._number = entry.number
        if self._listed is not (topic := self._outline.topics[entry.topic]):
            self._listed = topic
            self.topics.setCurrentIndex(list(self._outline.topics).index(entry.topic))
            self.questions.clear()
            self.questions.addItems([self._row(each) for each in topic])
        self.questions.setCurrentIndex(entry.number - topic[0].number)
        self.previous.setEnabled(entry.number > 1)
        self.next.setEnabled(entry.number < len(self._outline.entries))

    def note(self, progress: dict[Item, History]) -> None:
        before, self._progress = self._progress, progress
        for at, entry in enumerate(self._listed):
            if before[entry.item] != progress[entry.item]:
                self.questions.setItemText(at, self._row(entry))

    def first_untried(self, among: list[Entry]) -> Entry:
        return next((e for e in among if not self._progress[e.item].attempts), among[0])

    def _reword(self) -> None:
        retitle(self.topics, self._headings())
        retitle(self.questions, map(self._row, self._listed))

    def _headings(self) -> list[str]:
        return [live.now(entries[0].heading) for entries in self._outline.topics.values()]

    def _row(self, entry: Entry) -> str:
        state = State.of(self._progress[entry.item])
        return f"{live.number(entry.number)}. {state.words} — {entry.opening}"

    def _step(self, step: int) -> None:
        by_shortcut = not (self.previous.hasFocus() or self.next.hasFocus())
        self.chosen.emit(self._outline.entries[self._number - 1 + step])
        if by_shortcut:
            self.jumped.emit()

    def _choose_topic(self, index: int) -> None:
        self.chosen.emit(self.first_untried(list(self._outline.topics.values())[index]))

    def _choose_question(self, index: int) -> None:
        self.chosen.emit(self._listed[index])
