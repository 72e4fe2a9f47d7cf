"""A table's code is public and short. A seat's token is secret, and only its hash, the key, is kept."""

import secrets
from hashlib import sha256

# No vowels, so that a code spells nothing, and few letters that sound alike across a room.
_CODE_LETTERS = "CDFHJKLMQRSTWXYZ"
CODE_LENGTH = 5


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(length))


def is_code(code: str, length: int = CODE_LENGTH) -> bool:
    return len(code) == length and all(letter in _CODE_LETTERS for letter in code)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def key_of(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
