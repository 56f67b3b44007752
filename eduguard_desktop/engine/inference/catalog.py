"""The catalog in `models/`: where each model comes from and which ones make up a tier."""

import tomllib
from functools import cache
from typing import Literal

from pydantic import BaseModel, ConfigDict

from eduguard_desktop import paths
from eduguard_desktop.values import Language


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class File(_Frozen):
    size: int
    sha256: str


class Model(_Frozen):
    name: str
    role: Literal["generator", "verifier", "embedder", "ranker"]
    repository: str
    revision: str
    licence: str
    notice: str = ""
    precision: str
    installed_mb: int
    measured_on: frozenset[Language] = frozenset([Language.ENGLISH])
    files: dict[str, File]

    def __hash__(self) -> int:
        return hash(self.name)

    @property
    def download_size(self) -> int:
        return sum(file.size for file in self.files.values())

    @property
    def ready_made(self) -> bool:
        """Whether the download is already the file that the app runs."""
        return all(name.endswith(".gguf") for name in self.files)

    @property
    def weights(self) -> str:
        return "model.gguf" if self.role == "generator" else "model.onnx"


class Tier(_Frozen):
    name: str
    memory_mb: int
    video_memory_mb: int = 0
    generator: Model
    verifier: Model
    embedder: Model
    ranker: Model


@cache
def _read() -> dict[str, dict[str, dict[str, object]]]:
    return tomllib.loads(paths.shipped("models", "catalog.toml").read_text(encoding="utf-8"))


@cache
def models() -> dict[str, Model]:
    return {
        name: Model.model_validate(entry | {"name": name})
        for name, entry in _read()["models"].items()
    }


@cache
def tiers() -> dict[str, Tier]:
    return {
        name: Tier.model_validate(
            {key: models()[v] if isinstance(v, str) else v for key, v in entry.items()}
            | {"name": name}
        )
        for name, entry in _read()["tiers"].items()
    }
