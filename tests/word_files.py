"""Makes Word files from their markup."""

import io
import zipfile
from xml.sax.saxutils import escape

import docx
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

_SPACES = nsdecls("w", "r", "m", "a") + (
    ' xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)
PICTURE = "<w:r><w:drawing><a:blip/></w:drawing></w:r>"


def run(text, look="", font=""):
    look += f'<w:rFonts w:ascii="{font}" w:hAnsi="{font}"/>' if font else ""
    space = '<w:t xml:space="preserve">'
    text = escape(text).replace("\t", f"</w:t><w:tab/>{space}")
    text = text.replace("\n", f"</w:t><w:br/>{space}")
    return f"<w:r><w:rPr>{look}</w:rPr>{space}{text}</w:t></w:r>"


def para(*runs, form="", style="", listed=None):
    form += f'<w:pStyle w:val="{style}"/>' if style else ""
    if listed:
        form += f'<w:numPr><w:ilvl w:val="{listed[1]}"/><w:numId w:val="{listed[0]}"/></w:numPr>'
    inner = "".join(one if one.startswith(("<w:", "<m:")) else run(one) for one in runs)
    return f"<w:p><w:pPr>{form}</w:pPr>{inner}</w:p>"


def table(*rows):
    def cell(one):
        if one.startswith("<w:tc>"):
            return one
        return f"<w:tc>{one if one.startswith('<w:') else para(one)}</w:tc>"

    return "<w:tbl>" + "".join(f"<w:tr>{''.join(map(cell, r))}</w:tr>" for r in rows) + "</w:tbl>"


def level(at, form, text, start=1, more=""):
    form = f'"{form}"' if form.isascii() else f'"custom" w:format="{form}"'
    return (
        f'<w:lvl w:ilvl="{at}"><w:start w:val="{start}"/><w:numFmt w:val={form}/>'
        f'<w:lvlText w:val="{text}"/>{more}</w:lvl>'
    )


def pattern(number, *levels):
    """A list, and with `number + 1` one that starts it again."""
    named = f'<w:abstractNumId w:val="{number}"/>'
    again = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride>'
    return (
        f'<w:abstractNum w:abstractNumId="{number}">{"".join(levels)}</w:abstractNum>'
        f'<w:num w:numId="{number}">{named}</w:num>'
        f'<w:num w:numId="{number + 1}">{named}{again}</w:num>'
    )


def repacked(data, change):
    """With `change` made to the bytes of each part."""
    saved = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(saved, "w") as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)))
    return saved.getvalue()


def document(*body, numbering="", styles="", font=None):
    made = docx.Document()
    made.styles["Normal"].font.name = font
    for parent, markup in (
        (made.element.body, "".join(body)),
        (made.part.numbering_part.element, numbering),
        (made.styles.element, styles),
    ):
        parent.extend(list(parse_xml(f"<w:body {_SPACES}>{markup}</w:body>")))
    saved = io.BytesIO()
    made.save(saved)
    return saved.getvalue()
