"""Tells a question bank from notes by what a file holds."""

import regex

from eduguard_desktop.engine.authoring.banks import aiken, cloze
from eduguard_desktop.engine.authoring.banks.model import Format

HEAD = 4096
"""The bytes in which XML must reach its root."""

_XML_ROOT = regex.compile(
    rb"(?s)[\xef\xbb\xbf\xff\xfe]*+(?:\s|<\?[^>]*+>|<!--.*?-->)*+"
    rb"<(?:quiz|question|!DOCTYPE quiz)[\s>/]"
)
_XML_QUESTION = regex.compile(r"""<question\s++type=["']\w++["']\s*+>\s*+<""")
_LISTING = regex.compile(r"(?ms)^[ \t]*+(```|~~~)(?:.*?^[ \t]*+\1)|```[^\n]*?```|`[^`\n]++`")
_GIFT = regex.compile(
    r"""
      ^[ \t]*+ (?: ::(?!:) [^\n]{1,200}? :: (?!\w[^\n{]{0,200};) | \$CATEGORY: )
    | (?<![\\$`]|\\[a-z]{1,12}) \{ \s*+ (?:
          = (?! =[^=] | [,}] | \s++[-+*/<>!]= | (?:html|latex|tex|openxml)\} )
        | ~ [^{}]{0,500}? (?: (?<!,)\s[=~] | (?<![<>!=])=(?!=) | %-?\d )
        | (?<!^\#.{0,200}) \# \s*+ =? (?:%[\d.]++%)? -? [\d.]++ (?: [:\s\#}] | \.\. | -\d++\} | e )
        | (?<![=_^}][ ]?\{) (?:T|F|TRUE|FALSE|সত্য|মিথ্যা) \s*+ (?: \# | \} [ \t.]*+ $ )
        | (?<=[.?।][ \t\n]{0,4}\{) (?i: true | false | t | f | \#{4}[^{}]{0,2000}+ )? \} [ \t]*+ $
    )
    """,
    regex.M | regex.X,
)


def is_moodle_xml(head: bytes) -> bool:
    """Judged on bytes, since XML names its own encoding."""
    return bool(_XML_ROOT.match(head.replace(b"\0", b"")))


def format_of(text: str, suffix: str = "") -> Format | None:
    """`None` for notes. What they show in a listing does not count."""
    prose = _LISTING.sub("``", text)
    if _XML_QUESTION.search(prose):
        return Format.MOODLE_XML
    answered, marks = _aiken_questions(prose), len(_GIFT.findall(prose))
    if answered and answered >= marks:
        return Format.AIKEN
    if marks or cloze.OPENING.search(prose):
        return Format.GIFT
    return {".gift": Format.GIFT, ".aiken": Format.AIKEN}.get(suffix)


def _aiken_questions(text: str) -> int:
    """A lesson that ends on a lettered question with an "Answer:" is still a lesson."""
    lines = [line for line in text.split("\n") if line.strip()]
    options = [at for at, line in enumerate(lines) if aiken.OPTION.match(line)]
    if all(regex.match(r"\s*+[QA]:(?!.*\sB:)", lines[at]) for at in options):
        options = []  # Notes typed as "Q:" and "A:" have none.
    near = {at + ahead for at in options for ahead in (1, 2, 3)}
    ends = [lines[at] for at in near if at < len(lines) and aiken.ANSWER.match(lines[at])]
    strict = any(line.lstrip("* ").startswith("ANSWER") for line in ends)
    headed = any(regex.match(r"#{1,6} ", line) for line in lines)
    mostly = (len(options) + len(ends)) * (2 if headed else 5) >= len(lines)
    unlettered = sum(bool(regex.fullmatch(r"ANSWER:\s*+\w\s*+", line)) for line in lines)
    if unlettered * 10 >= len(lines) and not (headed or ends):
        return unlettered
    return len(ends) if strict or mostly else 0
