"""The learner who is signed in, as the window and the tutor hold them."""

from eduguard_desktop.engine.school import credentials
from eduguard_desktop.engine.school.credentials import BadName
from eduguard_desktop.store import accounts
from eduguard_desktop.store.keys import PcKey
from eduguard_desktop.store.records import Records
from eduguard_desktop.translation import language, tr

type Learner = Records


def new_learner(name: str, password: str, again: str, pc: PcKey, school: str = "") -> Learner:
    """`school` is the address to which their key is sealed."""
    name = credentials.tidy(name)
    folded = credentials.folded(name)
    if accounts.find(folded):
        raise BadName(tr("That name is taken on this PC. Add your roll number or family name."))
    password = credentials.chosen(password, again)
    return accounts.create(name, folded, password, language()).open(password, pc, school)


def throwaway(*, consenting: bool = False) -> Learner:
    """A learner of whom nothing is written to disk."""
    learner = Records.throwaway()
    if consenting:
        learner.set_consent(True)
    return learner
