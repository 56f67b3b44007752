"""Finds what a question takes for granted, as a statement that can be checked."""

from dataclasses import dataclass

import regex

from eduguard_desktop.engine.text.sentences import sentences
from eduguard_desktop.engine.text.terms import terms

AUXILIARY = r"is|are|was|were|can|could|will|would|does|do|did|should|must|has|have"
ASKING = r"why|how|what'?s?|which|when(?= (?:to|do|does|is|should|can|will) )|where|who"
_OPENS_A_REQUEST = rf"(?:{ASKING}|{AUXILIARY}|please|pls|plz|explain|tell|just|give|show|write)\b"
_FRAME = regex.compile(
    r"(?i)^(?:(?:and|but|so|hi|hello|ok),? |(?:sir|madam),? (?!said|says|told))*"
    r"(?:(?:(?:my|our|a|the) )?\w+(?: \w+)? (?:said|says|told (?:me|us)(?! to))(?: that)?,? "
    r"|i (?:think|thought|know|heard|read|believe|learned|learnt|guess|assume)(?: that)? "
    r"|(?:as far as i know|as we know|we know(?: that)?|given that),? "
    r"|(?:since|because|as) )?"
)
_TAG = regex.compile(
    r"(?i)[,.]? ?\b(?:right|correct|true|yes|no|na|isn'?t it|am i right|"
    r"is (?:that|this|it) (?:right|correct|true|ok))\s*\?+$|, (?:right|correct|na)$"
)
_TURN = regex.compile(
    r"(?i)`[^`]*`(*SKIP)(*FAIL)|,? (?:so|that'?s why|therefore|but|then (?:why|how))\b.*"
    rf"|, (?:then )?(?:{_OPENS_A_REQUEST}|i\b).*"
)
_WHY = regex.compile(
    r"(?i)^(?:why|how come|what(?:'s| is) the reason(?: why| that)?|is it (?:true|correct) that) "
)
_INVERTED = regex.compile(
    rf"(?i)^(?P<aux>(?:{AUXILIARY}|ca|wo)(?:n'?t)?|cannot) "
    r"(?P<subject>(?P<one>(?:(?:a|an|the|my|every|all|each) )?(?:`[^`]+`|\S+))"
    r"(?: (?:loop|statement|function|method|operator|variable|name|item|element|index)s?)*"
    r"(?: and (?&one))?(?: in (?:python|c))?) (?P<rest>.+)"
)
_ABOUT_THE_ASKER = regex.compile(
    r"(?i)^(?:when |if )?(?:i|i'm|im|my|we|our|it|this|error|here|someone|anyone|people)\b"
    r"|\b(?:gives?|gave|shows?|showed) me\b"
)
_ANYONE = regex.compile(
    r"(?i)^i (?=(?:can|must|cannot|can'?t|have to|always need) )"
    r"|(?<=^(?:when|if) )i (?=.* (?:it|c|python) )"
)
_ASIDE = regex.compile(r"(?: (?:also|too|as well))?[ ?.!,]*$")
_FAILING = regex.compile(r"Error\b|(?i:\b(?:crash\w*|fail\w*|not work\w*)\b|^\S+ my )")
_NOT_A_STATEMENT = regex.compile(rf"(?i)\b(?:{ASKING}|vs|difference)\b")


@dataclass(frozen=True)
class Belief:
    statement: str
    asked: bool
    """Whether the learner wants a yes or a no, and does not simply assume it."""


def belief_in(question: str) -> Belief | None:
    """The first general statement that `question` asserts, presupposes or asks about."""
    for sentence in sentences(_TAG.sub(", right?", question)):
        found = _belief(sentence)
        if found and len(terms(found.statement)) >= 2 and len(found.statement.split()) >= 3:
            statement = _ANYONE.sub("you ", _ASIDE.sub("", found.statement))
            observed = not found.asked and _FAILING.search(statement)
            if not observed and not _ABOUT_THE_ASKER.search(statement):
                return Belief(f"{statement}.", found.asked)
    return None


def _belief(sentence: str) -> Belief | None:
    rest = _FRAME.sub("", sentence, count=1)
    untagged = _TAG.sub("", rest)
    clause = _TURN.sub("", _WHY.sub("", untagged))
    if _WHY.match(rest):
        return Belief(_uninverted(clause) or clause, asked=rest.lower().startswith("is it"))
    if statement := _uninverted(clause):
        either = regex.search(r"(?i)\bor\b(?! not)", statement)
        return None if either else Belief(statement, asked=True)
    if regex.match(f"(?i){_OPENS_A_REQUEST}", clause) or _NOT_A_STATEMENT.match(clause):
        return None
    if clause == sentence and _NOT_A_STATEMENT.search(clause):
        return None
    return Belief(clause, asked=untagged != rest and clause == untagged)


def _uninverted(clause: str) -> str:
    """“does sort return a list” as “sort does return a list”."""
    found = _INVERTED.match(clause)
    if not found or found["subject"].lower() in ("there", "while"):
        return ""
    if found["subject"].endswith("ing") and found["aux"].lower() == "does":
        return f"{found['subject']} {found['rest']}"  # Where such a subject ends is anyone's guess.
    return f"{found['subject']} {found['aux'].lower()} {found['rest']}"
