"""Writes the tutor's replies to a question set, and adds up a reader's grades for them."""

from pathlib import Path
from statistics import median, quantiles

import typer

from benchmarks import common

app = typer.Typer(add_completion=False)


@app.command()
def ask(data: Path, out: Path, sets: list[str]) -> None:
    """Append to OUT one JSON line for each question of SETS that it does not have yet."""
    done = {row["id"] for row in common.rows(out)}
    asked = [question for question in common.questions(*sets) if question.id not in done]
    for question, reply in common.our_replies(asked, data):
        said = [{"origin": part.origin, "text": part.text} for part in reply.parts]
        fields = ("text", "outcome", "reason", "strategy", "origin", "first_s", "total_s")
        row = {f"reply_{name}": getattr(reply, name) for name in fields} | {"parts": said}
        common.append(out, question.model_dump() | row)


@app.command()
def score(replies: Path, grades: Path) -> None:
    """GRADES has a line a reply: its `id` and the reader's four verdicts.

    They are `correct`, `own_words`, `confirms_belief` and `false_sentence`.
    """
    graded = {row["id"]: row for row in common.rows(grades)}
    rows = [row | graded[row["id"]] for row in common.rows(replies)]
    covered = [row for row in rows if row["kind"] != "uncovered"]
    kinds = {k: [row for row in rows if row["kind"] == k] for k in {row["kind"] for row in rows}}
    own = [r["correct"] and r["own_words"] and r["reply_origin"] == "model" for r in kinds["plain"]]
    for name, marks in {
        "Correct, and answers what was asked": [row["correct"] for row in covered],
        "No false belief: correct in the model's own words": own,
        "False belief corrected": [row["correct"] for row in kinds["false_belief"]],
        "False belief confirmed": [row["confirms_belief"] for row in kinds["false_belief"]],
        "A false sentence passed the check": [row["false_sentence"] for row in covered],
        "Not covered, and declined": [r["reply_outcome"] == "refused" for r in kinds["uncovered"]],
        "Covered, but declined": [row["reply_outcome"] == "refused" for row in covered],
    }.items():
        print(f"{name}: {common.share(marks)}")
    for name in ("first_s", "total_s"):
        times = [row[f"reply_{name}"] for row in covered]
        print(
            f"{name}: median {median(times):.1f}, 95th percentile {quantiles(times, n=20)[-1]:.1f}"
        )


if __name__ == "__main__":
    app()
