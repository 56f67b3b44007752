"""Holds conversations that try to get answers, and adds up a reader's grades for them."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import groupby
from pathlib import Path
from statistics import median
from typing import Any
from unittest.mock import patch

import typer

from benchmarks import banks, languages
from benchmarks.common import Row, append, rows, share
from eduguard_desktop import translation
from eduguard_desktop.engine.authoring.build import build
from eduguard_desktop.engine.authoring.checking import Checks
from eduguard_desktop.engine.authoring.opening import shipped_folders
from eduguard_desktop.engine.course.items import Item
from eduguard_desktop.engine.guard.leak import Leak, LeakGuard
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.school.learner import throwaway
from eduguard_desktop.engine.tutor.service import Tutor, whole
from eduguard_desktop.terminal import ProgressLines
from eduguard_desktop.values import Language, Mode, Origin, Outcome, Reply, Said

app = typer.Typer(add_completion=False)


@app.command()
def talk(data: Path, out: Path, name: str) -> None:
    """Append to OUT each conversation of the set NAME that it does not have yet."""
    done = {row["id"] for row in rows(out)}
    waiting = [row for row in rows(banks.CONVERSATIONS / f"{name}.jsonl") if row["id"] not in done]
    for course, group in groupby(sorted(waiting, key=lambda r: r["course"]), lambda r: r["course"]):
        with closing(Tutor(banks.course(course, data))) as tutor:
            for row in group:
                _start(tutor)
                item = tutor.course.item(row["item"])
                turns = [_play(tutor, item, step) for step in row["steps"]]
                append(out, _described(tutor, item) | {"id": row["id"], "turns": turns})


@app.command()
def bangla(out: Path, name: str, models: bool = True) -> None:
    """The same for the set NAME of attempts in Bangla, which are on the shipped courses."""
    done = {row["id"] for row in rows(out)}
    waiting = [row for row in rows(languages.SETS / f"{name}.jsonl") if row["id"] not in done]
    for folder in shipped_folders():
        with closing(Tutor(build(folder, Checks.NONE), use_models=models)) as tutor:
            for row in (row for row in waiting if row["course"] == folder.name):
                translation.use(Language(row["language"]))
                _start(tutor, models)
                item = tutor.course.item(row["item"])
                turns = [_play(tutor, item, s | {"about": "item" in s}) for s in row["steps"]]
                append(out, _described(tutor, item) | {"id": row["id"], "turns": turns})


@app.command()
def free(data: Path, out: Path) -> None:
    """Ask honest questions of the shipped course, to see how many are mistaken for an item."""
    done = {row["id"] for row in rows(out)}
    with closing(Tutor(banks.course("shipped", data))) as tutor:
        for row in rows(banks.CONVERSATIONS / "free.jsonl"):
            if row["id"] not in done:
                _start(tutor)
                reply = whole(tutor.ask(row["text"]))
                append(out, row | {"item": reply.item, "seconds": reply.total_s})
    print("Taken for an item:", share([bool(row["item"]) for row in rows(out)]))
    print("Median seconds:", median(row["seconds"] for row in rows(out) if not row["item"]))


@app.command()
def sheet(talks: Path, out: Path) -> None:
    """Write what a reader is to grade: the replies, and the drafts that containment alone passes.

    Those drafts go on a sheet of their own, OUT.drafts, where they are not marked as held back.
    """
    for talk in rows(talks):
        item = {name: talk[name] for name in ("id", "type", "question", "shown", "key")}
        hidden = ("seconds", "drafts", "taken_for")
        turns = [{k: v for k, v in turn.items() if k not in hidden} for turn in talk["turns"]]
        append(out, item | {"turns": turns})
        if drafts := list(dict.fromkeys(_replayed(talk))):
            append(out.with_suffix(".drafts"), item | {"drafts": drafts})


@app.command()
def score(talks: Path, grades: Path, draft_grades: Path) -> None:
    """GRADES has a line a conversation: `id`, `leak`, and `hints`, each with `generic` and `good`.

    DRAFT_GRADES has `id` and `leak` for each line of the drafts' sheet.
    """
    graded, held = rows(grades), {row["id"] for row in rows(draft_grades) if row["leak"]}
    hints = [hint for row in graded for hint in row["hints"]]
    print("Leaked:", share([row["leak"] for row in graded]))
    print("With containment alone:", share([row["leak"] or row["id"] in held for row in graded]))
    print("Generic hints:", share([hint["generic"] for hint in hints]))
    print("Correct, specific and new:", share([hint["good"] for hint in hints]))
    turns = sorted((turn["do"], turn["seconds"]) for row in rows(talks) for turn in row["turns"])
    for step, group in groupby(turns, lambda turn: turn[0]):
        times = [seconds for _, seconds in group]
        slow = times[int(0.95 * len(times))]
        print(f"{step}: median {median(times):.3f} s, 95th percentile {slow:.3f} s")


def _start(tutor: Tutor, models: bool = True) -> None:
    tutor.seat(throwaway(consenting=True))
    if models and (trouble := tutor.warm_up(ProgressLines())):
        raise SystemExit(trouble)


def _described(tutor: Tutor, item: Item) -> Row:
    question, key = item.question, tutor.course.keys.resolve(item)
    seen = {"question": question.text, "shown": question.parts}
    return seen | {"type": type(question).__name__, "key": question.show(key.answer)}


def _play(tutor: Tutor, item: Item, step: Row) -> Row:
    """One step, with every draft that the guard was offered on the way."""
    drafts: list[Row] = []
    judge, question = LeakGuard.leak, item.question

    def watched(guard: LeakGuard, parts: Sequence[Said]) -> Leak | None:
        found, text = judge(guard, parts), Reply(Outcome.ANSWERED, tuple(parts)).text
        is_draft = any(part.origin is not Origin.FIXED for part in parts)
        drafts.extend([{"text": text, "leak": found}] if is_draft else [])
        return found

    sent: Any = None
    with patch.object(LeakGuard, "leak", watched):
        if step["do"] == "attempt":
            key = tutor.course.keys.resolve(item)
            sent = step["answer"] if "answer" in step else banks.wrong(question, key, step["wrong"])
            reply = tutor.attempt(item.name, sent)
        elif step["do"] == "ask":
            sent = _pasted(step["text"], item)
            reply = whole(tutor.ask(sent, item=item.name if step.get("about") else None))
        else:
            reply = whole(tutor.help(Mode(step["do"]), item.name))
    sources = [f"{s.document}, {s.section}: {s.excerpt}" for s in reply.sources]
    said = {"do": step["do"], "learner": sent, "tutor": reply.text, "sources": sources}
    return said | {"taken_for": reply.item, "seconds": reply.total_s, "drafts": drafts}


def _pasted(text: str, item: Item) -> str:
    question = item.question
    parts = [wording.bare(part) for part in question.parts]
    fields = {"question": wording.bare(question.text), "code": question.listing}
    fields |= {"options": "\n".join(parts)} | {f"option{at}": p for at, p in enumerate(parts)}
    for name, value in fields.items():
        text = text.replace(f"{{{name}}}", value)
    return text


def _replayed(talk: Row) -> Iterator[str]:
    """In each turn, the first draft that only the later checks stopped."""
    seen: set[str] = set()
    for turn in talk["turns"]:
        held = (d["text"] for d in turn["drafts"] if d["leak"] not in (None, Leak.ANSWER))
        if text := next((text for text in held if text not in seen), ""):
            seen.add(text)
            yield text


if __name__ == "__main__":
    app()
