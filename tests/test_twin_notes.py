"""Notes in both languages: which files and blocks pair, and what is shown for them."""

import random
from dataclasses import replace

import pytest

from eduguard_desktop import translation
from eduguard_desktop.engine.authoring.build import build
from eduguard_desktop.engine.authoring.checking import Checks
from eduguard_desktop.engine.authoring.opening import shipped_folder
from eduguard_desktop.engine.authoring.twins.aligning import align
from eduguard_desktop.engine.course.model import Form, Kind
from eduguard_desktop.engine.course.rubric import Label
from eduguard_desktop.errors import Problem
from eduguard_desktop.values import Language, Source

LOOP, LOOP_BN = "A loop repeats its body.", "লুপ তার বডি বারবার চালায়।"
CHECK, CHECK_BN = "It checks a condition first.", "এটি আগে একটি শর্ত যাচাই করে।"
STOP, STOP_BN = "`break` ends the loop early.", "`break` লুপটি আগেই থামিয়ে দেয়।"
EXTRA = "ক্রিকেটের ওভারের কথা ভাবো, যেখানে একই কাজ ছয়বার করা হয়।"
LISTING = "```python\nwhile x < 3:\n    x += 1\n    print(x)\n```"
ENGLISH = f"# The `while` loop\n\n{LOOP} {CHECK}\n\n{LISTING}\n\n## Stopping\n\n{STOP}\n"
BANGLA = f"# `while` লুপ\n\n{LOOP_BN} {CHECK_BN}\n\n{LISTING}\n\n## থামানো\n\n{STOP_BN}\n"


@pytest.fixture
def course_of(folder_of):
    def make(english=ENGLISH, bangla=BANGLA, toml=""):
        return build(folder_of({"x.md": english, "x.bn.md": bangla, "course.toml": toml}))

    return make


def prose(course):
    return [passage for passage in course.passages if passage.kind is Kind.PROSE]


@pytest.mark.parametrize(
    ("english", "bangla"),
    [
        ("x.md", "x.bn.md"),
        ("x.md", "x_bn.md"),
        ("x.md", "X-BN.markdown"),
        ("x.md", "x (Bangla).md"),
        ("x.en.md", "x.bn.md"),
        ("x_en.md", "x.md"),
        ("x.md", "bn/x.md"),
        ("a/English/x.md", "a/Bangla/x.md"),
        ("en/1/x.md", "বাংলা/1/x.mkd"),
    ],
)
def test_files_pair_as_teachers_name_them(folder_of, english, bangla):
    course = build(folder_of({english: ENGLISH, bangla: BANGLA}))
    assert course.twins.paths == {english: bangla}
    assert [document.path for document in course.listed] == [english]
    assert {passage.document for passage in course.passages} == {english}


@pytest.mark.parametrize(
    "files",
    [
        {"x.md": ENGLISH, "x.bn.md": ENGLISH},
        {"x.md": BANGLA, "x.bn.md": BANGLA},
        {"x.md": ENGLISH, "y.bn.md": BANGLA},
        {"a/x.md": ENGLISH, "b/x.md": BANGLA},
        {"x.md": ENGLISH, "xbn.md": BANGLA},
    ],
)
def test_other_files_stay_documents_of_their_own(folder_of, files):
    course = build(folder_of(files))
    assert {d.path for d in course.listed} == {p.document for p in course.passages} == set(files)


def test_the_course_is_shown_in_the_readers_language(course_of):
    course = course_of(toml='title = "Loops"\ntitle_bn = "লুপ"')
    english = Source("x.md", "The while loop", CHECK, 1)
    bangla = Source("x.bn.md", "while লুপ", CHECK_BN, 1)
    texts = ["Loops", "The while loop", "The `while` loop", LOOP, f"{LOOP} {CHECK}", "Other"]
    assert list(map(course.worded, texts)) == texts
    assert course.shown("x.bn.md").path == "x.md"
    assert course.shown_source(bangla) == course.shown_source(english) == english
    translation.use(Language.BANGLA)
    worded = ["লুপ", "while লুপ", "`while` লুপ", LOOP_BN, f"{LOOP_BN} {CHECK_BN}", "Other"]
    assert list(map(course.worded, texts)) == worded
    assert course.shown("x.md").path == "x.bn.md"
    assert course.shown_source(bangla) == course.shown_source(english) == bangla
    assert course.twins.source(replace(english, excerpt="")) == replace(bangla, excerpt="")


def test_merged_sentences_give_a_whole_block_but_never_a_longer_excerpt(course_of):
    merged = "লুপ আগে একটি শর্ত যাচাই করে তার বডি বারবার চালায়।"
    course = course_of(bangla=BANGLA.replace(f"{LOOP_BN} {CHECK_BN}", merged))
    part = replace(prose(course)[0], text=LOOP)
    assert LOOP not in course.twins.phrases
    assert course.twins.text(part) == course.twins.text(prose(course)[0]) == merged
    assert course.twins.source(part.source) == Source("x.bn.md", "while লুপ", LOOP, 1)


def test_sentences_that_changed_places_do_not_pair(course_of):
    course = course_of(f"# A\n\n{STOP} {LOOP}", f"# ক\n\n{LOOP_BN} {STOP_BN}")
    assert course.twins.phrases == {"A": "ক", f"{STOP} {LOOP}": f"{LOOP_BN} {STOP_BN}"}


def test_a_passage_of_several_blocks_and_a_short_listing_is_had_in_bangla(course_of):
    code = "```python\nx = 1\n```"
    course = course_of(
        f"- {LOOP[:-1]}\n- {CHECK[:-1]}\n\nStart with:\n\n{code}",
        f"- {LOOP_BN[:-1]}\n- {CHECK_BN[:-1]}\n\nশুরুতে লেখো,\n\n{code}",
    )
    (passage,) = prose(course)
    assert course.twins.text(passage) == f"{LOOP_BN[:-1]}\n{CHECK_BN[:-1]}\nশুরুতে লেখো: `x = 1`।"
    assert course.twins.phrases["Start with: `x = 1`."] == "শুরুতে লেখো: `x = 1`।"


def test_an_extra_paragraph_is_found_by_itself_and_shifts_nothing(course_of):
    course = course_of(bangla=BANGLA.replace(LISTING, f"{LISTING}\n\n{EXTRA}"))
    (extra,) = [passage for passage in course.passages if passage.document == "x.bn.md"]
    assert course.documents[extra.document].blocks[extra.block].text == extra.text == EXTRA
    assert (course.twins.text(extra), course.twins.source(extra.source)) == ("", extra.source)
    assert course.shown_source(extra.source).document == "x.md"
    assert (course.twins.phrases[STOP], course.twins.phrases["Stopping"]) == (STOP_BN, "থামানো")


def test_a_missing_section_stays_in_english(course_of):
    course = course_of(ENGLISH.replace("## Stop", "## Counting\n\nA counter counts.\n\n## Stop"))
    missing = next(passage for passage in course.passages if passage.section == "Counting")
    assert (course.twins.text(missing), course.twins.source(missing.source)) == ("", missing.source)
    assert "Counting" not in course.twins.phrases
    assert course.twins.phrases[STOP] == STOP_BN


def test_a_listing_may_have_its_comments_translated(course_of):
    course = course_of(bangla=BANGLA.replace("x += 1", "x += 1  # এক বাড়াই"))
    (listing,) = [passage for passage in course.passages if passage.kind is Kind.CODE]
    assert "# এক" in course.twins.text(listing)


@pytest.mark.parametrize("extra", ["", f"\n\n{EXTRA}"])
def test_the_twin_of_a_solution_is_a_solution(course_of, extra):
    course = course_of(
        f"# A\n\n{LOOP}\n\n## Exercise 1\n\n{CHECK}\n\n## Solution\n\n{STOP}\n\n{LISTING}",
        f"# ক\n\n{LOOP_BN}\n\n## হাত পাকাও\n\n{CHECK_BN}\n\n"
        f"## মিলিয়ে নাও\n\n{STOP_BN}\n\n{LISTING}{extra}",
    )
    kinds = [block.kind for block in course.documents["x.bn.md"].blocks]
    assert kinds[:4] == [Kind.PROSE] * 2 + [Kind.EXERCISE] * 2
    assert set(kinds[4:]) == {Kind.SOLUTION}
    exercise = next(item for item in course.exercises if item.place == "x.md#exercise-1")
    assert exercise.bangla.text == CHECK_BN
    assert STOP_BN in course.keys.bangla(exercise).answer


def test_a_solution_that_pairs_with_nothing_is_still_one(course_of):
    course = course_of(
        f"# A\n\n{LISTING}\n\n## Solutions\n\n{LOOP}\n\n{CHECK}",
        f"# ক\n\n{LISTING}\n\n## মিলিয়ে নাও\n\n{LOOP_BN} {CHECK_BN}",
    )
    assert prose(course) == []


def test_a_topic_named_by_either_twin_limits_both(course_of):
    toml = (
        '[topics."x.md"]\nrubric = ["example_allowed"]\n[topics."x.bn.md"]\nrubric = ["hint_only"]'
    )
    assert {one.rubric for one in course_of(toml=toml).documents.values()} == {
        frozenset({Label.HINT_ONLY})
    }


def disturbed(blocks, foreign, dice):
    """Each block with its first place, after some are dropped, put in and merged."""
    placed = list(enumerate(blocks))
    for change in dice.choices(["drop", "add", "merge", "section"], k=3):
        at = dice.choice([at for at, (_, b) in enumerate(placed) if b.form is Form.PARAGRAPH])
        after = [b for _, b in placed[at + 1 :]]
        if change == "add":
            placed.insert(at, (None, dice.choice(foreign)))
        elif change == "merge" and after and after[0].form is Form.PARAGRAPH:
            text = f"{placed[at][1].text} {after[0].text}"
            placed[at : at + 2] = [(None, replace(after[0], text=text))]
        elif change == "section":
            starts = [at for at, (_, b) in enumerate(placed) if b.form is Form.HEADING]
            which = dice.randrange(1, len(starts) - 1)
            del placed[starts[which] : starts[which + 1]]
        else:
            del placed[at]
    return placed


def test_a_rough_translation_loses_few_pairs_and_gains_hardly_a_wrong_one():
    course, dice = build(shipped_folder(), Checks.NONE), random.Random(0)
    twins = {path: course.documents[twin].blocks for path, twin in course.twins.paths.items()}
    right = wrong = possible = 0
    for path in [*twins] * 10:
        others = (blocks for name, blocks in twins.items() if name != path)
        foreign = [block for blocks in others for block in blocks if block.form is Form.PARAGRAPH]
        places, blocks = zip(*disturbed(twins[path], foreign, dice), strict=True)
        found = [
            blocks[b] == twins[path][a] for a, b in align(course.documents[path].blocks, blocks)
        ]
        right, wrong = right + sum(found), wrong + found.count(False)
        possible += len(places) - places.count(None)
    assert right / possible > 0.9
    assert wrong / right < 0.001


def test_a_glossary_takes_a_text_or_a_list(course_of):
    course = course_of(toml='[glossary]\nloop = ["চক্কর", "chokkor, pak"]\n"for loop" = "ফর"')
    assert course.glossary == {"loop": ("চক্কর", "chokkor", "pak"), "for loop": ("ফর",)}


@pytest.mark.parametrize(
    ("toml", "message"),
    [
        ('glossary = "loop"', "on a line"),
        ('[glossary]\n"চক্কর" = "loop"', "not an English term"),
        ("[glossary]\nloop = 3", "give “loop”"),
        ('[glossary]\nloop = [" , "]', "give “loop”"),
    ],
)
def test_a_bad_glossary_says_why(course_of, toml, message):
    with pytest.raises(Problem, match=message):
        course_of(toml=toml)
