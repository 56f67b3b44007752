"""An item's text, answers and gaps, written as Moodle reads them."""

import html
from collections.abc import Sequence
from decimal import Context
from fractions import Fraction

import regex

from eduguard_desktop.engine.authoring.banks import answers
from eduguard_desktop.engine.authoring.written import Filling, Part
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.items.model import Unusable
from eduguard_desktop.engine.text.sentences import CODE_SPAN

DIGITS = 60
"""Of a number whose decimals never end."""

_COLLAPSED = regex.compile(r"(?m)(?<=^| ) ")
_OPENS_GAP = regex.compile(r"\{(?=\d*+:|#)")
_ENDS_OFFER = regex.compile(r"[&<>~#{}\\\n]|^[=%]")


def as_html(text: str) -> str:
    pieces = wording.pieces(text)
    if len(pieces) == 1 and not pieces[0][1]:
        return _prose(text.strip("\n").rstrip())
    return "".join(
        f"<pre>{_escaped(piece)}</pre>" if is_code else f"<p>{_prose(piece)}</p>"
        for piece, is_code in pieces
    )


def _prose(text: str) -> str:
    def code(found: regex.Match[str]) -> str:
        """A browser would hide the spaces at its ends, so there the backticks stay."""
        return f"<code>{found[1]}</code>" if found[1] == found[1].strip() else found[0]

    spaced = _COLLAPSED.sub("&nbsp;", CODE_SPAN.sub(code, _escaped(text)))
    return spaced.replace("\n", "<br>")


def _escaped(text: str) -> str:
    return html.escape(text, quote=False)


def typed(part: Part, *, is_code: bool) -> Part:
    """As a student types it. In code, a `*` is escaped so that it stands only for itself."""
    text = wording.bare(part.text).strip()
    if is_code and (part.right or text != answers.ANYTHING):
        text = text.replace("\\*", "*").replace("*", "\\*")
    return part.model_copy(update={"text": text})


def numeric(part: Part) -> Part | None:
    """In plain decimals. `None` for a foreseen answer that is no number, which Moodle refuses."""
    if part.text == answers.ANYTHING:
        return part
    try:
        offer = answers.Offer(part.text, answers.FULL, tolerance=part.tolerance)
        (within,) = answers.right_numbers([offer])
    except Unusable:
        return None
    plain = {"text": _decimal(within.value), "tolerance": _decimal(within.tolerance)}
    return part.model_copy(update=plain)


def _decimal(number: Fraction) -> str:
    return f"{Context(prec=DIGITS).divide(number.numerator, number.denominator):f}"


def without_gaps(html_text: str) -> str:
    """So that nothing in a cloze question's own text is taken for a gap."""
    return _OPENS_GAP.sub("&#123;", html_text)


def gap(filling: Filling, parts: Sequence[Part], *, cased: bool) -> str:
    """`parts` are from `typed` or `numeric`, unless they are options."""
    kind = {
        Filling.TYPED: "SHORTANSWER_C" if cased else "SHORTANSWER",
        Filling.CHOSEN: "MULTICHOICE_S",
        Filling.NUMBER: "NUMERICAL",
    }[filling]
    return f"{{1:{kind}:{'~'.join(_offer(filling, part) for part in parts)}}}"


def _offer(filling: Filling, part: Part) -> str:
    text = _within_gap(as_html(part.text) if filling is Filling.CHOSEN else part.text)
    tolerance = f":{part.tolerance}" if part.tolerance else ""
    feedback = f"#{_within_gap(as_html(part.feedback))}" if part.feedback else ""
    return "=" * part.right + text + tolerance + feedback


def _within_gap(text: str) -> str:
    """Moodle decodes entities here, while it undoes only some escapes by backslash."""
    return _ENDS_OFFER.sub(lambda found: f"&#{ord(found[0])};", text)
