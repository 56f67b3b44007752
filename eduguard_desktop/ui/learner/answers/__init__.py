"""One widget for each type of question."""

from collections.abc import Callable
from typing import Any

from eduguard_desktop.engine.items.choice import Choice, MultiSelect
from eduguard_desktop.engine.items.essay import Essay
from eduguard_desktop.engine.items.gaps import Gaps
from eduguard_desktop.engine.items.model import Question
from eduguard_desktop.engine.items.numeric import Numeric
from eduguard_desktop.engine.items.ordering import Ordering
from eduguard_desktop.engine.items.pairing import Classification, Matching
from eduguard_desktop.engine.items.short import ShortAnswer
from eduguard_desktop.engine.items.truth import TrueFalse
from eduguard_desktop.ui.learner.answers.base import AnswerWidget
from eduguard_desktop.ui.learner.answers.choice import ChoiceWidget
from eduguard_desktop.ui.learner.answers.classification import ClassificationWidget
from eduguard_desktop.ui.learner.answers.essay import EssayWidget
from eduguard_desktop.ui.learner.answers.gaps import GapsWidget
from eduguard_desktop.ui.learner.answers.matching import MatchingWidget
from eduguard_desktop.ui.learner.answers.multi_select import MultiSelectWidget
from eduguard_desktop.ui.learner.answers.numeric import NumericWidget
from eduguard_desktop.ui.learner.answers.ordering import OrderingWidget
from eduguard_desktop.ui.learner.answers.short import ShortWidget
from eduguard_desktop.ui.learner.answers.truth import TruthWidget

_WIDGETS: dict[type, Callable[[Any, str], AnswerWidget[Any]]] = {
    Choice: ChoiceWidget,
    MultiSelect: MultiSelectWidget,
    TrueFalse: TruthWidget,
    ShortAnswer: ShortWidget,
    Numeric: NumericWidget,
    Gaps: GapsWidget,
    Ordering: OrderingWidget,
    Matching: MatchingWidget,
    Classification: ClassificationWidget,
    Essay: EssayWidget,
}


def widget_for(question: Question[Any], language: str) -> AnswerWidget[Any]:
    """A type with no widget of its own gets that of the type it extends."""
    kind = next(kind for kind in type(question).__mro__ if kind in _WIDGETS)
    return _WIDGETS[kind](question, language)
