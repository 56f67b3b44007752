"""Everyday words for the formal ones that exam questions are set in."""

import regex

from eduguard_desktop.engine.text.sentences import CODE_SPAN

_EVERYDAY = {
    r"^true or false[:?.,-]* *": "",
    r"(?<=(?:which|one|all|each|any) )of the following": "of these",
    r"the following(?= (?:statements|lines|values|expressions|steps|lists|items)\b)": "these",
    r"the following(?= (?:python )?(?:code|program|statement|expression|function|loop)\b)": "this",
    r"what is (?:printed|displayed|output) by (.+?)([?:.])$": r"what do you see when you run \1?",
    r"what is the output of (.+?)([?:.])$": r"what do you see when you run \1?",
    r"consider(?= th)": "look at",
    r"determine|calculate": "work out",
    r"identify": "find",
    r"select(?= (?:all|the|every|each)\b)": "pick",
    r"all that apply": "all that fit",
    r"is executed|executes": "runs",
    r"are executed|execute": "run",
    r"terminates": "ends",
    r"terminate": "end",
    r"modified|altered": "changed",
    r"modify|alter": "change",
    r"obtain|retrieve": "get",
    r"utili[sz]e": "use",
    r"displayed": "shown",
    r"displays": "shows",
    r"occurs": "happens",
    r"occur": "happen",
    r"contains": "holds",
    r"contain": "hold",
    r"prior to": "before",
    r"subsequent(?:ly)? to": "after",
    r"in order to": "to",
    r"assume(?: that)?": "suppose",
    r"corresponding": "matching",
    r"arrange": "put",
    r"required": "needed",
    r"permitted": "allowed",
    r"approximately": "about",
    r"the purpose of": "the job of",
}
_QUOTED = rf"""(?:{CODE_SPAN.pattern.replace("(", "(?:")}|"[^"]*"|“[^”]*”)(*SKIP)(*FAIL)|"""
_PATTERNS = [
    (regex.compile(rf"(?i){_QUOTED}(?<![\w.])(?:{formal})(?![\w(])"), everyday)
    for formal, everyday in _EVERYDAY.items()
]


def plainer(sentence: str) -> str:
    """Code and quoted text are left as they are."""
    said = sentence
    for pattern, everyday in _PATTERNS:
        said = pattern.sub(everyday, said)
    return (
        said[:1].upper() + said[1:] if sentence[0].isupper() and said[:1] != sentence[0] else said
    )
