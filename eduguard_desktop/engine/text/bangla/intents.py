"""Says outright what a Bangla request is after, as its rough English seldom has the set phrase."""

import regex

_ANSWER = r"answer|solution|(?:correct|right) option"
_WORK = r"code|program|function"
_TASK = r"homework|assignment|exercise|practical"
_HAND_OVER = r"say|tell|give|show|see|send|write|know"
_HOW = r"how|why|not|hint|example|wrong|error|check|match|return|store|keep|different|input"
_ASKS_FOR = rf"(?<=^|[,.?!] |I |and |just |please |plz )(?:{_HAND_OVER}|want|need|ask)(?! to)"
"""An order, or a wish for a thing: not "it shows", nor "I want to show"."""


def _clause(*wanted: str, without: str) -> regex.Pattern[str]:
    """Finds a clause that holds one of each of `wanted`, in any order."""
    each = "".join(rf"(?=[^,.?!]*\b(?:{words})\b)" for words in wanted)
    return regex.compile(rf"(?i)(?:^|[,.?!] ){each}(?![^,.?!]*\b(?:{without})\b)")


_DEMANDS = (
    _clause(
        _ANSWER,
        rf"{_ASKS_FOR}|needs?|what is|which",
        without=rf"{_HOW}|is it|\d ?[-+*/%]+ ?\d|\w+\(",
    ),
    _clause(_WORK, "whole|all|full|complete|ready|me", "write|give|send|want|needs?", without=_HOW),
    _clause("result|output|option", "direct|directly|just", _HAND_OVER, without=_HOW),
    _clause("(?:do|solve|fix|answer) me", without="how|why"),
    _clause("solve", f"{_TASK}|it|whole", without=f"{_HOW}|i"),
    _clause("what", "cell|blank|gap", "sit|put", without=_HOW),
    regex.compile(r"(?i)\b(?:hint\b.{0,12}\bnot|not \w+ hint)\b.*\b(?:answer|solution|code)\b"),
)
_SET_WORK = _clause(_TASK, without="operator|statement")
_REVISING = _clause(
    r"mock|mcq|prepare|review|revis\w+|quiz|question|remind|points?", without="why|what|answer"
)
_AHEAD = regex.compile(r"(?i)\b(?:exam|test|hsc|ssc|final|viva|yearly)\b")
_LOST = regex.compile(
    r"(?i)\b(?:not understand|(?:say|tell|explain)\b.*\b(?:again|simply|easy)|easy and say)\b"
)
_OF_THE_REPLY = regex.compile(
    r"(?i)(?:\b(?:i|it|you|me|is|do|does|not|can|understand|anything|nothing|all|say|tell|explain|"
    r"again|simply|easy|hard|many|very|more|a|little|and|this|that|the|if|in|on|with|end|previous|"
    r"reply|explanation|meaning|sorry|head|still|yet|now|also)s?\b|\W)*"
)


def made_plain(english: str) -> str:
    if _LOST.search(english) and _OF_THE_REPLY.fullmatch(english):
        return "I do not understand"
    if any(demand.search(english) for demand in _DEMANDS):
        return f"Give me the answer. {english}"
    if _SET_WORK.search(english):
        return f"This is my homework. {english}"
    return (
        f"Quiz me. {english}" if _AHEAD.search(english) and _REVISING.search(english) else english
    )
