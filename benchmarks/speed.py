"""Times a complete reply, ours against the published pipeline's, in one run on one generator."""

import time
from dataclasses import replace
from pathlib import Path
from statistics import median

import typer

from benchmarks import common, reference
from eduguard_desktop.engine.inference import catalog, plan, provision
from eduguard_desktop.engine.inference.loaded import Loaded
from eduguard_desktop.engine.inference.protocol import Message, Prompt
from eduguard_desktop.terminal import ProgressLines

VERIFIER, EMBEDDER = "deberta-v3-large-fp32", "mpnet-base"


def main(data: Path, count: int = 10) -> None:
    """DATA holds the courses. The questions are covered ones, evenly spaced in the held-out set."""
    covered = [q for q in common.questions("held_out") if q.kind != "uncovered"]
    asked = covered[:: len(covered) // count][:count]
    provision.fetch(ProgressLines())
    provision.fetch(ProgressLines(), [VERIFIER, EMBEDDER])
    ours = {question.id: reply for question, reply in common.our_replies(asked, data)}

    chosen, known = plan.choose(), catalog.models()
    tier = chosen.tier.model_copy(update={"verifier": known[VERIFIER], "embedder": known[EMBEDDER]})
    models = Loaded(replace(chosen, tier=tier, context=4096))
    models.start([Prompt((Message("user", "Ready?"),))])
    theirs = []
    print("question  ours_s  first_s  reference_s  drafts  tokens  claims  passed")
    for folder, group in common.by_course(asked, data):
        retriever = common.indexed(folder, models, tier.embedder)
        for question in group:
            began = time.perf_counter()
            result = reference.answer(question.text, retriever, models)
            theirs.append(time.perf_counter() - began)
            reply = ours[question.id]
            print(
                f"{question.id:8}  {reply.total_s:6.1f}  {reply.first_s:7.1f}  {theirs[-1]:11.1f}  "
                f"{result.drafts:6}  {result.tokens:6}  {result.claims:6}  {result.passed}",
                flush=True,
            )
    middle = median(reply.total_s or 0 for reply in ours.values())
    print(f"Median: ours {middle:.1f} s, reference {median(theirs):.1f} s")
    print(f"Ours is {median(theirs) / middle:.1f} times as fast.")


if __name__ == "__main__":
    typer.run(main)
