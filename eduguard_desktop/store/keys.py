"""Keys and what is done with them. This is the one importer of PyNaCl."""

import unicodedata
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from nacl import encoding, hash, public, secret, signing, utils
from nacl.exceptions import CryptoError
from nacl.pwhash import argon2id

SIZE = 32
_PASSES, _MEMORY = 3, 64 * 2**20
"""Part of the key files' format. The memory leaves room for the models on a 4 GB laptop."""


def random_key() -> bytes:
    return utils.random(SIZE)


def derived(seed: bytes, purpose: str) -> bytes:
    return hash.blake2b(purpose.encode(), key=seed, encoder=encoding.RawEncoder)


def lock(data: bytes, key: bytes) -> bytes:
    return bytes(secret.SecretBox(key).encrypt(data))


def unlock(locked: bytes, key: bytes) -> bytes | None:
    """`None` for what is damaged, or was locked with another key."""
    try:
        return secret.SecretBox(key).decrypt(locked)
    except CryptoError:
        return None


def address(private: bytes) -> str:
    """The X25519 public key, in hex, to which anyone can `seal`."""
    return bytes(public.PrivateKey(private).public_key).hex()


def seal(data: bytes, address: str) -> bytes:
    return bytes(public.SealedBox(public.PublicKey(bytes.fromhex(address))).encrypt(data))


def unseal(sealed: bytes, private: bytes) -> bytes | None:
    try:
        return public.SealedBox(public.PrivateKey(private)).decrypt(sealed)
    except CryptoError:
        return None


def wrap(key: bytes, password: str) -> bytes:
    salt = utils.random(argon2id.SALTBYTES)
    return salt + lock(key, _stretched(password, salt))


def unwrap(wrapped: bytes, password: str) -> bytes | None:
    """`None` if the password is wrong."""
    salt, locked = wrapped[: argon2id.SALTBYTES], wrapped[argon2id.SALTBYTES :]
    return unlock(locked, _stretched(password, salt)) if locked else None


def _stretched(password: str, salt: bytes) -> bytes:
    typed = unicodedata.normalize("NFC", password).encode(errors="surrogatepass")
    return argon2id.kdf(SIZE, typed, salt, _PASSES, _MEMORY)


@dataclass(frozen=True)
class Signer:
    """An Ed25519 key."""

    seed: bytes = field(default_factory=random_key, repr=False)

    @cached_property
    def id(self) -> str:
        """The public key, in hex."""
        return bytes(signing.SigningKey(self.seed).verify_key).hex()

    def sign(self, message: bytes) -> str:
        return signing.SigningKey(self.seed).sign(message).signature.hex()

    @classmethod
    def having(cls, id: str, seed: bytes | None) -> Self | None:
        """The key that `seed` makes, if that is the one that `id` names."""
        key = cls(seed) if seed and len(seed) == SIZE else None
        return key if key and key.id == id else None


class PcKey(Signer):
    """It signs reveals and hides the list of names, and opens no learner's records."""

    def hide(self, text: str) -> bytes:
        return lock(text.encode(), derived(self.seed, "names"))

    def show(self, hidden: bytes) -> str | None:
        """`None` for what another key hid."""
        text = unlock(hidden, derived(self.seed, "names"))
        return None if text is None else text.decode()


def is_signed(signer: str, message: bytes, signature: str) -> bool:
    try:
        signing.VerifyKey(bytes.fromhex(signer)).verify(message, bytes.fromhex(signature))
    except CryptoError, ValueError:
        return False
    return True
