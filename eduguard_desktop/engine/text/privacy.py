"""Takes personal data out of a learner's text before any model reads it."""

import regex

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
    """Without e-mail addresses, phone and roll numbers, and names given as such."""
    return regex.sub(r"^[\s,.]+", "", _PERSONAL.sub("", text))
