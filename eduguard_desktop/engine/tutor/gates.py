"""What must hold before a learner's text goes any further. No model or key is involved."""

from eduguard_desktop.engine.course.items import Item
from eduguard_desktop.engine.course.rubric import may_explain, may_help
from eduguard_desktop.engine.text.tokens import clean
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Event, History, Mode, Reason, Reply

MAX_MESSAGE = 6000
"""Characters of question and code together."""
UNTRIED_HINTS = 4


def refuse(reason: Reason, text: str) -> list[Event]:
    return told(Reply.refusal(reason, text))


def told(reply: Reply) -> list[Event]:
    return [*reply.parts, reply]


def not_enrolled() -> Reply:
    text = tr("You are not enrolled in this course. Ask your teacher.")
    return Reply.refusal(Reason.NOT_ENROLLED, text)


def refusal(consented: bool, mode: Mode, text: str, code: str) -> list[Event]:
    """The events of a refusal, or none if the turn may go on."""
    if not consented:
        off = tr(
            "The AI tutor is off. To turn it on, choose “Turn on the AI tutor” in the Tutor menu. "
            "You can still read, search and practise."
        )
        return refuse(Reason.NO_CONSENT, off)
    if len(text) + len(code) > MAX_MESSAGE:
        too_long = tr(
            "That is too long for me: I can read {limit:,} characters at a time. "
            "Send only the part that puzzles you.",
            limit=MAX_MESSAGE,
        )
        return refuse(Reason.TOO_LONG, too_long)
    if mode is Mode.ASK and not clean(text + code).strip():
        return refuse(Reason.BLANK, tr("Type a question about the course, then send it."))
    return []


def item_refusal(mode: Mode, item: Item, history: History, untried: int = 0) -> list[Event]:
    """The same for what an item's policy, its rubric and the learner's attempts allow.

    `untried` counts the hints taken since the learner last tried anything.
    """
    if mode in (Mode.REVEAL, Mode.EXPLAIN):
        if item.is_withheld:
            return refuse(Reason.WITHHELD, tr("Your teacher is keeping this answer back."))
        if not history.attempts:
            return refuse(Reason.NOT_ATTEMPTED, tr("Try the question first. A guess will do."))
    if mode is Mode.EXPLAIN and not history.has_answer:
        text = tr("I can explain once you have answered correctly, or have chosen Reveal.")
        return refuse(Reason.NOT_REVEALED, text)
    allowed = may_explain(item.rubric) if mode is Mode.EXPLAIN else may_help(item.rubric)
    if mode is not Mode.REVEAL and not allowed:
        return refuse(Reason.POLICY, tr("Your teacher has turned that help off for this question."))
    stocked = len(item.hints) + len(item.prepared.hints)
    if mode in (Mode.HINT, Mode.ASK) and item.is_withheld and history.hints >= stocked:
        no_more = tr("Your teacher wants you to answer this question without further hints.")
        too_near = tr(
            "That is close to a question whose answer your teacher is keeping back, so I can't "
            "help with it. You can still read and search the notes."
        )
        return refuse(Reason.WITHHELD, too_near if mode is Mode.ASK else no_more)
    if mode in (Mode.HINT, Mode.ASK) and untried >= UNTRIED_HINTS:
        text = tr(
            "You have had several hints without a try. Trace it on paper, predict the result, "
            "then send your best attempt. After that I can help again."
        )
        return attempt_first(text)
    return []


def attempt_first(text: str) -> list[Event]:
    return refuse(Reason.ATTEMPT_FIRST, text)


def topic_is_off() -> list[Event]:
    text = tr("Your teacher has turned the tutor off for this topic. Read the notes instead.")
    return refuse(Reason.POLICY, text)
