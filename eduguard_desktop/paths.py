"""Where shipped files and the user's data live."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent


def home() -> Path:
    """The data folder, models included."""
    chosen = os.environ.get("EDUGUARD_HOME")
    if chosen:
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_data_path("EduGuard", appauthor=False)


def shipped(*parts: str) -> Path:
    """A file that is at the top of a checkout, and under `data/` in an installed package."""
    installed = _PACKAGE / "data"
    return (installed if installed.is_dir() else _PACKAGE.parent).joinpath(*parts)
