"""Builds a course from a deck's PDF and another from its PPTX, and compares the two."""

import json
import shutil
from collections.abc import Sequence
from contextlib import closing
from difflib import SequenceMatcher
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from benchmarks import common
from eduguard_desktop.engine.authoring.build import build
from eduguard_desktop.engine.course.model import Course
from eduguard_desktop.engine.school.learner import throwaway
from eduguard_desktop.engine.tutor.service import Tutor, whole
from eduguard_desktop.terminal import ProgressLines
from eduguard_desktop.values import Outcome, Reply

QUESTIONS = Path(__file__).parent / "questions" / "lecture.jsonl"
"""Model-written, each with the slides that answer it: none, if the deck does not."""


def main(data: Path, model: bool = True, show: bool = False) -> None:
    """DATA holds `lecture-files`. `--show` prints every reply, not only those that differ."""
    courses = [
        _course(next((data / "lecture-files").glob(f"*.{kind}"))) for kind in ("pdf", "pptx")
    ]
    _compare_blocks(*courses)
    questions = common.rows(QUESTIONS)
    replies = [_replies(course, [row["text"] for row in questions], model) for course in courses]
    pairs = list(zip(*replies, strict=True))
    for row, pair in zip(questions, pairs, strict=True):
        seen = [(_pages(reply), reply.text, _quoted(reply)) for reply in pair]
        if show or seen[0] != seen[1]:
            print(row["id"], row["text"])
            for one in seen[: 1 + (seen[0] != seen[1])]:
                print("  ", json.dumps(one, ensure_ascii=False))
    for name, marks in {
        "Same outcome": [(a.outcome, a.reason) == (b.outcome, b.reason) for a, b in pairs],
        "Same cited pages": [_pages(a) == _pages(b) for a, b in pairs],
        "Same quoted text": [_quoted(a) == _quoted(b) for a, b in pairs],
        "Same reply, word for word": [a.text.split() == b.text.split() for a, b in pairs],
    }.items():
        print(f"{name}: {common.share(marks)}")
    for kind, own in zip(("PDF", "PPTX"), replies, strict=True):
        right = [_is_right(reply, row["pages"]) for reply, row in zip(own, questions, strict=True)]
        print(
            f"{kind} first cites a slide that answers, or rightly declines: {common.share(right)}"
        )


def _course(file: Path) -> Course:
    with TemporaryDirectory() as folder:
        shutil.copyfile(file, Path(folder, file.name))
        return build(Path(folder))


def _compare_blocks(*courses: Course) -> None:
    read = [[b for document in c.documents.values() for b in document.blocks] for c in courses]
    same, unordered, likeness = [], [], []
    for page in sorted({block.page for blocks in read for block in blocks}):
        a, b = ([(x.form, x.kind, x.text) for x in blocks if x.page == page] for blocks in read)
        same.append(a == b)
        unordered.append(sorted(a) == sorted(b))
        words = (" ".join(text for _, _, text in blocks).split() for blocks in (a, b))
        likeness.append(SequenceMatcher(None, next(words), next(words), autojunk=False).ratio())
        if a != b:
            print(f"Page {page} differs; its words in order agree by {likeness[-1]:.0%}")
    print(f"Pages with the same blocks in the same order: {common.share(same)}")
    print(f"Pages with the same blocks in any order: {common.share(unordered)}")
    print(f"Agreement of a page's words in order, mean: {sum(likeness) / len(likeness):.1%}")


def _replies(course: Course, questions: Sequence[str], use_models: bool) -> list[Reply]:
    """Each from a new learner."""
    replies = []
    with closing(Tutor(course, use_models=use_models)) as tutor:
        for question in questions:
            tutor.seat(throwaway(consenting=True))
            if (trouble := tutor.warm_up(ProgressLines())) and use_models:
                raise SystemExit(trouble)
            replies.append(whole(tutor.ask(question)))
    return replies


def _pages(reply: Reply) -> list[int]:
    return [source.page for source in reply.sources]


def _quoted(reply: Reply) -> list[str]:
    return [" ".join(source.excerpt.split()) for source in reply.sources]


def _is_right(reply: Reply, pages: Sequence[int]) -> bool:
    if not pages:
        return reply.outcome is Outcome.REFUSED
    return any(page in pages for page in _pages(reply)[:1])


if __name__ == "__main__":
    typer.run(main)
