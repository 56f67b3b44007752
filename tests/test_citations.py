import io
import json

import pytest

from eduguard_desktop.engine.authoring.build import build
from eduguard_desktop.rehearse import rehearse
from eduguard_desktop.ui.learner.reader import Reader
from eduguard_desktop.ui.learner.transcript import Transcript
from eduguard_desktop.values import Outcome, Reply
from tests.presenting import box, deck, saved, slide
from tests.printing import SLIDE, pdf, text

POINTS = ["A while loop repeats its body", "The break statement leaves a loop at once"]


def slides():
    talk = deck()
    for point in POINTS:
        slide(talk, "Loops", point)
    return saved(talk)


def handout():
    pages = [[text(60, 70, "Loops", size=40), text(60, 200, f"• {s}", size=24)] for s in POINTS]
    return pdf(*pages, size=SLIDE)


@pytest.fixture
def course(folder_of):
    return build(folder_of({"loops.pptx": slides()}))


def test_a_passage_stays_on_its_slide_and_the_number_is_not_searched(course):
    assert [(p.page, p.titled) for p in course.passages] == [
        (number, f"Loops: {point}.") for number, point in enumerate(POINTS, 1)
    ]


def test_a_diagrams_labels_are_shown_but_never_quoted(folder_of):
    talk = deck()
    shapes = slide(talk, "Loops", POINTS[0]).shapes
    for at, label in enumerate(["start", "loop test", "the end"]):
        box(shapes, label, top=250 + 60 * at)
    course = build(folder_of({"loops.pptx": saved(talk)}))
    assert course.documents["loops.pptx"].blocks[-1].text == "the end"
    assert [passage.text for passage in course.passages] == [f"{POINTS[0]}."]


@pytest.mark.parametrize(
    ("name", "make", "section"),
    [
        ("loops.pptx", slides, "Loops (slide 2)"),
        ("loops.pdf", handout, "Loops (page 2)"),
        ("loops.md", lambda: f"# Loops\n\n{POINTS[1]}.", "Loops"),
    ],
)
def test_rehearse_names_the_page_or_slide(folder_of, name, make, section):
    step, out = {"do": "ask", "text": "What does the break statement do?"}, io.BytesIO()
    rehearse(folder_of({name: make()}), False, io.BytesIO(json.dumps(step).encode()), out)
    cited = {"document": name, "section": section, "excerpt": f"{POINTS[1]}."}
    assert json.loads(out.getvalue())["sources"][0] == cited


def test_the_conversation_links_each_slide_of_one_section(qtbot, course):
    transcript = Transcript()
    qtbot.addWidget(transcript)
    transcript.add_question("How do loops work?", "")
    transcript.finish(Reply(Outcome.ANSWERED, sources=tuple(p.source for p in course.passages)))
    assert "Loops (slide 1) · Loops (slide 2)" in transcript.toPlainText()


def test_the_reader_marks_slides_and_names_them_in_its_results(qtbot, course):
    reader = Reader()
    qtbot.addWidget(reader)
    reader.show_course(course, lambda query: [course.passages[1].source])
    reader.query.setText("break")
    reader.query.returnPressed.emit()
    assert reader.results.item(0).text().startswith("Loops (slide 2)")
    assert "Slide 2\nLoops" in reader.page.toPlainText()
    assert POINTS[1] in reader.page.extraSelections()[0].cursor.selectedText()
