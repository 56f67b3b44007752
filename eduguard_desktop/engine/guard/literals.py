"""What entailment is blind to: a swapped name, number or operator, and an invented denial."""

import regex

from eduguard_desktop.engine.text.code import ERROR_NAME
from eduguard_desktop.engine.text.sentences import CODE_SPAN
from eduguard_desktop.engine.text.tokens import stem, tokens

_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_CALLED = regex.compile(r"\w+(?=\()|(?<=`)\w{3,}(?=`)")
_SUBJECT = regex.compile(r"(?i)^(?:the |an? )?`(?:\w+\.)?(\w{3,})(?:\(\))?`")
_DENIAL = regex.compile(r"(?i)\b(?:not|never|no|cannot|nothing)\b|n't\b")
_DENYING = regex.compile(
    r"(?i)\b(?:not|never|no|none|nothing|cannot|zero|without|except|only|instead|unlike|rather|"
    r"but|exclud\w+|illegal|invalid|error|wrong|immutable|un[a-z]{4,}|ignor\w+|skip\w*)\b|n't\b"
)


def agree(claim: str, premise: str, question: str) -> bool:
    """Whether all that is exact in `claim` is in `premise`, or in the learner's `question`."""
    own = set(tokens(premise))
    own |= {str(number) for number, word in enumerate(_NUMBERS) if word in own}
    if not own.issuperset(regex.findall(r"\b\d+\b", CODE_SPAN.sub(" ", claim))):
        return False  # The learner's numbers may be named as code, but not reasoned about.
    exact = [token for token in tokens(claim) if not regex.match(r"[\p{L}_]", token)]
    names = [name.lower() for name in (*_CALLED.findall(claim), *ERROR_NAME.findall(claim))]
    if not own.union(tokens(question)).issuperset([*exact, *names]):
        return False
    if " because " in claim and not own.issuperset(names):
        return False  # The notes cannot give a reason about a name that they have never seen.
    subject = _SUBJECT.match(claim)
    if subject and not _names(premise, subject[1].lower()):
        return False
    return not _DENIAL.search(claim) or bool(_DENYING.search(premise))


def _names(premise: str, name: str) -> bool:
    """What is said of `sorted` is not thereby said of `sort`."""
    spans = set(tokens(" ".join(premise.split("`")[1::2])))
    cousins = {span for span in spans if span != name and stem(span) == stem(name)}
    return name in spans or (not cousins and name in tokens(premise))
