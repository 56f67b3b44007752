"""A course's source folder, as the studio changes it."""

import pytest

from eduguard_desktop.engine.authoring import edits, folders
from eduguard_desktop.engine.authoring.findings import Concern
from eduguard_desktop.engine.authoring.manifest import WHOLE
from eduguard_desktop.engine.authoring.studio import copying, planning, questions, rules
from eduguard_desktop.engine.authoring.studio.overview import overview
from eduguard_desktop.engine.authoring.studio.project import Project
from eduguard_desktop.engine.authoring.studio.rules import Scope
from eduguard_desktop.engine.authoring.written import Part, Type, Written
from eduguard_desktop.engine.course.items import Release
from eduguard_desktop.engine.course.rubric import DEFAULT_RUBRIC, Label
from eduguard_desktop.errors import Problem

LOOP = "Which statement repeats its body for as long as a condition holds? {=while ~if ~def}"
NAME = "Which sign gives a value to a name in a program? {=equals ~plus ~colon}"
TEXT = "Which type holds a row of characters? {=str ~int ~bool}"
REWORDED = LOOP.replace("holds?", "is true?")
NOTES = "# Loops\n\nA loop repeats its body."
OWN = Written(type=Type.SHORT, text="Name the loop.", parts=(Part(text="for", right=True),))


def bank(*entries, topic="Basics"):
    return "\n\n".join([f"$CATEGORY: {topic}", *entries])


@pytest.fixture
def project():
    return Project.create("Loops")


@pytest.fixture
def add(project, folder_of):
    """Writes those files, and adds them or the folders that they are in."""

    def add(files, **options):
        top = folder_of(files)
        sources = [top / name.split("/")[0] for name in files]
        return " ".join(copying.add(project, planning.plan(project, sources, **options)))

    return add


def question(project, word):
    found = overview(project)
    every = (*found.survey.questions.values(), *found.dropped.values())
    return next(one for one in every if word in one.authored.question.text)


def withhold(project, word):
    rules.set_release(project, [Scope.of(question(project, word))], Release.NEVER)


def withheld(project):
    """The second word of each such question. The course must be fit to sign."""
    items = overview(project).survey.sound().items
    return sorted(item.question.text.split()[1] for item in items if item.is_withheld)


def edit(project, word, **fields):
    one = question(project, word)
    written = Written.of(questions.hinted(one, project.manifest())).model_copy(update=fields)
    return " ".join(questions.change(project, one, written))


def test_a_course_keeps_its_id_when_renamed_and_can_be_deleted(project):
    id, other = project.manifest().id, Project.create("Loops")
    rules.rename(project, ' লুপ "and" \\ lists\n')
    assert (project.title(), project.manifest().id) == ('লুপ "and" \\ lists', id)
    assert other.manifest().id != id
    with pytest.raises(Problem, match="title"):
        Project.create("  ")
    other.delete()
    assert Project.all() == [project]


def test_a_folder_keeps_its_shape_and_loses_its_leftovers(project, add):
    leftovers = {"unit/~$a.docx": "x", "unit/Thumbs.db": "x", "photo.png": "x"}
    told = add({"unit/a.md": NOTES, "unit/more/a.md": NOTES, ".old/b.md": NOTES} | leftovers)
    assert list(overview(project).survey.files) == ["old/b.md", "unit/a.md", "unit/more/a.md"]
    assert "photo.png was not added" in told
    copying.remove(project, ["unit/more/a.md"])
    assert not (project.folder / "unit" / "more").exists()


def test_a_name_that_is_taken_replaces_or_gets_a_number(project, add, folder_of):
    add({"unit/a.md": NOTES})
    assert "already" in add({"a.md": NOTES})
    new = folder_of({"A.MD": "New."}) / "A.MD"
    assert planning.plan(project, [new]).replaced == ["unit/a.md"]
    assert "unit/a (2).md" in add({"A.MD": "New."}, keep_both=True)
    assert (project.folder / "unit" / "a.md").read_text() == NOTES


def test_two_files_of_one_name_are_both_kept(project, folder_of):
    top = folder_of({"1/n.md": "One.", "2/n.md": "Two.", "questions.json": "[]"})
    sources = [top / "1/n.md", top / "2/n.md", top / "questions.json", top / "gone.md"]
    told = copying.add(project, planning.plan(project, sources))
    assert [file.read_text() for file in project.files().values()] == ["Two.", "One.", "[]"]
    assert "gone.md was not added" in told[-1]


def test_a_file_that_goes_before_it_is_copied_is_named_and_the_rest_arrive(project, folder_of):
    top = folder_of({"a.md": NOTES, "b.md": NOTES})
    plan = planning.plan(project, [top])
    (top / "a.md").unlink()
    assert "course/a.md was not added" in copying.add(project, plan)[0]
    assert list(project.files()) == ["course/b.md"]


def test_nothing_is_copied_past_a_limit_or_with_settings_that_cannot_be_heeded(project, add):
    half = b"a" * (folders.MAX_COURSE_MB * 600_000)
    with pytest.raises(Problem, match="at most"):
        add({"a.txt": half, "b.txt": half})
    with pytest.raises(Problem, match="by itself"):
        add({"all/one/course.toml": "", "all/one/a.md": NOTES})
    with pytest.raises(Problem, match="release"):
        add({"course.toml": 'release = "soon"', "a.md": NOTES})
    assert not project.files()


def test_a_course_folder_is_merged_with_what_was_set_here(project, folder_of):
    id = project.manifest().id
    rules.set_term(project, "loop", "চক্কর")
    own = questions.add(project, OWN)
    settings = """id = "other"\ntitle = "Other"\nlanguage = "c"
    [items."q/bank.gift#2"]\nrelease = "never"\n[items.kinds]\nhints = ["Think."]
    [glossary]\nloop = "লুপ"\nlist = "ফর্দ"
    """
    top = folder_of({"course.toml": settings, "q/bank.gift": bank(LOOP, NAME, f"::kinds::{TEXT}")})
    edits.save(top, edits.Edits(added={"theirs": OWN}))
    copying.add(project, planning.plan(project, [top]))
    chosen = project.manifest()
    assert (chosen.id, chosen.title, chosen.language) == (id, "Loops", "c")
    assert chosen.glossary == {"loop": ("চক্কর",), "list": ("ফর্দ",)}
    assert [key[:3] for key in chosen.items] == ["id:", "id:"]
    assert withheld(project) == ["sign"]
    assert overview(project).items[question(project, "type").id].hints == ("Think.",)
    assert edits.load(project.folder).added.keys() == {own, "theirs"}


def test_a_new_version_of_an_included_file_is_held_again(project, add):
    add({"solutions.md": NOTES})
    rules.include(project, "solutions.md", WHOLE, on=True)
    add({"solutions.md": NOTES})
    assert overview(project).survey.course.documents
    assert "include it again" in add({"solutions.md": "The answer is 4."})
    assert not overview(project).survey.course.documents


def test_settings_and_edits_follow_reworded_and_reordered_questions(project, add):
    add({"bank.gift": bank(LOOP, NAME, TEXT)})
    withhold(project, "repeats")
    edit(project, "sign", text="Which sign assigns?")
    questions.drop(project, [question(project, "type").id])
    told = add({"bank.gift": bank(TEXT.replace("row", "run"), NAME.replace("a v", "v"), REWORDED)})
    texts = [item.question.text for item in overview(project).items.values()]
    assert texts == ["Which sign assigns?", REWORDED.split(" {")[0]]
    assert withheld(project) == ["statement"]
    assert "still used" in told


def test_a_renamed_topic_keeps_its_rules(project, add):
    add({"bank.gift": bank(LOOP, NAME)})
    rules.set_release(project, [overview(project).topic("Basics")], Release.NEVER)
    assert "“Exam”" in add({"bank.gift": bank(LOOP, NAME, TEXT, topic="Exam")})
    assert withheld(project) == ["sign", "statement", "type"] and not project.manifest().items


def test_a_question_that_leaves_a_strict_topic_stays_strict(project, add):
    add({"bank.gift": bank(LOOP, NAME, TEXT)})
    topic = [overview(project).topic("Basics")]
    rules.set_release(project, topic, Release.ON_RELEASE)
    rules.set_label(project, topic, Label.HINT_ONLY, on=True)
    assert "stricter" in edit(project, "sign", topic="Signs")
    assert "stricter" in add({"bank.gift": bank(LOOP, NAME, bank(TEXT, topic="Types"))})
    assert withheld(project) == ["sign", "statement", "type"]
    assert all(Label.HINT_ONLY in item.rubric for item in overview(project).items.values())


def test_a_second_copy_of_a_withheld_question_is_withheld_and_outlives_the_first(project, add):
    add({"bank.gift": bank(f"::loop::{LOOP}", NAME)})
    withhold(project, "repeats")
    add({"a.gift": bank(f"::loop::{LOOP}", NAME, TEXT)})
    assert withheld(project) == ["statement", "statement"]
    copying.remove(project, ["bank.gift"])
    assert withheld(project) == ["statement"]


def test_a_bangla_twin_stays_withheld_when_its_english_bank_is_removed(project, add):
    add({"bank.gift": bank(LOOP), "bn/bank.gift": "কোন লেখাটি বারবার চলে? {=while ~if ~def}"})
    withhold(project, "repeats")
    copying.remove(project, ["bank.gift"])
    assert withheld(project) == ["লেখাটি"]


def test_a_setting_that_lost_its_question_blocks_until_it_is_forgotten(project, add):
    add({"bank.gift": bank(LOOP, NAME)})
    withhold(project, "repeats")
    add({"bank.gift": bank(NAME, TEXT)})
    found = overview(project)
    (stray,) = (one for one in found.survey.findings if one.concern is Concern.SETTING)
    assert list(found.survey.obstacles()) and "repeats" in found.gone[stray.item]
    questions.forget(project, [stray])
    assert withheld(project) == []


def test_what_is_removed_takes_its_own_settings_along(project, add):
    add({"bank.gift": bank(LOOP, NAME), "more.gift": bank(TEXT, topic="Types"), "a.md": NOTES})
    own = questions.add(project, OWN.model_copy(update={"topic": "Own"}))
    found = overview(project)
    scopes = [*map(Scope.of, found.survey.questions.values()), *map(found.topic, found.topics)]
    rules.set_release(project, [*scopes, *found.files().values()], Release.NEVER)
    edit(project, "sign", text="Which sign assigns?")
    copying.remove(project, ["bank.gift", "a.md"])
    questions.drop(project, [own])
    chosen = project.manifest()
    assert (len(chosen.items), chosen.topics.keys()) == (1, {"Types", "more.gift"})
    assert edits.load(project.folder) == edits.Edits() and withheld(project) == ["type"]


def test_a_dropped_question_comes_back_as_it_was(project, add):
    add({"bank.gift": bank(LOOP, NAME)})
    edit(project, "repeats", text="Which word repeats?", topic="Exam")
    rules.set_release(project, [overview(project).topic("Exam")], Release.NEVER)
    id = question(project, "repeats").id
    questions.drop(project, [id])
    assert withheld(project) == [] and list(overview(project).dropped) == [id]
    questions.restore(project, [id])
    assert withheld(project) == ["word"]
    questions.revert(project, [id])
    assert withheld(project) == ["statement"]


def test_hints_are_the_same_wherever_they_are_changed(project, add, tmp_path):
    id = questions.add(project, OWN.model_copy(update={"hints": ("One.",)}))
    questions.set_hints(project, [question(project, "Name")], {id: ["Two.", " ", "One."]})
    edit(project, "Name", text="Name it.")
    assert overview(project).items[id].hints == ("Two.", "One.")
    add({"bank.gift": bank(LOOP)})
    edit(project, "Name", hints=())
    edit(project, "repeats", hints=("Think of time.",))
    found = overview(project)
    assert [item.hints for item in found.items.values()] == [("Think of time.",), ()]
    assert not found.changed
    assert questions.export(found.survey, tmp_path / "out.xml") == 2
    assert "Think of time." in (tmp_path / "out.xml").read_text()


def test_a_rule_is_inherited_until_it_is_set_and_after_it_is_reset(project, add):
    add({"bank.gift": bank(LOOP)})
    found = overview(project)
    one, file = Scope.of(question(project, "repeats")), found.files()["bank.gift"]
    for scope, release in zip((Scope(), file, one), reversed(Release), strict=True):
        rules.set_release(project, [scope], release)
        assert one.release(project.manifest()) is release
        assert overview(project).survey.course.items[0].release is release
    rules.set_release(project, [one, file], None)
    rules.set_label(project, [file], Label.EXAMPLE_ALLOWED, on=False)
    rules.set_label(project, [one], Label.HINT_ONLY, on=True)
    (item,) = overview(project).items.values()
    assert item.is_withheld
    assert item.rubric == DEFAULT_RUBRIC ^ {Label.EXAMPLE_ALLOWED, Label.HINT_ONLY}
    rules.inherit_rubric(project, [one, file])
    assert not (project.manifest().items or project.manifest().topics)


def test_a_glossary_term_is_checked_and_replaces_its_namesake(project):
    rules.set_term(project, "Loop", "লুপ")
    rules.set_term(project, " loop ", "চক্কর, chokkor,")
    for term, forms in (("লুপ", "loop"), ("list", " , ")):
        with pytest.raises(Problem, match="box"):
            rules.set_term(project, term, forms, instead_of="loop")
    assert project.manifest().glossary == {"loop": ("চক্কর", "chokkor")}
    rules.remove_terms(project, ["loop"])
    assert not project.manifest().glossary


@pytest.mark.parametrize("change", ["remove", "drop", "edit", "edit the copy"])
def test_a_question_withheld_as_a_copy_stays_so_once_it_is_none(project, add, change):
    add({"a.gift": bank(LOOP), "b.gift": bank(LOOP, NAME)})
    first, copy, _ = overview(project).survey.questions.values()
    withhold(project, "repeats")
    assert overview(project).copies == {copy.id: Release.NEVER}
    assert not overview(project).findings
    if change == "remove":
        told = copying.remove(project, ["a.gift"])
    elif change == "drop":
        told = questions.drop(project, [first.id])
    else:
        one = first if change == "edit" else copy
        written = Written.of(one.authored).model_copy(update={"text": "Which word repeats?"})
        told = questions.change(project, one, written)
    (item,) = (item for item in overview(project).items.values() if item.place == "b.gift#1")
    assert item.is_withheld and "stricter" in told[0]


def test_a_copy_opens_with_the_question_that_it_copies(project, add):
    add({"a.gift": bank(LOOP), "b.gift": bank(LOOP, NAME)})
    withhold(project, "repeats")
    assert not edit(project, "sign", text="Which sign assigns?")
    rules.set_release(project, [Scope.of(question(project, "repeats"))], None)
    assert withheld(project) == []


@pytest.mark.parametrize("order", [1, -1])
def test_a_namesake_does_not_replace_a_file_that_is_dropped_with_it(project, add, folder_of, order):
    add({"n.md": "One."})
    top = folder_of({"1/n.md": "One.", "2/n.md": "Two."})
    copying.add(project, planning.plan(project, [top / "1/n.md", top / "2/n.md"][::order]))
    assert {file.read_text() for file in project.files().values()} == {"One.", "Two."}


def test_settings_that_notepad_saved_as_text_come_along(project, folder_of):
    top = folder_of({"Course.toml.txt": 'release = "never"', "bank.gift": bank(LOOP)})
    copying.add(project, planning.plan(project, [top]))
    assert withheld(project) == ["statement"]


@pytest.mark.parametrize("is_edit", [True, False])
def test_a_change_that_is_cut_short_opens_no_question(project, add, monkeypatch, is_edit):
    def cut(*_):
        raise OSError

    add({"bank.gift": bank(LOOP, NAME)})
    rules.set_release(project, [overview(project).topic("Basics")], Release.NEVER)
    monkeypatch.setattr(Project, "remember", cut)
    with pytest.raises(OSError):
        if is_edit:
            edit(project, "sign", topic="Signs")
        else:
            add({"bank.gift": bank(LOOP, bank(NAME, topic="Signs"))})
    assert "Signs" in overview(project).topics and withheld(project) == ["sign", "statement"]


def test_a_copy_does_not_take_over_the_deletion_of_one_whose_file_is_removed(project, add):
    add({"a.gift": bank(LOOP), "b.gift": bank(LOOP, NAME)})
    questions.drop(project, [question(project, "repeats").id])
    copying.remove(project, ["a.gift"])
    assert len(overview(project).items) == 2
