import pytest

from scripts.messages import messages_in_typescript


def test_a_page_gets_only_its_own_messages(server):
    page = server.http.get("/pad", headers={"Accept-Language": "fr"}).text
    assert "Packs of cards" in page
    assert "Once more to play it." not in page


def test_messages_are_found_wherever_tsx_can_hold_them():
    source = """
      // Translators: one letter.
      const letter = t("D");
      const row = <a title={t("A \\"word\\"")}>it's {`${tn(
        "{n} card",
        "{n} cards",
        list.at(0),
      )}`}</a>;
    """
    assert list(messages_in_typescript(source)) == [
        ("D", ["one letter."]),
        ('A "word"', []),
        (("{n} card", "{n} cards"), []),
    ]


@pytest.mark.parametrize("call", ["t(label)", "t(`Round`)", 't("Round" + n)', 'tn("{n} card", many, 2)'])
def test_a_message_that_is_not_a_literal_is_an_error(call):
    with pytest.raises(ValueError, match="must be a string in double quotes"):
        list(messages_in_typescript(call))
