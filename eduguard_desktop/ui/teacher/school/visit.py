"""A member of staff who has signed in."""

from dataclasses import dataclass

from eduguard_desktop.engine.school.office import Head, Teacher
from eduguard_desktop.engine.school.register import Staff
from eduguard_desktop.engine.school.roll import Roll


@dataclass(frozen=True)
class Visit:
    who: Teacher | Head | Staff
    roll: Roll
    """As it was at sign-in."""
    name: str = ""
    """Empty for whoever gave the school's passphrase."""

    def is_revoked_in(self, roll: Roll) -> bool:
        return any(one.key in roll.revoked for one in self.roll.named(self.name))
