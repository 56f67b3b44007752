"""Matching and classification: each entry gets a partner, or a category."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import override

from eduguard_desktop.engine.items import parts, twins, wording
from eduguard_desktop.engine.items.model import Key, Made, Malformed, Paired, Question, Secrets
from eduguard_desktop.translation import tr


@dataclass(frozen=True)
class Matching(Question[dict[str, str]]):
    entries: tuple[str, ...]
    partners: tuple[str, ...]
    """Some may go with no entry."""

    @override
    def read(self, raw: object) -> dict[str, str] | None:
        if parts.is_blank(raw):
            return None
        if not isinstance(raw, dict):
            raise Malformed(tr("This question takes a partner or a category for each entry."))
        given = {
            parts.named(entry, self.entries): parts.named(partner, self.partners)
            for entry, partner in raw.items()
            if not parts.is_blank(partner)
        }
        return {entry: given[entry] for entry in self.entries if entry in given}

    @override
    def carried(self, answer: dict[str, str], twin: Matching) -> dict[str, str]:
        entries = (parts.carried(entry, self.entries, twin.entries) for entry in answer)
        partners = (parts.carried(text, self.partners, twin.partners) for text in answer.values())
        return dict(zip(entries, partners, strict=True))

    @override
    def show(self, answer: dict[str, str]) -> str:
        lines = (f"{entry} → {answer[entry]}" for entry in self.entries if entry in answer)
        return "\n".join(lines)

    @property
    @override
    def parts(self) -> tuple[str, ...]:
        return (*self.entries, *self.partners)

    @property
    @override
    def is_worked(self) -> bool:
        return False

    @property
    @override
    def instruction(self) -> str:
        return tr("Give each entry the partner that goes with it.")

    @property
    @override
    def prompt_rule(self) -> str:
        return "Never say which entry goes with which partner."

    @property
    @override
    def subjects(self) -> tuple[str, ...]:
        return self.entries

    @override
    def scaffolds(self) -> Iterator[str]:
        for entry in map(wording.quoted, self.entries):
            yield tr(
                "Hide the partners. Where have you met {entry}? Describe it yourself, then look "
                "at which partner comes closest.",
                entry=entry,
            )

    @override
    def after_miss(self, wrong: dict[str, str]) -> str:
        if len(wrong) < len(self.entries):
            return tr("Your last try left some entries without a place.")
        return super().after_miss(wrong)


@dataclass(frozen=True)
class Classification(Matching):
    """`partners` are the categories."""

    @property
    @override
    def instruction(self) -> str:
        return tr("Put each entry into its group. A group can hold several entries.")

    @property
    @override
    def prompt_rule(self) -> str:
        return "Never say which category any entry belongs to."

    @override
    def scaffolds(self) -> Iterator[str]:
        groups = ", ".join(map(wording.quoted, self.partners))
        yield tr("Leave the entries aside. What test tells these apart: {groups}?", groups=groups)
        for entry in map(wording.quoted, self.entries):
            yield tr("Try your test on {entry}. Which detail of it decides?", entry=entry)


@dataclass(frozen=True)
class PairingKey(Key[dict[str, str]]):
    pairs: Mapping[str, str]

    @override
    def mark(self, answer: dict[str, str]) -> bool:
        return answer == self.pairs

    @property
    @override
    def answer(self) -> dict[str, str]:
        return dict(self.pairs)

    @override
    def secrets(self, question: Matching) -> Secrets:
        joint = " is" if isinstance(question, Classification) else ":"
        claims = tuple(f"{entry}{joint} {partner}." for entry, partner in self.pairs.items())
        return Secrets(claims=claims, entries=question.entries, partners=question.partners)

    @override
    def paired(self, question: Matching, twin: Matching, twin_key: PairingKey) -> Paired:
        entries, partners = map(twins.parts, self.written, twin_key.written)
        pairs = {entries[entry]: partners[partner] for entry, partner in self.pairs.items()}
        twins.require_same_key(pairs == twin_key.pairs)
        ordered = replace(
            twin,
            entries=tuple(entries[entry] for entry in question.entries),
            partners=tuple(partners[partner] for partner in question.partners),
        )
        return Paired(self, ordered, replace(twin_key, pairs=pairs), partners | entries)

    @override
    def faults(self, answer: dict[str, str]) -> Iterator[str]:
        for entry, partner in self.pairs.items():
            if answer.get(entry) != partner:
                yield tr("Yours differs at {entry}.", entry=wording.quoted(entry))


def make(text: str, pairs: Sequence[tuple[str, str]], spare: Sequence[str] = ()) -> Made:
    """It is a classification if entries share a partner. `spare` partners go with no entry."""
    entries, used = [entry for entry, _ in pairs], {partner for _, partner in pairs}
    partners = sorted(used.union(spare))
    parts.require(entries)
    parts.require(partners)
    kind = Classification if len(used) < len(entries) else Matching
    question = kind(text, parts.shuffled(entries, text), parts.shuffled(partners, f"{text}→"))
    right = dict(pairs)
    written = tuple(right), tuple(dict.fromkeys([*right.values(), *spare]))
    return question, PairingKey({e: right[e] for e in question.entries}, written=written)
