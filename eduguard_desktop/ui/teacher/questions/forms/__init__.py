"""One form for each family of question types."""

from collections.abc import Callable

from eduguard_desktop.engine.authoring.written import Type, Written
from eduguard_desktop.ui.teacher.questions.forms.arranging import OrderForm, PairsForm
from eduguard_desktop.ui.teacher.questions.forms.base import Form
from eduguard_desktop.ui.teacher.questions.forms.choosing import OptionsForm, TruthForm
from eduguard_desktop.ui.teacher.questions.forms.gaps import GapsForm
from eduguard_desktop.ui.teacher.questions.forms.program import ProgramForm
from eduguard_desktop.ui.teacher.questions.forms.typing import EssayForm, TypedForm

_FORMS: dict[Type, Callable[[Written], Form]] = {
    Type.CHOICE: OptionsForm,
    Type.MULTI_SELECT: OptionsForm,
    Type.COMBINATION: OptionsForm,
    Type.TRUE_FALSE: TruthForm,
    Type.SHORT: TypedForm,
    Type.NUMERIC: TypedForm,
    Type.ESSAY: EssayForm,
    Type.GAPS: GapsForm,
    Type.MATCHING: PairsForm,
    Type.CLASSIFICATION: PairsForm,
    Type.ORDERING: OrderForm,
    Type.PROGRAM: ProgramForm,
}


def form_for(written: Written) -> Form:
    return _FORMS[written.type](written)
