"""Takes each page's words, rules and pictures from PDFium."""

import ctypes
import math
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from threading import Lock
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from eduguard_desktop.engine.authoring.readers import office
from eduguard_desktop.engine.authoring.readers.model import Unreadable
from eduguard_desktop.engine.authoring.readers.paged import runs
from eduguard_desktop.engine.authoring.readers.paged.model import Box
from eduguard_desktop.engine.authoring.readers.paged.pdf_model import Font, Page, Word
from eduguard_desktop.engine.text.bangla import bijoy
from eduguard_desktop.translation import tr

MAX_PAGES, MAX_LETTERS, MAX_PAGE_LETTERS = 1000, 3_000_000, 50_000
MAX_RULES, MAX_STROKES = 8000, 20_000
"""On one page, for its tables to be looked for."""
MAX_SEGMENTS = 500
"""A path with more is a drawing, and no table's grid."""
FAINT = 12
"""Of 255: the least difference in shade that can be seen."""

_pdfium = Lock()
"""PDFium must not be called from two threads at once."""
_LINE_END_HYPHENS = (0x2, 0xFFFE)


def read(data: bytes) -> list[Page]:
    with _pdfium, closing(_opened(data)) as document:
        if len(document) > MAX_PAGES:
            raise Unreadable(tr("It has over {limit} pages. Split it up.", limit=MAX_PAGES))
        fonts: dict[str, Font] = {}
        pages, letters = [], 0
        for number in range(1, len(document) + 1):
            pages.append(_page(document, number, fonts))
            letters += sum(len(word.text) for word in pages[-1].words)
            if letters > MAX_LETTERS:
                raise Unreadable(tr("It holds too much text. Split it up."))
        return pages


def _opened(data: bytes) -> Any:
    if b"%PDF-" not in data[:1024]:
        raise Unreadable(tr("It is not a PDF file. Open it and save it as PDF."))
    if b"%%EOF" not in data.rstrip(b"\0 \r\n")[-4096:]:
        raise office.damaged()  # PDFium would give what is left as if it were the whole.
    try:
        return pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        is_locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise office.locked() if is_locked else office.damaged() from error


def _page(document: Any, number: int, fonts: dict[str, Font]) -> Page:
    try:
        with closing(document[number - 1]) as page, closing(page.get_textpage()) as text:
            if text.count_chars() <= MAX_PAGE_LETTERS:
                return _Reader(page, text.raw, fonts).read(number)
    except pdfium.PdfiumError:
        return Page(number, is_damaged=True)
    return Page(number, is_damaged=True)


@dataclass(frozen=True)
class _Style:
    font: Font
    size: float
    angle: int
    is_white: bool
    is_unpainted: bool


@dataclass
class _Piece:
    """Letters drawn in one go, with no space among them."""

    style: _Style
    first: int
    after_space: bool
    letters: list[str] = field(default_factory=list)
    before_space: bool = False


@dataclass
class _Reader:
    page: Any
    text: Any
    fonts: dict[str, Font]

    def read(self, number: int) -> Page:
        """Turned so that most of its text is level. The rest is stamps and watermarks."""
        pieces = self._pieces()
        angles = Counter(piece.style.angle for piece in pieces if not piece.style.angle % 90)
        angle = max(angles, key=angles.__getitem__, default=0)
        turn = pdfium.PdfMatrix().rotate(angle).scale(1, -1)
        left, top, right, bottom = turn.on_rect(*self.page.get_bbox())
        turn = turn.translate(-left, -top)
        found = Page(number, right - left, bottom - top)
        self._draw(found, turn)
        level = [piece for piece in pieces if piece.style.angle == angle]
        found.words = [self._word(piece, turn.get()) for piece in level]
        shades = self._shades(found, angle) if any(p.style.is_white for p in level) else None
        bounds = Box(0, 0, found.width, found.height)
        for piece, word in zip(level, found.words, strict=True):
            word.is_hidden = (
                not bounds.holds(word.right if word.left < 0 else word.left, word.base)
                or (piece.style.is_unpainted and not found.is_pictured(word))
                or (piece.style.is_white and _is_flat(shades, word, found))
            )
        return found

    def _pieces(self) -> list[_Piece]:
        pieces: list[_Piece] = []
        styles: dict[bytes, _Style] = {}
        drawn, spaced = b"", False
        for at in range(raw.FPDFText_CountChars(self.text)):
            code = raw.FPDFText_GetUnicode(self.text, at)
            letter = "-" if code in _LINE_END_HYPHENS else chr(min(code, 0x10FFFF) or 0xFFFD)
            if letter in " \t\r\n\xa0":
                drawn = b""
                if pieces and not raw.FPDFText_IsGenerated(self.text, at):
                    pieces[-1].before_space = spaced = True
                continue
            owner = raw.FPDFText_GetTextObject(self.text, at)
            if (key := bytes(owner)) != drawn:
                if key not in styles:
                    styles[key] = self._style(at, owner)
                pieces.append(_Piece(styles[key], at, spaced))
                drawn, spaced = key, False
            pieces[-1].letters.append(letter)
        return pieces

    def _style(self, at: int, owner: Any) -> _Style:
        label, flags, matrix = ctypes.create_string_buffer(256), ctypes.c_int(), raw.FS_MATRIX()
        raw.FPDFText_GetFontInfo(self.text, at, label, len(label), flags)
        raw.FPDFText_GetMatrix(self.text, at, matrix)
        name = label.value.decode(errors="replace")
        if name not in self.fonts:
            is_mono = bool(runs.MONO_FONT.search(name))
            self.fonts[name] = Font(name, is_mono, bijoy.is_font(name))
        colour = [ctypes.c_uint(255 * (channel == 3)) for channel in range(4)]
        raw.FPDFText_GetFillColor(self.text, at, *colour)
        mode = raw.FPDFTextObj_GetTextRenderMode(owner)
        scale = abs(matrix.a * matrix.d - matrix.b * matrix.c) / (
            math.hypot(matrix.a, matrix.b) or 1
        )
        return _Style(
            self.fonts[name],
            max(abs(raw.FPDFText_GetFontSize(self.text, at)) * scale, 0.1),
            round(math.degrees(math.atan2(matrix.b, matrix.a)) / 10) * 10 % 360,
            min(channel.value for channel in colour[:3]) > 255 - FAINT,
            mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE or not colour[3].value,
        )

    def _word(self, piece: _Piece, turn: tuple[float, ...]) -> Word:
        a, b, c, d, e, f = turn
        x, y, box = ctypes.c_double(), ctypes.c_double(), raw.FS_RECTF()
        raw.FPDFText_GetCharOrigin(self.text, piece.first, x, y)
        raw.FPDFText_GetLooseCharBox(self.text, piece.first + len(piece.letters) - 1, box)
        right = max(a * box.left + c * box.top, a * box.right + c * box.bottom) + e
        font, text = piece.style.font, "".join(piece.letters)
        has_codes = font.is_bijoy or not font.name  # As a bitmap font's are, those are letters.
        if not has_codes and raw.FPDFText_HasUnicodeMapError(self.text, piece.first) == 1:
            text = "\ufffd" * len(text)
        elif not text.isascii():  # Beyond 16 bits, a letter can come in halves.
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        left, base = a * x.value + c * y.value + e, b * x.value + d * y.value + f
        spaces = piece.after_space, piece.before_space
        return Word(text, left, max(left, right), base, piece.style.size, font, *spaces)

    def _draw(self, found: Page, turn: Any) -> None:
        """Note its pictures, and the level and upright lines that may be a table's."""
        outer = [turn]
        for drawn in self.page.get_objects(max_depth=6):
            if drawn.type == raw.FPDF_PAGEOBJ_FORM:
                outer[drawn.level + 1 :] = [drawn.get_matrix().multiply(outer[drawn.level])]
            elif drawn.type == raw.FPDF_PAGEOBJ_IMAGE:
                found.pictures.append(Box(*outer[drawn.level].on_rect(*drawn.get_bounds())))
            elif drawn.type == raw.FPDF_PAGEOBJ_PATH:
                count = raw.FPDFPath_CountSegments(drawn)
                found.strokes += count
                if count <= MAX_SEGMENTS and found.strokes <= MAX_STROKES:
                    found.rules += _rules(drawn, drawn.get_matrix().multiply(outer[drawn.level]))
        if len(found.rules) > MAX_RULES:
            found.rules = []

    def _shades(self, found: Page, angle: int) -> Any:
        """The page as it is seen, in grey."""
        rotation = (angle - self.page.get_rotation()) % 360
        scale = 800 / max(found.width, found.height, 1)
        seen = self.page.render(scale, rotation, grayscale=True, draw_annots=False)
        with closing(seen):
            return seen.to_numpy().copy()


def _is_flat(shades: Any, word: Word, page: Page) -> bool:
    """Whether the place where it lies is all one shade."""
    scale = len(shades) / max(page.height, 1)
    edges = word.left, word.base - 0.7 * word.size, word.right, word.base + 0.2 * word.size
    left, top, right, bottom = (max(0, round(edge * scale)) for edge in edges)
    place = shades[top : bottom + 1, left : right + 1]
    return bool(place.size and place.max() - place.min() < FAINT)


def _rules(path: Any, matrix: Any) -> Iterator[Box]:
    x, y = ctypes.c_float(), ctypes.c_float()
    last = (0.0, 0.0)
    for at in range(raw.FPDFPath_CountSegments(path)):
        segment = raw.FPDFPath_GetPathSegment(path, at)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        point = matrix.on_point(x.value, y.value)
        if raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_LINETO:
            thin, long = sorted(abs(here - there) for here, there in zip(point, last, strict=True))
            if thin < 1 and long > 4:
                yield Box(*point, *point).around(Box(*last, *last))
        last = point
