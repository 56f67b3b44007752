"""Measures questions in Bangla against their English twins, and retrieval across the languages."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from itertools import groupby
from pathlib import Path
from statistics import median

import regex
import typer

from benchmarks import common
from benchmarks.common import Row
from eduguard_desktop import translation
from eduguard_desktop.engine.authoring.build import build
from eduguard_desktop.engine.course.model import Chunk, Course, Kind, Passage
from eduguard_desktop.engine.course.retrieval import Retriever
from eduguard_desktop.engine.inference import plan
from eduguard_desktop.engine.inference.loaded import Loaded
from eduguard_desktop.engine.inference.protocol import Models
from eduguard_desktop.engine.school.learner import throwaway
from eduguard_desktop.engine.text.tokens import WORD, plain
from eduguard_desktop.engine.tutor.evidence import gather
from eduguard_desktop.engine.tutor.facts import NOTES
from eduguard_desktop.engine.tutor.service import Tutor, whole
from eduguard_desktop.terminal import ProgressLines
from eduguard_desktop.values import Language, Source

app = typer.Typer(add_completion=False)
SETS, FORMS, TOP = Path(__file__).parent / "bangla", ("bangla", "roman", "mixed"), 5
_DOCSTRING = regex.compile(r"""(?s).*\bdef [^\n]*\n.*?(?:"{3}|'{3})(.*)""")
_EXAMPLES = regex.compile(r"(?si)(?<=.{40})(?:>>>|উদাহরণ|(?:for )?example).*")
_CODE = regex.compile(r"""[A-Za-z]\w* ?\(.*?\)|\w*_\w*|\[.*?\]|"{3}|'{3}|[-=]>|==|➞""")
_NOT_BANGLA = regex.compile(r"[A-Za-z_\d]+")


def is_right(sources: Iterable[Source], question: Row, data: Path) -> bool:
    """Whether one of the first five is in a passage that was listed as answering the question."""
    for place in question["passages"]:
        text = (data / question["course"] / "text" / place["document"]).read_text("utf-8")
        wanted = _runs(" ".join(text.split("\n")[place["first"] - 1 : place["last"]]))
        for source in list(sources)[:TOP]:
            found = _runs(source.excerpt)
            enough = max(1, min(len(found), len(wanted)) / 2)
            if source.document == place["document"] and len(found & wanted) >= enough:
                return True
    return False


def _runs(text: str) -> set[tuple[str, ...]]:
    words = WORD.findall(plain(text).replace("_", " ").lower())
    return set(zip(words, words[1:], words[2:], strict=False))


def _by_course(name: str) -> Iterable[tuple[str, Iterable[Row]]]:
    asked = sorted(common.rows(SETS / f"{name}.jsonl"), key=lambda row: row["course"])
    return groupby(asked, lambda row: row["course"])


@app.command()
def ask(data: Path, out: Path, name: str) -> None:
    """Append to OUT the replies to each question of the set NAME, and to its English twin."""
    done = {row["id"] for row in common.rows(out)}
    for course, group in _by_course(name):
        with closing(Tutor(build(data / course / "text"))) as tutor:
            for question in (row for row in group if row["id"] not in done):
                replies = {
                    language: _reply(tutor, question, language, data) for language in Language
                }
                common.append(out, question | {str(k): v for k, v in replies.items()})


def _reply(tutor: Tutor, question: Row, language: Language, data: Path) -> Row:
    translation.use(language)
    tutor.seat(throwaway(consenting=True))
    if trouble := tutor.warm_up(ProgressLines()):
        raise SystemExit(trouble)
    reply = whole(tutor.ask(question["text" if language is Language.BANGLA else "english"]))
    found = is_right(reply.sources, question, data)
    return {"text": reply.text, "outcome": reply.outcome, "found": found, "seconds": reply.total_s}


@app.command()
def score(replies: Path, grades: Path | None = None) -> None:
    """GRADES has a line a question: its `id`, and whether the `bn` and `en` replies are good."""
    rows, good = common.rows(replies), {r["id"]: r for r in common.rows(grades)} if grades else {}
    for name in (*FORMS, *sorted({row["course"] for row in rows}), "all"):
        group = [row for row in rows if name in (row["form"], row["course"], "all")]
        for language in ("bn", "en"):
            found = common.share([row[language]["found"] for row in group])
            useful = common.share([good[row["id"]][language] for row in group]) if good else "-"
            took = median(row[language]["seconds"] for row in group)
            print(f"{name}, {language}: passage {found}; useful {useful}; median {took:.2f} s")
        ratio = median(row["bn"]["seconds"] / row["en"]["seconds"] for row in group)
        print(f"{name}: median time against its twin {ratio:.2f}")


@app.command()
def stock(data: Path, name: str, embedder: str = "sentence-transformers/all-mpnet-base-v2") -> None:
    """The same questions with an embedder alone, and no bridge."""
    marks: dict[str, list[bool]] = {form: [] for form in FORMS}
    for course, group in _by_course(name):
        passages = [p for p in build(data / course / "text").passages if p.kind in NOTES]
        asked = list(group)
        rankings = _nearest(embedder, [q["text"] for q in asked], [p.titled for p in passages])
        for question, best in zip(asked, rankings, strict=True):
            sources = [passages[at].source for at in best]
            marks[question["form"]].append(is_right(sources, question, data))
    for form, found in marks.items():
        print(f"{form}: {common.share(found)}")


def _nearest(embedder: str, queries: list[str], texts: list[str]) -> list[list[int]]:
    from sentence_transformers import SentenceTransformer

    model = SentenceTransformer(embedder, device="cpu")
    asked, known = (model.encode(each, normalize_embeddings=True) for each in (queries, texts))
    return [list(row[:TOP]) for row in (-asked @ known.T).argsort()]


@app.command()
def tasks(data: Path, embedder: str = "") -> None:
    """Recall@5 from each Bangla task of mHumanEval to its English, ours or an EMBEDDER's."""
    rows = common.rows(data / "bn-tasks-mhumaneval" / "tasks.jsonl")
    english = [_prose(row["prompt_en"]) for row in rows]
    bangla = [_prose(row["prompt_bn"]) for row in rows]
    bare = [_NOT_BANGLA.sub("", text) for text in bangla]
    for name, asked in (("Without code", bangla), ("Without Latin letters or digits too", bare)):
        found = _nearest(embedder, asked, english) if embedder else _ours(asked, english)
        print(f"{name}: {common.share([at in best for at, best in enumerate(found)])}")


def _prose(prompt: str) -> str:
    """The last function's docstring up to its examples, less any calls, lists and names."""
    described = _EXAMPLES.sub("", _DOCSTRING.sub(r"\1", prompt))
    return " ".join(_CODE.sub("", described).split())


def _ours(queries: Sequence[str], texts: Sequence[str]) -> list[list[int]]:
    passages = [Passage("", "", at, Kind.PROSE, text) for at, text in enumerate(texts)]
    retriever = Retriever(Course("", "python", {}, tuple(Chunk((p,)) for p in passages)))
    chosen = plan.choose()
    models: Models = Loaded(chosen)
    retriever.embed(models, chosen.tier.embedder, ProgressLines())
    found = (gather(retriever, models, retriever.bridge.typed(q), [], NOTES) for q in queries)
    return [[passage.block for passage in evidence.passages[:TOP]] for evidence in found]


if __name__ == "__main__":
    app()
