"""Notices a document that did not read as a bank, and yet may hold questions with their answers."""

from collections.abc import Sequence

import regex

from eduguard_desktop.engine.authoring.banks import lines
from eduguard_desktop.engine.authoring.banks.lines import Line, Role
from eduguard_desktop.engine.course.model import Block

SEVERAL = 3
"""Questions or answers. Fewer count only where they are most of the document."""
_NEAR = 8
"""Lines from a question to its answer, or from its first option to its second."""

_GIFT = regex.compile(r"^::[^:]{1,200}::|\$CATEGORY:|\?\s*+\{\s*+[=~#]|^[=~][^=~]| ~\w[^~]*+~\w")
_ASKED = regex.compile(r"(?i)(?:q|ques|question|প্রশ্ন|প্র) ?\d*+ ?[:.ঃ)]")
_ANSWERED = regex.compile(r"(?:^|\s)A\d*+ ?:\s*+\S")
_MARKED = regex.compile(r"^(?:[*✓✔☑✅√]|\[[xX]\]) ?\S|[✓✔☑✅]|\s\*$|\((?i:correct|সঠিক)\)$")
_TASK = regex.compile(
    r"(?i)^(?:write|explain|describe|define|draw|find|make|create|modify|try|run|evaluate|convert"
    r"|calculate|for each)\b|\?$|(?:করো?|লেখো?|লিখ|দাও|করুন|লিখুন)[।.]?$"
)


def looks_like_bank(blocks: Sequence[Block]) -> bool:
    found = lines.of(blocks)
    size = sum(len(line.text) for line in found)
    if any(line.role is Role.BANK for line in found):
        return True
    if sum(len(line.pairs) for line in found if _is_key(line)) >= SEVERAL:
        return True
    prose = [line for line in found if line.role is not Role.FIGURE]
    asked = [at for at in range(len(prose)) if _is_question(prose, at)]
    held = {near for at in asked for near in range(max(at - 1, 0), min(at + 5, len(prose)))}
    share = sum(len(prose[at].text) for at in held) / max(size, 1)
    return (len(asked) >= SEVERAL and share > 0.15) or (len(asked) > 0 and share > 0.8)


def _is_key(line: Line) -> bool:
    """Of letters or verdicts. Worded solutions are told apart within the notes."""
    return line.role is Role.KEY and all(len(answer) <= 6 for _, answer in line.pairs)


def _is_question(prose: Sequence[Line], at: int) -> bool:
    """Whether a question with options, with an answer or in GIFT's marks starts at this line."""
    line, below = prose[at], prose[at + 1 : at + 1 + _NEAR]
    if _GIFT.search(line.text):
        return True
    if line.place is not None or line.role is Role.ANSWER:
        return False
    asks = "?" in line.text or line.role is Role.NUMBER or bool(_ASKED.match(line.text))
    if not asks:
        return False
    nearest = below[0] if below else Line(Role.TEXT, "")
    if nearest.role is Role.ANSWER or _ANSWERED.match(nearest.text):
        return True
    if _ASKED.match(line.text) and _ANSWERED.search(line.text):
        return True
    marked = sum(bool(_MARKED.search(one.text)) for one in below[:4])
    if "?" in line.text and (marked == 1 or any(one.role is Role.ANSWER for one in below[:5])):
        return True
    return _is_choice([line, *below])


def _is_choice(found: Sequence[Line]) -> bool:
    """Three or more options, as opposed to the lettered parts of an exercise, which are tasks."""
    text = " ".join(line.text for line in [found[0], *_until_number(found[1:])])
    stem, *options = regex.split(r"(?:^|(?<=[\s*]))\(?[A-Da-dক-ঘ][.)।]\s", text)
    tasks = sum(bool(_TASK.search(option.strip())) for option in options[:3])
    return len(options) >= 3 and tasks < 2 and not _TASK.match(regex.sub(r"^\W*\d+\W+", "", stem))


def _until_number(found: Sequence[Line]) -> list[Line]:
    ends = (at for at, line in enumerate(found) if line.role is Role.NUMBER or line.heading)
    return list(found[: next(ends, len(found))])
