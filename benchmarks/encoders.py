"""Compares the embedder and the verifier that we run with the ones that the paper names."""

import time
from dataclasses import replace
from pathlib import Path

import typer

from benchmarks import common
from benchmarks.speed import EMBEDDER, VERIFIER
from eduguard_desktop.engine.course.model import Kind
from eduguard_desktop.engine.guard.check import SUPPORTED
from eduguard_desktop.engine.inference import catalog, plan, provision
from eduguard_desktop.engine.inference.loaded import Loaded
from eduguard_desktop.engine.text.sentences import sentences
from eduguard_desktop.terminal import ProgressLines


def main(data: Path) -> None:
    """DATA holds the courses."""
    provision.fetch(ProgressLines(), [VERIFIER, EMBEDDER])
    ours, known = plan.choose(), catalog.models()
    swap = {"verifier": known[VERIFIER], "embedder": known[EMBEDDER]}
    asked = [q for q in common.questions("tune", "held_out") if q.document]
    pairs: list[tuple[str, str]] = []
    verdicts = []
    for chosen in (ours, replace(ours, tier=ours.tier.model_copy(update=swap))):
        models, places = Loaded(chosen), []
        for folder, group in common.by_course(asked, data):
            retriever = common.indexed(folder, models, chosen.tier.embedder)
            for question in group:
                vectors = models.embed([question.text])
                found = retriever.search([question.text], [Kind.PROSE], vectors)
                places.append([p.document == question.document for p in found[:3]])
                if chosen is ours:
                    pairs.append((found[0].titled, sentences(question.expected)[-1]))
        began = time.perf_counter()
        models.embed([premise for premise, _ in pairs])
        print(
            f"{chosen.tier.embedder.name}: the right chapter is first for "
            f"{sum(place[0] for place in places)} of {len(asked)} questions, and in the first "
            f"three for {sum(map(any, places))}; {_each(began, pairs)} ms a passage"
        )
        models.infer(*pairs[0])
        began = time.perf_counter()
        verdicts.append([models.infer(*pair).entailment >= SUPPORTED for pair in pairs])
        name = chosen.tier.verifier.name
        print(f"{name}: supports {sum(verdicts[-1])} claims; {_each(began, pairs)} ms a pair")
    print(f"Verdicts that differ: {sum(a != b for a, b in zip(*verdicts, strict=True))}")


def _each(began: float, items: list[tuple[str, str]]) -> int:
    return round(1000 * (time.perf_counter() - began) / len(items))


if __name__ == "__main__":
    typer.run(main)
