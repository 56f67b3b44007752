import os
from contextlib import closing
from threading import Event

import platformdirs
import pytest
from filelock import FileLock
from keyring.errors import KeyringLocked

from eduguard_desktop import translation
from eduguard_desktop.engine.inference import plan, provision
from eduguard_desktop.engine.sandbox.programs import Sandboxes
from eduguard_desktop.engine.school.desk import Desk
from eduguard_desktop.store import os_keyring
from eduguard_desktop.values import Language

os.environ["QT_QPA_PLATFORM"] = "offscreen"
# The C library takes half a minute to build, so it is kept between tests and between runs.
os.environ["EDUGUARD_C_LIBRARY"] = str(platformdirs.user_cache_path("eduguard-tests") / "c-library")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Each test has an empty data folder."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("EDUGUARD_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def english_afterwards():
    """The language is the whole process's, so no test may leave its own to the next."""
    yield
    translation.use(Language.ENGLISH)


class MemoryKeyring:
    """Set `present`, `locked` or `secrets` to play what can happen to a real one."""

    def __init__(self):
        self.present, self.locked, self.secrets = True, False, {}

    def get_password(self, service, user):
        return self._unlocked().get((service, user))

    def set_password(self, service, user, secret):
        self._unlocked()[service, user] = secret

    def _unlocked(self):
        if self.locked:
            raise KeyringLocked
        return self.secrets


@pytest.fixture(autouse=True)
def keyring(monkeypatch):
    """No test reaches the real keyring. On Linux, nor does a process that it starts."""
    made = MemoryKeyring()
    monkeypatch.setattr(os_keyring, "backend", lambda: made if made.present else None)
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:")
    return made


@pytest.fixture
def desk(home, keyring):
    """A PC that is open for learners to sign in."""
    made = Desk()
    made.open()
    yield made
    made.release()


@pytest.fixture(scope="session")
def model_cache():
    """The small real models, downloaded and prepared on the first run and then kept."""
    cache = platformdirs.user_cache_path("eduguard-tests")
    with pytest.MonkeyPatch.context() as patch, FileLock(cache / "tests.lock"):
        patch.setenv("EDUGUARD_HOME", str(cache))
        plan.use("test", None)
        provision.fetch(lambda progress: None)
    return cache / "models"


@pytest.fixture
def real_models(model_cache, home):
    """Links them into this test's data folder, where they can be replaced without harm."""
    for file in model_cache.glob("*/*"):
        link = home / "models" / file.relative_to(model_cache)
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(file)
    plan.use("test", None)
    return home / "models"


@pytest.fixture(scope="session")
def sandboxes():
    with closing(Sandboxes(Event())) as made:
        yield made


@pytest.fixture(scope="session")
def sandbox(sandboxes):
    return sandboxes.python


@pytest.fixture
def folder_of(tmp_path):
    def write(files):
        for name, content in files.items():
            file = tmp_path / "course" / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content if isinstance(content, bytes) else content.encode())
        (tmp_path / "course").mkdir(exist_ok=True)
        return tmp_path / "course"

    return write
