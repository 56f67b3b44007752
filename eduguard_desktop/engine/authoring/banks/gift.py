"""Reads GIFT."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import regex

from eduguard_desktop.engine.authoring.banks import answers, cloze, gift_syntax, rich
from eduguard_desktop.engine.authoring.banks.answers import Offer
from eduguard_desktop.engine.authoring.banks.gift_syntax import CATEGORY, TITLE, Span
from eduguard_desktop.engine.authoring.banks.model import Entry
from eduguard_desktop.engine.authoring.banks.rich import Rich
from eduguard_desktop.engine.items import essay, wording
from eduguard_desktop.engine.items.model import Made, Unusable
from eduguard_desktop.translation import tr

_FORMAT = regex.compile(r"\s*+\[(html|moodle|plain|markdown)\]")
_VERDICT = regex.compile(r"(?i)\s*+(?:(?P<true>T|TRUE|সত্য)|F|FALSE|মিথ্যা)\s*+(?=#|\Z)")
_OPENING = regex.compile(
    r"\{\s*+(?:[=~]|#(?!include|define)|(?i:T|TRUE|F|FALSE|সত্য|মিথ্যা)\s*+(?:#|\}[ \t.]*+$))"
    r"|(?<!\S)\{(?:T|TRUE|F|FALSE)\}(?!\S)",
    regex.M,
)
"""`{t}` in the middle of a line is more likely part of an f-string."""
_WEIGHT = regex.compile(r"[=~]?\s*+(?:%(-?[\d.,]++)%\s*+)?")
_SPACED_MARKS = regex.compile(r"(?m)=(?<=^[ \t]*=)|(?<=\s)=(?:(?!=?\s)|(?= ->))|(?<![=~])~")
_LOOSE_MARKS = regex.compile(r"(?<=\s)=(?!=\s)|(?<![=~])~")
_EVERY_MARK = regex.compile(r"[=~]")


def read(text: str) -> Iterator[Entry]:
    category = ""
    for question in gift_syntax.questions(text):
        if found := CATEGORY.match(question.raw):
            category = found[1]
        elif found := TITLE.match(question.syntax):
            name = question[found.start(1) : found.end(1)].text.strip()
            yield Entry(partial(_make, question[found.end() :]), name, category)
        else:
            yield Entry(partial(_make, question), "", category)


def _make(question: Span) -> Made:
    rich.require_short(question.raw, rich.MAX_QUESTION)
    if cloze.OPENING.search(question.raw):
        return cloze.embedded(Rich(question.raw))
    start, end = _answer_block(question.syntax)
    body, general = question[start + 1 : end].cut("####")
    before = _rich(question[:start], "moodle")
    made = _Question(before, question[end + 1 :].text, body).make()
    return answers.with_remark(made, _rich(general, before.format).remark())


def _rich(span: Span, usual: str) -> Rich:
    named = _FORMAT.match(span.syntax)
    return Rich(span[named.end() :].text, named[1]) if named else Rich(span.text, usual)


def _answer_block(syntax: str) -> tuple[int, int]:
    """Where its braces are. Any others belong to code that the teacher did not escape."""
    if "{" not in syntax:
        raise Unusable(tr("it is a description, with no answers in braces"))
    ends = _braces(syntax)
    openings = [found.start() for found in _OPENING.finditer(syntax)]
    start = openings[0] if openings else max(ends, key=ends.__getitem__, default=0)
    if start not in ends:
        raise Unusable(tr("the brace that opens its answers is not closed"))
    end = ends[start]
    if openings and openings[-1] > end:
        raise Unusable(tr("it has two sets of answers. Put a blank line between questions"))
    if syntax.count("}", end + 1) > syntax.count("{") - syntax.count("}", 0, end + 1):
        raise Unusable(tr("a brace among its answers needs a backslash before it"))
    return start, end


def _braces(syntax: str) -> dict[int, int]:
    """Where each opening brace is closed."""
    opened, ends = [], {}
    for brace in regex.finditer(r"[{}]", syntax):
        if brace[0] == "{":
            opened.append(brace.start())
        elif opened:
            ends[opened.pop()] = brace.start()
    return ends


def _split(body: Span) -> list[Span]:
    """The answers, each with its mark. The `=` of an unescaped `x = 1` or `a==b` starts none."""
    loose = regex.match(r"\s*+[=~] ", body.syntax) and "\n" not in body.syntax.strip()
    for marks in (_LOOSE_MARKS if loose else _SPACED_MARKS, _EVERY_MARK):
        starts = sorted({0, *(mark.start() for mark in marks.finditer(body.syntax))})
        spans = [body[start:end] for start, end in pairwise([*starts, len(body.raw)])]
        spans = [span for span in spans if span.raw.strip()]
        if any(_credit(span) > 0 for span in spans):
            break
    return spans


def _weighed(answer: Span) -> tuple[float, Span]:
    found = _WEIGHT.match(answer.syntax)
    usual = 0 if answer.syntax.startswith("~") else answers.FULL
    credit = answers.percent(found[1]) if found and found[1] else usual
    return credit, answer[found.end() if found else 0 :]


def _credit(answer: Span) -> float:
    return _weighed(answer)[0]


@dataclass(frozen=True)
class _Question:
    before: Rich
    after: str
    body: Span

    def make(self) -> Made:
        syntax = self.body.syntax.strip()
        if not syntax:
            return essay.make(self._stem(gap=""))
        if verdict := _VERDICT.match(self.body.syntax):
            return self._true_false(bool(verdict["true"]), self.body[verdict.end() + 1 :])
        if syntax.startswith("#"):
            return self._numerical(self.body.cut("#")[1])
        if syntax[0] not in "=~" and regex.search(r"[\n=~;]", syntax.partition("#")[0]):
            raise Unusable(tr("each of its answers must start with = or ~"))
        spans = _split(self.body)
        if any(span.syntax.startswith("~") for span in spans):
            return self._choice(spans)
        if len(spans) > 1 and all("->" in span.syntax for span in spans):
            return answers.pairs(self._stem(gap=""), [self._pair(span) for span in spans])
        return answers.typed(self._stem(), [self._offer(span, literal=True) for span in spans])

    def _stem(self, gap: str = wording.GAP) -> str:
        """Answers in the middle of the text leave a gap there."""
        before, after = self.before.source, self.after
        closes = regex.fullmatch(r"(?:\s|</\w+>|<br ?/?>)*+", after)
        if closes or (after.strip() in (".", "।") and before.rstrip().endswith(("?", ".", "।"))):
            gap, after = "", after.replace(".", "").replace("।", "")
        return Rich(f"{before}{gap}{after}".strip(" "), self.before.format).stem()

    def _true_false(self, holds: bool, feedback: Span) -> Made:
        remarks = (self._remark(span) for span in feedback.cut("#"))
        return answers.true_false(self._stem(gap=""), holds, *remarks)

    def _numerical(self, body: Span) -> Made:
        spans = [span for span in _split(body) if not regex.match(r"~\s*+#", span.syntax)]
        offers = [answers.with_tolerance(self._offer(span, literal=True)) for span in spans]
        return answers.number(self._stem(), offers)

    def _choice(self, spans: list[Span]) -> Made:
        offers = [self._offer(span) for span in spans]
        pairs = zip(spans, offers, strict=True)
        single = any(span.syntax.startswith("=") and offer.is_right for span, offer in pairs)
        return answers.choice(self._stem(), offers, several=not single)

    def _pair(self, span: Span) -> tuple[str, str]:
        entry, partner = span[1:].cut(r"\s->\s" if " -> " in span.syntax else "->")
        return _rich(entry, self.before.format).part(), Rich(partner.cut(r"\s#\s")[0].text).part()

    def _offer(self, span: Span, *, literal: bool = False) -> Offer:
        """An answer that starts with `#`, such as `#include`, is not feedback."""
        credit, rest = _weighed(span)
        answer, feedback = rest.cut(r"(?!\A)#")
        text = _rich(answer, self.before.format)
        return Offer(
            text.source.strip() if literal else text.part(), credit, self._remark(feedback)
        )

    def _remark(self, span: Span) -> str:
        return _rich(span, self.before.format).remark()
