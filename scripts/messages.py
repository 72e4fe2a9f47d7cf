"""Brings the catalogues up to date with the source. Given a language code, also starts a new one."""

import sys

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from elevator.wording.languages import ENGLISH, LANGUAGES, LOCALE, catalog

PACKAGE = LOCALE.parent.parent
# The command line and the library speak English only.
METHODS = [
    ("cli/**", "ignore"),
    ("terminal/**", "ignore"),
    ("library.py", "ignore"),
    ("rl/**", "ignore"),
    ("bots/protocol.py", "ignore"),
    ("rules/replay.py", "ignore"),
    ("store/backup.py", "ignore"),
    ("store/database.py", "ignore"),
    ("server/startup.py", "ignore"),
    ("**.py", "python"),
    ("**.html", "jinja2"),
    ("**.js", "javascript"),
]


def messages_in_source() -> Catalog:
    found = Catalog()
    for path, _line, message, comments, _context in extract_from_dir(
        PACKAGE,
        METHODS,
        {"**.html": {"silent": "false"}, "**.js": {"parse_template_string": "true"}},
        keywords={"Text": None, "_": None, "t": None, "tn": (1, 2)},
        comment_tags=["Translators:"],
        strip_comment_tags=True,
    ):
        found.add(message, locations=[(path, 0)], auto_comments=comments)
    return found


def main(new_languages: list[str]) -> None:
    catalogs = {language: Catalog(locale=language, fuzzy=False) for language in new_languages}
    catalogs |= {language: catalog(language) for language in LANGUAGES if language != ENGLISH}
    for language, each in catalogs.items():
        each.update(messages_in_source(), no_fuzzy_matching=True, update_creation_date=False)
        each.header_comment = ""
        with (LOCALE / f"{language}.po").open("wb") as file:
            write_po(file, each, width=110, ignore_obsolete=True, include_lineno=False)
        print(f"{language}: {sum(not message.string for message in each)} to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
