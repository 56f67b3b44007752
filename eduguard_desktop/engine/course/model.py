"""A built course, as frozen values."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property
from itertools import count

from eduguard_desktop.engine.course.items import Item, Keys
from eduguard_desktop.engine.course.rubric import DEFAULT_RUBRIC, Rubric, strictest
from eduguard_desktop.engine.course.twins import Twins
from eduguard_desktop.engine.text.tokens import clean
from eduguard_desktop.errors import Problem
from eduguard_desktop.translation import language, tr
from eduguard_desktop.values import Language, Source

DIAGRAM = "diagram"


class Form(StrEnum):
    HEADING = auto()
    PARAGRAPH = auto()
    BULLET = auto()
    ROW = auto()
    CODE = auto()


class Kind(StrEnum):
    """What a piece of a course is for, which decides who may draw on it."""

    PROSE = auto()
    CODE = auto()
    ERROR = auto()
    EXERCISE = auto()
    SOLUTION = auto()


@dataclass(frozen=True)
class Block:
    """One heading, paragraph, bullet, table row or listing. Inline code is in backticks."""

    form: Form
    text: str
    kind: Kind = Kind.PROSE
    level: int = 0
    """A heading's or a bullet's depth; 1 for a table's header row."""
    tag: str = ""
    """A listing's language, a bullet's marker, or `DIAGRAM` for one of a diagram's labels."""
    cells: tuple[str, ...] = ()
    page: int = 0
    """The page or slide that it is on, from 1, in a file that has them."""


@dataclass(frozen=True)
class Document:
    path: str
    title: str
    blocks: tuple[Block, ...]
    rubric: Rubric = DEFAULT_RUBRIC


@dataclass(frozen=True)
class Passage:
    """A few sentences or one listing: what is embedded, ranked, prompted with and cited."""

    document: str
    section: str
    block: int
    kind: Kind
    text: str
    page: int = 0

    @property
    def titled(self) -> str:
        return f"{self.section}: {self.text}"

    @property
    def source(self) -> Source:
        return Source(self.document, self.section, self.text, self.block, self.page)


@dataclass(frozen=True)
class Chunk:
    """Neighbouring passages of one kind: what retrieval returns."""

    passages: tuple[Passage, ...]

    @property
    def kind(self) -> Kind:
        return self.passages[0].kind

    @property
    def text(self) -> str:
        return " ".join(passage.text for passage in self.passages)


@dataclass(frozen=True)
class Course:
    title: str
    language: str
    documents: dict[str, Document]
    """Bangla twins too; `listed` has each pair once."""
    chunks: tuple[Chunk, ...]
    skipped: tuple[str, ...] = field(default=())
    """A message for each file or question that was left out."""
    items: tuple[Item, ...] = ()
    exercises: tuple[Item, ...] = ()
    """Those that the notes both set and solve. They are guarded as items are, but not listed."""
    keys: Keys = field(default_factory=Keys, compare=False)
    id: str = ""
    """What records name."""
    twins: Twins = field(default_factory=Twins, compare=False)
    glossary: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The teacher's own: from an English term to its Bangla and romanised forms."""
    vectors: Mapping[bytes, bytes] = field(default_factory=dict, compare=False, repr=False)
    """Those that came in its bundle, as `dense` keeps them."""

    @cached_property
    def listed(self) -> tuple[Document, ...]:
        """The documents, less those that are the Bangla twin of another."""
        twins = set(self.twins.paths.values())
        return tuple(one for path, one in self.documents.items() if path not in twins)

    def worded(self, text: str) -> str:
        """A text of the course's that is being shown, in the reader's language if it has that."""
        return self.twins.phrases.get(text, text) if language() is Language.BANGLA else text

    def shown(self, path: str) -> Document:
        """Of that document and its twin, the one in the reader's language."""
        english = self.twins.english(path)
        in_bangla = language() is Language.BANGLA
        return self.documents[self.twins.other(english) if in_bangla else english]

    def shown_source(self, source: Source) -> Source:
        """Its place in the document that `shown` gives."""
        in_place = self.shown(source.document).path == source.document
        return source if in_place else self.twins.across(source)

    def item(self, name: str) -> Item:
        """By its name or its place."""
        if found := self._named.get(clean(name).strip()):
            return found
        raise Problem(tr("This course has no item named {name}.", name=clean(name[:200])))

    @cached_property
    def _named(self) -> dict[str, Item]:
        return {name: item for item in self.items for name in item.names}

    def numbered(self) -> dict[str, dict[int, Item]]:
        """Each topic's items, by the numbers that learners see: counted through each in turn."""
        grouped: dict[str, list[Item]] = {}
        for item in self.items:
            grouped.setdefault(item.topic or tr("General"), []).append(item)
        numbers = count(1)
        return {topic: {next(numbers): item for item in items} for topic, items in grouped.items()}

    def rubric_for(self, documents: Sequence[str]) -> Rubric:
        """The strictest reading of those documents' rubrics."""
        return strictest([self.documents[name].rubric for name in documents] or [DEFAULT_RUBRIC])

    @cached_property
    def passages(self) -> list[Passage]:
        return [passage for chunk in self.chunks for passage in chunk.passages]
