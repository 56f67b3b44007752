"""Picks the models that this PC should run."""

from dataclasses import dataclass, replace
from pathlib import Path

from eduguard_desktop.engine.inference import catalog, hardware, library
from eduguard_desktop.engine.inference.catalog import Model, Tier
from eduguard_desktop.engine.inference.hardware import Hardware
from eduguard_desktop.engine.inference.library import State
from eduguard_desktop.errors import Problem
from eduguard_desktop.store import settings
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Language


@dataclass(frozen=True)
class Plan:
    tier: Tier
    threads: int
    gpu: bool = False
    own_generator: Path | None = None
    context: int = 1536

    @property
    def generator(self) -> Path:
        model = self.tier.generator
        return self.own_generator or library.folder(model) / model.weights

    @property
    def models(self) -> list[Model]:
        encoders = [self.tier.embedder, self.tier.ranker, self.tier.verifier]
        return encoders if self.own_generator else [*encoders, self.tier.generator]

    @property
    def writes_bangla(self) -> bool:
        """Only if both the generator and the verifier have been measured on it."""
        pair = (self.tier.generator, self.tier.verifier)
        return not self.own_generator and all(Language.BANGLA in m.measured_on for m in pair)

    def lacking(self) -> list[Model]:
        return [model for model in self.models if library.state(model) is not State.READY]

    def on_cpu(self) -> Plan:
        """What to run when the GPU fails: the lab tier if it is installed, being much faster."""
        same = replace(self, gpu=False)
        lab = replace(same, tier=catalog.tiers()["lab"])
        return lab if self.tier.video_memory_mb and not lab.lacking() else same


def choose(pc: Hardware | None = None) -> Plan:
    """Raises `Problem`, saying why, if this PC cannot run the models."""
    pc, chosen, tiers = pc or hardware.detect(), settings.load(), catalog.tiers()
    if not pc.can_generate:
        raise Problem(tr("This PC's processor is too old for the AI tutor: it lacks AVX2."))

    def plan(name: str) -> Plan:
        gpu = pc.video_memory_mb >= (tiers[name].video_memory_mb or 2000)
        return Plan(tiers[name], pc.cores, gpu, chosen.generator)

    if chosen.tier in tiers:
        return plan(chosen.tier)
    lab, full = plan("lab"), plan("full")
    if pc.memory_mb < lab.tier.memory_mb:
        raise Problem(
            tr(
                "The AI tutor needs {needed} MB of memory, and this PC has {memory} MB.",
                needed=lab.tier.memory_mb,
                memory=pc.memory_mb,
            )
        )
    fits_full = full.gpu and pc.memory_mb >= full.tier.memory_mb
    return full if fits_full and (not full.lacking() or lab.lacking()) else lab


def use(tier: str | None, generator: Path | None) -> None:
    """Fix the tier, and put any chat GGUF in place of its generator. `None` leaves it to us."""
    if tier is not None and tier not in catalog.tiers():
        names = ", ".join(catalog.tiers())
        raise Problem(tr("There is no tier {name}. Choose from: {names}.", name=tier, names=names))
    if generator:
        with generator.open("rb") as file:
            if file.read(4) != b"GGUF":
                raise Problem(tr("{path} is not a GGUF model file.", path=generator))
    settings.change(tier=tier, generator=generator.absolute() if generator else None)
