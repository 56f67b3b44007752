"""Keeps the models, the indexes and the sandbox ready for a course."""

from threading import Event as Flag

from eduguard_desktop.engine.course import dense
from eduguard_desktop.engine.course.model import Course
from eduguard_desktop.engine.course.retrieval import Retriever
from eduguard_desktop.engine.inference import provision
from eduguard_desktop.engine.inference.host import ModelHost
from eduguard_desktop.engine.inference.protocol import Models
from eduguard_desktop.engine.inference.provision import Standing, Status
from eduguard_desktop.engine.sandbox.programs import Sandboxes
from eduguard_desktop.engine.tutor import prompts
from eduguard_desktop.engine.tutor.helping.recognising import Recogniser
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Report


class Equipment:
    def __init__(self, course: Course, stop: Flag, use_models: bool) -> None:
        self.retriever = Retriever(course)
        self.recogniser = Recogniser(course, self.retriever.bridge)
        self.sandboxes = Sandboxes(stop)
        self.host: ModelHost | None = None
        self._course, self._stop, self._use_models = course, stop, use_models
        self._served: object = None

    @property
    def models(self) -> Models | None:
        return self.host

    @property
    def writes_bangla(self) -> bool:
        return bool(self.host and self.host.plan.writes_bangla)

    @property
    def is_cold(self) -> bool:
        return self._use_models and not (self.host and self.host.ready)

    def warm_up(self, conversation: object, report: Report) -> str:
        """Gives what the learner should know of the models.

        For a new `conversation`, the generator first drops all that it has read of the last.
        """
        status = provision.status() if self._use_models else Status(Standing.UNABLE)
        if status.standing is not Standing.READY or status.plan is None:
            self._drop_host()
            return tr("The AI model is not running on this PC.")
        if self.host is None or self.host.asked != status.plan:
            self._drop_host()
            self.host = ModelHost(status.plan, self._stop)
            self.retriever.dense = self.recogniser.vectors = None
        course, host, embedder = self._course, self.host, status.plan.tier.embedder
        if not host.ready or self._served is not conversation:
            host.start(prompts.openings(course.language, bool(course.items)))
            self.sandboxes.python.run("0")
            self._served = conversation
        if self.retriever.dense is None:
            if texts := self.recogniser.texts:
                self.recogniser.vectors = dense.embed(texts, host, embedder, report, course.vectors)
            self.retriever.embed(host, embedder, report)
        return host.notice

    def close(self) -> None:
        self._drop_host()
        self.sandboxes.close()

    def _drop_host(self) -> None:
        host, self.host = self.host, None
        if host:
            host.close()
