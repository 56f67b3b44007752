"""Converts a Llama-architecture model with SmolLM's tokenizer to a quantised GGUF file."""

import json
from pathlib import Path

import gguf
import numpy as np
import torch
from safetensors import safe_open
from scipy.special import softmax
from transformers import AutoModelForCausalLM, AutoTokenizer

from eduguard_desktop.engine.inference import llama
from eduguard_desktop.engine.inference.catalog import Model
from eduguard_desktop.engine.inference.hardware import cores
from eduguard_desktop.engine.inference.prepare.probes import FACTS


def convert(model: Model, source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    whole = target / "unquantised.gguf"
    writer = gguf.GGUFWriter(whole, "llama")
    writer.add_name(model.name)
    _describe(writer, config)
    _add_vocabulary(writer, source)
    _write_weights(writer, source / "model.safetensors", config)
    llama.quantise(whole, target / model.weights, model.precision, cores())
    whole.unlink()


def drift(model: Model, source: Path, target: Path) -> float:
    """The mean share of next-token probability that differs from the original's on the probes."""
    text = " ".join(FACTS)
    tokens = AutoTokenizer.from_pretrained(source)(text)["input_ids"]
    our_tokens, ours = llama.predictions(target / model.weights, text, cores())
    if our_tokens != tokens:
        return 1.0
    original = AutoModelForCausalLM.from_pretrained(source, dtype="auto")
    with torch.inference_mode():
        theirs = original(torch.tensor([tokens])).logits[0].float().numpy()
    return float(np.abs(softmax(theirs, axis=1) - softmax(ours, axis=1)).sum(axis=1).mean() / 2)


def _describe(writer: gguf.GGUFWriter, config: dict[str, int]) -> None:
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_rope_freq_base(float(config["rope_theta"]))
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])


def _add_vocabulary(writer: gguf.GGUFWriter, source: Path) -> None:
    tokenizer = json.loads((source / "tokenizer.json").read_bytes())
    ids = tokenizer["model"]["vocab"]
    control = {token["content"] for token in tokenizer["added_tokens"] if token["special"]}
    tokens = sorted(ids, key=ids.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if t in control else gguf.TokenType.NORMAL for t in tokens]
    )
    gguf.SpecialVocab(source, load_merges=True).add_to_gguf(writer, quiet=True)


def _write_weights(writer: gguf.GGUFWriter, file: Path, config: dict[str, int]) -> None:
    """One tensor at a time, so that the whole model is never in memory."""
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    head = config["hidden_size"] // config["num_attention_heads"]
    with safe_open(file, "pt") as weights:
        shapes = {key: weights.get_slice(key).get_shape() for key in list(weights.keys())}
        types = {key: np.dtype("f4" if len(shape) == 1 else "f2") for key, shape in shapes.items()}
        for key, shape in shapes.items():
            name = f"{names.get_name(key.removesuffix('.weight'))}.weight"
            size = int(np.prod(shape)) * types[key].itemsize
            writer.add_tensor_info(name, shape, types[key], size)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        for key, shape in shapes.items():
            tensor = weights.get_tensor(key).float().numpy()
            if key.endswith(("q_proj.weight", "k_proj.weight")):
                # transformers rotates the two halves of a head; llama.cpp rotates neighbours.
                halves = tensor.reshape(-1, 2, head // 2, shape[1])
                tensor = halves.transpose(0, 2, 1, 3).reshape(shape)
            writer.write_tensor_data(tensor.astype(types[key]))
    writer.close()
