"""Questions that more than one check asks. None is given anything but the learner's own code."""

from eduguard_desktop.engine.diagnosis.clue import quoted
from eduguard_desktop.engine.diagnosis.outline import Step
from eduguard_desktop.translation import tr


def about(step: Step) -> str:
    """For a step that is suspected with no more known of why."""
    code = quoted(step.code)
    match step.kind:
        case "branch":
            return tr("In which cases is {test} true, and are those the ones you want?", test=code)
        case "loop" if step.code:
            return tr(
                "Going by {test}, where does this loop start and where does it stop?", test=code
            )
        case "return" if step.code and not step.uses:
            return tr(
                "In which cases does this line run, and is {value} right for all?", value=code
            )
        case "return" if step.code:
            return tr("What is the value of {value} when the program gets here?", value=code)
        case "return" | "jump":
            return tr("What is still left to do when this line runs?")
        case "read":
            return tr("Which part of the input ends up in {name} here?", name=code)
        case "set" | "declare":
            return value_after(step.code)
        case "print":
            return tr("Which values does this line print, and in what order?")
    return tr("What is different once this line has run?")


def value_after(name: str) -> str:
    return tr("What does {name} hold after this line, and what should it hold?", name=quoted(name))


def placed() -> str:
    return tr("When does this line run, and how many times?")


def alone(part: str) -> str:
    return tr("Taken by itself, is {part} true or false?", part=quoted(part))


def dropped(code: str) -> str:
    return tr("Where does the result of {code} go?", code=quoted(code))


def handed_back(function: str) -> str:
    return tr("What does the code that calls {name} get from it?", name=quoted(function))


def last_position(items: str) -> str:
    return tr(
        "Which positions does {items} have, and which does this line reach?", items=quoted(items)
    )


def same_sides(code: str) -> str:
    return tr("How do the two sides of {code} differ?", code=quoted(code))
