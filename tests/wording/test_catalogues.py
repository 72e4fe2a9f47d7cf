from string import Formatter

import pytest

from elevator.wording.languages import ENGLISH, LANGUAGES, catalog
from scripts.messages import messages_in_source

pytestmark = pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {ENGLISH}))


@pytest.fixture(scope="module")
def source():
    return [message for message in messages_in_source() if message.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def files(messages):
    return {forms(each.id)[0]: sorted(path for path, _ in each.locations) for each in messages if each.id}


def test_a_catalogue_lists_what_the_source_says_and_where(language, source):
    assert files(catalog(language)) == files(source), "Run `make messages`."


def test_every_message_is_translated_with_the_same_blanks(language, source):
    assert len(source) > 300
    for message in source:
        translated = catalog(language).get(message.id)
        assert translated, message.id
        assert not translated.fuzzy, message.id
        for form in forms(translated.string):
            assert form, message.id
            assert blanks(form) == blanks(forms(message.id)[0]), message.id
