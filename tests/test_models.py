"""Downloading, importing and choosing models."""

import hashlib
import shutil
from collections import namedtuple
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Event, Thread

import pytest
from fakes import FailsOnGpu

from eduguard_desktop.engine.inference import catalog, library, plan, provision
from eduguard_desktop.engine.inference.catalog import File
from eduguard_desktop.engine.inference.hardware import Hardware
from eduguard_desktop.engine.inference.host import ModelHost
from eduguard_desktop.engine.inference.library import State
from eduguard_desktop.errors import Problem

WEIGHTS = b"GGUF" + bytes(range(256)) * 12_000
FILE = File(size=len(WEIGHTS), sha256=hashlib.sha256(WEIGHTS).hexdigest())
MODEL = catalog.models()["llama-3.1-8b"].model_copy(
    update={"files": {"w.gguf": FILE}, "installed_mb": 3}
)


def quiet(progress):
    pass


@pytest.fixture
def hub(monkeypatch):
    class Hub(BaseHTTPRequestHandler):
        body, cut, starts = WEIGHTS, None, []

        def do_GET(self):
            start = int(self.headers["Range"].removeprefix("bytes=").rstrip("-"))
            Hub.starts.append(start)
            self.send_response(206)
            self.send_header("Content-Length", str(len(Hub.body) - start))
            self.end_headers()
            self.wfile.write(Hub.body[start : Hub.cut])

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        yield Hub
        server.shutdown()


def test_a_broken_download_resumes(hub):
    hub.cut = 2_500_000
    with pytest.raises(Problem, match="goes on from where it stopped"):
        library.fetch(MODEL, quiet)
    assert library.state(MODEL) is State.MISSING
    hub.cut = None
    library.fetch(MODEL, quiet)
    assert hub.starts[1] > 2_000_000
    assert (library.folder(MODEL) / "model.gguf").read_bytes() == WEIGHTS


def test_a_download_with_the_wrong_hash_is_not_installed(hub):
    hub.body = WEIGHTS[::-1]
    with pytest.raises(Problem, match="arrived damaged"):
        library.fetch(MODEL, quiet)
    assert library.state(MODEL) is State.MISSING


def test_a_full_disk_is_found_before_downloading(hub, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: namedtuple("Usage", "free")(1000))
    with pytest.raises(Problem, match="free disk space"):
        library.fetch(MODEL, quiet)
    assert hub.starts == []


def test_models_import_from_another_pc_unless_damaged(model_cache, tmp_path):
    shutil.copytree(model_cache / "minilm-l6", tmp_path / "stick" / "a")
    model = catalog.models()["minilm-l6"]
    config = tmp_path / "stick" / "a" / "config.json"
    config.write_bytes(config.read_bytes()[::-1])
    with pytest.raises(Problem, match="damaged"):
        library.import_from(tmp_path, quiet)
    assert library.state(model) is State.MISSING
    config.write_bytes(config.read_bytes()[::-1])
    assert library.import_from(tmp_path, quiet) == [model]
    assert library.state(model, thorough=True) is State.READY


def test_a_truncated_model_is_named(real_models):
    weights = real_models / "smollm2-135m" / "model.gguf"
    weights.unlink()
    weights.write_bytes(b"GGUF")
    assert "smollm2-135m is damaged" in provision.status().text


@pytest.mark.parametrize(
    ("memory", "video", "tier", "gpu"),
    [(4000, 0, "lab", False), (16000, 8000, "full", True), (8000, 3000, "lab", True)],
)
def test_the_tier_suits_the_pc(memory, video, tier, gpu):
    chosen = plan.choose(Hardware(2, memory, True, bool(video), video))
    assert (chosen.tier.name, chosen.gpu) == (tier, gpu)


@pytest.mark.parametrize(("memory", "avx2", "why"), [(2000, True, "memory"), (8000, False, "AVX2")])
def test_a_pc_that_cannot_run_the_models_is_told_why(memory, avx2, why):
    with pytest.raises(Problem, match=why):
        plan.choose(Hardware(2, memory, avx2, False, 0))


def test_a_failed_gpu_gives_way_to_the_cpu():
    on_gpu = plan.choose(Hardware(2, 16000, True, True, 8000))
    with closing(ModelHost(on_gpu, Event(), FailsOnGpu)) as host:
        host.start([])
        assert host.ready and not host.plan.gpu
        assert "uses the processor" in host.notice


def test_only_a_gguf_can_be_chosen(tmp_path):
    (tmp_path / "m.gguf").write_text("<html>")
    with pytest.raises(Problem, match="not a GGUF"):
        plan.use(None, tmp_path / "m.gguf")
