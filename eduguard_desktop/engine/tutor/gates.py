"""What must hold before a learner's text goes any further. No model is involved."""

from eduguard_desktop.engine.text.tokens import clean
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Event, Reason, Reply

MAX_MESSAGE = 6000
"""Characters of question and code together."""


def refuse(reason: Reason, text: str) -> list[Event]:
    reply = Reply.refusal(reason, text)
    return [*reply.parts, reply]


def refusal(consented: bool, text: str, code: str) -> list[Event]:
    """The events of a refusal, or none if the turn may go on."""
    if not consented:
        off = tr(
            "The AI tutor is off. To turn it on, choose “Turn on the AI tutor” in the Tutor menu. "
            "You can still read and search the course."
        )
        return refuse(Reason.NO_CONSENT, off)
    if len(text) + len(code) > MAX_MESSAGE:
        too_long = tr(
            "That is too long for me: I can read {limit:,} characters at a time. "
            "Send only the part that puzzles you.",
            limit=MAX_MESSAGE,
        )
        return refuse(Reason.TOO_LONG, too_long)
    if not clean(text + code).strip():
        return refuse(Reason.BLANK, tr("Type a question about the course, then send it."))
    return []
