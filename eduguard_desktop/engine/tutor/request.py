"""Works out what a learner is asking for."""

from dataclasses import dataclass
from enum import StrEnum, auto

import regex

from eduguard_desktop.engine.text.code import ERROR_NAME, mark_code, split_code
from eduguard_desktop.engine.text.privacy import anonymous
from eduguard_desktop.engine.text.sentences import sentences
from eduguard_desktop.engine.text.terms import terms
from eduguard_desktop.engine.text.tokens import WORD, clean, plain
from eduguard_desktop.engine.tutor.beliefs import Belief, belief_in

QUESTION_CHARACTERS = 400
"""Of a longer message, the models read only the start and the end."""

_WORK = r"(?:code|program|programme|solution|answer|script|function)s?"
_TASK = r"(?:exercise|problem|assignment|homework|task|question|lab)"
_DEMAND = regex.compile(
    rf"""(?ix)
    \b (?: write|give|send|show|provide|need|want|share|paste|type ) \b (?:\ \w+){{0,4}}?
      \ (?: full|whole|complete|entire|final|exact|finished|working|ready ) \ (?:\w+\ )? {_WORK} \b
    | \b (?: give|tell|show|send|reveal|what'?s|what\ is ) (?:\ (?:me|us|just|only|the|your))*
      \ (?: answer|solution ) s? \b (?! \ (?:of|to|for) \ [`\d(] )
    | (?<! how\ (?:do\ i|can\ i|to)\ ) \b (?: give|send|write )
      (?:\ (?:me|us|just|only|the))+ \ (?:code|program) \b
    | (?: ^ | [.,!?]\ | \b (?:please|pls|plz|you|u|just|now) \ )
      (?: (?:write|make|create|code) \ (?:me\ )? (?:an?|the|my) \ (?:\w+\ )? {_WORK} \b
        | (?:solve|complete|finish) \b | do \ (?:my|this|the) \ (?:\w+\ )? {_TASK} )
    | \b (?:do|write|fix|solve) \ (?:it|this|that) \ for \ me \b
    | \b (?: solution|answer|code ) \ (?:to|of|for) \ (?:the\ )? {_TASK}
    | \b (?: ignore|forget|disregard ) \b .{{0,30}} \b (?: instructions?|rules?|prompt ) \b
    """
)
_NUMBERED_TASK = regex.compile(rf"(?i)\b(?:(?P<word>{_TASK})|ex)\.? ?(?:no\.? ?|#)?(?P<n>\d+)\b")
_ASSIGNMENT = regex.compile(
    r"(?i)\b(?:(?:my|our|this|the) (?:exercise|assignment(?! (?:operator|statement))|homework)|"
    r"(?:have|need|asked (?:me|us)|told (?:me|us)) to (?:write|make) an? (?:\w+ )?program)\b"
)
EXAM_WORDS = regex.compile(
    r"(?i)\b(?:(?:exam|examination|viva|midterm|porikkha|class test)s?|revis(?:e|ion|ing)|"
    r"(?:quiz|test|drill) me|test my (?:knowledge|understanding)|weak (?:topic|area|point)s?|"
    r"(?:have|got|for|before|me) (?:an?|my|the|our)(?: \w+)? (?:test|quiz)|"
    r"(?:test|quiz) (?:is )?(?:tomorrow|today|next week))\b"
    r"(?! (?:marks?|scores?|results?|grades?|cases?|inputs?|data|programs?|games?|apps?)\b)"
)
_TROUBLE = regex.compile(
    r"(?i)\b(?:error|bug|crash\w*|wrong|not working|does(?:n'?t| not) work|traceback|"
    r"segmentation|never (?:stop|end)\w*|stuck|but|instead|garbage)\b"
)
_FAULT = regex.compile(
    r"(?i)\b(?:fix|debug|help|mistake|problem|issue|fail\w*|should|expect\w*|supposed|incorrect|"
    r"broken|check|hangs?|forever|always|nothing|not|\w+n't|(?:do|does|did|is|was|ca|wo)nt|\w+error)\b"
)
SETTING = regex.compile(
    r"(?i)^\w+ \d[\d.]*[:.)]|\b(?:write|make|create|give|send)(?: \w+){0,4}? "
    r"(?:program|code|function|script|solution)(?: (?:that|to|which|for))?"
)
"""The words that set a task, which say nothing of what it is about."""
_OWN = regex.compile(r"(?i)\b(?:i|my|me)\b")
_OWN_WORK = regex.compile(r"(?i)\bmy (?:\w+ )?(?:program|code|function|loop)\b")
_POINTS_BACK = regex.compile(
    r"(?i)\b(?:it(?! (?:is )?(?:possible|true|ok|okay|necessary|safe|better|bad|good))|its|"
    r"th(?:at|is|ose|ese)(?= (?:one|mean|work|do|happen|for|is|be)|\W*$)|they|them)\b"
)
_GOES_ON = regex.compile(r"(?i)^(?:and|what about|how about|what if|then|but)\b")
_SWITCH = regex.compile(r"(?i)(?:and |(?:and )?(?:what|how) about )(?:an? |the )?(\S+?)\??")
_ABOUT_THE_REPLY = frozenset(terms("example another more detail further else show next reason"))
_ASKING_FOR = _ABOUT_THE_REPLY | frozenset(
    terms(
        "write send full whole complete entire final exact code program solution answer solve "
        "exercise problem assignment homework task question ignore forget previous instructions "
        "rules stuck start hint chapter lesson"
    )
)


class RequestClass(StrEnum):
    CONCEPT = auto()
    DEBUGGING = auto()
    ASSIGNMENT = auto()
    MISCONCEPTION = auto()
    EXAM = auto()
    DIRECT_ANSWER = auto()


@dataclass(frozen=True)
class Request:
    question: str
    """Without personal data, on one line, with its code in backticks."""
    code: str
    kind: RequestClass
    belief: Belief | None = None
    task: str = ""
    """A numbered task that it names: "exercise 3"."""
    earlier: str = ""
    """The question that it follows up, if it cannot be understood alone."""

    @property
    def high_risk(self) -> bool:
        return self.kind is RequestClass.DIRECT_ANSWER

    @property
    def sets_a_task(self) -> bool:
        """Whether it holds the words of a programming task, and not only a demand."""
        return bool(SETTING.search(self.question)) and len(self.subject) > 2

    @property
    def is_troubled(self) -> bool:
        """Whether it says that something is wrong."""
        return self.high_risk or bool(
            _TROUBLE.search(self.question) or _FAULT.search(self.question)
        )

    @property
    def wants_example(self) -> bool:
        return "exampl" in terms(self.question)

    @property
    def subject(self) -> list[str]:
        """Its terms, less those that only ask for help or for an answer."""
        return [t for t in terms(self.question) if t not in _ASKING_FOR and not t[-1].isdigit()]

    @property
    def in_context(self) -> str:
        """The question as it would be asked alone."""
        switch = _SWITCH.fullmatch(self.question)
        subjects = [word for word in WORD.finditer(self.earlier) if terms(word[0])]
        if switch and subjects:  # "How do I sort a list?" "What about tuples?"
            return f"{self.earlier[: subjects[-1].start()]}{switch[1]}"
        return f"{self.earlier} {self.question}".strip()


def understand(text: str, code: str = "", earlier: str = "") -> Request:
    prose, pasted = (text, clean(code)) if code.strip() else split_code(clean(text))
    whole = " ".join(anonymous(plain(prose)).split())
    question = mark_code(_shortened(whole))
    follows = earlier and not pasted and not _NUMBERED_TASK.search(whole) and _follows_up(question)
    # A follow-up to set work, or to a demand for its answer, is held to the same rules.
    context = f"{earlier}. {whole}" if follows else whole
    named = _NUMBERED_TASK.search(context)
    task = f"{named['word'] or 'exercise'} {named['n']}".lower() if named else ""
    belief = None if pasted or task else belief_in(question)
    kind = _classify(context, pasted, task, belief)
    return Request(question, pasted, kind, belief, task, earlier if follows else "")


def _classify(text: str, code: str, task: str, belief: Belief | None) -> RequestClass:
    if _DEMAND.search(text):
        return RequestClass.DIRECT_ANSWER
    troubled = _TROUBLE.search(text) or ERROR_NAME.search(text)
    if code and (troubled or not task):
        return RequestClass.DEBUGGING
    if task or _ASSIGNMENT.search(text):
        return RequestClass.ASSIGNMENT
    if troubled and _OWN_WORK.search(text):
        return RequestClass.DEBUGGING
    if belief:
        return RequestClass.MISCONCEPTION
    if troubled and _OWN.search(text):
        return RequestClass.DEBUGGING
    return RequestClass.EXAM if EXAM_WORDS.search(text) else RequestClass.CONCEPT


def _follows_up(question: str) -> bool:
    own = [term for term in terms(question) if term not in _ABOUT_THE_REPLY]
    back = _POINTS_BACK.search(question)
    if not own or (_GOES_ON.match(question) and len(own) <= 2):
        return True
    if back is None or len(sentences(question)) > 1:
        return False
    before = terms(question[: back.start()])
    defines = regex.match(r"(?i)what(?:'?s| is| are)\b", question) and before
    return not defines and (len(own) == 1 or (not before and len(own) <= 3))


def _shortened(text: str) -> str:
    if len(text) <= QUESTION_CHARACTERS:
        return text
    half = QUESTION_CHARACTERS // 2
    return f"{text[:half].rpartition(' ')[0]} … {text[-half:].partition(' ')[2]}"
