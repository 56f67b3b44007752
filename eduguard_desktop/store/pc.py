"""This PC's identity: a public key on disk, its secret in the keyring or under a passphrase."""

from dataclasses import dataclass
from pathlib import Path

from eduguard_desktop import paths
from eduguard_desktop.store import formats, keys, os_keyring
from eduguard_desktop.store.files import sha256, write_whole
from eduguard_desktop.store.keys import PcKey


@dataclass(frozen=True)
class Identity:
    id: str
    wrapped: bytes
    """The secret under the PC passphrase, or nothing if the keyring has it."""

    def from_keyring(self) -> PcKey | None:
        return PcKey.having(self.id, os_keyring.load(self.id))

    def from_passphrase(self, passphrase: str) -> PcKey | None:
        return PcKey.having(self.id, keys.unwrap(self.wrapped, passphrase))


def load() -> Identity | None:
    if not _file().exists():
        return None
    fields = formats.read(_file())
    return Identity(fields["public"].hex(), fields["wrapped"])


def create_in_keyring() -> PcKey | None:
    """`None`, with nothing changed, where no keyring works."""
    key = PcKey()
    if not os_keyring.save(key.id, key.seed):
        return None
    _adopt(key, b"")
    return key


def create_under(passphrase: str) -> PcKey:
    key = PcKey()
    _adopt(key, keys.wrap(key.seed, passphrase))
    return key


def _adopt(key: PcKey, wrapped: bytes) -> None:
    """An earlier identity is kept, as the record of which keys have been this PC's."""
    if _file().exists():
        retired = paths.home() / "retired" / f"pc-{sha256(_file())[:16]}.json"
        write_whole(retired, _file().read_bytes())
    formats.write(_file(), public=bytes.fromhex(key.id), wrapped=wrapped)


def _file() -> Path:
    return paths.home() / "pc.json"
