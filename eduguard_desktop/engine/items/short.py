"""Short answers: a word, a phrase, a piece of code or what a program prints."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from fnmatch import fnmatchcase
from typing import override

import regex

from eduguard_desktop.engine.items import parts, twins, wording
from eduguard_desktop.engine.items.model import Key, Made, Paired, Question, Secrets, Unusable
from eduguard_desktop.engine.text.bangla.script import has_bangla
from eduguard_desktop.engine.text.tokens import plain
from eduguard_desktop.translation import tr

_NAMES_CODE = (
    r"function|method|keyword|operator|statement|command|expression|module|specifier|header|"
    r"exception|symbol|call|line of code|ফাংশন|মেথড|কীওয়ার্ড|কিওয়ার্ড|অপারেটর"
)
_ASKS_FOR_CODE = regex.compile(
    rf"(?i)\b(?:which|what|কোন|(?:name|write|type|give)(?: of)? (?:the|an?))"
    rf"(?: (?!(?:an?|is|are|does|do|kind|type|sort|part)\b)\S+){{0,2}} (?:{_NAMES_CODE})\b"
    rf"|_{{3,}}(?:\(\))? (?:{_NAMES_CODE})\b|\b(?:{_NAMES_CODE}) _{{3,}}"
)
_ASKS_FOR_OUTPUT = regex.compile(
    r"(?i)\b(?:print(?:s|ed)?|output|display(?:s|ed)?|shows?|returns?|gives?|value|result|"
    r"evaluates?|আউটপুট|প্রিন্ট|ফলাফল|রিটার্ন|মান)\b"
)


class Strictness(StrEnum):
    WORDS = auto()
    """Case, spacing, curly quotes, Bangla digits and a closing full stop are forgiven."""
    CASED = auto()
    """The same, but for case."""
    CODE = auto()
    """Case and inner spaces count too."""
    EXACT = auto()
    """Only the space around the answer is forgiven."""


@dataclass(frozen=True)
class Accepted:
    """The right answers for one typed blank."""

    texts: tuple[str, ...]
    strictness: Strictness
    also: tuple[str, ...] = field(default=(), repr=False)
    """Those of the question's twin, which are as right."""

    @classmethod
    def of(cls, texts: Sequence[str], *, code: bool, cased: bool = False) -> Accepted:
        """`code` says that the question asks for code; else the answers' own look decides."""
        if not texts or not all(text.strip() for text in texts):
            raise Unusable(tr("it has no right answer"))
        code = code or wording.is_code(texts[0]) or any(map(wording.is_marked_code, texts))
        texts = [wording.bare(text) for text in texts]
        if code:
            return cls(tuple(text.replace("\\*", "*") for text in texts), Strictness.CODE)
        return cls(tuple(texts), Strictness.CASED if cased else Strictness.WORDS)

    def takes(self, answer: str) -> bool:
        given, right = self._read(answer), map(self._read, (*self.texts, *self.also))
        if self.strictness in (Strictness.CODE, Strictness.EXACT):
            return given in right
        patterns = (regex.sub(r"\\(\*)|([?\[])", r"[\1\2]", text) for text in right)
        return any(fnmatchcase(given, pattern) for pattern in patterns)

    def paired(self, twin: Accepted) -> tuple[Accepted, Accepted]:
        """Both, each taking the other's answers, and as strict as this one. They must have an
        answer in common, unless this asks for words and the twin gives Bangla ones."""
        words = self.strictness is not Strictness.CODE and any(map(has_bangla, twin.texts))
        twins.require_same_key(words or any(map(self.takes, twin.texts)))
        return replace(self, also=twin.texts), replace(self, texts=twin.texts, also=self.texts)

    @property
    def shown(self) -> tuple[str, ...]:
        if self.strictness is Strictness.CODE:
            return tuple(map(wording.as_code, self.texts))
        return tuple(regex.sub(r"\\(\*)|\*", lambda s: s[1] or " ", t).strip() for t in self.texts)

    def _read(self, text: str) -> str:
        match self.strictness:
            case Strictness.EXACT:
                return text.strip()
            case Strictness.CODE:
                return "\n".join(map(str.rstrip, plain(wording.bare(text)).strip().split("\n")))
            case Strictness.CASED:
                return " ".join(plain(wording.bare(text)).split()).rstrip(".।")
            case Strictness.WORDS:
                return regex.sub(r" ?([,;]) ?", r"\1", wording.folded(text)).rstrip(".। ")


@dataclass(frozen=True)
class ShortAnswer(Question[str]):
    @override
    def read(self, raw: object) -> str | None:
        if parts.is_blank(raw):
            return None
        given = raw[0] if isinstance(raw, list) and len(raw) == 1 else raw
        return parts.typed(str(given) if isinstance(given, bool) else given)

    @property
    def asks_for_output(self) -> bool:
        return self.is_worked and bool(_ASKS_FOR_OUTPUT.search(wording.asked(self.text)))

    @property
    @override
    def instruction(self) -> str:
        if self.asks_for_output:
            return tr("Type your answer exactly, with the same capital letters, the same spaces.")
        return tr("Type a short answer.")

    @override
    def scaffolds(self) -> Iterator[str]:
        if not self.is_worked:
            yield tr(
                "Picture a small example that fits {question} Write it down, then find a similar "
                "example among the notes. What word do they use there?",
                question=wording.quoted(wording.asked(self.text)),
            )

    @override
    def suspect(self, wrong: str) -> str:
        """Only a single word: whether a longer try passed the guard would tell of the key."""
        return (
            wrong.strip() if regex.fullmatch(r"[\w.-]{1,30}|[^\w\s`]{1,3}", wrong.strip()) else ""
        )


@dataclass(frozen=True)
class ShortKey(Key[str]):
    accepted: Accepted

    @override
    def mark(self, answer: str) -> bool:
        return self.accepted.takes(answer)

    @property
    @override
    def answer(self) -> str:
        return self.accepted.shown[0]

    @override
    def secrets(self, question: ShortAnswer) -> Secrets:
        claims = () if question.is_worked else (wording.statement(question.text, self.answer),)
        return Secrets(answers=self.accepted.shown, claims=claims)

    @override
    def paired(self, question: ShortAnswer, twin: ShortAnswer, twin_key: ShortKey) -> Paired:
        own, other = self.accepted.paired(twin_key.accepted)
        words = {self.answer: other.shown[0]} if has_bangla(other.shown[0]) else {}
        return Paired(replace(self, accepted=own), twin, replace(twin_key, accepted=other), words)

    @override
    def exact(self) -> ShortKey:
        return replace(self, accepted=replace(self.accepted, strictness=Strictness.EXACT))


def asks_for_code(text: str) -> bool:
    return bool(_ASKS_FOR_CODE.search(text) or wording.BLANK.search(wording.listing(text)))


def make(text: str, right: Sequence[str], *, cased: bool = False) -> Made:
    """In an answer that is not code, `*` stands for any text, as it does in Moodle."""
    question = ShortAnswer(text)
    code = question.asks_for_output or asks_for_code(text)
    return question, ShortKey(Accepted.of(right, code=code, cased=cased))
