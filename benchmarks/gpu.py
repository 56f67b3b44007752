"""Runs generators on two processor cores and on the GPU, if llama.cpp was built for one.

python -m benchmarks.gpu FILE.gguf ...
"""

import sys
import time
from pathlib import Path
from statistics import median

from eduguard_desktop.engine.inference import hardware
from eduguard_desktop.engine.inference.llama import Generator
from eduguard_desktop.engine.inference.prepare.probes import FACTS
from eduguard_desktop.engine.inference.protocol import Message, Prompt

RULE = Message("system", "You are a programming tutor. Explain in plain words, at some length.")
NEW_TOKENS, RUNS = 40, 5


def measured(file: Path, gpu: bool) -> str:
    """Each prompt is unlike the last from its first word on, so all of it is read."""
    began = time.perf_counter()
    generator = Generator(file, 2, gpu, 1536)
    generator.keep([Prompt((RULE, Message("user", "")))], bool)
    loading, reading, writing = time.perf_counter() - began, [], []
    for run in range(RUNS):
        prompt = Prompt((RULE, Message("user", f"{run}. {' '.join(FACTS)} Why?")))
        began = time.perf_counter()
        generator.write(prompt, 1, False, bool)
        reading.append(time.perf_counter() - began)
        written = generator.write(prompt, NEW_TOKENS, False, bool)
        writing.append(written.tokens / (time.perf_counter() - began - reading[-1]))
    return (
        f"loads in {loading:.1f} s, reads a prompt of {len(generator.tokens(prompt))} tokens in "
        f"{median(reading):.3f} s, writes {median(writing):.0f} tokens/s: {written.text[:120]!r}"
    )


if __name__ == "__main__":
    print(pc := hardware.detect())
    for name in sys.argv[1:]:
        for gpu in (False, True) if pc.video_memory_mb else (False,):
            print(name, "GPU" if gpu else "CPU", measured(Path(name), gpu), flush=True)
