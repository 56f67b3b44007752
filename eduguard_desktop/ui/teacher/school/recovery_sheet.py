"""The sheet with the school's recovery code, on the screen, on paper and as a PDF."""

from html import escape
from itertools import batched
from pathlib import Path

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QPagedPaintDevice, QPageSize, QPdfWriter, QTextDocument
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog, QFileDialog, QVBoxLayout, QWidget

from eduguard_desktop.engine.school import sticks
from eduguard_desktop.engine.school.roll import Roll
from eduguard_desktop.errors import Problem, in_words
from eduguard_desktop.ui import dialogs, live, theme
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.teacher.school.pieces import row
from eduguard_desktop.ui.widgets import Label, Page, button

_ACROSS = 7


class RecoverySheet(QWidget):
    def __init__(self, roll: Roll, code: str, onward: QWidget) -> None:
        """`onward` is the button that leaves it."""
        super().__init__()
        self._roll, self._code = roll, code
        self._printer: QPrinter | None = None
        self.page, self.status = Page(tr("Recovery sheet")), Label()
        self.page.setMinimumHeight(450)
        self.status.setText(tr("Print this sheet, or copy the code by hand."))
        self.print_button = button(tr("&Print…"), self._choose_printer, primary=True)
        self.save_button = button(tr("&Save as PDF…"), self._choose_file)
        actions = row(self.print_button, self.save_button)
        actions.addWidget(onward)
        layout = QVBoxLayout(self)
        layout.addWidget(self.page, 1)
        layout.addWidget(self.status)
        layout.addLayout(actions)
        self.setFocusProxy(self.print_button)
        live.follow(self, lambda: self.page.setHtml(self._html()))

    def _choose_printer(self) -> None:
        self._printer = printer = self._printer or QPrinter(QPrinter.PrinterMode.HighResolution)
        dialog = QPrintDialog(printer, self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.accepted.connect(lambda: self._print(printer))
        QDialog.open(dialog)  # Its own `open` demands a slot's name.

    def _print(self, printer: QPrinter) -> None:
        self._draw(printer)
        if printer.printerState() is QPrinter.PrinterState.Error:
            self.status.setText(tr("It could not be printed. Check the printer, or save a PDF."))
        else:
            self.status.setText(tr("It has gone to the printer. Fetch it at once."))

    def _choose_file(self) -> None:
        chooser = dialogs.file_chooser(self, tr("Save the recovery sheet"), self._save)
        chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        live.follow(chooser, lambda: chooser.setNameFilter(tr("PDF file (*.pdf)")))
        chooser.setDefaultSuffix("pdf")
        chooser.selectFile("eduguard-recovery.pdf")
        chooser.open()

    def _save(self, path: Path) -> None:
        """Qt does not say why a file cannot be written, so it draws into memory."""
        memory = QBuffer()
        memory.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(memory)
        writer.setPageSize(QPageSize.PageSizeId.A4)
        self._draw(writer)
        try:
            sticks.save(path, bytes(memory.data().data()), is_secret=True)
        except (Problem, OSError) as error:
            self.status.setText(live.known(in_words(error)))
        else:
            self.status.setText(tr("Saved as {path}. Print it, then delete the file.", path=path))

    def _draw(self, paper: QPagedPaintDevice) -> None:
        document = QTextDocument()
        document.setDefaultStyleSheet(theme.page_style())
        document.setHtml(self._html())
        document.print_(paper)

    def _html(self) -> str:
        cells = (
            f'<td align="center"><span class="quiet">{live.number(n)}</span><br>'
            f'<code style="font-size: 16pt; background: {theme.PAPER}">{group}</code></td>'
            for n, group in enumerate(self._code.split("-"), 1)
        )
        rows = "".join(f"<tr>{''.join(some)}</tr>" for some in batched(cells, _ACROSS))
        fingerprint = tr("Fingerprint: {fingerprint}", fingerprint=self._roll.fingerprint)
        keep = tr(
            "Lock this sheet away, and never keep it on the stick with the school file. Whoever "
            "has this code can do all that the school's passphrase does."
        )
        use = tr(
            "If the passphrase is forgotten, open EduGuard on a staff PC and choose “Use the "
            "school's passphrase”, then “It is forgotten”. Type the groups in order, without "
            "the small numbers above them."
        )
        return (
            f"<h2>{escape(tr('EduGuard recovery sheet'))}</h2>"
            f"<h3>{escape(self._roll.charter.name)}</h3><p>{escape(fingerprint)}</p>"
            f"<h3>{escape(tr('Recovery code'))}</h3>"
            f'<table width="99%" border="1" cellpadding="6" style="border-collapse: collapse">'
            f'{rows}</table><p style="margin-top: 14px">{escape(keep)}</p><p>{escape(use)}</p>'
        )
