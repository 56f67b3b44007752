"""Where this PC stands with the models that it should run, and getting the ones that it lacks."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from eduguard_desktop.engine.inference import catalog, library, plan
from eduguard_desktop.engine.inference.library import MB, State
from eduguard_desktop.engine.inference.plan import Plan
from eduguard_desktop.errors import Problem, in_words
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Report


class Standing(Enum):
    READY = auto()
    LACKING = auto()
    UNABLE = auto()


@dataclass(frozen=True)
class Status:
    standing: Standing
    text: str = ""
    plan: Plan | None = None
    resumes: bool = False
    """Whether part of what is lacking has been downloaded already."""


def status() -> Status:
    try:
        chosen = plan.choose()
    except (Problem, OSError) as error:
        return Status(Standing.UNABLE, in_words(error))
    if chosen.own_generator and not chosen.own_generator.is_file():
        gone = tr(
            "The chosen model, {path}, is not there. Put it back, or run `eduguard models use`.",
            path=chosen.own_generator,
        )
        return Status(Standing.UNABLE, gone)
    lacking = chosen.lacking()
    if not lacking:
        return Status(Standing.READY, plan=chosen)
    left = library.bytes_to_download(lacking)
    damaged = [model.name for model in lacking if library.state(model) is State.DAMAGED]
    cause = (
        tr("The model {name} is damaged.", name=damaged[0])
        if damaged
        else tr("The AI models are not on this PC yet.")
    )
    size = tr(
        "The download is {download:,} MB, and they take {disk:,} MB of disk once installed.",
        download=round(left / MB),
        disk=sum(model.installed_mb for model in lacking),
    )
    resumes = left < sum(model.download_size for model in lacking)
    return Status(Standing.LACKING, f"{cause} {size}", chosen, resumes)


def fetch(report: Report, names: Sequence[str] = (), *, thorough: bool = False) -> None:
    """Download those of the named models, or of this PC's, that are missing or damaged.

    Only `thorough` finds damage that keeps a file's size.
    """
    known = catalog.models()
    if unknown := [name for name in names if name not in known]:
        name, others = unknown[0], ", ".join(known)
        raise Problem(
            tr("There is no model {name}. Choose from: {names}.", name=name, names=others)
        )
    for model in [known[name] for name in names] or plan.choose().models:
        if library.state(model, thorough=thorough) is not State.READY:
            library.fetch(model, report)
