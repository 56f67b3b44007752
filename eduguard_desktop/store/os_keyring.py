"""The operating system's keyring, which holds the PC's key and nothing else.

The back end is named here and never looked up, since the library's own look-up lets an environment
variable or a configuration file swap in one that keeps secrets in the clear, or drops them.
"""

import sys
from contextlib import suppress

from keyring.backend import KeyringBackend
from keyring.backends import SecretService, Windows, macOS

SERVICE = "EduGuard"


def backend() -> KeyringBackend | None:
    kinds: dict[str, type[KeyringBackend]] = {
        "win32": Windows.WinVaultKeyring,
        "darwin": macOS.Keyring,
    }
    kind = kinds.get(sys.platform, SecretService.Keyring)
    return kind() if kind.viable else None


def is_present() -> bool:
    """Asks for no secret, so it brings up no prompt to unlock."""
    return backend() is not None


def load(pc: str) -> bytes | None:
    """`None` if the keyring is missing, locked or emptied. Each system fails in its own way."""
    with suppress(Exception):
        if (keyring := backend()) and (secret := keyring.get_password(SERVICE, pc)):
            return bytes.fromhex(secret)
    return None


def save(pc: str, seed: bytes) -> bool:
    """Whether the keyring took the secret and gives it back."""
    with suppress(Exception):
        if keyring := backend():
            keyring.set_password(SERVICE, pc, seed.hex())
    return load(pc) == seed
