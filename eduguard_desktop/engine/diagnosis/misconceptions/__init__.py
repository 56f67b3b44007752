"""What beginners wrongly believe, and how each belief shows in their code and their words."""

from eduguard_desktop.engine.diagnosis.misconceptions.catalog import Misconception, every, named
from eduguard_desktop.engine.diagnosis.misconceptions.code import in_code
from eduguard_desktop.engine.diagnosis.misconceptions.words import in_question

__all__ = ["Misconception", "every", "in_code", "in_question", "named"]
