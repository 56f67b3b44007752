"""This PC's choices. Nothing here is about a learner."""

from pathlib import Path
from threading import Lock

from pydantic import BaseModel, ConfigDict, PositiveInt, ValidationError

from eduguard_desktop import paths
from eduguard_desktop.errors import Problem
from eduguard_desktop.store.files import write_whole
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Language

_changing = Lock()


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True)

    version: int = 1
    course: Path | None = None
    tier: str | None = None
    generator: Path | None = None
    language: Language = Language.ENGLISH
    """Of the sign-in page and the terminal commands."""
    log_days: PositiveInt = 90
    idle_minutes: PositiveInt = 10


def _file() -> Path:
    return paths.home() / "settings.json"


def load() -> Settings:
    if not _file().exists():
        return Settings()
    try:
        return Settings.model_validate_json(_file().read_bytes())
    except ValidationError as error:
        raise Problem(
            tr("{path} is damaged. Delete it to go back to the default settings.", path=_file())
        ) from error


def change(**values: object) -> None:
    with _changing:
        write_whole(_file(), load().model_copy(update=values).model_dump_json(indent=2).encode())
