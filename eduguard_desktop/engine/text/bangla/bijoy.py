"""Finds text typed in Bijoy, which reads as Latin gibberish (`Avwg` for আমি), and converts it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from eduguard_desktop.engine.text.bangla import lexicon
from eduguard_desktop.engine.text.bangla.bijoy_glyphs import converted
from eduguard_desktop.engine.text.bangla.bijoy_words import (
    LIKELY,
    WORD,
    is_english,
    is_listed,
    is_spelt,
    odds,
)
from eduguard_desktop.engine.text.code import looks_like_code

__all__ = ["converted", "is_font", "repaired", "repaired_together"]

REACH = 30
"""Lines on each side of one that is surely Bijoy, in which less evidence will do."""
SURE = 7.0
"""The odds of a word that is evidence for its line."""

_FONT = re.compile(
    r"(?:[A-Z]{6}\+)?(?:[a-z ]{3,40}?(?<!(?-i:O))(?<!sutonnyo)mj|sutonny ?(?:ii|p)?)"
    r"(?:[-,_ ]*(?:bold|italic|oblique|regular|normal|roman|light|mt|ps|\d))*",
    re.I,
)
_CUE = re.compile(
    r"[vw†‡ˆ‰©¨Öª¯š›¤ËÎ](?:(?<=[AK-Z]v)|(?<=v)[K-Zq]|(?<=w)[K-Z]"
    r"|(?<=[^vw])[A-Za-z`]|(?<=[a-zA-Z][©¨]))"
)
"""What English hardly has and Bijoy has every few words."""
_FENCE = re.compile(r"\s*(?:```|~~~)")
_DELIMITER_ROW = re.compile(r"^(?=.*--)(?=.*\|)[ :|-]++$", re.M)
_KEPT = re.compile(
    r"(?:https?://|www\.)\S+|\]\([^\s)]{0,300}\)"
    r"|</?[A-Za-z][\w.:]*(?: [\w-]+=[^<>]{0,300})?/?>|&#?\w+;"
    r"|\[(?:html|plain|markdown|moodle)\]|\\[nt]|_{2,}|\\_"
    r"|(?<![\w.†‡`-])[a-z\d_-]++\.[a-z]{1,4}\b(?![`~])"
    r"|[A-Za-z\d+/=]{40,}|(?<!\S)/[\w./-]+"
)
_SPAN = re.compile(r"(?<![\w†‡ˆ‰›`])`([^`]{1,200})(?<![†‡ˆ‰›])`(?![a-z¨ª©„~])")
_EMPHASIS = re.compile(r"(?<!\S)(_)(?![vyx~ª¨Ö«]).{1,200}?(_)(?![\w¨©†‡])")
_SAID = re.compile(r"""("[^"]*"|'[^']*')|(?:#|//|/\*).*""")
_GLUED = re.compile(r"[A-Z]?[a-z]{3,}|[A-Z]{3,}")
_LABEL = re.compile(r"(?<![^\s(>|])[K-N](?=[.)|])")
_KEY = re.compile(r"(?:(?i:answer|ans)|DËi)\s*[t:.-]*\s*\(?([K-N])\b")
_NUMBER = re.compile(r"(?<![^\s(])(?<!^)\d[\d,.]*(?=[\s)|,;?!-]|$)")
_SUMS = tuple("+*/=<>%")
_SIGNS = re.compile(r"[ÑÒÓÔÕ]|(?<![^\s\d)])t(?= |$)|(?<![^\s\d])Ð")


def is_font(name: str) -> bool:
    """Bijoy's fonts end in MJ, and their Unicode versions in OMJ."""
    return bool(_FONT.fullmatch(name.strip("\"'/ ")))


def repaired(text: str) -> str:
    """With its Bijoy converted, for text whose font is unknown. English, code and markup stay."""
    sure = list(_sure_lines(text))
    if not sure:
        return text
    near = {at for line in sure for at in range(line - REACH, line + REACH + 1)}
    labels = set(_LABEL.findall(text))
    habits = _Habits(
        has_tables=bool(_DELIMITER_ROW.search(text)),
        has_options={"K", "L"} <= labels and not re.search(r"^\s*\(?J[.)]", text, re.M),
    )
    lines, fenced = text.split("\n"), False
    for at, line in enumerate(lines):
        if _FENCE.match(line):
            fenced = not fenced
        elif at in near:
            lines[at] = _code(line) if fenced or _is_code(line) else _prose(line, habits)
    return "\n".join(lines)


def repaired_together(texts: Sequence[str]) -> list[str]:
    """For a sheet's cells, say, which alone are too short to tell by."""
    lines = iter(repaired("\n".join(texts)).split("\n"))
    return ["\n".join(islice(lines, text.count("\n") + 1)) for text in texts]


@dataclass(frozen=True)
class _Habits:
    has_tables: bool
    """If so, a bar may part cells and be no danda."""
    has_options: bool
    """If so, K to N stand for ক to ঘ."""


def _sure_lines(text: str) -> Iterator[int]:
    at = number = 0
    while cue := _CUE.search(text, at):
        start, end = text.rfind("\n", at, cue.start()) + 1 or at, text.find("\n", cue.start())
        end = len(text) if end < 0 else end
        number += text.count("\n", at, start)
        if _is_sure(text[start:end], alone=len(text) - (end - start) < 3):
            yield number
        at = end


def _is_sure(line: str, alone: bool) -> bool:
    """It takes words from the lists, or a line that is nearly all as only Bijoy would be."""
    found = WORD.findall(_KEPT.sub(" ", line))
    if not any(len(word) > 2 and _CUE.search(word) and is_spelt(word) for word in found):
        return False
    likely = [word for word in found if odds(word) > LIKELY]
    strong = {word for word in likely if odds(word) > SURE and len(word) > 2}
    listed = [word for word in strong if is_listed(word)]
    if any(len(word) > 3 and re.search("[†‡].", word[1:]) for word in listed):
        return True
    if len(likely) == len(found) and not re.search(r"[A-Za-z][\d/+=]|[\d/+=][A-Za-z]", line):
        name = len(found) == 1 and found[0].isascii() and found[0].istitle() and not alone
        return (not name and any(len(word) > 3 for word in listed)) or len(strong) + len(listed) > 2
    return len(listed) > 1 and 12 * len(likely) > len(found)


def _is_code(line: str) -> bool:
    bare = _SAID.sub('""', line[:200])
    return looks_like_code(bare) and not any(odds(word) > SURE for word in WORD.findall(bare))


def _code(line: str) -> str:
    """Only its strings and comments."""

    def said(found: re.Match[str]) -> str:
        is_bijoy = any(odds(word) > SURE for word in WORD.findall(found[0]))
        return _prose(found[0], _Habits(False, False)) if is_bijoy else found[0]

    return _SAID.sub(said, line)


def _prose(line: str, habits: _Habits) -> str:
    open_ = _masked(line)
    spans = list(_bangla(open_))
    changes = {span: converted(line[slice(*span)]) for span in spans}
    if habits.has_options:
        labels = [
            *(m.span() for m in _LABEL.finditer(open_)),
            *(m.span(1) for m in _KEY.finditer(open_)),
        ]
        changes |= {span: converted(line[slice(*span)]) for span in labels}
    if changes:
        changes |= dict(_punctuation(open_, list(changes), habits))
    pieces, at = [], 0
    for (start, end), bangla in sorted(changes.items()):
        if start >= at:
            pieces += [line[at:start], bangla]
            at = end
    return "".join([*pieces, line[at:]])


def _masked(line: str) -> str:
    """With code spans, addresses and markup blotted out, and everything in its place."""
    blotted, at = list(line), 0
    while span := _SPAN.search(line, at):
        inside = WORD.findall(span[0])
        if len(inside) > 1 and (_needs_tick(inside[0]) or _needs_tick(inside[-1])):
            at = span.start() + 1
            continue
        is_bijoy = any(odds(word) > SURE and len(word) > 3 for word in WORD.findall(span[1]))
        blotted[span.start() : span.end()] = f"\0{span[1]}\0" if is_bijoy else "\0" * len(span[0])
        at = span.end()
    for emphasis in _EMPHASIS.finditer(line):
        blotted[emphasis.start(1)] = blotted[emphasis.start(2)] = "*"
    return _KEPT.sub(lambda kept: "\0" * len(kept[0]), "".join(blotted))


def _needs_tick(word: str) -> bool:
    """Whether its backtick is the letter দ."""
    bare = word.strip("`")
    is_better = is_listed(word) or odds(word) > max(SURE, odds(bare) + 6)
    return len(bare) > 1 and odds(word) > LIKELY and is_better


def _bangla(line: str) -> Iterator[tuple[int, int]]:
    """Where its Bijoy words are. One that could be either goes with its neighbours."""
    spans = [span for word in WORD.finditer(line) for span in _parted(word)]
    weights = [odds(line[start:end]) for start, end in spans]
    for at, ((start, end), weight) in enumerate(zip(spans, weights, strict=True)):
        word, before = line[start:end], line[max(0, start - 2) : start]
        if word == "B" and before.endswith("-") and at and weights[at - 1] > LIKELY:
            weight = 1  # The stress in তা-ই.
        elif abs(weight) <= LIKELY:
            beside = [w > LIKELY for w in weights[max(0, at - 2) : at + 3] if abs(w) > LIKELY]
            is_unit = word.isupper() and len(word) > 1 and before.strip().isdigit()
            if is_unit or line.startswith(("(", "[", "="), end):
                continue
            if weight < 0:
                weight = bool(beside) and all(beside) and len(word) > 2
            else:
                weight = any(beside) if beside else len(word) > 1 and is_listed(word)
        if weight > 0:
            yield start, end


def _parted(word: re.Match[str]) -> list[tuple[int, int]]:
    """An English word may have a Bangla ending typed straight after it."""
    (start, end), whole = word.span(), word[0]
    if (english := _GLUED.match(whole)) and not is_listed(whole):
        for at in range(min(english.end(), len(whole) - 2), 2, -1):
            if odds(whole) > LIKELY and not is_english(whole[:at]):
                continue
            rest = whole[at:]
            is_bangla = is_listed(rest) or (is_spelt(rest) and lexicon.noun_ending(converted(rest)))
            if is_bangla and odds(rest) > -LIKELY and (_CUE.search(rest) or rest == "Gi"):
                return [(start, start + at), (start + at, end)]
    return [(start, end)]


def _punctuation(
    line: str, words: list[tuple[int, int]], habits: _Habits
) -> Iterator[tuple[tuple[int, int], str]]:
    """The dandas, quotes and numbers of a line with Bijoy in it. Numbers in sums stay as typed."""
    starts, ends = ({span[side] for span in words} for side in (0, 1))
    for sign in _SIGNS.finditer(line):
        if sign[0] != "t" or sign.start() - 1 in ends:
            yield sign.span(), converted(sign[0])
    for number in _NUMBER.finditer(line):
        start, end = number.span()
        after_word = start - 1 in ends and not line[end : end + 3].lstrip().startswith(_SUMS)
        if after_word or (
            end + 1 in starts and not line[max(0, start - 3) : start].rstrip().endswith(_SUMS)
        ):
            yield number.span(), converted(number[0])
    for start in starts:
        if counted := re.search(r"(?<![\w.])\d+$", line[max(0, start - 12) : start]):
            yield (start - len(counted[0]), start), converted(counted[0])
    is_row = line.lstrip().startswith("|") or (habits.has_tables and " | " in line)
    if not is_row or " | " in line:
        for bar in re.finditer(r"(?<=[^\s|])\|(?=[\s*\0)\]}\"'ÓÕ#~=]|$)|(?<=\S )\|$", line):
            if not is_row or line[bar.start() - 1] != " ":
                yield bar.span(), "।"
        for end in () if is_row else ends:
            if bar_after := re.match(r" ?\|(?!\|)", line[end : end + 3]):
                yield (end + bar_after.end() - 1, end + bar_after.end()), "।"
