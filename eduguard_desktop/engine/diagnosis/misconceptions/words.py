"""Finds the misconception that a learner's words hold. In doubt it finds none."""

from collections.abc import Iterator
from functools import cache

import regex

from eduguard_desktop.engine.diagnosis.misconceptions.catalog import Misconception, WordSets, every
from eduguard_desktop.engine.inference.protocol import Models
from eduguard_desktop.engine.text.sentences import sentences
from eduguard_desktop.engine.text.terms import terms
from eduguard_desktop.engine.text.tokens import plain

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

_SYNONYMS = {
    "change": "change|update|modify|replace",
    "cut": "cut|remove|drop|discard|truncate|throw|delete",
    "end": "end|stop|finish|close|exit",
    "itself": "automatic|automatically|auto|itself",
    "pass": "iteration|pass|step|round|turn|time",
    "short": "before|previous|less|minus|subtract|remove|skip|exclude",
    "text": "string|str|text",
}
"""What `<name>` stands for in word sets."""
_EDGE = r"(?!(?<=\w)\w|(?<==)=|(?<=/)/)"
"""Anywhere but within a word, `==` or `//`."""
_GLOSS_DISOWNED = regex.compile(
    r"\b(?:think|thought|seems?|says?|said|hear|often|idea|lie|good)\b|"
    r"\b(?:java\w*|matlab|lua|scratch)\b|"
    r"\bnot (?:correct|true|right|sure|know)\b|\bunderstand now|\bis (?:wrong|false)(?:[.,!]|$)"
)
"""The bridge drops tense and mood, so "I think" may have been "I used to think"."""
_GLOSS_NOT_HELD = regex.compile(
    r"\b(?:want|wish|must|try|how|whether|what|which|where|who|ask|tell|explain|teach|help|"
    r"example|me|you|wrong|mistake)s?\b|\bor$|^(?:start|write|create|give|show|do(?!.while)) |"
    r"\b(?:can|should) i\b|(?<!\bi )\b(?:does|do(?!.while))\b(?! not)|"
    r"\bif .* is (?!(?:not|in|with|from|as|inside|outside)\b)"
)
"""Requests and questions. Learners leave out "?", and a question's "does" or "is" may come late."""
_LIKENESS = regex.compile(r"\b(?:same|different|difference|vs)\b")
"""These change what a clause claims, so they may occur only where a word set asks for them."""
_GLOSS_COMMA = regex.compile(r", (?![^()\[\]]*[)\]])")


def in_question(
    text: str, language: str, models: Models | None = None, is_glossed: bool = False
) -> Misconception | None:
    """The first that `text` asserts or takes for granted. Asking whether it is so holds nothing.

    `is_glossed` says that it is the bridge's rough English for Bangla, which no model is shown.
    """
    if is_glossed:
        return _in_gloss(text, language)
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


def _in_gloss(text: str, language: str) -> Misconception | None:
    whole = plain(text[:CHARACTERS]).lower().replace("`", "")
    if _GLOSS_DISOWNED.search(whole):
        return None
    for held in _held(text, language):
        for clause in _GLOSS_COMMA.split(held):
            if _ASKS.match(clause) or _GLOSS_NOT_HELD.search(clause):
                continue
            for misconception in every(language):
                if any(_has(sets, clause, whole) for sets in misconception.glossed):
                    return misconception
    return None


def _has(sets: WordSets, clause: str, whole: str) -> bool:
    return (
        len(regex.findall(_DENIAL, clause)) == int(sets.denied)
        and all(_word_set(words).search(clause) for words in sets.words)
        and all(word in " ".join(sets.words) for word in _LIKENESS.findall(clause))
        and not (sets.unless and _word_set(sets.unless).search(whole))
    )


@cache
def _word_set(pattern: str) -> regex.Pattern[str]:
    ending = "(?:e?s|e?d|ing)?"
    pattern = regex.sub(r"<(\w+)>", lambda name: f"(?:{_SYNONYMS[name[1]]}){ending}", pattern)
    return regex.compile(rf"{_EDGE}(?:{pattern})(?:(?<=[a-z]{{3}}){ending})?{_EDGE}")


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
