"""A course in both languages, a tour of every screen, and all the text that a screen holds."""

from itertools import product
from pathlib import Path

from PySide6.QtCore import QAbstractItemModel, QEvent, Qt
from PySide6.QtGui import QAction, QTextDocumentFragment
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QTabBar,
    QTextBrowser,
    QWidget,
)

from eduguard_desktop.engine.items.program import Program
from eduguard_desktop.ui.widgets import Rich
from eduguard_desktop.values import Confidence, Mode
from tests import banks
from tests.driving import LONG
from tests.quizzing import Sample
from tests.signing_in import at_the_form, sign_up

PROGRAM = """def twice(n):
    return n * 2  # দ্বিগুণ করে

print("শুভ সকাল, বন্ধু", twice(int(input("সংখ্যা? "))))
print(1 / 0)
"""
_QUESTIONS = {
    "choice": (
        ("multichoice", "Which one repeats?", "a loop", ("a loop", "a name", "a comment")),
        ("multichoice", "কোনটি বারবার চলে?", "লুপ", ("লুপ", "নাম", "মন্তব্য")),
    ),
    "several": (
        ("multichoice", "Which can change?", ["lists", "sets"], ("lists", "sets", "strings")),
        ("multichoice", "কোনগুলো বদলায়?", ["লিস্ট", "সেট"], ("লিস্ট", "সেট", "স্ট্রিং")),
    ),
    "truth": (("truefalse", "A loop can end.", True), ("truefalse", "লুপ থামতে পারে।", True)),
    "short": (("shortanswer", "Name it.", "loop"), ("shortanswer", "এর নাম লেখো।", "লুপ")),
    "number": (("numerical", "How many?", "3"), ("numerical", "কয়টি?", "3")),
    "gaps": (
        ("cloze", "A {1:SA:=loop} can {1:MC:=repeat~sleep}.", ""),
        ("cloze", "{1:SA:=লুপ} বারবার {1:MC:=চলে~ঘুমায়}।", ""),
    ),
    "order": (
        ("ordering", "Put these in order.", ["write it", "save it", "run it"]),
        ("ordering", "ক্রমে সাজাও।", ["লেখা", "রাখা", "চালানো"]),
    ),
    "pairs": (
        ("matching", "Match these.", {"loop": "repeats", "name": "labels", "note": "is skipped"}),
        ("matching", "মেলাও।", {"লুপ": "ঘোরে", "নাম": "চেনায়", "মন্তব্য": "বাদ যায়"}),
    ),
    "groups": (
        ("matching", "Sort these.", {"list": "changes", "set": "changes", "text": "stays"}),
        ("matching", "ভাগ করো।", {"লিস্ট": "বদলায়", "সেট": "বদলায়", "লেখা": "স্থির"}),
    ),
    "essay": (("essay", "Why repeat?", "It saves work."), ("essay", "লুপ কেন লাগে?", "কাজ কমে।")),
}
_TASK = """<coderunnertype>python3</coderunnertype><answer>print(2 * int(input()))</answer>
<testcases><testcase useasexample="1"><stdin><text>2</text></stdin>
<expected><text>4</text></expected><display><text>SHOW</text></display></testcase></testcases>"""


def _bank(twin, topic, task):
    def xml(name, kind, stem, right, options=()):
        return Sample(kind, stem, right, "0", "", "", options).xml(name)

    category = f'<question type="category">{banks.text("category", topic)}</question>'
    questions = (xml(name, *twins[twin]) for name, twins in _QUESTIONS.items())
    return banks.quiz(category, *questions, banks.question("coderunner", task, _TASK, name="task"))


def _notes(title, heading, sentence):
    return f"# {title}\n\n" + "".join(f"## {heading} {n}\n\n{sentence}\n\n" for n in range(1, 41))


COURSE = {
    "course.toml": 'title = "Repeating"\ntitle_bn = "পুনরাবৃত্তি"',
    "1.md": _notes("Names", "Name", "A variable is a name for a value."),
    "2.md": _notes("Loops", "Loop", "A loop repeats its body while its condition is true. " * 4),
    "bank.xml": _bank(0, "Loops", "Print twice the input."),
    "bn/1.md": _notes("নাম", "নাম", "ভেরিয়েবল হলো একটি মানের নাম।"),
    "bn/2.md": _notes("লুপ", "লুপ", "লুপের শর্ত যতক্ষণ সত্য থাকে, ততক্ষণ তার বডি বারবার চলে। " * 4),
    "bn/bank.xml": _bank(1, "লুপ", "ইনপুটের দ্বিগুণ প্রিন্ট করো।"),
}


def tour(qtbot, window):
    """Yields each screen's name while it is on show, from a window that nobody is signed in to."""

    def until(condition):
        qtbot.waitUntil(lambda: bool(condition()), timeout=LONG)

    yield from _before_signing_in(qtbot, window.sign_in)
    sign_up(qtbot, window.sign_in, "রূপকথা চৌধুরী")
    until(lambda: window.tutor and window.models.isVisible())
    yield "consent-and-models"
    window.models.copy.click()
    yield from _dialog(window, "choose-folder")
    window.conversation.consent_card.agree.click()
    window.study.reader.query.setText("লুপ")
    window.study.reader.query.returnPressed.emit()
    yield "search"
    yield from _practice(window, until)
    yield from _code(window.study, until)
    window.study.review()
    window.study.progress.table.topLevelItem(1).setExpanded(True)
    yield "progress"
    yield from _account(window, until)


def _before_signing_in(qtbot, page):
    at_the_form(qtbot, page)
    page.form.buttons[0].click()
    qtbot.waitUntil(page.form.message.isVisible)
    yield "new-account"
    for name in ("blocked", "first_passphrase", "passphrase", "key_lost", "returning"):
        page.present(getattr(page, name))
        yield name


def _practice(window, until):
    study, page = window.study, window.study.practice
    study.practise()
    kinds = {type(entry.item.question): entry for entry in study._outline.entries[::-1]}
    for kind, entry in kinds.items():
        page.open(entry)
        page.confidence.buttons[Confidence.CERTAIN].click()
        page.check.click()
        until(lambda: not page.busy)
        yield f"answer-{kind.__name__.lower()}"
    entry = next(e for e in kinds.values() if getattr(e.item.question, "options", [()])[0])
    page.open(entry)
    page.sheet.widget.stops[0].click()
    page.check.click()
    page.help.buttons[Mode.REVEAL].click()
    yield from _dialog(window, "reveal")
    page.help.buttons[Mode.HINT].click()
    until(lambda: not window.conversation.busy)
    yield "hint"
    page.open(kinds[Program])


def _code(study, until):
    study.write_code()
    bench = study.code.bench
    bench.editor.rewrite(PROGRAM)
    bench.run.click()
    until(bench.panes.console.line.isVisible)
    bench.panes.console.line.setText("21")
    yield "console"
    bench.panes.console.line.returnPressed.emit()
    until(lambda: not bench.busy)
    yield "error"
    bench.editor.rewrite(PROGRAM.replace('int(input("সংখ্যা? "))', "21"))
    bench.step.click()
    until(lambda: not bench.busy)
    bench.panes.stepper.slider.setValue(2)
    yield "stepper"
    bench.editor.rewrite("print(“১”)")
    bench.editor.pasted.emit()
    yield "repair"


def _account(window, until):
    window.menus.show_log.emit()
    log = window.findChild(QDialog)
    until(log.export_button.isEnabled)
    yield "log"
    log.erase_button.click()
    yield from _dialog(log, "erase")
    log.export_button.click()
    yield from _dialog(log, "export")
    yield from _dialog(window, "log-again")
    window.menus.change_password.emit()
    yield from _dialog(window, "password")
    window.idle.soon.emit(True)
    yield "idle"
    window.menus.sign_out.emit()
    yield "signed-out"


def _dialog(parent, name):
    yield name
    parent.findChild(QDialog).reject()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


_PROPERTIES = "text title windowTitle toolTip placeholderText accessibleName accessibleDescription"


def texts(window, skipped=()):
    """What every widget and action would show or speak, hidden or not, but for file names."""
    for each in (window, *window.findChildren(QWidget), *window.findChildren(QAction)):
        found = _own_texts(each) if each not in skipped else ()
        yield from (text for text in found if text and Path(text) != Path.home())


def _own_texts(each):
    is_in_chooser = isinstance(each, QWidget) and isinstance(each.window(), QFileDialog)
    for name in _PROPERTIES.split():
        text = each.property(name)
        if isinstance(each, Rich) and name == "text":
            yield QTextDocumentFragment.fromHtml(text).toPlainText()
        elif not (is_in_chooser and each.inherits("QLineEdit")):
            yield text
    if isinstance(each, QTextBrowser):
        yield each.toPlainText()
    elif isinstance(each, QTabBar):
        yield from map(each.tabText, range(each.count()))
    elif isinstance(each, QAbstractItemView | QComboBox) and not is_in_chooser:
        yield from _cells(each.model(), each.rootIndex() if each.inherits("QTreeView") else None)


def _cells(model: QAbstractItemModel, under):
    parent = () if under is None else (under,)
    is_list = model.inherits("QAbstractListModel")
    columns = range(1 if is_list else model.columnCount(*parent))
    if not is_list:
        yield from (str(model.headerData(at, Qt.Orientation.Horizontal) or "") for at in columns)
    for row, column in product(range(model.rowCount(*parent)), columns):
        index = model.index(row, column, *parent)
        yield index.data()
        if parent and not column:
            yield from _cells(model, index)
