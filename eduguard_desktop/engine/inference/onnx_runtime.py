"""All use of ONNX Runtime: running the text encoders, and quantising them."""

import json
import os
from collections.abc import Sequence
from pathlib import Path

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Read once, at import.

import numpy as np
import onnxruntime as ort
from numpy.typing import NDArray
from tokenizers import Tokenizer

ort.disable_telemetry_events()
ort.set_default_logger_severity(4)

type Floats = NDArray[np.float32]
type Pair = tuple[str, str]


class Encoder:
    """A transformer exported by `prepare`, with its tokenizer."""

    def __init__(self, folder: Path, threads: int, max_tokens: int = 512) -> None:
        options = ort.SessionOptions()
        options.intra_op_num_threads = threads
        # Threads that spin between runs starve llama.cpp of its cores.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        options.enable_mem_pattern = False  # Lengths differ on every run.
        self._session = ort.InferenceSession(
            folder / "model.onnx", options, providers=["CPUExecutionProvider"]
        )
        self._inputs = [spec.name for spec in self._session.get_inputs()]
        self._config = json.loads((folder / "config.json").read_bytes())
        self._tokenizer = Tokenizer.from_buffer((folder / "tokenizer.json").read_bytes())
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(max_tokens)
        self._tokenizer.encode_special_tokens = True  # A typed "[SEP]" is only text.

    def _run(self, text: str, second: str | None = None) -> Floats:
        # One text a run: on a CPU, padding to a batch costs more than batching saves.
        tokens = self._tokenizer.encode(text, second)
        columns = {
            "input_ids": tokens.ids,
            "attention_mask": tokens.attention_mask,
            "token_type_ids": tokens.type_ids,
        }
        feed = {name: np.array([columns[name]], dtype=np.int64) for name in self._inputs}
        return np.asarray(self._session.run(None, feed)[0][0], dtype=np.float32)

    def embed(self, texts: Sequence[str]) -> Floats:
        """Mean-pooled unit vectors, one row a text."""
        vectors = np.stack([self._run(text).mean(axis=0) for text in texts])
        return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True), np.float32)

    def logits(self, pairs: Sequence[Pair]) -> Floats:
        return np.stack([self._run(*pair) for pair in pairs])

    def classify(self, pair: Pair) -> dict[str, float]:
        """Each label's probability, by name, since checkpoints order their labels differently."""
        logits = self._run(*pair)
        odds = np.exp(logits - logits.max())
        labels: dict[str, str] = self._config["id2label"]
        return {name.lower(): float(odds[int(i)] / odds.sum()) for i, name in labels.items()}


def quantise(source: Path, target: Path) -> None:
    """Write `source` with 8-bit block-quantised matrices and a half-precision word table.

    Scaling each block of activations on its own keeps DeBERTa's verdicts, which scaling whole
    tensors (dynamic int8) does not.
    """
    import onnx
    from onnxruntime.quantization.matmul_nbits_quantizer import MatMulNBitsQuantizer

    # Fold constants first, so that the position tables are computed once, at full precision.
    options = ort.SessionOptions()
    options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.optimized_model_filepath = str(target)
    ort.InferenceSession(source, options, providers=["CPUExecutionProvider"])
    quantiser = MatMulNBitsQuantizer(
        str(target), bits=8, block_size=128, is_symmetric=True, accuracy_level=4
    )
    quantiser.process()
    graph = quantiser.model.model.graph
    table = next(t for t in graph.initializer if "word_embeddings" in t.name)
    halved = onnx.numpy_helper.to_array(table).astype(np.float16)
    table.CopyFrom(onnx.numpy_helper.from_array(halved, table.name))
    at, lookup = next((i, n) for i, n in enumerate(graph.node) if table.name in n.input)
    rows, lookup.output[0] = lookup.output[0], "half_rows"
    widen = onnx.helper.make_node("Cast", ["half_rows"], [rows], to=onnx.TensorProto.FLOAT)
    graph.node.insert(at + 1, widen)
    del graph.value_info[:]
    onnx.save(quantiser.model.model, target)
