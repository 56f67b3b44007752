"""The nouns of programming, and the everyday words that learners use for them."""

import regex

from eduguard_desktop.engine.text.sentences import CODE_SPAN
from eduguard_desktop.engine.text.terms import single_words, terms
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
_ALIKE = """integer int number; string str text word; dictionary dict; boolean bool; float decimal;
    character letter char; element item; function func; variable var; error mistake crash fail;
    change modify alter edit update assign reassign store put replace overwrite; remove delete;
    create make made; add insert; outside outer; inside inner; hold contain keep refer;
    end stop terminate finish; begin start; same equal identical; capital uppercase;
    position index; repeat iterate; invalid illegal; valid legal; largest biggest maximum;
    smallest minimum; bracket parenthesis parentheses; space whitespace; length size"""
_SAME = {stem(word): stem(row.split()[0]) for row in _ALIKE.split(";") for word in row.split()}
_QUALIFIES = regex.compile(r"(?i)for|while|if|run-?time|\w+(?:ic|al|ive|ite|ary|ean|tax|ted|pty)")


def is_technical(word: str) -> bool:
    return stem(word.lower()) in _NOUNS


def nouns(text: str) -> frozenset[str]:
    return _NOUNS.intersection(terms(text))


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


def concepts(text: str) -> frozenset[str]:
    """Its terms, with a learner's word for a thing and a textbook's made the same."""
    return frozenset(_SAME.get(term, term) for term in single_words(text))
