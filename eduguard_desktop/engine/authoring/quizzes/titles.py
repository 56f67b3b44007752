"""The titles that teachers give to a quiz and to its answers."""

import regex

from eduguard_desktop.engine.text.tokens import clean

_TYPES = clean(
    r"(?:mcqs?|multiple[ -]choice)(?: questions?)?|(?:review|short|objective) questions"
    r"|fill (?:in |up )?the (?:blanks?|gaps?)(?: with[^.?]*+)?"
    r"|(?:choose|tick) the (?:correct|right|best) \w+"
    r"|answer the (?:following )?questions(?: below)?"
    r"|(?:বহু ?নির্বাচন[িী]|নৈর্ব্যক্তিক)(?: প্রশ্ন\w*)?|শূন্যস্থান পূরণ(?: কর\w*)?"
    r"|(?:সংক্ষিপ্ত|জ্ঞানমূলক|সৃজনশীল) প্রশ্ন(?:াবল[িী]|সমূহ)?|সত্য ?[/-]? ?মিথ্যা নির্ণয়(?: কর\w*)?"
    r"|(?:নিচের )?প্রশ্ন(?:গুলোর|গুলির|ের) উত্তর (?:দাও|লেখো?|লিখ)"
)
_NAMES = clean(
    r"(?:(?:quick|short|pop|class|self|lesson|chapter|review|practice|mini)[ -])?"
    r"(?:quiz|assessment|evaluation)(?: questions?| time)?"
    r"|(?:quick|class|self|knowledge)[ -](?:test|check)|true ?(?:or|/) ?false"
    r"|(?:test|check) your(?:self| understanding| knowledge| learning)"
    r"|(?:(?:পাঠ|শিখন|পাঠোত্তর|স্ব|আত্ম|ধারাবাহিক)[ -]?)?(?:মূল্যায়ন|কুইজ)(?: প্রশ্ন\w*)?"
    r"|(?:নিজেকে|শিখন|জ্ঞান) যাচাই(?: কর\w*)?|সত্য ?[/-]? ?মিথ্যা|(?:একক|দলীয়|দলগত|জোড়ায়) কাজ"
)
_LETTER = r"\(?[a-hক-চ][.)।] *+"
_QUIZ = (
    rf"(?i)\W*+(?:(?:(?:\d[\d.]*+|(?:part|section) \w\W)\W*+)?(?:{_TYPES}|{_NAMES})"
    rf"|{_LETTER}(?:{_TYPES}))"
)
_AFTER = r"[\W\d]*+(?:(?<=\()[^()]*+\)\W*+)?"

QUIZ = regex.compile(rf"{_QUIZ}{_AFTER}")
WITH_SUBJECT = regex.compile(rf"{_QUIZ}[ \d]*+(?:[:–—]|- |on )[^?]++")
"""As the heading "Quiz 2: Loops"."""
LETTERED = regex.compile(rf"(?i){_LETTER}(?=(?:{_TYPES}){_AFTER}$)")
"""The letter of a part such as "B. Fill in the blanks", which is no option."""
KEY = regex.compile(
    rf"{_QUIZ}[\W\d]*+(?:(?:ের|এর|র) )?(?:answers?|solutions?|key|উত্তর|সমাধান){_AFTER}"
)
"""As "Quiz answers" and "দলীয় কাজের সমাধান"."""
PLURAL = regex.compile(r"(?i)answers|solutions|key|উত্তর(?:মালা|পত্র|সমূহ|গুল| ?তালিকা| ম[িে]ল| যাচাই)")
"""In a title or a label that stands over the answers to several questions."""
