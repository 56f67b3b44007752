"""A course's settings, as a teacher changes them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from eduguard_desktop.engine.authoring.banks.assemble import Placed
from eduguard_desktop.engine.authoring.manifest import BY_ID, Manifest, Topic
from eduguard_desktop.engine.authoring.studio.project import Project, Table, tidy_title
from eduguard_desktop.engine.course.items import Release
from eduguard_desktop.engine.course.rubric import Label, Rubric
from eduguard_desktop.engine.text.bangla.script import has_bangla
from eduguard_desktop.engine.text.tokens import clean
from eduguard_desktop.errors import Problem
from eduguard_desktop.translation import tr


@dataclass(frozen=True)
class Scope:
    """What a rule is set for: a question, else a topic, else a file, else the whole course."""

    paths: tuple[str, ...] = ()
    topics: tuple[str, ...] = ()
    question: Placed | None = None
    banks: tuple[tuple[str, ...], ...] = ()
    """A topic's `paths`, as its questions have them."""

    @classmethod
    def of(cls, question: Placed) -> Scope:
        both = question.both
        return cls(tuple(q.path for q in both), tuple(q.authored.topic for q in both), question)

    def parts(self) -> list[Scope]:
        """A topic in each of its files, from which it may inherit different rules."""
        return [Scope(paths, self.topics) for paths in self.banks] or [self]

    def own(self, chosen: Manifest) -> Topic:
        """What is set here, and not inherited."""
        if self.question:
            return chosen.settings_for(*self.question.names)
        if not (keys := self.topics or self.paths):
            return Topic(release=chosen.release, rubric=chosen.rubric)
        tables = [chosen.topics[key] for key in keys if key in chosen.topics]
        has_rubric = any(table.rubric is not None for table in tables)
        return Topic(
            release=chosen.release_for(*keys) if any(t.release for t in tables) else None,
            rubric=chosen.rubric_for(*keys) if has_rubric else None,
        )

    def release(self, chosen: Manifest) -> Release:
        return self.own(chosen).release or chosen.release_for(*self.paths, topics=self.topics)

    def rubric(self, chosen: Manifest) -> Rubric:
        own = self.own(chosen).rubric
        return chosen.rubric_for(*self.paths, topics=self.topics) if own is None else own

    def put(self, table: Table, field: str, value: Release | Rubric | None) -> None:
        """With `None` it inherits again."""
        for one in self._tables(table):
            one.pop(field, None)
            if value is not None:
                one[field] = str(value) if isinstance(value, str) else sorted(map(str, value))

    def _tables(self, table: Table) -> list[Table]:
        if self.question:
            return [table["items"].setdefault(BY_ID + self.question.id, {})]
        keys = self.topics or self.paths
        return [table["topics"].setdefault(key, {}) for key in keys] or [table]


def unlike(scopes: Iterable[Scope], chosen: Manifest, copies: Mapping[str, Release]) -> list[Scope]:
    """One for each different way in which they are ruled. Thousands of questions have few."""

    def ruling(scope: Scope) -> object:
        names = chain(*scope.question.names) if scope.question else ()
        tables = (chosen.items.get(name) for name in names)
        own = tuple(t and (t.release, t.rubric) for t in tables)
        return scope.paths, scope.topics, own, scope.question and copies.get(scope.question.id)

    return list({ruling(part): part for scope in scopes for part in scope.parts()}.values())


def set_release(project: Project, scopes: Iterable[Scope], release: Release | None) -> None:
    with project.settings() as table:
        for scope in scopes:
            scope.put(table, "release", release)


def set_label(project: Project, scopes: Iterable[Scope], label: Label, *, on: bool) -> None:
    """Each keeps the other labels that it has or inherits."""
    chosen = project.manifest()
    with project.settings() as table:
        for scope in scopes:
            rubric = scope.rubric(chosen)
            scope.put(table, "rubric", rubric | {label} if on else rubric - {label})


def inherit_rubric(project: Project, scopes: Iterable[Scope]) -> None:
    with project.settings() as table:
        for scope in scopes:
            scope.put(table, "rubric", None)


def key_by_id(table: Table, chosen: Manifest, questions: Sequence[Placed]) -> None:
    """Move what is set under questions' names and places to their ids, which do not shift.

    Hints that translate a question's own stay under its twin's name or place.
    """
    items, spent = table["items"], set()
    for one in questions:
        *own, key = one.names[0]
        others = [name for name in chain(*one.names[1:]) if name not in own]
        if not any(name in chosen.items for name in (*own, *others)):
            continue
        merged, scope = chosen.settings_for(*one.names), Scope.of(one)
        items[key] = {f: v for name in (*own, key) for f, v in items.get(name, {}).items()}
        scope.put(table, "release", merged.release)
        scope.put(table, "rubric", merged.rubric)
        items[key] |= {"exact": True} if merged.exact else {}
        spent |= {*own, *others}
    twins = {name for one in questions for name in chain(*one.names[1:])}
    twins -= {name for one in questions for name in one.names[0]}
    for name in spent:
        if (hints := items.pop(name, {}).get("hints")) and name in twins:
            items[name] = {"hints": hints}


def rename(project: Project, title: str) -> None:
    with project.settings() as table:
        table["title"] = tidy_title(title)


def set_bangla_title(project: Project, title: str) -> None:
    with project.settings() as table:
        table["title_bn"] = tidy_title(title, may_be_blank=True)


def set_language(project: Project, language: str) -> None:
    """With none, it is worked out from the listings."""
    with project.settings() as table:
        table["language"] = language


def include(project: Project, path: str, part: str, *, on: bool) -> None:
    """`part` is `WHOLE` or an `Aside`."""
    with project.settings() as table:
        had = set(table["files"].pop(path, {}).get("include", ()))
        if parts := had | {str(part)} if on else had - {part}:
            table["files"][path] = {"include": sorted(parts)}


def set_term(project: Project, term: str, forms: str, *, instead_of: str = "") -> None:
    """`forms` are parted by commas. It takes the place of the same term in any letter case."""
    term = " ".join(clean(term).split())
    words = [word.strip() for word in clean(forms).split(",") if word.strip()]
    if not term or has_bangla(term):
        raise Problem(tr("Type the English term in the first box."))
    if not words:
        raise Problem(tr("Type your learners' words for it in the second box."))
    with project.settings() as table:
        table["glossary"] = _without(table["glossary"], [term, instead_of]) | {term: words}


def remove_terms(project: Project, terms: Iterable[str]) -> None:
    with project.settings() as table:
        table["glossary"] = _without(table["glossary"], terms)


def _without(glossary: Table, terms: Iterable[str]) -> Table:
    gone = {term.casefold() for term in terms}
    return {term: forms for term, forms in glossary.items() if term.strip().casefold() not in gone}
