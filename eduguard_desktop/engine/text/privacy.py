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
    # The same in Bangla. A name there has no capital, so it is taken to the end of its clause.
    | (?i: (?<!\w) (?: আমার|amar|amr ) \ (?: নাম|na+m|name ) (?&rest) )
    | (?i: (?<!\w) (?: (?:আমার|amar|amr) \ )?
        (?: রোল|আইডি|ফোন|মোবাইল|রেজিস্ট্রেশন|rol+|id|pho?ne?|fone?|mobile )
        (?: \ (?:নম্বর|নাম্বার|নং|number|nombor|no) )? (?:\ হলো|\ holo|[:ঃ])? \ \+? \d[\d-]*
        (?<= (?:আমার|amar|amr|\p{Bengali}|rol|rol\w|nombor|holo) \ \D{0,25} \S+ ) )
    | (?i: (?<!\w) (?: আমার|amar|amr|আমাদের|amader )
        \ (?: পাসওয়ার্ড|ঠিকানা|বাসা|বাড়ি|স্কুল|কলেজ|password|thikana|basha|basa|bari ) (?&rest) )
    | (?i: (?<= ^ | [।.,!]\ ) (?: আমি|ami ) (?:\ (?&name)){1,3}?
        (?: \ (?:বলছি|bolchi|bolsi) | (?<=(?-i:\p{Lu}\p{Ll}+)) (?=[,.]) ) )
    | (?<= (?: ^ | [।.,!]\ ) (?: আমি|[Aa]mi ) ) (?:\ (?&name)){2} (?<! [িইবমিo]|[iy] ) (?=,)
    | (?: (?&name) \ ){1,3} (?i: (?:উচ্চ\ )? বিদ্যালয়|স্কুল|কলেজ|মাদ্রাসা|school|college )
        (?: ে | \ ?e | ) \ (?: পড়ি|থেকে|pori|theke ) (?: \ (?&name) \ bol\w+ | \ (?&name) \ বলছি )?
    | (?<!\w) (?: বাসা|বাড়ি|গ্রাম|ঠিকানা|House|Road ) :? \ (?: \d+ (?:\ (?&name)){0,2} | গ্রাম\ (?&name) )
        (?= [,।.] | $ )
    | (?i: (?<= (?:আমার|amar|amr) \ (?: বন্ধু|বান্ধবী|ভাই|বোন|bondhu|bandhobi|vai|bhai|bon|friend ) )
        \ (?! বল|bol|আমা|ama|কিন্তু|তো\ ) (?&name) )
    | (?i: (?<!\w) (?! আমা|আজ|কাল|ama[rd]|amr|ক্লাসে|কিন্তু|kintu|but|the|my|our|ict ) (?&name) \x20
        (?= (?: স্যার|ম্যাম|ম্যাডাম|ভাই|আপু|sir|mam|madam|vai|bhai|apu )
          \ (?: (?:\S+\ ){0,2} (?:বল|পড়া|পড়ি|শিখি|দিয়ে|bol|por[ai]|shikh) ) ) )
    | (?(DEFINE) (?P<name> [\p{L}\p{M}]+ \.? (?<!\p{L}{4}\.) )
        (?P<rest> (?: :?\ (?&name) ){1,6} (?= [,।.?!\n] | $ ) | :?\ (?&name) ) ) (*FAIL)
    """,
    regex.VERBOSE,
)


def anonymous(text: str) -> str:
    """Without e-mail addresses, phone and roll numbers, and names given as such."""
    return regex.sub(r"^[\s,.।]+", "", _PERSONAL.sub("", text))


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
