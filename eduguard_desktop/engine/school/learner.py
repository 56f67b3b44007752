"""The learner who is signed in, as the window and the tutor hold them."""

from eduguard_desktop.store.records import Records

type Learner = Records


def throwaway(*, consenting: bool = False) -> Learner:
    """A learner of whom nothing is written to disk."""
    learner = Records.throwaway()
    if consenting:
        learner.set_consent(True)
    return learner
