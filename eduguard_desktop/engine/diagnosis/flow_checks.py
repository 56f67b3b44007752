"""Beginners' mistakes that show in the order of a program's steps, in either language."""

import re
from collections.abc import Collection, Iterator

from eduguard_desktop.engine.diagnosis.clue import FAINT, FAIR, STRONG, Clue, quoted
from eduguard_desktop.engine.diagnosis.outline import Outline, Step
from eduguard_desktop.translation import tr


def clues(program: Outline) -> Iterator[Clue]:
    yield from unset(program, program.steps)
    for step in program.steps:
        for check in (_stuck, _leaves_at_once, _unreachable, _reset, _overwritten, _unused, _unfed):
            yield from check(program, step)


def unset(program: Outline, ran: Collection[Step]) -> Iterator[Clue]:
    """Variables that the steps in `ran` use before any of them has given a value."""
    for declared in (step for step in program.steps if step.kind == "declare"):
        name = declared.code
        later = [s for s in program.after(declared) if s in ran and s.function is declared.function]
        first = next((step for step in later if name in step.uses | step.sets), None)
        if first and _reads_first(first, name, later):
            question = tr(
                "What value does {name} hold when line {line} first uses it?",
                name=quoted(name),
                line=first.line,
            )
            yield Clue(declared.line, STRONG, question)


def _reads_first(step: Step, name: str, later: list[Step]) -> bool:
    guarded = bool(step.loops) and step.within[0].kind == "branch" and name not in step.sets
    earlier_turn = guarded and any(name in s.sets and step.loops[-1] in s.within for s in later)
    return name in step.uses and not earlier_turn


def _stuck(program: Outline, loop: Step) -> Iterator[Clue]:
    if loop.kind != "loop":
        return
    body = [loop, *program.inside(loop)]
    own = {step.code for step in program.steps if step.kind == "define"} | {"exit", "quit"}
    leaves = any(s.kind == "return" or s.code == "break" or s.uses & own for s in body)
    tested = set(re.findall(r"[^\W\d]\w*", loop.code))
    calls = set(re.findall(r"(\w+)\(", loop.code)) - {"len", "strlen"}
    changed = any(_may_change(step, tested) for step in body)
    counted = re.match(r"\s*for\b.*\bin\b", program.text(loop), re.S)
    if tested and not (leaves or changed or calls or counted or "*" in loop.code):
        question = tr("What could ever make {test} false?", test=quoted(loop.code))
        yield Clue(loop.line, STRONG, question)


def _may_change(step: Step, names: set[str]) -> bool:
    return bool(names & (step.sets | step.uses if step.kind == "do" else step.sets))


def _leaves_at_once(program: Outline, step: Step) -> Iterator[Clue]:
    """A `return` or `break` right inside a loop, or in both arms of an `if` that is."""
    if not step.loops or not _leaves(step):
        return
    loop, above = step.loops[0], step.within[0]
    if any(other.code == "continue" for other in program.inside(loop)):
        return
    twins = [s for s in program.before(step) if s.within == step.within and _leaves(s)]
    both_ways = step.within[1:2] == (loop,) and any(s.block != step.block for s in twins)
    chooses = above.kind == "branch" and "switch" not in program.text(above)
    if above is loop or (both_ways and chooses):
        question = tr(
            "How many turns can the loop on line {line} take, with this line where it is?",
            line=loop.line,
        )
        yield Clue(step.line, STRONG, question)


def _leaves(step: Step) -> bool:
    return step.kind == "return" or (step.kind == "jump" and step.code == "break")


def _unreachable(program: Outline, step: Step) -> Iterator[Clue]:
    following = next((s for s in program.after(step) if s.block == step.block), None)
    if step.kind in ("return", "jump") and following and following.kind != "jump":
        question = tr("Can the program ever get from here to line {line}?", line=following.line)
        yield Clue(step.line, STRONG, question)
        yield Clue(following.line, FAIR, tr("When does the program reach this line?"))


def _starts(program: Outline, step: Step) -> bool:
    """Whether `step` gives one variable a fixed value."""
    fixed = step.kind == "set" and not step.uses and step.sets == {step.code}
    return fixed and "=" in program.text(step)


def _used_after(program: Outline, loop: Step, name: str) -> bool:
    later = (s for s in program.after(loop) if loop not in s.within and s.function is loop.function)
    first = next((step for step in later if name in step.uses | step.sets), None)
    return first is not None and name in first.uses


def _reset(program: Outline, step: Step) -> Iterator[Clue]:
    if not _starts(program, step) or step.within[:1] != tuple(step.loops[:1]) or not step.loops:
        return
    loop, name = step.loops[0], step.code
    grows = [s for s in program.inside(loop) if name in s.sets & s.uses]
    if grows and (name in loop.uses or _used_after(program, loop, name)):
        weight = STRONG if all(other.loops[0] is loop for other in grows) else FAIR
        question = tr(
            "What happens to the value in {name} each time the loop comes round to this line?",
            name=quoted(name),
        )
        yield Clue(step.line, weight, question)


def _overwritten(program: Outline, step: Step) -> Iterator[Clue]:
    if step.kind != "set" or not step.loops or not step.uses or step.sets != {step.code}:
        return
    loop, name = step.loops[0], step.code
    if any(name in other.uses for other in (loop, *program.inside(loop))):
        return
    started = any(s.code == name and _starts(program, s) for s in program.before(loop))
    if started and _used_after(program, loop, name):
        question = tr(
            "What is left in {name} from the loop's earlier turns, once this line has run?",
            name=quoted(name),
        )
        yield Clue(step.line, STRONG if step.within[0] is loop else FAINT, question)


def _unfed(program: Outline, step: Step) -> Iterator[Clue]:
    """A total or a collection that is started before a loop, and never added to."""
    empty = re.search(r"= *(?:0|\[\]|\{\}|\(\)|''|\"\")\s*;?$", program.text(step))
    if not (empty and _starts(program, step)):
        return
    loops = [s for s in program.after(step) if s.kind == "loop" and s.function is step.function]
    if loops and not any(_may_change(o, {step.code}) for o in program.steps if o is not step):
        question = tr("Which line changes {name} while this loop runs?", name=quoted(step.code))
        yield Clue(loops[-1].line, FAIR, question)
        yield from (Clue(last.line, FAINT) for last in program.inside(loops[-1])[-1:])


def _unused(program: Outline, step: Step) -> Iterator[Clue]:
    if step.kind not in ("set", "read") or step.sets != {step.code}:
        return
    if not any(step.code in other.uses for other in program.steps if other is not step):
        question = tr("Where does the program use {name} after this?", name=quoted(step.code))
        yield Clue(step.line, FAINT, question)
