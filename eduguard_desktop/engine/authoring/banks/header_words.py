"""Reads a column's header word by word, as "Correct Option No" and "Right Ans" need."""

from enum import Enum, auto

import regex

from eduguard_desktop.engine.authoring.banks import picking
from eduguard_desktop.engine.items import wording


class Word(Enum):
    QUESTION = auto()
    ANSWER = auto()
    RIGHT = auto()
    OPTION = auto()
    NUMBER = auto()
    LETTER = auto()
    TEXT = auto()
    TITLE = auto()
    EXPLANATION = auto()
    IDLE = auto()


_WORDS = {
    Word.QUESTION: "question ques quest qstn qsn qs qn q mcq প্রশ্ন প্রশ্নের প্রশ্নসমূহ",
    Word.ANSWER: "answer ans key উত্তর উত্তরের উত্তরটি উত্তরসমূহ",
    Word.RIGHT: "correct right সঠিক শুদ্ধ",
    Word.OPTION: "option opt optn op choice alternative অপশন অপশনের বিকল্প বিকল্পের বিকল্পসমূহ "
    "অপশনসমূহ অপশনগুলো বিকল্পগুলো possible সম্ভাব্য",
    Word.NUMBER: "no number num sl serial index নং নম্বর নাম্বার ক্রমিক ক্রম",
    Word.LETTER: "letter অক্ষর বর্ণ",
    Word.TEXT: "text",
    Word.TITLE: "title name শিরোনাম",
    Word.EXPLANATION: "explanation explain ব্যাখ্যা",
    Word.IDLE: "the quiz in is description detail body content statement stem bangla bengali "
    "english bn en বাংলা ইংরেজি বিবরণ বহুনির্বাচনি বহুনির্বাচনী নৈর্ব্যক্তিক st nd rd th ম য় র্থ",
}
_MEANINGS = {wording.folded(w): meant for meant, words in _WORDS.items() for w in words.split()}
_PLACES = {letter: at for letter, at in picking.PLACES.items() if at < picking.LETTERS} | {
    wording.folded(word): at
    for words in (
        "1 2 3 4 5 6 7 8",
        "i ii iii iv v vi",
        "one two three four five six",
        "first second third fourth fifth sixth",
        "প্রথম দ্বিতীয় তৃতীয় চতুর্থ পঞ্চম",
    )
    for at, word in enumerate(words.split())
}
_HUMP = regex.compile(r"(?<=[a-z])(?=[A-Z])")


def read(header: str) -> tuple[set[Word], int | None]:
    """What its words mean, and the option's place that it names. Nothing if a word is unknown."""
    meanings, places = set(), []
    for word in regex.findall(r"\d++|[\p{L}\p{M}]++", wording.folded(_HUMP.sub(" ", header))):
        if word in _PLACES:
            places.append(_PLACES[word])
        elif meaning := _MEANINGS.get(word) or _MEANINGS.get(word.removesuffix("s")):
            meanings.add(meaning)
        else:
            return set(), None
    return (meanings - {Word.IDLE}, next(iter(places), None)) if len(places) < 2 else (set(), None)
