"""All use of llama.cpp: generating, quantising and finding GPUs."""

import ctypes
import re
from collections.abc import Callable, Sequence
from pathlib import Path

import llama_cpp
import numpy as np
from jinja2 import TemplateError
from llama_cpp._ctypes_extensions import load_shared_library
from llama_cpp._ggml import libggml
from llama_cpp.llama_chat_format import Jinja2ChatFormatter
from numpy.typing import NDArray

from eduguard_desktop.engine.inference.protocol import NO_TEMPLATE, Message, Prompt, Written
from eduguard_desktop.engine.text.sentences import first_break
from eduguard_desktop.errors import Cancelled

CPU_BATCH = 64
"""Prompt tokens read between looks at Stop; llama.cpp cannot be interrupted within a batch."""

_SLOT = re.compile(r"@@(\d+)@@")


class Generator:
    """Any chat GGUF, prompted through its own template."""

    def __init__(self, path: Path, threads: int, gpu: bool, context: int) -> None:
        self._batch = 512 if gpu else CPU_BATCH
        self._llama = llama_cpp.Llama(
            str(path),
            n_ctx=context,
            seed=1,  # So that what a teacher gets in a trial is what learners get.
            n_batch=self._batch,
            n_ubatch=self._batch,
            n_threads=threads,
            n_threads_batch=threads,
            n_gpu_layers=-1 if gpu else 0,
            offload_kqv=gpu,
            op_offload=gpu,
            use_mmap=False,  # Weights are repacked, and mapping them too would hold both copies.
            verbose=False,
        )
        self._kept: dict[Prompt, llama_cpp.LlamaState] = {}
        template = self._llama.metadata.get("tokenizer.chat_template")
        if not template:
            raise ValueError(NO_TEMPLATE)
        self._format = Jinja2ChatFormatter(
            template,
            eos_token=self._text([self._llama.token_eos()], special=True),
            bos_token=self._text([self._llama.token_bos()], special=True),
        )

    def keep(self, openings: Sequence[Prompt], stopped: Callable[[], bool]) -> None:
        """Read each opening once, for any later prompt that starts like it, and forget all else."""
        for opening in openings:
            if opening not in self._kept:
                self.write(opening, 1, False, stopped)
                self._kept[opening] = self._llama.save_state()
        self._kept = {opening: self._kept[opening] for opening in openings}
        self._llama.load_state(self._kept[openings[-1]])

    def write(
        self, prompt: Prompt, max_tokens: int, one_sentence: bool, stopped: Callable[[], bool]
    ) -> Written:
        tokens = self.tokens(prompt)
        room = min(max_tokens, self._llama.n_ctx() - len(tokens) - 1)
        if room <= 0:
            return Written("", 0, ended=True, cut_off=True)
        self._read(tokens, stopped)
        vocabulary = llama_cpp.llama_model_get_vocab(self._llama.model)
        new: list[int] = []
        text = ""
        for token in self._llama.generate(tokens, temp=0.2, top_p=0.9, repeat_penalty=1.05):
            if stopped():
                raise Cancelled
            if vocabulary is None or llama_cpp.llama_vocab_is_eog(vocabulary, token):
                break
            new.append(token)
            text = self._text(new)
            if one_sentence and (end := first_break(text)):
                return Written(text[:end], len(new), ended=False)
            if len(new) >= room:
                return Written(text, len(new), ended=True, cut_off=True)
        return Written(text, len(new), ended=True)

    def tokens(self, prompt: Prompt) -> list[int]:
        """Only the template is searched for control tokens: in a message they stay plain text."""
        messages = list(prompt.messages)
        try:
            frame = self._frame(messages)
        except TemplateError, ValueError:  # Some templates have no system role.
            system, first, *rest = messages
            messages = [Message("user", f"{system.content}\n\n{first.content}"), *rest]
            frame = self._frame(messages)
        tokens: list[int] = []
        for at, piece in enumerate(_SLOT.split(frame)):
            text = messages[int(piece)].content if at % 2 else piece
            tokens += self._llama.tokenize(text.encode(), add_bos=False, special=at % 2 == 0)
        tokens += self._llama.tokenize(prompt.begun.encode(), add_bos=False)
        start = self._llama.tokenize(b"")  # The opening token, for a model that needs one.
        return tokens if tokens[: len(start)] == start else start + tokens

    def _frame(self, messages: list[Message]) -> str:
        slots = [{"role": m.role, "content": f"@@{at}@@"} for at, m in enumerate(messages)]
        return self._format(messages=slots).prompt  # type: ignore[arg-type]

    def _read(self, tokens: list[int], stopped: Callable[[], bool]) -> None:
        """Read all but the last batch of what is new, so that Stop is seen on the way."""
        known = self._llama.longest_token_prefix(list(self._llama.eval_tokens), tokens)
        for state in self._kept.values():
            kept = state.input_ids[: state.n_tokens].tolist()
            shared = self._llama.longest_token_prefix(kept, tokens)
            if shared > known:
                self._llama.load_state(state)
                known = shared
        for end in range(known + self._batch, len(tokens), self._batch):
            next(self._llama.generate(tokens[:end], temp=0))
            if stopped():
                raise Cancelled

    def _text(self, tokens: list[int], special: bool = False) -> str:
        known = [token for token in tokens if token >= 0]
        return self._llama.detokenize(known, special=special).decode(errors="replace")


def quantise(source: Path, target: Path, precision: str, threads: int) -> None:
    options = llama_cpp.llama_model_quantize_default_params()
    options.ftype = getattr(llama_cpp, f"LLAMA_FTYPE_MOSTLY_{precision}")
    options.nthread = threads
    failed = llama_cpp.llama_model_quantize(
        str(source).encode(),
        str(target).encode(),
        ctypes.byref(options),
    )
    if failed:
        raise RuntimeError("llama.cpp could not quantise the model")


def predictions(path: Path, text: str, threads: int) -> tuple[list[int], NDArray[np.float32]]:
    """The tokens of `text`, and the logits that follow each."""
    model = llama_cpp.Llama(str(path), logits_all=True, n_threads_batch=threads, verbose=False)
    tokens = model.tokenize(text.encode())
    model.eval(tokens)
    return tokens, model.scores[: len(tokens)].copy()


def free_video_memory() -> int:
    """Free bytes on the largest GPU that this build of llama.cpp can use, or 0."""
    dedicated_gpu = 1  # GGML_BACKEND_DEVICE_TYPE_GPU
    base = load_shared_library("ggml-base", Path(llama_cpp.__file__).parent / "lib")
    libggml.ggml_backend_dev_get.restype = ctypes.c_void_p
    most = 0
    for index in range(libggml.ggml_backend_dev_count()):
        device = ctypes.c_void_p(libggml.ggml_backend_dev_get(ctypes.c_size_t(index)))
        free, total = ctypes.c_size_t(), ctypes.c_size_t()
        base.ggml_backend_dev_memory(device, ctypes.byref(free), ctypes.byref(total))
        if base.ggml_backend_dev_type(device) == dedicated_gpu:
            most = max(most, free.value)
    return most
