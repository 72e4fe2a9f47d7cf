"""A table's code is public and short. A seat's token is secret, and only its hash, the key, is kept."""

import secrets
from hashlib import sha256

# No vowels, so that a code spells nothing, and few letters that sound alike across a room.
_CODE_LETTERS = "CDFHJKLMQRSTWXYZ"
# A code's length tells what it opens. No code is used twice, so a table's is longer once short ones run low.
TABLE_CODE_LENGTHS, PAD_CODE_LENGTHS, GROUP_CODE_LENGTHS = (5, 7), (6,), (8,)


def new_code(length: int = TABLE_CODE_LENGTHS[0]) -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(length))


def is_code(code: str, lengths: tuple[int, ...] = TABLE_CODE_LENGTHS) -> bool:
    return len(code) in lengths and all(letter in _CODE_LETTERS for letter in code)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def key_if_any(token: str | None) -> str | None:
    return key_of(token) if token else None


def key_of(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
