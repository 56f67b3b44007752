"""What this PC has."""

import importlib.util
import multiprocessing
import platform
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import psutil


@dataclass(frozen=True)
class Hardware:
    cores: int
    memory_mb: int
    can_generate: bool
    """False on an x86 processor without AVX2, where llama.cpp as we build it would crash."""
    gpu_build: bool
    video_memory_mb: int


def cores() -> int:
    physical = psutil.cpu_count(logical=False) or 2
    process = psutil.Process()
    allowed = process.cpu_affinity() if hasattr(process, "cpu_affinity") else None
    return max(1, min(physical, len(allowed) if allowed else physical, 8))


@cache
def detect() -> Hardware:
    from numpy._core._multiarray_umath import __cpu_features__

    x86 = platform.machine().lower() in ("x86_64", "amd64")
    can_generate = not x86 or __cpu_features__["AVX2"]
    gpu_build = _has_gpu_build()
    return Hardware(
        cores=cores(),
        memory_mb=psutil.virtual_memory().total // 1_000_000,
        can_generate=can_generate,
        gpu_build=gpu_build,
        video_memory_mb=probe_video_memory() // 1_000_000 if gpu_build and can_generate else 0,
    )


def _has_gpu_build() -> bool:
    package = importlib.util.find_spec("llama_cpp")
    if package is None or package.origin is None:
        return False
    libraries = Path(package.origin).parent / "lib"
    return any(any(libraries.glob(f"*ggml-{name}*")) for name in ("cuda", "vulkan", "hip", "metal"))


def probe_video_memory() -> int:
    """Asked in a child process, since a broken driver can abort whoever touches it."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        asked = pool.submit(_free_video_memory)
        return 0 if asked.exception() else asked.result()


def _free_video_memory() -> int:
    from eduguard_desktop.engine.inference import llama

    return llama.free_video_memory()
