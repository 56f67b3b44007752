"""Colours and type, the same on every PC whatever its desktop theme."""

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

INK, QUIET, ACCENT = "#1c2430", "#535f6e", "#0a6650"
PAPER, DESK, LINE = "#ffffff", "#f2f4f6", "#ccd3db"
CODE, ASKED, STEP, MARK = "#f1f3f6", "#e6eef9", "#e8f5ee", "#fff1b8"
FOCUS, CHOSEN, WRONG, MISS = "#e08a00", "#2f62ad", "#a3261c", "#fdecea"
CURRENT = "#f5f7fa"
"""Behind the line that the cursor is on."""
FIXED = "Consolas, 'DejaVu Sans Mono', monospace"
SYNTAX = "vs"
"""The name of a Pygments style."""

_WIDGETS = f"""
QTextBrowser, QPlainTextEdit, QLineEdit, QListWidget {{
    background: {PAPER}; border: 1px solid {LINE}; border-radius: 6px; }}
QLineEdit {{ padding: 6px; }}
QComboBox {{ padding: 5px; combobox-popup: 0; }}
QComboBox QListView::item {{ padding: 4px; }}
QComboBox QListView::item:selected {{ background: {ASKED}; color: {INK}; }}
*[role="code"] {{ font-family: {FIXED}; }}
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
QPushButton:disabled {{ background: {DESK}; border-color: {LINE}; color: #8b95a1; }}
QLabel[role="heading"] {{ font-size: 13pt; font-weight: 600; }}
QLabel[role="quiet"] {{ color: {QUIET}; font-size: 9.5pt; }}
QFrame[role="card"] {{ background: {PAPER}; border: 1px solid {ACCENT}; border-radius: 6px; }}
QFrame[role="notice"] {{ background: #fff8e1; border: 1px solid #e3c96b; border-radius: 6px; }}
QFrame[role="trouble"] {{ background: {MISS}; border: 1px solid {WRONG}; border-radius: 6px; }}
QFrame[role="card"] QProgressBar {{ background: {LINE}; border: none; border-radius: 4px; }}
QFrame[role="card"] QProgressBar::chunk {{ background: {ACCENT}; border-radius: 4px; }}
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
    application.setFont(font)
    application.setStyleSheet(_WIDGETS)


def fixed_font() -> QFont:
    font = QFont([family.strip(" '") for family in FIXED.split(",")], 11)
    font.setStyleHint(QFont.StyleHint.Monospace)
    return font


def page_style() -> str:
    """For rich text."""
    return f"""
    code, pre {{ font-family: {FIXED}; font-size: 10pt; }}
    code {{ background: {CODE}; white-space: pre-wrap; }}
    pre {{ margin: 0; white-space: pre-wrap; }}
    p {{ margin-top: 0; margin-bottom: 9px; }}
    .quiet {{ color: {QUIET}; font-size: 9.5pt; }}
    """
