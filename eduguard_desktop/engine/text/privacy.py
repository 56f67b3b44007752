"""Takes personal data out of a learner's text before any model reads it."""

from collections.abc import Callable
from functools import partial

import regex

from eduguard_desktop.engine.text.bangla import lexicon, sound
from eduguard_desktop.engine.text.tokens import FILLER, WORD

_PERSONAL = regex.compile(
    r"""
    [\w.+-]{1,64} @ [\w-]+ (?:\.[\w-]+)+
    | (?<![\w.]) (?: \+?880[ -] | (?:\+?88[ -]?)? 0 ) 1[3-9] \d{2} [ -]? \d{3} [ -]? \d{3} (?!\d)
    | (?i: \b (?:my\ )? (?:roll|nid|student\ id|registration|phone|mobile) (?:\ (?:number|no\.?))?
           (?:\ is|:)? \ \+? \d[\d-]* )
    | (?i: \b my\ (?:password|address)\ is\ [^,.?!\n]+ )
    | (?<! ["'] [^"'\n]{0,12}) (?i: \b my\ name\ is\ (?:md\.?\ )? \w+ ) (?:\ (?!I\b)\p{Lu}\w*)*
    | (?<= ^ | [.,!]\ ) (?:I\ am|I'm) (?:\ \p{Lu}\p{Ll}+\b\.?)+
    | (?<= (?i: \b my\ (?:friend|teacher|brother|sister|classmate|cousin|father|mother) ,? ) )
      (?:\ (?!I\b)\p{Lu}\p{Ll}+\b\.?)+
    | \b \p{Lu}\p{Ll}+ \ (?= (?i: sir|madam|ma'?am|bhai|vai|apu ) \ (?:said|says|told|gave) )
    """,
    regex.VERBOSE,
)


def anonymous(text: str) -> str:
    """Without e-mail addresses, phone and roll numbers, and names given as such in English."""
    return regex.sub(r"^[\s,.।]+", "", _PERSONAL.sub("", text))


def unnaming(name: str, is_a_word: Callable[[str], object]) -> Callable[[str], str]:
    """Puts "someone" for each part of `name`, in either script, unless it `is_a_word`."""
    parts = {word.lower() for word in WORD.findall(name) if len(word) > 2 and not word.isdigit()}
    sounds = set(map(_blurred, parts))

    def replaced(found: regex.Match[str]) -> str:
        word = found[0].lower()
        stems = (s for s, ending in lexicon.splits(sound.key(word), True) if not ending.is_verbs)
        is_name = word in parts or any(_blurred(stem) in sounds for stem in stems)
        return "someone" if is_name and word not in FILLER and not is_a_word(word) else found[0]

    return partial(WORD.sub, replaced) if parts else str


def _blurred(word: str) -> str:
    """Rahim is রহিম: a name's "a" is often the vowel that Bangla does not write."""
    key = sound.key(word)
    return key.replace("a", "") if len(key) - key.count("a") > 3 else key
