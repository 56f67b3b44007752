"""Keys and what is done with them. This is the one importer of PyNaCl."""

import unicodedata
from dataclasses import dataclass, field
from functools import cached_property

from nacl import encoding, hash, secret, signing, utils
from nacl.exceptions import CryptoError
from nacl.pwhash import argon2id

SIZE = 32
_PASSES, _MEMORY = 3, 64 * 2**20
"""Part of the key files' format. The memory leaves room for the models on a 4 GB laptop."""


def random_key() -> bytes:
    return utils.random(SIZE)


def wrap(key: bytes, password: str) -> bytes:
    salt = utils.random(argon2id.SALTBYTES)
    return salt + _box(password, salt).encrypt(key)


def unwrap(wrapped: bytes, password: str) -> bytes | None:
    """`None` if the password is wrong."""
    box = _box(password, wrapped[: argon2id.SALTBYTES])
    try:
        return box.decrypt(wrapped[argon2id.SALTBYTES :])
    except CryptoError:
        return None


def _box(password: str, salt: bytes) -> secret.SecretBox:
    typed = unicodedata.normalize("NFC", password).encode(errors="surrogatepass")
    return secret.SecretBox(argon2id.kdf(SIZE, typed, salt, _PASSES, _MEMORY))


@dataclass(frozen=True)
class PcKey:
    """A PC's Ed25519 key. It signs reveals and hides the list of names, and opens no records."""

    seed: bytes = field(default_factory=random_key, repr=False)

    @cached_property
    def id(self) -> str:
        """The public key, in hex."""
        return bytes(signing.SigningKey(self.seed).verify_key).hex()

    def sign(self, message: bytes) -> str:
        return signing.SigningKey(self.seed).sign(message).signature.hex()

    def hide(self, text: str) -> bytes:
        return bytes(self._names().encrypt(text.encode()))

    def show(self, hidden: bytes) -> str | None:
        """`None` for what another key hid."""
        try:
            return self._names().decrypt(hidden).decode()
        except CryptoError:
            return None

    def _names(self) -> secret.SecretBox:
        return secret.SecretBox(hash.blake2b(b"names", key=self.seed, encoder=encoding.RawEncoder))


def is_signed(pc: str, message: bytes, signature: str) -> bool:
    try:
        signing.VerifyKey(bytes.fromhex(pc)).verify(message, bytes.fromhex(signature))
    except (CryptoError, ValueError):
        return False
    return True
