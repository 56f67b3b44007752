"""Recognises a learner's answer to the last step, and judges it against a run or the passage."""

from dataclasses import replace

import regex

from eduguard_desktop.engine.guard.check import ClaimCheck
from eduguard_desktop.engine.text.terms import terms
from eduguard_desktop.engine.text.tokens import plain, tokens
from eduguard_desktop.engine.tutor.beliefs import ASKING, AUXILIARY
from eduguard_desktop.engine.tutor.request import Request, RequestClass
from eduguard_desktop.engine.tutor.steps import Ask, Step, key_sentence
from eduguard_desktop.engine.tutor.verdicts import SURE
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Origin, Said

_LOST = regex.compile(
    r"(?i)^(?:(?:sorry|sir|but|still|i|i'm|im|am|really)\W+)*"
    r"(?:(?:do ?n'?o?t|did ?n'?o?t|can ?n?'?o?t|not) (?:really )?"
    r"(?:understand|get|know|follow|sure)\w*|no idea|idk|confused|lost|not clear|too hard|huh|what)"
    r"(?: (?:it|this|that|you|at all))*\W*$"
)
_THANKS = regex.compile(r"(?i)^(?:\W*(?:ok|okay|thanks?|you|got it|i see|sir|bye|hi|hello))+\W*$")
_QUESTION = regex.compile(
    rf"(?i)\?|^(?:{AUXILIARY}|explain|tell|give|show|and)\b|\b(?:why|how|what'?s?|vs|difference)\b"
    rf"|^(?:{ASKING})\b"
)
_HEDGE = regex.compile(
    r"(?i)^(?:(?:i think|i guess|maybe|is it|it is|it's|its|it|the|will|would|prints?|gives?|"
    r"shows?|output|answer|word|is|be)\b[ :,]*)+(?=\S)"
    r"|(?<=\S)(?: (?:is|comes?|prints?|shows?|happens|(?:and )?i think))+\W*$"
)
"""Words around an answer. Those after it come of Bangla, which puts its verbs last."""
_ENDING = regex.compile(r"^(?:in|of|the) ")
"""What the ending of one Bangla word becomes."""
_VALUE = regex.compile(r"(?i)^(?:[-\d\[({'\"<].*|(?:true|false|none|nothing|\w*error)(?:\W.*)?)$")


def is_lost(text: str) -> bool:
    return bool(_LOST.match(plain(text).strip()))


def is_courtesy(text: str) -> bool:
    return bool(_THANKS.match(text))


def protected(step: Step | None, text: str) -> str:
    """With the right answer set as code, since what a program prints may look like Bangla."""
    wanted = r"[\s,]+".join(map(regex.escape, step.expected.split())) if step else ""
    return regex.sub(rf"(?<![^\s\"']){wanted}(?![^\s\"'.?।])", r"`\g<0>`", text) if wanted else text


def answers(step: Step, text: str, request: Request) -> bool:
    """Whether a message is an answer to `step`. In doubt it is a new question."""
    given = _given(text)
    if step.expected and _same(given, step.expected):
        return True
    asks = _QUESTION.search(given) or request.kind is RequestClass.DIRECT_ANSWER
    asks = asks or is_courtesy(text) or ("?" in text and not _VALUE.match(given))
    if asks or request.code or request.task or request.wants_example:
        return False
    if step.ask is Ask.GAP:
        return len(_ENDING.sub("", given).split()) == 1
    if step.ask is Ask.PREDICT:
        hedged = given != plain(text).strip().rstrip(".?!")
        like_the_code = all(word in step.code.lower() for word in tokens(given))
        short = len(given.split()) <= len(step.expected.split()) + 2
        return short and bool(_VALUE.match(given) or hedged or like_the_code)
    own = set(terms(text))
    known = set(terms(f"{step.topic} {step.passage.titled if step.passage else ''}"))
    on_topic = len(own & known) >= max(2, 0.6 * len(own))
    return on_topic and request.kind is not RequestClass.DEBUGGING


def judge(step: Step, text: str, check: ClaimCheck | None) -> tuple[bool | None, list[Said]]:
    """Whether the answer is right (`None` if that cannot be told), and what to say."""
    if step.ask is Ask.PREDICT:
        right = _same(_given(text), step.expected)
        verdict = tr("That's right.") if right else tr("Not quite.")
        ran = Said(tr("I ran it, and it prints:"), Origin.RUN, step.expected)
        return right, [Said(verdict, Origin.FIXED), ran]
    found = _holds(step, text, check)
    answered = step if step.expected else replace(step, topic=text)
    verdict = {
        True: tr("That agrees with the notes:"),
        False: tr("Not quite. The notes say:"),
        None: tr("I cannot tell whether that is right. Compare it with the notes:"),
    }[found]
    return found, [Said(verdict, Origin.FIXED), Said(key_sentence(answered), Origin.COURSE)]


def _holds(step: Step, text: str, check: ClaimCheck | None) -> bool | None:
    if step.ask is Ask.GAP:
        return _is_the_word(_given(text), step.expected)
    if check is None or step.passage is None:
        return None
    found = check.infer(step.passage.titled, text)
    if found.contradiction >= SURE:
        return False
    return True if found.entailment >= SURE and check.support(text) else None


def _is_the_word(given: str, expected: str) -> bool:
    return bool(terms(given)) and terms(given)[-1] in terms(expected)


def _given(text: str) -> str:
    return _HEDGE.sub("", plain(text).strip()).rstrip(".?!").strip("` ")


def _same(given: str, expected: str) -> bool:
    """Forgives spacing, quotes, and commas typed for line breaks; not case, which output keeps."""

    def words(text: str) -> list[str]:
        return regex.findall(r"[^\s,'\"]+", regex.sub(r"(?<=\S) (?:and )?then (?=\S)", " ", text))

    return words(given) == words(expected) or words(given) == words(_given(expected))
