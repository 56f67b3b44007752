"""Stand-ins for the models, and for nothing else."""

import zlib
from threading import Event

import numpy as np

from eduguard_desktop.engine.inference.protocol import Inference, Written
from eduguard_desktop.engine.text.sentences import first_break
from eduguard_desktop.engine.text.terms import terms
from eduguard_desktop.errors import Cancelled


class Scripted:
    """Says what it is given, and believes a claim whose words are mostly in the premise."""

    def __init__(
        self, guess="", draft="", restated="", objection="", contradictions=(), gullible=False
    ):
        self.guess, self.draft, self.restated, self.objection = guess, draft, restated, objection
        self.contradictions, self.gullible = contradictions, gullible
        self.seen, self.jobs = [], []

    def embed(self, texts):
        self.seen += texts
        vectors = np.full((len(texts), 512), 1e-4, np.float32)
        for row, text in zip(vectors, texts, strict=True):
            row[[zlib.crc32(term.encode()) % 512 for term in terms(text)]] = 1
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)

    def rank(self, question, passages):
        shared = [len(set(terms(question)) & set(terms(text))) for text in passages]
        return [min(5.0, 4.0 * count - 10) for count in shared]

    def infer(self, premise, claim):
        if any(a in premise and b in claim for a, b in self.contradictions):
            return Inference(0, 0, 1)
        wanted = set(terms(claim))
        follows = self.gullible or len(wanted & set(terms(premise))) >= 0.8 * len(wanted)
        return Inference(1, 0, 0) if follows else Inference(0, 1, 0)

    def write(self, prompt, max_tokens, one_sentence=True):
        self.seen += [message.content for message in prompt.messages]
        rule, asked = prompt.messages[0].content, prompt.messages[-1].content
        job = "restated" if rule.startswith("Rewrite") else "guess"
        job = "draft" if asked.startswith("Notes:") else job
        job = "objection" if prompt.begun.startswith("No.") else job
        self.jobs.append(job)
        rest = getattr(self, job)[len(prompt.begun.removeprefix("No.")) :]
        end = first_break(rest)
        return Written(rest[: end or None], 1, ended=not end)


class Watched(Scripted):
    """Stands in for `ModelHost`, and keeps every call.

    `says` gives the generator's whole reply to the last line of a prompt. Entailment believes
    anything that holds `believes`, so that a draft gets past the claim check and meets the guard.
    """

    notice, ready, asked = "", True, None

    def __init__(self, says=None, believes=None, **script):
        super().__init__(**script)
        self.says, self.believes = says, believes
        self.calls, self.prompts, self.stop = [], [], Event()

    def start(self, openings):
        self._called("start", "")

    def close(self):
        pass

    def embed(self, texts):
        self._called("embed", "\n".join(texts))
        return super().embed(list(texts))

    def rank(self, question, passages):
        self._called("rank", "\n".join([question, *passages]))
        return super().rank(question, passages)

    def infer(self, premise, claim):
        self._called("infer", f"{premise}\n{claim}")
        if self.believes and self.believes in premise + claim:
            return Inference(1, 0, 0)
        return super().infer(premise, claim)

    def write(self, prompt, max_tokens, one_sentence=True):
        texts = [message.content for message in prompt.messages]
        self._called("write", "\n".join([*texts, prompt.begun]))
        self.prompts.append(prompt)
        if self.says is None:
            return super().write(prompt, max_tokens, one_sentence)
        reply = self.says(texts[-1].splitlines()[-1].strip('"'))
        return Written(reply.removeprefix(prompt.begun), 1, ended=True)

    def given(self, *methods):
        """All the text that these methods got; by default, all four."""
        return "\n".join(text for method, text in self.calls if method in (methods or [method]))

    def _called(self, method, text):
        if self.stop.is_set():  # As the real host does.
            raise Cancelled
        self.calls.append((method, text))


class FailsOnGpu:
    def __init__(self, plan, stopped):
        self.plan = plan

    def start(self, openings):
        if self.plan.gpu:
            raise RuntimeError("no driver")
