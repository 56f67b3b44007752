"""Exports the embedder, ranker and verifier to ONNX and compares each with its original."""

import shutil
import tempfile
from pathlib import Path

import numpy as np
from optimum.exporters.onnx import main_export
from scipy.special import softmax
from sentence_transformers import CrossEncoder, SentenceTransformer
from torch.nn import Identity

from eduguard_desktop.engine.inference import onnx_runtime
from eduguard_desktop.engine.inference.catalog import Model
from eduguard_desktop.engine.inference.hardware import cores
from eduguard_desktop.engine.inference.prepare.probes import FACTS, PAIRS


def convert(model: Model, source: Path, target: Path) -> None:
    task = "feature-extraction" if model.role == "embedder" else "text-classification"
    with tempfile.TemporaryDirectory(dir=target) as scratch:
        main_export(
            str(source), scratch, task=task, library_name="transformers", do_validation=False
        )
        exported = Path(scratch, model.weights)
        if model.precision == "int8":
            onnx_runtime.quantise(exported, target / model.weights)
        else:
            exported.rename(target / model.weights)
    for name in ("config.json", "tokenizer.json"):
        shutil.copyfile(source / name, target / name)


def drift(model: Model, source: Path, target: Path) -> float:
    """On the probes: the largest difference in cosine, or the mean difference in probability.

    Not the largest there, since rounding moves an undecided pair a long way, and differently on
    each processor. One reversed verdict is enough to put the mean over its limit.
    """
    ours = onnx_runtime.Encoder(target, cores())
    if model.role == "embedder":
        original = SentenceTransformer(str(source), device="cpu")
        vectors = original.encode(FACTS, normalize_embeddings=True)
        return float(1 - (vectors * ours.embed(FACTS)).sum(axis=1).min())
    classifier = CrossEncoder(str(source), device="cpu", activation_fn=Identity())
    logits = np.stack([classifier.predict(PAIRS).reshape(len(PAIRS), -1), ours.logits(PAIRS)])
    if model.role == "ranker":  # One logit, against an implied zero.
        logits = np.concatenate([logits, np.zeros_like(logits)], axis=2)
    theirs, converted = softmax(logits, axis=2)
    return float(np.abs(theirs - converted).max(axis=1).mean())
