"""Finds the misconception that a learner's words hold. In doubt it finds none."""

from collections.abc import Iterator
from functools import cache

import regex

from eduguard_desktop.engine.diagnosis.misconceptions.catalog import Misconception, every
from eduguard_desktop.engine.inference.protocol import Models
from eduguard_desktop.engine.text.sentences import sentences
from eduguard_desktop.engine.text.tokens import plain, terms

CHARACTERS, CLAUSES = 600, 3
"""How much of a message is read, and how many of its clauses the models see."""
NEAR, SURE = 0.6, 0.9
"""The cosine from which a clause is about a belief, and the probability from which it holds it."""

_DENIAL = r"\b(?:not|never|no|nor|neither|without|except|unless|instead|excluding)\b"
_FEW_WORDS = rf"(?:(?!{_DENIAL}).){{0,50}}?"
_NOT_HELD = regex.compile(
    rf"{_DENIAL}|\b(?:want|wish|how|whether|make|force|suppose|imagine|doubt|wonder\w*|ask\w*)\b"
)
_SHORT_DENIAL = regex.compile(
    r"\b(?:(do|does|did|is|are|was|would|should)n'?t|can'?t|cannot|won'?t)\b"
)
_DISOWNED = regex.compile(
    r"\bused to (?:think|believe)|\bbeginners (?:often|sometimes)|"
    r"\bnow i (?:know|see|understand)|\btrue or false|\bor not\b|"
    r"\b(?:that|this|it|he|she|they|which)(?:'s| is| was| are) (?:wrong|false|not (?:true|right))|"
    r"\b(?:myth|misconception|wrongly|mistake to|wrong to|disagree)\b|\bis (?:that|it|this) true"
)
_TAG = regex.compile(r",? ?\b(?:right|correct|na|yes|no|is not it|am i right)\W*$")
_ASKS = regex.compile(
    r"(?:(?:and|but|so|hi|sir|madam|please|in \w+),? )*(?:is|are|does|do(?!.while)|did|can|could|"
    r"will|would|should|must|what'?s?|which|where|who|how(?! come)|explain|tell|show)\b"
)
_WHY = regex.compile(r"^(?:why|how come) (?:does |do |is |will )?")
_JOINT = regex.compile(
    r",? \b(?:so|but|because|since|whereas|though|although)\b|,(?= (?:why|how|what))|(?= why )"
)
_EXACT = regex.compile(r"\d+|[-+*/%^=<>&|]+")
"""What entailment overlooks: to it, `//` is much the same as `/`."""
_LANGUAGES = regex.compile(
    r"\b(?:in|unlike) (python ?2|python|c\+\+|c|java\w*|maths?|excel|scratch|matlab)(?!\w)"
)


def in_question(text: str, language: str, models: Models | None = None) -> Misconception | None:
    """The first that `text` asserts or takes for granted. Asking whether it is so holds nothing."""
    clauses = list(_held(text, language))
    for clause in clauses:
        for misconception in every(language):
            if any(_says(pattern, clause) for pattern in misconception.says):
                return misconception
    meant = (_meant(clause, language, models) for clause in clauses[:CLAUSES] if models)
    return next(filter(None, meant), None)


def _held(text: str, language: str) -> Iterator[str]:
    text = _SHORT_DENIAL.sub(_spelled_out, plain(text[:CHARACTERS]).lower())
    if _DISOWNED.search(text) or set(_LANGUAGES.findall(text)) - {language}:
        return
    for sentence in (part for whole in sentences(text) for part in regex.split(r"(?<=\?) ", whole)):
        sentence = " ".join(sentence.replace("`", "").split())
        untagged = _TAG.sub("", sentence)
        clauses = [c.strip(" ,.?!") for c in _JOINT.split(_LANGUAGES.sub("", untagged))]
        is_open = sentence.endswith("?") and untagged == sentence
        if is_open and not _WHY.match(clauses[-1]):
            clauses.pop()
        yield from (_WHY.sub("", c) for c in clauses if c and not _ASKS.match(c))


def _spelled_out(denial: regex.Match[str]) -> str:
    return f"{denial[1] or ('can' if denial[0][0] == 'c' else 'will')} not"


def _says(pattern: str, clause: str) -> bool:
    found = _compiled(pattern).search(clause)
    return found is not None and not _NOT_HELD.search(clause[: found.start()])


@cache
def _compiled(pattern: str) -> regex.Pattern[str]:
    return regex.compile(pattern.replace("~", _FEW_WORDS))


def _meant(clause: str, language: str, models: Models) -> Misconception | None:
    """Entailment is easily fooled about code, so every sign must agree."""
    own = set(terms(clause))
    about = [each for each in every(language) if len(own & set(terms(each.belief))) >= 2]
    if not about or _NOT_HELD.search(clause):
        return None
    vectors = models.embed([clause, *(_bare(each.belief) for each in about)])
    cosines = vectors[1:] @ vectors[0]
    nearest = about[int(cosines.argmax())]
    belief, truth = _bare(nearest.belief), _bare(nearest.truth)
    holds = (
        cosines.max() >= NEAR
        and set(_EXACT.findall(clause)) <= set(_EXACT.findall(belief))
        and models.infer(clause, belief).entailment >= SURE
        and models.infer(truth, clause).contradiction >= SURE
    )
    return nearest if holds else None


def _bare(text: str) -> str:
    return text.replace("`", "")
