"""Says an item again in plainer words, keeping all that it holds and adding nothing."""

from collections import Counter
from collections.abc import Iterator

import regex

from eduguard_desktop.engine.course.prepared import REFORMULATION
from eduguard_desktop.engine.guard.check import SUPPORTED, ClaimCheck
from eduguard_desktop.engine.guard.leak import LeakGuard
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.text import glossary, numbers, simpler
from eduguard_desktop.engine.text.code import mark_code
from eduguard_desktop.engine.text.sentences import CODE_SPAN, sentences
from eduguard_desktop.engine.text.terms import terms
from eduguard_desktop.engine.text.tokens import tokens
from eduguard_desktop.engine.tutor import prompts
from eduguard_desktop.engine.tutor.drafting import SENTENCE_TOKENS
from eduguard_desktop.engine.tutor.helping.case import Case, Piece
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Origin, Said

REWRITTEN = 2
"""Sentences that the generator rewrites, the longest first. Each takes about two seconds."""
_LEFT_ALONE = regex.compile(r"__|^\(?[iv]+[.)]|[^\p{Latin}\p{Common}]")
_LOGIC = frozenset(
    """not no never always only all every any each except cannot can't must first last before after
    most least smallest largest true false why how""".split()
)


def reformulate(case: Case, guard: LeakGuard) -> Piece:
    """The wording stays if no key can guard another, or the teacher has rejected one."""
    question, prepared = case.shown, case.item.prepared
    if prepared.reformulation:
        return Piece("", case.prepared(prepared.reformulation).ready)
    lines = [
        s for text, code in wording.pieces(question.text) if not code for s in text.split("\n")
    ]
    every = [s for line in lines if not _LEFT_ALONE.search(line) for s in sentences(line)]
    if case.is_sealed or REFORMULATION in prepared.barred:
        every = []
    longest = sorted((s for s in every if _is_hard(s)), key=len)[-REWRITTEN:]
    text, origin = question.text, Origin.TEACHER
    for sentence in every:
        plainer = simpler.plainer(sentence)
        plainer = plainer if adds_no_hint(guard, sentence, plainer) else sentence
        written = next(_rewrites(case, guard, plainer), "") if sentence in longest else ""
        origin = Origin.MODEL if written else origin
        text = text.replace(sentence, written or plainer, 1)
    opening = tr("The question is:") if text == question.text else tr("Put simply:")
    lead, close = (Said(t, Origin.FIXED, opens=True) for t in (opening, question.instruction))
    parts = (lead, *wording.said(text, origin), close)
    return Piece("", tuple(p for p in parts if p.origin is origin or guard.passes(p)))


def _rewrites(case: Case, guard: LeakGuard, sentence: str) -> Iterator[str]:
    """A draft; and, if that one hints at the answer, one more under the corrective rule."""
    models = case.means.models
    if models is None or case.item.is_withheld:
        return
    check = ClaimCheck(models, [], "", None)
    for corrective in (False, True):
        prompt = prompts.reformulation(case.question, sentence, corrective)
        draft = " ".join((prompt.begun + models.write(prompt, SENTENCE_TOKENS).text).split())
        if adds_no_hint(guard, sentence, draft):
            pairs = ((sentence, draft), (draft, sentence))
            faithful = _keeps_all(sentence, draft) and _hardness(draft) < _hardness(sentence)
            if faithful and all(check.infer(*pair).entailment >= SUPPORTED for pair in pairs):
                yield draft
            return


def _is_hard(sentence: str) -> bool:
    return 5 < len(sentence.split()) <= 35 and _hardness(sentence) > 0


def _hardness(sentence: str) -> int:
    """How far its everyday words run over six letters, and how far it runs over 15 words."""
    words = regex.findall(r"\p{L}+", CODE_SPAN.sub(" ", sentence))
    long = sum(max(0, len(word) - 6) for word in words if not glossary.is_technical(word))
    return long + max(0, len(words) - 15)


def _keeps_all(old: str, new: str) -> bool:
    def exact(text: str) -> object:
        words = tokens(text.replace("n't", " not").replace("cannot", "can not"))
        return (
            glossary.nouns(text),
            Counter(word for word in words if word in _LOGIC),
            numbers.within(text),
            text.endswith("?"),
        )

    code = CODE_SPAN.findall(mark_code(old)) + regex.findall(r"""\w+_\w+|"[^"]*"|\B'[^']*'""", old)
    same_code = all(span in new for span in code) and all(s in old for s in CODE_SPAN.findall(new))
    lost = set(terms(old)) - set(terms(new))
    changed = tokens(old) != tokens(new)
    return changed and same_code and exact(old) == exact(new) and len(lost) <= len(terms(old)) / 2


def adds_no_hint(guard: LeakGuard, old: str, new: str) -> bool:
    """Only the new words can leak, since the rest is on show already."""
    had = set(tokens(old))
    added = " ".join(word for word in new.split() if not had.issuperset(tokens(word)))
    parts = (*guard.secrets.answers, *guard.secrets.rivals, *guard.secrets.entries)
    shown = set(terms(guard.question.text))
    borrows = (set(terms(added)) - shown) & set(terms(" ".join([*parts, *guard.question.parts])))
    return not borrows and guard.passes(Said(added, Origin.FIXED))
