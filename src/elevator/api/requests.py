"""What a request holds: who sent it, in which language, and its body."""

import asyncio
from typing import Annotated

from babel import negotiate_locale
from fastapi import Depends
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import ClientDisconnect, HTTPConnection, Request

from elevator.handlers.messages import BODY_WITHIN, TooSlow
from elevator.rules.text import Translate
from elevator.wording.languages import ENGLISH, LANGUAGES, translations


async def _token(
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str | None:
    return bearer.credentials if bearer else None


Token = Annotated[str | None, Depends(_token)]


async def read_bytes(request: Request, most: int) -> bytes:
    """Stops reading once there are more than `most` bytes."""
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_WITHIN):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    break
    except TimeoutError:
        raise TooSlow from None
    except ClientDisconnect:  # Half of a sheet could be read as a shorter game, so it is dropped.
        return b""
    return bytes(body)


def language_of(client: HTTPConnection) -> str:
    """The language chosen on the page, or else the first that we have from the browser's list."""
    accepted = [
        each.partition(";")[0].strip() for each in client.headers.get("accept-language", "").split(",")
    ]
    found = negotiate_locale([client.cookies.get("lang", ""), *accepted], LANGUAGES, sep="-", aliases={})
    return next((language for language in LANGUAGES if language.lower() == (found or "").lower()), ENGLISH)


def translator(client: HTTPConnection) -> Translate:
    return translations(language_of(client)).gettext
