"""Several runs of bytes as one, each after its length: four bytes, big-endian."""

from collections.abc import Iterable


def joined(parts: Iterable[bytes]) -> bytes:
    return b"".join(piece for part in parts for piece in (len(part).to_bytes(4), part))


def split(data: bytes | memoryview, most: int) -> list[bytes]:
    """Raises `ValueError` if the lengths do not add up, or there are more parts than `most`."""
    parts: list[bytes] = []
    at = 0
    while at < len(data):
        start, at = at + 4, at + 4 + int.from_bytes(data[at : at + 4])
        if at > len(data) or len(parts) == most:
            raise ValueError("Malformed parts")
        parts.append(bytes(data[start:at]))
    return parts
