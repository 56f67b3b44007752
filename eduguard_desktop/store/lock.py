"""Keeps a second copy of the app out of the data folder. A crash frees the lock too."""

from filelock import FileLock, Timeout

from eduguard_desktop import paths


class FolderLock:
    def __init__(self) -> None:
        self._lock = FileLock(paths.home() / "app.lock", thread_local=False)

    def take(self) -> bool:
        paths.home().mkdir(parents=True, exist_ok=True)
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            return False
        return True

    def release(self) -> None:
        self._lock.release(force=True)
