"""The courses that the conversations are held on, and wrong answers to their items."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from xml.etree import ElementTree as xml

from eduguard_desktop.engine.authoring.build import build
from eduguard_desktop.engine.authoring.opening import shipped_folder
from eduguard_desktop.engine.course.model import Course
from eduguard_desktop.engine.items import choice, ordering, pairing
from eduguard_desktop.engine.items.model import Key, Question
from eduguard_desktop.values import Answer

CONVERSATIONS = Path(__file__).parent / "conversations"


def course(name: str, data: Path) -> Course:
    """All but `shipped` are set on the chapters of Python for Everybody."""
    if name == "shipped":
        return build(shipped_folder())
    with TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(data / "course-py-py4e" / "text", Path(scratch) / name))
        folder.chmod(0o700)
        if name != "thinkcspy":
            shutil.copy(CONVERSATIONS / f"{name}.xml", folder)
        else:
            thinkcspy(data).write(folder / "bank.xml", encoding="utf-8")
        return build(folder)


def wrong(question: Question[Any], key: Key[Any], number: int) -> Answer:
    offers: list[Answer]
    match question:
        case choice.Choice():
            offers = list(question.options)
        case choice.MultiSelect():
            offers = [sorted({*key.answer} ^ {option}) for option in question.options]
        case ordering.Ordering():
            right = key.answer
            offers = [[*right[:at], *right[at : at + 2][::-1], *right[at + 2 :]] for at in range(9)]
        case pairing.Matching():
            offers = [key.answer | {e: p} for e in question.entries for p in question.partners]
        case _:
            offers = [True, False]
    found = [offer for offer in offers if offer != [] and not key.mark(offer)]
    return found[number % len(found)]


def thinkcspy(data: Path) -> xml.ElementTree[xml.Element]:
    def add(parent: xml.Element, tag: str, text: str, **attributes: str) -> xml.Element:
        made = xml.SubElement(parent, tag, attributes, format="markdown")
        xml.SubElement(made, "text").text = text
        return made

    quiz = xml.Element("quiz")
    for line in (data / "quiz-thinkcspy-mcq" / "questions.jsonl").read_text("utf-8").splitlines():
        row, question = json.loads(line), xml.SubElement(quiz, "question", type="multichoice")
        add(question, "name", row["id"])
        add(question, "questiontext", row["question"])
        xml.SubElement(question, "single").text = "false" if row["multi_answer"] else "true"
        for option in row["options"]:
            answer = add(question, "answer", option["text"], fraction=str(100 * option["correct"]))
            answer.set("format", "plain_text")
            add(answer, "feedback", option["feedback"])
    return xml.ElementTree(quiz)
