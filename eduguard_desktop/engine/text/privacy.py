"""Takes personal data out of a learner's text before any model reads it."""

from collections.abc import Callable
from functools import partial

import regex

from eduguard_desktop.engine.text.bangla import sound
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
_IN_BANGLA = regex.compile(
    r"""
    (?<![\p{L}\p{M}]) (?:
      (?&my) \ (?: নাম|na+m|name|পাসওয়ার্ড|ঠিকানা|বাসা|বাড়ি|স্কুল|কলেজ|password|thikana|bash?a|bari )
        [:ঃ]? (?: (?:\ (?&name)){1,6} (?&end) | \ (?&name) )
    | (?: (?&my) \ (?: rol+|id|pho?ne?|fone?|mobile )
        | (?:(?&my)\ )? (?: রোল|আইডি|ফোন|মোবাইল|রেজিস্ট্রেশন|rol|(?-i:ID) ) )
        (?: \ (?:নম্বর|নাম্বার|নং|number|nombor|no) )? (?:\ হলো|\ holo|[:ঃ])? \ \+? \d[\d-]*
    | (?<= ^ | [।.,!]\ ) (?: আমি|ami )
        (?: (?:\ (?&name)){1,3}? \ (?:বলছি|bol(?:te)?(?:ch|s)i)
        | (?-i: \ \p{Lu}\p{Ll}{1,20} ){1,3} (?&end)
        | (?:\ (?&name)){2} (?<! [িইব]|বো|াম|না|[iy]|bo|am|na ) (?=,) )
    | (?<= (?:আমার|amar|amr) \ (?: বন্ধু|বান্ধবী|ভাই|বোন|bondhu|bandhobi|vai|bhai|bon|friend ) \x20 )
        (?! বল|bol|আমা|ama|কিন্তু|তো\ ) (?&name)
    | (?! আমা|আজ|কাল|ama[rd]|amr|ক্লাসে|কিন্তু|kintu|ict ) (?&name) \x20
        (?= (?: স্যার|ম্যাম|ম্যাডাম|ভাই|আপু|sir|mam|madam|vai|bhai|apu )
          \ (?:\S{1,20}\ ){0,2} (?:বলে|পড়া|পড়ি|শিখি|দিয়ে|bol[sec]|por[ai]|shikh) )
    | (?: (?&name) \ ){1,3} (?: বিদ্যালয়|স্কুল|কলেজ|মাদ্রাসা|school|college ) (?: ে | \ ?e )?
        \ (?: পড়ি|থেকে|pori|theke ) (?: \ (?&name) \ (?:বলছি|bol\w{1,9}) )?
    | (?: বাসা|বাড়ি|গ্রাম|ঠিকানা|(?-i:House|Road) ) :?
        \ (?: \d{1,5} (?:\ (?&name)){0,2} | গ্রাম\ (?&name) ) (?&end)
    )
    (?(DEFINE) (?P<my> আমার|amar|amr ) (?P<end> (?= [,।.?!\n] | $ ) )
        (?P<name> (?: md\.|মোঃ|মো\. ) | [\p{L}\p{M}]{1,25}+ ) )
    """,
    regex.VERBOSE | regex.IGNORECASE,
)
"""A name in Bangla has no capital to tell it by, so it is taken to the end of its clause."""


def anonymous(text: str) -> str:
    """Without e-mail addresses, phone and roll numbers, and names given as such."""
    return regex.sub(r"^[\s,.।]+", "", _IN_BANGLA.sub("", _PERSONAL.sub("", text)))


def unnaming(name: str, in_course: Callable[[str], object]) -> Callable[[str], str]:
    """Puts "someone" for each part of `name`, in either script, that the course does not use."""
    words = [word.lower() for word in WORD.findall(name) if len(word) > 2 and not word.isdigit()]
    own = {word for word in words if word not in FILLER and not in_course(word)}
    sounds = {key for word in own if len(key := sound.key(word)) > 3}

    def replaced(found: regex.Match[str]) -> str:
        word = found[0].lower()
        is_alike = sound.key(word) in sounds and word not in FILLER and not in_course(word)
        return "someone" if word in own or is_alike else found[0]

    return partial(WORD.sub, replaced) if own else str
