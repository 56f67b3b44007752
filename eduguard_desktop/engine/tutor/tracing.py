"""Replies to a learner who answers, or is lost on, a question about a line of their program."""

import regex

from eduguard_desktop.engine.sandbox.programs import Sandboxes
from eduguard_desktop.engine.text.tokens import plain, tokens
from eduguard_desktop.engine.tutor import judging
from eduguard_desktop.engine.tutor.memory import Memory
from eduguard_desktop.engine.tutor.steps import Ask, Step
from eduguard_desktop.engine.tutor.trying import Tried
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Event, Origin, Outcome, Reply, Said, Strategy

_HOLDS = regex.compile(
    r"""`?(\w+)`? ?(?:is|=|holds|will be|becomes|stays|has) ?`?"""
    r"""(-?\d+(?:\.\d+)?|"[^"]*"|'[^']*'|\[[^\]]*\]|True|False|None)"""
)
_ASKS = regex.compile(r"(?i)\?|\b(?:what|how|why|which|explain|tell|give|show|write|fix)\b")


def respond(text: str, sandboxes: Sandboxes, memory: Memory) -> list[Event]:
    """The whole reply, or nothing if the message is about something else."""
    step, tried = memory.step, memory.tried
    if not (step and tried and step.line):
        return []
    own = {token for token in tokens(text) if token in tokens(tried.source)}
    if judging.is_lost(text):
        parts, following = [], _simpler(step.line, memory)
    elif (own or _HOLDS.search(text)) and not _ASKS.search(text):
        parts, following = [_judged(plain(text), step.line, tried, sandboxes)], _next(memory)
        memory.asks_about_code = 1
    else:
        return []
    memory.step = following
    origin = next((part.origin for part in parts), Origin.FIXED)
    lines = (following.line,) if following.line else ()
    reply = Reply(Outcome.ANSWERED, strategy=Strategy.DEBUG, origin=origin, lines=lines)
    return [*parts, following.said, reply]


def _judged(text: str, line: int, tried: Tried, sandboxes: Sandboxes) -> Said:
    """Against the values that a variable had on reaching the line, and on leaving it."""
    said, seen = _HOLDS.search(text), []
    if said and tried.language == "python":
        steps = sandboxes.steps(f"{tried.source}\n{tried.given.after}", tried.given.typed).steps
        near = (s for at, s in enumerate(steps) if line in (s.line, steps[max(at - 1, 0)].line))
        seen = [value for s in near for name, value in s.frames[-1].variables if name == said[1]]
    if not (said and seen):
        unsure = tr("I can't check that for you, but printing the values on that line will.")
        return Said(unsure, Origin.FIXED)
    values = ", ".join(f"`{value}`" for value in list(dict.fromkeys(seen))[:5])
    verdict = tr("That's right.") if said[2].replace('"', "'") in seen else tr("Not quite.")
    ran = tr("In my run, `{name}` was {values} there.", name=said[1], values=values)
    return Said(f"{verdict} {ran}", Origin.RUN)


def _next(memory: Memory) -> Step:
    text = tr("Is that what the line should do? If not, change it and send me the code again.")
    return memory.leads.pop(0) if memory.leads else Step(Ask.TRACE, text, None)


def _simpler(line: int, memory: Memory) -> Step:
    text = tr(
        "Let's take a smaller step. Just above line {n}, print each variable that it uses. Run "
        "that, and tell me a value that you see.",
        n=line,
    )
    step = Step(Ask.TRACE, text, None, line=line)
    if step.key in memory.said:
        return Step(Ask.TRACE, tr("This line is worth showing to your teacher."), None)
    memory.said.add(step.key)
    return step
