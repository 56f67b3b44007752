"""A built course as bytes, and back. It is data only: JSON, and vectors as plain numbers."""

import zlib
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import PureWindowsPath
from typing import Any

from pydantic import BaseModel, JsonValue, TypeAdapter

from eduguard_desktop.engine.course.items import Item, Keys, Release
from eduguard_desktop.engine.course.model import Chunk, Course, Document
from eduguard_desktop.engine.course.prepared import Prepared
from eduguard_desktop.engine.course.rubric import Label
from eduguard_desktop.engine.course.twins import Counterpart, Twins
from eduguard_desktop.engine.items import (
    choice,
    combination,
    essay,
    gaps,
    numeric,
    ordering,
    pairing,
    program,
    short,
    truth,
)
from eduguard_desktop.engine.items.model import Key, Question
from eduguard_desktop.engine.school.bundles.envelope import Refused
from eduguard_desktop.store import parts
from eduguard_desktop.translation import tr

MAX_JSON_MB = 200

_TYPES: dict[str, tuple[type[Question[Any]], type[Key[Any]]]] = {
    "choice": (choice.Choice, choice.ChoiceKey),
    "multi_select": (choice.MultiSelect, choice.MultiSelectKey),
    "combination": (combination.Combination, combination.CombinationKey),
    "true_false": (truth.TrueFalse, truth.TrueFalseKey),
    "short": (short.ShortAnswer, short.ShortKey),
    "numeric": (numeric.Numeric, numeric.NumericKey),
    "gaps": (gaps.Gaps, gaps.GapsKey),
    "matching": (pairing.Matching, pairing.PairingKey),
    "classification": (pairing.Classification, pairing.PairingKey),
    "ordering": (ordering.Ordering, ordering.OrderingKey),
    "essay": (essay.Essay, essay.EssayKey),
    "program": (program.Program, program.ProgramKey),
}
_NAMES = {question: name for name, (question, _) in _TYPES.items()}


class _Posed(BaseModel):
    type: str
    question: JsonValue
    key: JsonValue = None


class _Item(BaseModel):
    name: str
    place: str
    id: str
    revision: str
    question: _Posed
    topic: str = ""
    hints: tuple[str, ...] = ()
    release: Release
    rubric: frozenset[Label]
    bangla: _Posed | None = None
    aliases: tuple[str, ...] = ()
    prepared: Prepared = Prepared()


class _Course(BaseModel):
    id: str
    title: str
    language: str
    documents: tuple[Document, ...]
    chunks: tuple[Chunk, ...]
    items: tuple[_Item, ...]
    exercises: tuple[_Item, ...]
    twin_paths: Mapping[str, str]
    twin_blocks: tuple[tuple[tuple[str, int], Counterpart], ...]
    twin_phrases: Mapping[str, str]
    glossary: Mapping[str, tuple[str, ...]]


def packed(course: Course) -> bytes:
    """The keys of withheld items are left out, whether or not `course` has them."""
    _require_inside(course.documents)
    stored = _Course(
        id=course.id,
        title=course.title,
        language=course.language,
        documents=tuple(course.documents.values()),
        chunks=course.chunks,
        items=tuple(_stored(item, course.keys) for item in course.items),
        exercises=tuple(_stored(item, course.keys) for item in course.exercises),
        twin_paths=course.twins.paths,
        twin_blocks=tuple(course.twins.blocks.items()),
        twin_phrases=dict(sorted(course.twins.phrases.items())),
        glossary=course.glossary,
    )
    text = stored.model_dump_json(exclude_defaults=True).encode()
    if len(text) > MAX_JSON_MB * 1e6:
        raise _too_large()
    vectors = course.vectors
    return parts.joined([zlib.compress(text), b"".join(vectors), b"".join(vectors.values())])


def unpacked(data: bytes) -> Course:
    try:
        text, digests, floats = parts.split(data, 3)
        return _course(_Course.model_validate_json(_inflated(text)), _vectors(digests, floats))
    except (ValueError, KeyError, zlib.error) as error:
        raise Refused(tr("Its contents are not a course. Sign the course again.")) from error


def _inflated(data: bytes) -> bytes:
    stream = zlib.decompressobj()
    text = stream.decompress(data, MAX_JSON_MB * 10**6)
    if stream.unconsumed_tail:
        raise _too_large()
    return text


def _too_large() -> Refused:
    return Refused(tr("Its text is over {limit} MB once unpacked.", limit=MAX_JSON_MB))


def _vectors(digests: bytes, floats: bytes) -> dict[bytes, bytes]:
    if not digests:
        return {}
    count = -(-len(digests) // 16)
    size, rest = divmod(len(floats), count)
    if rest or size % 4 or not size:
        raise ValueError("The vectors are of uneven length")
    return {digests[16 * n : 16 * n + 16]: floats[size * n : size * n + size] for n in range(count)}


def _require_inside(paths: Iterable[str]) -> None:
    """Windows' rules find the way out on any system, since they take either slash."""
    for path in paths:
        if (named := PureWindowsPath(path)).root or ".." in named.parts:
            raise Refused(tr("It names a file outside itself: {path}", path=path[:200]))


def _course(stored: _Course, vectors: dict[bytes, bytes]) -> Course:
    documents = {document.path: document for document in stored.documents}
    _require_inside(documents)
    passages = (passage for chunk in stored.chunks for passage in chunk.passages)
    cited = {*stored.twin_paths, *stored.twin_paths.values(), *(p.document for p in passages)}
    if not (cited <= documents.keys() and all(chunk.passages for chunk in stored.chunks)):
        raise ValueError("A passage is of no document")
    every = (*stored.items, *stored.exercises)
    own = {one.id: _key(one.question) for one in every if one.question.key is not None}
    twins = {one.id: _key(one.bangla) for one in every if one.bangla and one.bangla.key is not None}
    return Course(
        id=stored.id,
        title=stored.title,
        language=stored.language,
        documents=documents,
        chunks=stored.chunks,
        items=tuple(map(_item, stored.items)),
        exercises=tuple(map(_item, stored.exercises)),
        keys=Keys(own, twins),
        twins=Twins(stored.twin_paths, dict(stored.twin_blocks), stored.twin_phrases),
        glossary=stored.glossary,
        vectors=vectors,
    )


def _stored(item: Item, keys: Keys) -> _Item:
    own, twin = (None, None) if item.is_withheld else (keys.resolve(item), keys.bangla(item))
    posed = {"question": _posed(item.question, own), "bangla": None}
    if item.bangla:
        posed["bangla"] = _posed(item.bangla, twin)
    return _Item.model_validate(vars(item) | posed)


def _posed(question: Question[Any], key: Key[Any] | None) -> _Posed:
    name = _NAMES[type(question)]
    asked, answer = (_adapter(kind) for kind in _TYPES[name])
    given = answer.dump_python(key, mode="json") if key else None
    return _Posed(type=name, question=asked.dump_python(question, mode="json"), key=given)


def _item(stored: _Item) -> Item:
    fields: dict[str, Any] = dict(stored, question=_question(stored.question))
    fields["bangla"] = stored.bangla and _question(stored.bangla)
    return Item(**fields)


def _question(posed: _Posed) -> Question[Any]:
    question: Question[Any] = _adapter(_TYPES[posed.type][0]).validate_python(posed.question)
    return question


def _key(posed: _Posed) -> Key[Any]:
    key: Key[Any] = _adapter(_TYPES[posed.type][1]).validate_python(posed.key)
    return key


_adapter = cache(TypeAdapter[Any])
