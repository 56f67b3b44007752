"""Writes small PDFs, for the tests that read them."""

FONTS = {"body": "Helvetica", "bold": "Helvetica-Bold", "mono": "Courier", "bijoy": "SutonnyMJ"}
PICTURE = "q 500 0 0 700 50 50 cm BI /W 2 /H 1 /BPC 8 /CS /G /F /AHx ID 40C0> EI Q"
SLIDE = (960, 540)


def text(x, y, words, font="body", size=11, before=""):
    """`y` is down from the top of the page."""
    drawn = words.encode("cp1252").hex()
    return f"q {before} BT /{font} {size} Tf {x} {-y} Td <{drawn}> Tj ET Q"


def column(x, y, lines, font="body", size=11):
    return " ".join(text(x, y + at * size * 1.2, s, font, size) for at, s in enumerate(lines) if s)


def table(x, y, rows, width=110, ruled=True):
    cells = [
        (x + across * width, y + down * 20, cell)
        for down, row in enumerate(rows)
        for across, cell in enumerate(row)
    ]
    rules = [f"{left} {-top} {width} -20 re S" for left, top, _ in cells if ruled]
    return " ".join([*rules, *(text(left + 4, top + 14, s) for left, top, s in cells if s)])


def pdf(*pages, size=(612, 792), page_keys="", trailer=""):
    """Each page is a list of things to draw."""
    fonts = "".join(
        f"/{key} << /Type /Font /Subtype /Type1 /BaseFont /{name} /Encoding /WinAnsiEncoding >>"
        for key, name in FONTS.items()
    )
    fonts += (
        "/glyphs << /Type /Font /Subtype /Type0 /BaseFont /Odd /Encoding /Identity-H "
        "/DescendantFonts [<< /Type /Font /Subtype /CIDFontType2 /BaseFont /Odd /DW 500 >>] >>"
    )
    kids = " ".join(f"{3 + 2 * at} 0 R" for at in range(len(pages)))
    objects = ["<< /Type /Catalog /Pages 2 0 R >>"]
    objects.append(f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>")
    for drawn in pages:
        stream = " ".join(s if s == PICTURE else f"q 1 0 0 1 0 {size[1]} cm {s} Q" for s in drawn)
        objects.append(
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 {size[0]} {size[1]}] {page_keys} "
            f"/Resources << /Font << {fonts} >> >> /Contents {len(objects) + 2} 0 R >>"
        )
        objects.append(f"<< /Length {len(stream)} >>\nstream\n{stream}\nendstream")
    file, places = "%PDF-1.7\n", []
    for number, body in enumerate(objects, 1):
        places.append(f"{len(file):010} 00000 n \n")
        file += f"{number} 0 obj\n{body}\nendobj\n"
    index = f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n{''.join(places)}"
    end = f"trailer\n<< /Size {len(objects) + 1} /Root 1 0 R {trailer} >>\nstartxref\n{len(file)}"
    return f"{file}{index}{end}\n%%EOF\n".encode()
