"""What a request says about whoever sent it."""

from babel import negotiate_locale
from starlette.requests import HTTPConnection

from elevator.rules.text import Translate
from elevator.wording.languages import ENGLISH, LANGUAGES, translations


def language_of(client: HTTPConnection) -> str:
    """The switch on the page wins over the browser's own list, which comes best first."""
    accepted = [
        each.partition(";")[0].strip() for each in client.headers.get("accept-language", "").split(",")
    ]
    found = negotiate_locale([client.cookies.get("lang", ""), *accepted], LANGUAGES, sep="-", aliases={})
    return next((language for language in LANGUAGES if language.lower() == (found or "").lower()), ENGLISH)


def translator(client: HTTPConnection) -> Translate:
    return translations(language_of(client)).gettext
