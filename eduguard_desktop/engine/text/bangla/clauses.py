"""Puts the words of a Bangla sentence in English order.

The result is rough, and is only for searching and sorting requests: no learner is shown it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

import regex

from eduguard_desktop.engine.text.bangla.lexicon import Word
from eduguard_desktop.engine.text.bangla.words import Role

_VERBS = (Role.VERBS, Role.LIGHT)
_FINITE = ("first", "third", "order")
_CONDITIONS = {"if": "if", "although": "even if"}
_TRAILING = (*_VERBS, Role.DENYING, Role.STOP, Role.ASKING, Role.PLACING)
"""What may follow a clause's verb."""
_FUSED_DENIAL = regex.compile(r"..(?:নি|না|ni|na)$")
_NUMBERED = regex.compile(r"\b(\d+) (?:number|no) (index|line|position|problem|question|chapter)\b")
_HOLDING = regex.compile(r"\bvalue (-?\d[\d.]*|True|False) of (\w+)(?: is)?(?=[,.?!]|$)")
_AFTER_WHAT = regex.compile(
    r"(?i)(?:error|type|value|output|difference|kind|problem|work|result|benefit|advantage|thing|"
    r"mistake|wrong|answer|return|print|mean|use|name|function|method)\w*"
)
_DOING = frozenset(
    """print return add call run change convert use create check work stop start end show sort
    remove delete execute store save assign count match skip repeat crash""".split()
)
"""Nouns that are verbs before "be" and "give" too, as any noun is before "do"."""
_YIELDING = ("give", "show", "return", "print", "say", "take")
"""With one of these, a lone noun is the object."""


def in_english(words: Sequence[Word]) -> str:
    text = " ".join(map(_clause, _clauses([w for w in words if w.role is not Role.IDLE])))
    text = regex.sub(r" (?=[,.?!;:](?: |$))", "", " ".join(text.split()))
    return _HOLDING.sub(r"\2 is \1", _NUMBERED.sub(r"\2 \1", text))


def _clauses(words: Sequence[Word]) -> Iterator[list[Word]]:
    """Bangla ends a clause on its verb, and learners often put no comma after it."""
    clause: list[Word] = []
    for word in words:
        if clause and _begins_another(clause, word):
            yield clause
            clause = []
        clause.append(word)
        if word.role is Role.STOP or word.english == "what is":
            yield clause
            clause = []
    yield clause


def _begins_another(clause: list[Word], word: Word) -> bool:
    if word.role is Role.JOINING:
        return True
    last = next((w for w in reversed(clause) if w.role is not Role.DENYING), clause[-1])
    if last.role not in _VERBS or last.english == "should" or _is_participle(last, word):
        return False
    if last.ending in _CONDITIONS:
        return word.role is not Role.STOP
    is_aside = word.english in ("understand", "know")  # "…, bujhi na."
    return last.ending in _FINITE and (word.role not in _TRAILING or is_aside)


def _is_participle(verb: Word, following: Word) -> bool:
    is_alike = verb.ending == "third" and verb.typed[-1:] in "eে"
    return verb.ending in ("having", "to") or (is_alike and following.role in _VERBS)


@dataclass
class _Verb:
    """A clause's verbs, taken together."""

    main: str = ""
    modal: str = ""
    form: str = ""
    is_favour: bool = False
    """Whether it is to be done for the speaker: "likhe dao"."""

    def add(self, word: Word) -> None:
        light = word.english if word.role is Role.LIGHT else ""
        if not self.main:
            self.main = "be" if light == "stay" or word.typed == "ase" else word.english
        elif self.main == "be" and light == "go":
            self.main = "become"
        elif light in ("can", "want") or (light == "go" and self.form == "noun"):
            self.modal = "want to" if light == "want" else "can"
        elif light in ("be", "need") and self.form == "to":
            self.modal = "" if word.typed.startswith(("আছ", "ach", "as")) else "must"
        elif light == "should":
            self.modal = "should"
        elif light:
            self.is_favour = light == "give" and word.ending == "order"
            self.modal = self.modal or ("be" if light == "be" and self.form == "noun" else "")
        else:
            self.main = f"{self.main} {'to' if self.form == 'to' else 'and'} {word.english}"
        # A root that ends in া is its own verbal noun.
        self.form = "noun" if word.typed[-1:] in "aা" and word.ending == "order" else word.ending


@dataclass
class _Parts:
    opening: list[str] = field(default_factory=list)
    asking: str = ""
    is_polar: bool = False
    is_denied: bool = False
    verb: _Verb = field(default_factory=_Verb)
    things: list[str] = field(default_factory=list)
    """The subject and the objects."""
    places: list[str] = field(default_factory=list)
    """The phrases that begin with a preposition."""
    stop: str = ""
    _phrase: list[str] = field(default_factory=list)
    _owners: list[str] = field(default_factory=list)

    def add(self, word: Word, after: Sequence[Word]) -> None:
        match word.role:
            case Role.STOP:
                self.stop = {"।": ".", "॥": ".", "|": ".", "\n": "."}.get(
                    word.english[0], word.english[0]
                )
            case Role.JOINING:
                self.opening.append(word.english)
            case Role.DENYING:
                self.is_denied = True
            case Role.ASKING:
                self._ask(word, after)
            case Role.PLACING:
                self._place(word.english)
            case Role.PERSONS:
                self.close()
                self.things.append(word.english)
            case Role.PAIRING if not after or after[0].role is Role.STOP:
                self.is_polar, self.stop = not self.asking, "?"
            case Role.NOUN if word.english == "time" and self._owners and not self._phrase:
                self._place("when")
            case Role.PAIRING if not (self._phrase or self._owners or self.things):
                self.opening.append(word.english)
            case Role.PAIRING if not self._phrase and self.things and not self._owners:
                self._phrase = [self.things.pop(), word.english]
            case Role.VERBS | Role.LIGHT:
                self._act(word, after)
            case _:
                self._name(word)

    def _ask(self, word: Word, after: Sequence[Word]) -> None:
        following = after[0] if after else Word("", Role.STOP)
        if word.english == "what" and word.typed.lower() in ("কি", "ki"):
            named = following.role in _VERBS or bool(_AFTER_WHAT.fullmatch(following.english))
            named = named and not any(later.typed in ("নাকি", "naki") for later in after)
            ends = following.role in (Role.STOP, Role.JOINING, Role.PAIRING)
            if not (named or ends) or (ends and self.verb.main not in ("", "be", "do")):
                self.is_polar = True
                self.close()
                return
        self.close()
        self.asking = self.asking or word.english

    def _name(self, word: Word) -> None:
        is_plural = word.ending == "plural" and word.english.isalpha() and word.english[-1] != "s"
        self._phrase.append(word.english + "s" * is_plural)
        if word.ending == "the" and not word.english[0].isdigit() and len(self._phrase) == 1:
            self._phrase.insert(0, "the")
        if word.ending == "of":
            self._owners.insert(0, " ".join(self._phrase))
            self._phrase = []
        elif word.ending == "in":
            self._place("in")
        elif word.ending in ("the", "plural") and not word.english[0].isdigit():
            self.close()

    def _act(self, word: Word, after: Sequence[Word]) -> None:
        self.is_denied |= word.ending in _FINITE and bool(_FUSED_DENIAL.search(word.typed))
        last = self._phrase[-1] if self._phrase else ""
        lends = word.english == "do" or last.lower() in _DOING
        if word.typed in ("দিন", "din") and last.isdigit():
            self._name(Word("days"))
            return
        if word.role is Role.LIGHT and lends and last.replace(" ", "").isalpha():
            word = replace(word, english=self._phrase.pop(), role=Role.VERBS)
        is_last = not any(later.role in _VERBS for later in after)
        owns = after and after[0].role is not Role.STOP and after[0].english != "should"
        if word.ending == "of" and owns:
            self._owners = [" ".join([_ing(word.english), self._take()]).strip()]
        elif word.ending in ("to", "having") and not is_last and after[0].role not in _VERBS:
            self.places.append(
                f"{'to' if word.ending == 'to' else 'and'} {word.english} {self._take()}"
            )
        else:
            self.close()
            self.verb.add(word)

    def _place(self, preposition: str) -> None:
        if self._phrase[1:] and self._phrase[-1].isdigit() and not self._phrase[-2].isdigit():
            number = self._phrase.pop()
            self.close()
            self._phrase = [number]
        if whole := self._take() or (self.things.pop() if self.things else ""):
            between = preposition == "in" and " and " in whole
            self.places.append(f"{'between' if between else preposition} {whole}")
        else:
            self.places.append(preposition)

    def _take(self) -> str:
        whole = " of ".join(filter(None, [" ".join(self._phrase), *self._owners]))
        self._phrase, self._owners = [], []
        return whole

    def close(self) -> None:
        if whole := self._take():
            self.things.append(whole)


def _ing(verb: str) -> str:
    first, *rest = verb.split() or [""]
    return " ".join(
        [regex.sub(r"(?<=\w[^e])e$|(?<=\b[^aeiou]+[aeiou]([pt]))$", r"\1", first) + "ing", *rest]
    )


def _clause(words: Sequence[Word]) -> str:
    if not any(
        word.ending or word.role not in (Role.NOUN, Role.UNKNOWN, Role.STOP) for word in words
    ):
        return " ".join(word.english for word in words).replace("।", ".")
    parts = _Parts()
    for at, word in enumerate(words):
        parts.add(word, words[at + 1 : at + 40])
    parts.close()
    if "I think" in parts.things:
        parts.things.remove("I think")
        parts.opening.append("I think")
    return " ".join(filter(None, [*parts.opening, *_ordered(parts), parts.stop]))


def _ordered(parts: _Parts) -> list[str]:
    verb, denial = parts.verb, "not" * parts.is_denied
    if not verb.main or parts.asking == "what is":
        return _without_verb(parts)
    subject, things = _subject(parts)
    if verb.is_favour or (verb.form == "order" and "me" in things):
        things = ["me", *(thing for thing in things if thing != "me")]
    is_question = bool(subject and (parts.asking or parts.is_polar))
    helper, main = _conjugated(parts, subject, needs_helper=is_question or parts.is_denied)
    first = [helper, subject] if is_question else [subject, helper]
    lead = _CONDITIONS.get(verb.form, "")
    return [lead, parts.asking, *first, denial, main, *things, *parts.places]


def _subject(parts: _Parts) -> tuple[str, list[str]]:
    """The subject, which Bangla often leaves out, and the other things."""
    verb, things = parts.verb, parts.things
    if named := next((thing for thing in things if thing in ("I", "you")), ""):
        return named, [thing for thing in things if thing != named]
    is_act = verb.main not in ("be", "become", "come", "happen", "work")
    is_open = verb.form in _CONDITIONS or parts.asking == "how"
    if verb.form == "first" or verb.modal in ("can", "must", "want to") or (is_open and is_act):
        return "I", things
    if verb.main in _YIELDING and len(things) <= 1 and verb.form == "third":
        return "it", things
    has_subject = verb.form in ("third", *_CONDITIONS) or (verb.modal == "should" and things[1:])
    return (things[0], things[1:]) if things and has_subject else ("", things)


def _conjugated(parts: _Parts, subject: str, needs_helper: bool) -> tuple[str, str]:
    """The auxiliary, if there is one, and the main verb."""
    main, modal, is_third = parts.verb.main, parts.verb.modal, subject not in ("I", "you", "they")
    if modal in ("can", "should") or (modal == "must" and not parts.asking):
        return modal, main
    if main == "be":
        return ("is", "") if subject or parts.things else ("", "happens")
    main = f"want to {main}" if modal == "want to" else main
    if needs_helper:
        return "does" if is_third else "do", main
    takes_s = subject and is_third and parts.verb.form == "third"
    return "", regex.sub(r"^\w++(?<![shxo]|[^ae]y)", r"\g<0>s", main) if takes_s else main


def _without_verb(parts: _Parts) -> list[str]:
    """Bangla leaves out "is"."""
    things, denial = parts.things, "not" * parts.is_denied
    if parts.asking == "what" and things and regex.search(r"\bmeaning(?: of|$)", things[-1]):
        subject = regex.sub(r"\bmeaning(?: of|$)", "", " ".join(things))
        return ["what does", subject, "mean", *parts.places]
    if parts.asking or parts.is_polar:
        return [
            parts.asking.removesuffix(" is"),
            "is",
            *things[:1],
            denial,
            *things[1:],
            *parts.places,
        ]
    return [*things[:1], "is" * (len(things) > 1), denial, *things[1:], *parts.places]
