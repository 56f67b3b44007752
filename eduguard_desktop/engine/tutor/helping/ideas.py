"""Picks the ideas that a question is about, from `ideas.toml`."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib import resources

import regex

from eduguard_desktop.engine.inference.protocol import Models

NEAR, TIE = 0.35, 0.06
"""The cosine under which an idea is only named in passing, and how far it may trail the best."""


@dataclass(frozen=True)
class Idea:
    when: regex.Pattern[str]
    think: str
    try_: str


@cache
def every() -> list[Idea]:
    text = resources.files(__package__).joinpath("ideas.toml").read_text("utf-8")
    rows = tomllib.loads(text)["idea"]
    return [Idea(regex.compile(row["when"], regex.I), row["think"], row["try"]) for row in rows]


def about(text: str, models: Models | None) -> list[Idea]:
    """Best first. With no models, the best is the one whose pattern matches most of `text`."""
    text = text[:600]
    found = {idea: match[0] for idea in every() if (match := idea.when.search(text))}
    if models is None or not found:
        return sorted(found, key=lambda idea: -len(found[idea]))[:1]
    topics = [" ".join(regex.findall(r"(?<!\\)\p{L}{3,}", idea.when.pattern)) for idea in found]
    texts = [
        f"{topic}. {idea.think} {idea.try_}" for topic, idea in zip(topics, found, strict=True)
    ]
    vectors = models.embed([text.replace("`", ""), *texts])
    cosines = dict(zip(found, vectors[1:] @ vectors[0], strict=True))
    least = max(NEAR, max(cosines.values()) - TIE)
    return sorted((idea for idea in found if cosines[idea] >= least), key=lambda i: -cosines[i])
