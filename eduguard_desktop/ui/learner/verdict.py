"""Says what became of an attempt: right or wrong, and never more."""

from eduguard_desktop.ui import live
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.widgets import Label, restyle
from eduguard_desktop.values import History, Reply


class Verdict(Label):
    def __init__(self) -> None:
        super().__init__()
        self.setMargin(5)

    def show_reply(self, reply: Reply) -> None:
        self.say(reply.text, reply.correct, bool(reply.answer_shown))

    def show_last(self, history: History) -> None:
        correct = history.attempts[-1].correct
        texts = {
            True: tr("Your last answer was right."),
            False: tr("Your last answer was wrong."),
            None: tr("Your last answer is saved."),
        }
        self.say(texts[correct], correct, history.after_reveal(-1))

    def say(self, text: str = "", correct: bool | None = None, shown: bool = False) -> None:
        sign, role = {True: ("✓", "right"), False: ("✗", "wrong"), None: ("", "remark")}[correct]
        late = tr("This try came after the answer was shown.") if shown else ""
        self.setText(live.joined(sign, live.known(text), late))
        restyle(self, "role", role if text else "")
        self.setVisible(bool(text))
