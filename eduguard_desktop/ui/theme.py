"""Colours and type, the same on every PC whatever its desktop theme."""

from functools import cache

from PySide6.QtGui import QColor, QFont, QFontMetrics, QPalette
from PySide6.QtWidgets import QApplication

from eduguard_desktop.ui import fonts

INK, QUIET, ACCENT = "#1c2430", "#535f6e", "#0a6650"
PAPER, DESK, LINE = "#ffffff", "#f2f4f6", "#ccd3db"
CODE, ASKED, STEP, MARK = "#f1f3f6", "#e6eef9", "#e8f5ee", "#fff1b8"
FOCUS, CHOSEN, WRONG, MISS = "#e08a00", "#2f62ad", "#a3261c", "#fdecea"
FADED = "#8b95a1"
CAUTION = "#8a5300"
CURRENT = "#f5f7fa"
"""Behind the line that the cursor is on."""
FIXED = "Consolas", "DejaVu Sans Mono", "monospace"
SYNTAX = "vs"
"""The name of a Pygments style."""

_WIDGETS = f"""
QTextBrowser, QPlainTextEdit, QLineEdit, QListWidget {{
    background: {PAPER}; border: 1px solid {LINE}; border-radius: 6px; }}
QLineEdit {{ padding: 1px 6px; min-height: 32px; }}
QComboBox {{ padding: 5px; combobox-popup: 0; }}
QComboBox QListView::item {{ padding: 4px; }}
QComboBox QListView::item:selected {{ background: {ASKED}; color: {INK}; }}
QTextBrowser:focus, QPlainTextEdit:focus, QLineEdit:focus, QListWidget:focus {{
    border-color: {ACCENT}; }}
QListWidget::item {{ padding: 8px; border-bottom: 1px solid {CODE}; }}
QListWidget::item:selected {{ background: {ASKED}; color: {INK}; }}
QPushButton {{
    background: {PAPER}; border: 2px solid {LINE}; border-radius: 6px; padding: 6px 14px; }}
QPushButton[primary="true"] {{ background: {ACCENT}; border-color: {ACCENT}; color: {PAPER}; }}
QPushButton[small="true"] {{ padding: 3px 10px; }}
QPushButton:checked {{ background: {ASKED}; border-color: {CHOSEN}; color: {INK}; }}
QPushButton:focus {{ border-color: {FOCUS}; }}
QPushButton:disabled {{ background: {DESK}; border-color: {LINE}; color: {FADED}; }}
QToolButton[role="language"] {{
    background: {PAPER}; border: 1px solid {LINE}; border-radius: 6px; padding: 1px 8px; }}
QToolButton[role="language"]:hover {{ border-color: {QUIET}; }}
QToolButton[role="language"]:checked {{ background: {ASKED}; border-color: {CHOSEN}; }}
QLabel[role="heading"] {{ font-size: 13pt; font-weight: 600; }}
QLabel[role="quiet"] {{ color: {QUIET}; font-size: 10pt; }}
QFrame[role="card"] {{ background: {PAPER}; border: 1px solid {ACCENT}; border-radius: 6px; }}
QFrame[role="notice"] {{ background: #fff8e1; border: 1px solid #e3c96b; border-radius: 6px; }}
QFrame[role="trouble"] {{ background: {MISS}; border: 1px solid {WRONG}; border-radius: 6px; }}
QFrame[role="card"] QProgressBar {{ background: {LINE}; border: none; border-radius: 4px; }}
QFrame[role="card"] QProgressBar::chunk {{ background: {ACCENT}; border-radius: 4px; }}
QMenu {{ background: {PAPER}; border: 1px solid {LINE}; padding: 3px; }}
QMenu::item {{ padding: 4px 24px 4px 12px; }}
QMenu::item:selected {{ background: {ASKED}; color: {INK}; }}
QMenu::item:disabled {{ color: {FADED}; }}
QMenu::indicator {{ left: 6px; }}
QHeaderView::section {{
    background: {CODE}; border: none; border-bottom: 1px solid {LINE}; padding: 3px 6px; }}
QFileDialog #sidebar {{ min-width: 130px; }}
QTabWidget::pane {{ border: none; border-top: 1px solid {LINE}; }}
QTabBar::tab {{ padding: 7px 22px; border-bottom: 3px solid transparent; color: {QUIET}; }}
QTabBar::tab:selected {{ border-bottom-color: {ACCENT}; color: {INK}; background: {PAPER}; }}
QTabBar::tab:selected:focus {{ border-bottom-color: {FOCUS}; }}
QScrollArea, QTreeWidget {{ background: {PAPER}; border: 1px solid {LINE}; border-radius: 6px; }}
QScrollArea {{ padding: 2px; }}
QScrollArea:focus, QTreeWidget:focus {{ border-color: {ACCENT}; }}
QTreeWidget::item {{ padding: 4px 0; }}
QTreeWidget[role="variables"]::item {{ padding: 1px 4px; }}
QTreeWidget::item:selected {{ background: {ASKED}; color: {INK}; }}
QFrame[role="sheet"] {{ background: {PAPER}; }}
QFrame[role="option"], QFrame[role="tile"] {{
    background: {PAPER}; border: 2px solid {LINE}; border-radius: 6px; }}
QFrame[role="option"]:hover, QFrame[role="tile"]:hover {{ border-color: {QUIET}; }}
QFrame[role="bin"] {{ background: {DESK}; border: 2px dashed {LINE}; border-radius: 6px; }}
QFrame[role][lit="true"] {{ background: {ASKED}; border-color: {CHOSEN}; }}
QFrame[role="tile"]:focus {{ border-color: {FOCUS}; }}
QLabel[role="badge"] {{ background: {QUIET}; color: {PAPER}; border-radius: 12px; }}
QFrame[role="option"] QAbstractButton {{ border: none; border-bottom: 2px solid transparent; }}
QFrame[role="option"] QAbstractButton:focus {{ border-bottom-color: {FOCUS}; }}
QLabel[role="right"], QLabel[role="wrong"], QLabel[role="remark"] {{
    border-radius: 6px; background: {ASKED}; }}
QLabel[role="right"] {{ background: {STEP}; color: {ACCENT}; }}
QLabel[role="wrong"] {{ background: {MISS}; color: {WRONG}; }}
QLabel[role="strong"] {{ font-weight: 600; }}
QFrame[role="plain"], QTableView[role="listing"] {{
    background: {PAPER}; border: 1px solid {LINE}; border-radius: 6px; }}
QTableView[role="listing"]:focus {{ border-color: {ACCENT}; }}
QTableView[role="listing"]::item {{ padding: 0 5px; }}
QTableView[role="listing"]::item:selected {{ background: {ASKED}; color: {INK}; }}
QPushButton[role="step"] {{ background: transparent; border-color: transparent; }}
QPushButton[role="step"]:hover {{ border-color: {LINE}; }}
QPushButton[role="step"]:checked {{ background: {PAPER}; border-color: {ACCENT}; }}
QPushButton[role="step"]:focus {{ border-color: {FOCUS}; }}
QProgressBar[role="meter"] {{ background: {LINE}; border: none; border-radius: 4px; }}
QProgressBar[role="meter"]::chunk {{ background: {ACCENT}; border-radius: 4px; }}
"""


def apply(application: QApplication) -> None:
    application.setStyle("Fusion")
    palette = QPalette(QColor(DESK), QColor(DESK))
    role = QPalette.ColorRole
    for part, colour in {
        role.WindowText: INK,
        role.Text: INK,
        role.Base: PAPER,
        role.Link: ACCENT,
        role.Highlight: ACCENT,
        role.HighlightedText: PAPER,
        role.PlaceholderText: QUIET,
    }.items():
        palette.setColor(part, QColor(colour))
    application.setPalette(palette)
    font = application.font()
    font.setPointSize(11)
    application.setFont(fonts.with_bangla(font))
    application.setStyleSheet(f'{_WIDGETS}*[role="code"] {{ font-family: {_fixed_families()}; }}')


@cache
def fixed_font() -> QFont:
    font = QFont(list(FIXED), 11)
    font.setStyleHint(QFont.StyleHint.Monospace)
    return fonts.with_bangla(font)


def line_height(font: QFont) -> int:
    """Pixels for a line in either script."""
    return QFontMetrics(font).size(0, "Aকু").height()


def _fixed_families() -> str:
    return ", ".join(f"'{family}'" for family in fixed_font().families())


def page_style() -> str:
    """For rich text. Lines are as far apart as those that mix the two scripts need."""
    return f"""
    code, pre {{ font-family: {_fixed_families()}; font-size: 10pt; }}
    code {{ background: {CODE}; white-space: pre-wrap; }}
    pre {{ margin: 0; white-space: pre-wrap; }}
    p {{ margin-top: 0; margin-bottom: 9px; line-height: 23px; }}
    .quiet {{ color: {QUIET}; font-size: 10pt; line-height: 20px; }}
    """
