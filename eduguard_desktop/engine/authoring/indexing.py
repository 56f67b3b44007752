"""Works out a course's vectors on the teacher's PC, so that no lab PC has to."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from threading import Event

from eduguard_desktop.engine.course import dense
from eduguard_desktop.engine.course.model import Course
from eduguard_desktop.engine.course.retrieval import Retriever
from eduguard_desktop.engine.inference import provision
from eduguard_desktop.engine.inference.catalog import Model
from eduguard_desktop.engine.inference.host import ModelHost
from eduguard_desktop.engine.inference.protocol import Models
from eduguard_desktop.engine.inference.provision import Standing
from eduguard_desktop.engine.tutor.helping.recognising import Recogniser
from eduguard_desktop.values import Report


@contextmanager
def encoders(use_models: bool = True) -> Iterator[tuple[Models | None, Model | None]]:
    """The models, if this PC has them, and which embedder that is. They start at first use."""
    status = provision.status() if use_models else None
    if status and status.standing is Standing.READY and status.plan:
        with closing(ModelHost(status.plan, Event())) as host:
            yield host, status.plan.tier.embedder
    else:
        yield None, None


def with_vectors(course: Course, models: Models, embedder: Model, report: Report) -> Course:
    retriever = Retriever(course)
    texts = [*retriever.texts, *Recogniser(course, retriever.bridge).texts]
    return replace(course, vectors=dense.vectors_of(texts, models, embedder, report))
