"""The school's public record of itself and its teachers. Anyone may hold it.

It is a set of statements, each signed by the school, and it only ever grows. So two copies merge
in any order, no clock is needed, and an old copy cannot undo a revocation.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import batched
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from eduguard_desktop.engine.school import credentials
from eduguard_desktop.store import keys, parts
from eduguard_desktop.store.keys import Signer

MAX_STATEMENTS = 2000
_PURPOSE, _SIGNATURE = b"eduguard-roll-1\n", 64


class _Statement(BaseModel):
    model_config = ConfigDict(frozen=True)


class Charter(_Statement):
    """Of several, that with the highest `serial` holds."""

    kind: Literal["charter"] = "charter"
    serial: int
    name: str
    lab: str
    """The address that joined PCs can open."""
    recovery: str
    """The address that only the school can open."""
    door: str
    """What a lab PC checks the passphrase against. It unlocks nothing."""


class Appointment(_Statement):
    kind: Literal["teacher"] = "teacher"
    key: str
    name: str
    door: str


class Revocation(_Statement):
    kind: Literal["revoked"] = "revoked"
    key: str


type Statement = Charter | Appointment | Revocation
_STATEMENT: TypeAdapter[Statement] = TypeAdapter(Annotated[Statement, Field(discriminator="kind")])


@dataclass(frozen=True)
class Roll:
    school: str
    """Its public key, in hex."""
    _signed: frozenset[bytes] = frozenset()

    @classmethod
    def read(cls, school: str, data: bytes) -> Self:
        """Raises `ValueError` unless it has a charter, and `school` signed all of it."""
        signed = parts.split(data, MAX_STATEMENTS)
        for one in signed:
            if not keys.is_signed(school, _PURPOSE + one[_SIGNATURE:], one[:_SIGNATURE].hex()):
                raise ValueError("The school did not sign this")
        roll = cls(school, frozenset(signed))
        if not any(isinstance(one, Charter) for one in roll._statements):
            raise ValueError("No charter")
        return roll

    @property
    def data(self) -> bytes:
        return parts.joined(sorted(self._signed))

    def saying(self, statement: Statement, school: Signer) -> Roll:
        body = statement.model_dump_json().encode()
        signed = bytes.fromhex(school.sign(_PURPOSE + body)) + body
        return Roll(self.school, self._signed | {signed})

    def merged(self, other: Roll) -> Roll:
        is_ours = other.school == self.school
        return Roll(self.school, self._signed | other._signed) if is_ours else self

    @cached_property
    def charter(self) -> Charter:
        charters = (one for one in self._statements if isinstance(one, Charter))
        return max(charters, key=lambda charter: charter.serial)

    @property
    def fingerprint(self) -> str:
        """For people to compare."""
        return " ".join("".join(group) for group in batched(self.school[:24].upper(), 4))

    @cached_property
    def appointed(self) -> dict[str, Appointment]:
        """By key, in order of name, whether or not they have been revoked."""
        found = (one for one in self._statements if isinstance(one, Appointment))
        return {one.key: one for one in sorted(found, key=lambda t: credentials.folded(t.name))}

    @cached_property
    def revoked(self) -> frozenset[str]:
        return frozenset(one.key for one in self._statements if isinstance(one, Revocation))

    @property
    def teachers(self) -> list[Appointment]:
        return [one for key, one in self.appointed.items() if key not in self.revoked]

    def named(self, name: str) -> list[Appointment]:
        """There are several only where two staff PCs each added the name."""
        return [t for t in self.teachers if credentials.folded(t.name) == credentials.folded(name)]

    @cached_property
    def _statements(self) -> list[Statement]:
        return [_STATEMENT.validate_json(one[_SIGNATURE:]) for one in sorted(self._signed)]
