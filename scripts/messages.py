"""Brings the catalogues up to date with the source. Given a language code, also starts a new one."""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from elevator.wording.languages import ENGLISH, LANGUAGES, LOCALE, catalog

PACKAGE = LOCALE.parent.parent
ROOT = Path(__file__).parents[1]
# The command line and the library speak English only.
METHODS = [
    ("cli/**", "ignore"),
    ("library.py", "ignore"),
    ("rl/**", "ignore"),
    ("bots/protocol.py", "ignore"),
    ("bots/imagining.py", "ignore"),
    ("terminal/seated_bot.py", "ignore"),
    ("store/backup.py", "ignore"),
    ("store/database.py", "ignore"),
    ("server/startup.py", "ignore"),
    ("**.py", "python"),
    ("**.html", "jinja2"),
]

_STRING = r'"(?:[^"\\\n]|\\.)*"'
_CALL = re.compile(r"(?<![\w.$])(?<!function )tn?\(")
_LITERAL_CALL = re.compile(rf"t\(\s*({_STRING})\s*[,)]|tn\(\s*({_STRING}),\s*({_STRING}),")
_NOTE = re.compile(r"// Translators: (.*)\n.*\Z")


def messages_in_typescript(source: str) -> Iterator[tuple[str | tuple[str, ...], list[str]]]:
    """Each call of `t` or `tn`, with any note to translators on the line above it.

    Babel's JavaScript reader does not know TSX, and skips what it cannot read. This fails instead.
    """
    for call in _CALL.finditer(source):
        literal = _LITERAL_CALL.match(source, call.start())
        if not literal:
            raise ValueError(f"A message must be a string in double quotes: {source[call.start() :][:60]}")
        forms = tuple(json.loads(form) for form in literal.groups() if form)
        yield forms if len(forms) > 1 else forms[0], _NOTE.findall(source, 0, call.start())


def messages_in_source() -> Catalog:
    found = Catalog()
    for path, _line, message, comments, _context in extract_from_dir(
        PACKAGE,
        METHODS,
        {"**.html": {"silent": "false"}},
        keywords={"Text": None, "_": None, "ngettext": (1, 2)},
        comment_tags=["Translators:"],
        strip_comment_tags=True,
    ):
        found.add(message, locations=[(path, 0)], auto_comments=comments)
    for file in sorted(ROOT.glob("client/**/*.ts*")):
        if file.relative_to(ROOT).parts[1] not in ("generated", "tests"):
            for message, comments in messages_in_typescript(file.read_text(encoding="utf-8")):
                found.add(message, locations=[(file.relative_to(ROOT).as_posix(), 0)], auto_comments=comments)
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
