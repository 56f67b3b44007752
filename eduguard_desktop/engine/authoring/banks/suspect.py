"""Notices a document that did not read as a bank, and yet may hold questions with their answers."""

from collections.abc import Sequence
from itertools import takewhile

import regex

from eduguard_desktop.engine.authoring.banks import answer_keys, key_lines, picking
from eduguard_desktop.engine.authoring.banks.lines import Line, Role
from eduguard_desktop.engine.course.model import Block

SEVERAL, MANY = 3, 9
"""Questions or answers. The fewer there are, the more of the document they must be."""
_STEM = 240
"""Characters beyond which a paragraph with a question mark is a lesson's own."""
_NEAR = 8
"""Lines from a question to its answer, or from its first option to its second."""

_GIFT = regex.compile(
    r"^::[^:]{1,200}::(?!\w[^{]{0,200};)"
    r"|\$CATEGORY:|\?\s*+\{\s*+[=~#]|^[=~][^=~]| ~\w[^~]*+~\w"
)
_ASKED = regex.compile(r"(?i)(?:q|ques|question|প্রশ্ন|প্র) ?\d*+ ?[:.ঃ)]")
_ANSWERED = regex.compile(r"(?:^|\s)A\d*+ ?:\s*+\S")
_MARKED = regex.compile(r"^(?:[*✓✔☑✅√]|\[[xX]\]) ?\S|[✓✔☑✅]|\s\*$|\((?i:correct|সঠিক)\)$")
_TASK = regex.compile(
    r"(?i)^(?:write|explain|describe|define|draw|find|make|create|modify|try|run|evaluate|convert"
    r"|calculate|for each)\b|\?$|(?:করো?|লেখো?|লিখ|দাও|করুন|লিখুন)[।.]?$"
)
_POSED = regex.compile(
    r"(?i)\?|_{3}|\.{4}|…|\b(?:which|what|who|choose|select|not)\b|\b(?:কোনটি|কোনটা|কী|কত|কে|নয়)\b"
    r"|(?:\b(?:is|are|a|an|the|by|of|to|in|as|for|with|called|means|হলো|হল|হচ্ছে)|[–—-])\s*+$"
)
"""What tells a question's stem from the title of a point in an outline."""


def looks_like_bank(blocks: Sequence[Block]) -> bool:
    found = key_lines.of(blocks)
    size = max(sum(len(line.text) for line in found), 1)
    if any(line.role is Role.BANK for line in found) or _has_key(found, size):
        return True
    prose = [line for line in found if line.role is not Role.FIGURE]
    asked = [range(at, at + n) for at in range(len(prose)) if (n := _extent(prose, at))]
    held = {at for question in asked for at in question if at < len(prose)}
    share = sum(len(prose[at].text) for at in held) / max(sum(len(s.text) for s in prose), 1)
    return share > (0 if len(asked) >= MANY else 0.15 if len(asked) >= SEVERAL else 0.6)


def _has_key(found: Sequence[Line], size: int) -> bool:
    """Worded solutions count only alone, since those in a lesson are told apart and guarded."""
    key = [line for line in found if line.role is Role.KEY]
    answers = [answer for line in key for _, answer in line.pairs]
    chosen = sum(answer_keys.is_chosen(s) or picking.opens_with_label(s) for s in answers)
    share = sum(len(line.text) for line in key) / size
    named = share > 0.1 or any(answer_keys.NAMED.search(line.text) for line in key)
    return chosen >= (SEVERAL if named else MANY) or (len(answers) > 1 and share > 0.7)


def _extent(prose: Sequence[Line], at: int) -> int:
    """The lines of a question with options, an answer or GIFT's marks that starts here, or 0."""
    line, below = prose[at], prose[at + 1 : at + 1 + _NEAR]
    if _GIFT.search(line.text) or (_ASKED.match(line.text) and _ANSWERED.search(line.text)):
        return 1
    labelled = line.role is Role.NUMBER or bool(_ASKED.match(line.text))
    if line.place is not None or line.role is Role.ANSWER:
        return 0
    if not (labelled or line.has_options or ("?" in line.text and len(line.text) < _STEM)):
        return 0
    below = _until_number(below)
    brief = list(takewhile(lambda one: len(one.text) < _STEM // 3 and "?" not in one.text, below))
    for count, one in enumerate(below[: len(brief) + 1], 2):
        if one.role is Role.ANSWER or (count == 2 and _ANSWERED.match(one.text)):
            return count
    ticked = sum(bool(_MARKED.search(one.text)) for one in brief[:5]) == 1 and len(brief) > 1
    offers = (ticked and "?" in line.text) or is_choice([line, *below])
    return 1 + max(len(brief), sum(one.has_options for one in below)) if offers else 0


def is_ticked(options: Sequence[str]) -> bool:
    return sum(bool(_MARKED.search(option)) for option in options) == 1


def is_choice(found: Sequence[Line]) -> bool:
    """Three or more options, as opposed to an outline's points or the tasks of an exercise."""
    text = " ".join(line.text for line in found)
    stem, *options = regex.split(r"(?:^|(?<=[\s*]))\(?[A-Da-dক-ঘ][.)।]\s", text)
    tasks = sum(bool(_TASK.search(option.strip())) for option in options[:3])
    is_posed = bool(_POSED.search(stem)) or is_ticked(options) or "*" in stem[-2:]
    is_posed = is_posed or any(option.rstrip().endswith(" *") for option in options)
    return (
        is_posed
        and len(options) >= 3
        and tasks < 2
        and not _TASK.match(regex.sub(r"^\W*\d+\W+", "", stem))
    )


def _until_number(found: Sequence[Line]) -> list[Line]:
    ends = (at for at, line in enumerate(found) if line.role is Role.NUMBER or line.heading)
    return list(found[: next(ends, len(found))])
