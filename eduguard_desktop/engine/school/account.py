"""What a signed-in learner can do with their own account, and the PC's rules for it."""

from pathlib import Path

from eduguard_desktop.engine.school import credentials
from eduguard_desktop.engine.school.learner import Learner
from eduguard_desktop.errors import Problem
from eduguard_desktop.store import accounts, settings, spreadsheet
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Language, LogEntry, Mode, Outcome


def log_days() -> int:
    return _settings().log_days


def idle_minutes() -> int:
    return _settings().idle_minutes


def pc_language() -> Language:
    return _settings().language


def keep_language(learner: Learner | None, language: Language) -> None:
    """As that learner's, or with nobody signed in as the PC's."""
    if learner:
        learner.set_language(language)
    else:
        settings.change(language=language)


def change_password(learner: Learner, old: str, new: str, again: str) -> None:
    account = next((a for a in accounts.every() if a.id == learner.learner), None)
    if account is None:
        raise Problem(tr("You have no account on this PC."))
    account.change_password(old, credentials.chosen(new, again))


def export_log(learner: Learner, path: Path) -> None:
    headings = [tr("When"), tr("Course"), tr("Help"), tr("Question"), tr("You wrote")]
    headings += [tr("The tutor replied"), tr("Outcome"), tr("Hints so far"), tr("Seconds")]
    spreadsheet.write(path, [headings, *map(_row, learner.log())])


def help_given(entry: LogEntry) -> str:
    return {
        Mode.ASK: tr("Free question"),
        Mode.REFORMULATE: tr("Reformulate"),
        Mode.HINT: tr("Hint"),
        Mode.REVEAL: tr("Reveal"),
        Mode.EXPLAIN: tr("Explain"),
    }[entry.mode]


def _row(entry: LogEntry) -> list[str | float]:
    ends = {Outcome.REFUSED: tr("Refused"), Outcome.ERROR: tr("Failed")}
    about = [f"{entry.at.astimezone():%Y-%m-%d %H:%M}", entry.course, help_given(entry), entry.item]
    said = [entry.asked, entry.reply, ends.get(entry.outcome, tr("Answered"))]
    return [*about, *said, entry.hint_depth, round(entry.seconds, 1)]


def _settings() -> settings.Settings:
    """Damaged settings must not keep anyone signed in. Opening a course reports them."""
    try:
        return settings.load()
    except Problem, OSError:
        return settings.Settings()
