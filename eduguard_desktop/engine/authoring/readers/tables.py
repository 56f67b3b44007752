"""Turns a table's cells into blocks."""

from collections.abc import Iterator, Sequence

from eduguard_desktop.engine.course.model import Block, Form


def rows(cells: Sequence[Sequence[str]], page: int = 0) -> Iterator[Block]:
    """The first row is the header, unless it is blank or the only one. Blank rows are dropped and
    short ones filled up. A row's text names each cell's column, so that it is understood alone."""
    width = max(map(len, cells), default=0)
    if not width:
        return
    header, *body = [(*map(str.strip, row), *[""] * (width - len(row))) for row in cells]
    body = [row for row in body if any(row)]
    if any(header):
        text = ", ".join(filter(None, header))
        yield Block(Form.ROW, text, level=1 if body else 0, cells=header, page=page)
    for row in body:
        pairs = zip(header, row, strict=True)
        text = "; ".join(f"{name}: {cell}" if name else cell for name, cell in pairs if cell)
        yield Block(Form.ROW, text, cells=row, page=page)
