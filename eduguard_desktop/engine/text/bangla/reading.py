"""Cuts a text into words and code, and joins the endings and numbers that are written apart."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

import regex

from eduguard_desktop.engine.text.bangla import lexicon, numerals, script
from eduguard_desktop.engine.text.bangla.lexicon import Word
from eduguard_desktop.engine.text.bangla.vocabulary import Vocabulary
from eduguard_desktop.engine.text.bangla.words import Role
from eduguard_desktop.engine.text.tokens import plain

_TOKEN = regex.compile(
    r"""
    (?P<code> `[^`\n]+` | [^\s\p{Bengali}]{100,}+ )
    | (?P<code> (?<!\w) (?: "[^"\p{Bengali}\n]*" | '[^'\p{Bengali}\n]*' ) (?![A-Za-z]) )
    | (?P<word> [\p{Bengali}--\p{N}]+
        | [A-Za-z]++ (?:'[a-z]{1,2})?+ (?! [0-9_(\[] | \+\+ | -- | [./*+=<>%][A-Za-z_0-9] ) )
    | (?P<stop> [।॥,;]+ | (?: [.?!:]+ | (?<=\p{Bengali}\ ?) \| ) (?=\s|$|\p{Bengali})
        | \n | (?<=\s) [-–—] (?=\s\p{Bengali}) )
    | (?P<code> \d+ (?=(?:ta|ti|bar)\b) ) | (?<=[\w`)\]]) - (?=\p{Bengali}|[a-z]{1,5}\b)
    | (?P<code> (?> (?&group) | [^\s\p{Bengali}।,;?"“”] | [,;?"](?=[^\s\p{Bengali}]) ){1,100}?
        (?= [.:!]* (?: [\s।]|$|[,;?"](?:\s|$) ) | -?\p{Bengali} | -[a-z]{1,5}\b ) )
    (?(DEFINE) (?P<inner> [^()\[\]{}\p{Bengali}\n] )
        (?P<group> [(\[{] (?: (?&inner) | [(\[{] (?&inner){0,60}+ [)\]}] ){0,80}+ [)\]}] ) )
    """,
    regex.VERBOSE | regex.V1,
)
_NOUNS = (Role.NOUN, Role.UNKNOWN, Role.NUMBER)
_APART = frozenset("IiyYREO")
"""Names of variables, which sound like endings."""


def is_romanised(text: str, vocabulary: Vocabulary) -> bool:
    typed = (token["word"] for token in _TOKEN.finditer(text))
    return vocabulary.are_romanised([word for word in typed if word and word.isascii()])


def read(text: str, vocabulary: Vocabulary, is_latin: bool = False) -> list[Word]:
    """Beside Bangla script, a word in Latin letters is English, unless it is among romanised
    Bangla or `is_latin` says that it may be."""
    tokens = [token for token in _TOKEN.finditer(script.normal(plain(text))) if token.lastgroup]
    is_latin = is_latin or not script.has_bangla(text) or is_romanised(text, vocabulary)
    found: list[Word] = []
    for word in _words(tokens, vocabulary, is_latin):
        may_end = word.typed and word.typed not in _APART and word.role is not Role.PAIRING
        does = lexicon.noun_ending(word.typed.lower()) if may_end else None
        if does and found and found[-1].role in _NOUNS:
            found[-1] = replace(found[-1], ending=found[-1].ending if does == "plain" else does)
        else:
            found.append(word)
    return numerals.joined(found)


def _words(tokens: list[regex.Match[str]], known: Vocabulary, is_latin: bool) -> Iterator[Word]:
    at = 0
    while at < len(tokens):
        token, size = tokens[at], 1
        if token["word"] is None:
            word = Word(token[0], Role.STOP if token["stop"] else Role.NOUN)
        elif token[0].isascii() and not is_latin:
            word = known.english_word(token[0])
        else:
            run = tuple(takewhile(bool, (each["word"] for each in tokens[at : at + 3])))
            size = next((n for n in range(len(run), 1, -1) if known.phrase(run[:n])), 1)
            word = (size > 1 and known.phrase(run[:size])) or known.word(token[0])
        yield word
        at += size
