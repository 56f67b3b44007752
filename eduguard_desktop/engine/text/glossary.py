"""The nouns of programming, which a rewording must keep and a hint may ask about."""

import regex

from eduguard_desktop.engine.text.sentences import CODE_SPAN
from eduguard_desktop.engine.text.tokens import stem

_NOUNS = frozenset(
    map(
        stem,
        """accumulator algorithm alias argument array assignment attribute binary bit block
        boolean bug byte character class comment compiler concatenation condition constant
        counter debugging declaration dictionary division error exception expression file float
        function identifier immutable indentation index integer interpreter iteration key keyword
        library list literal loop memory method module modulus mutable object operand operator
        parameter pointer precedence recursion remainder scope sentinel sequence slice
        string struct syntax traceback tuple variable""".split(),
    )
)
_QUALIFIES = regex.compile(r"(?i)for|while|if|run-?time|\w+(?:ic|al|ive|ite|ary|ean|tax|ted|pty)")


def is_technical(word: str) -> bool:
    return stem(word.lower()) in _NOUNS


def phrases(text: str) -> list[str]:
    """The technical terms in `text`, as it writes them: "semantic error", "while loop", "list"."""
    words = list(regex.finditer(r"\p{L}+", prose := CODE_SPAN.sub(",", text)))
    found: list[str] = []
    for before, word in zip([None, *words], words, strict=False):
        if is_technical(word[0]):
            near = before and word.start() - before.end() == 1 and _qualifies(before[0])
            if near and before and found and found[-1] == before[0]:
                found.pop()
            found.append(prose[before.start() if near and before else word.start() : word.end()])
    return list({phrase.lower(): phrase for phrase in found}.values())


def _qualifies(word: str) -> bool:
    return bool(_QUALIFIES.fullmatch(word)) and word.lower() not in ("legal", "called")
