from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from elevator.printing.card import rules_card
from elevator.printing.score_sheet import score_sheet
from elevator.rules.house_rules import SCORING_RULES
from elevator.rules.parsing import read_rules
from elevator.scorepad.sheet import blank_sheet
from elevator.sheets.export import as_csv
from elevator.wording.languages import LANGUAGES
from tests.forked import elevator
from tests.scorepad.night import Night
from tests.support import games

MM = 72 / 25.4
WORDIEST = {
    **{"preset": "rikiki", "joker": True, "sips": True, "forehead": "first"},
    "ladder": [1, *[10, 17] * 99, 10],
    "no_trump": [number for number in range(1, 201) if number % 3],
    **{"repeat": "ends", "hook_from": 10, "must_trump": True, "lead": "highest", "lead_trump": "broken"},
    "trump": ["H", "none"] * 100,
    "scoring": dict.fromkeys((rule.name for rule in SCORING_RULES), -1000),
}


def words_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(BytesIO(pdf)).pages).split())


def runs_of(page):
    """Each run of text, with its size and its millimetres from the top left corner."""
    runs = []

    def visit(text, matrix, text_matrix, _font, size):
        if text.strip():
            x, y = (
                text_matrix[4] * matrix[n] + text_matrix[5] * matrix[n + 2] + matrix[n + 4] for n in (0, 1)
            )
            runs.append((text.strip(), size, x / MM, (float(page.mediabox.height) - y) / MM))

    page.extract_text(visitor_text=visit)
    return runs


def check_card(rules, paper, language):
    (page,) = PdfReader(BytesIO(rules_card(rules, paper, language).pdf())).pages
    assert [round(float(side) / MM) for side in page.mediabox[2:]] == {
        "a4": [297, 210],
        "letter": [279, 216],
    }[paper]
    runs = runs_of(page)
    assert min(size for _, size, _, _ in runs) >= 7
    assert [text for text, _, _, y in runs if 163 < y < 167] == [], "Something runs into the tear line."
    assert {int(x // 64) for _, _, x, y in runs if y < 20} == {0, 1, 2, 3}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    "rules", ["classic", WORDIEST, WORDIEST | {"ladder": [1, 6] * 100}], ids=["plain", "long", "all"]
)
def test_the_card_is_one_landscape_page_of_four_panels_at_7_points_or_more(rules, paper, language):
    check_card(read_rules(rules), paper, language)


@settings(max_examples=6)
@given(games(), st.sampled_from(LANGUAGES))
def test_the_card_fits_under_any_rules(game, language):
    check_card(game.rules, "a4", language)


def test_the_card_is_written_from_the_rules():
    plain = words_of(rules_card(read_rules({"hook": False}), "a4", "en").pdf())
    house = words_of(
        rules_card(read_rules({"preset": "rikiki", "joker": True, "sips": True}), "a4", "en").pdf()
    )
    for said in (
        "minus the difference",
        "The joker wins any trick",
        "one sip",
        "may not bid 1",
        "top has no trump",
    ):
        assert (said in house, said in plain) == (True, False), said
    for said in (
        "10 + your bid",
        "4 10 19",
        "follow the led suit",
        "Pagat.com",
        "choose landscape",
        "concertina",
    ):
        assert said in plain
    assert "PLIER" in words_of(rules_card(read_rules({}), "a4", "fr").pdf())


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_card_fits_with_every_new_rule_and_a_row_for_each_table_size(language):
    check_card(read_rules({**WORDIEST, "ladder": [1, *[4, 5] * 99, 4], "packs": 2}), "letter", language)
    check_card(read_rules({**WORDIEST, "ladder": "up-down", "pack": "eight-each"}), "letter", language)


def test_the_romanian_card_says_what_to_take_out_and_how_streaks_score():
    words = words_of(rules_card(read_rules("romanian"), "a4", "en").pdf())
    for said in ("3 8 21 every 2 to 8", "you must play a trump", "5 made bids in a row add 10", "ORIGINS"):
        assert said in words


def test_a_blank_sheet_has_each_rounds_cards_and_dealer_and_names_as_typed():
    names = ["<b>Zoë</b>", "=1+1", "#emph[x]", "[red]", "Łukasz"]
    printout = score_sheet(blank_sheet(names, {"ladder": [7, 9, 8]}), "a4", "en")
    words = words_of(printout.pdf())
    assert " ".join(names) in words
    assert "1 7 Łukasz 2 9 <b>Zoë</b> 3 8 =1+1" in words
    assert not printout.lacks_a_font()
    assert score_sheet(blank_sheet(["שרה", "\U0010fffd"], {}), "a4", "en").lacks_a_font()


def test_the_longest_sheet_repeats_its_names_on_every_page():
    names = [f"{letter}{'w' * 31}" for letter in "ABCDEFGHIJKL"]
    pages = PdfReader(
        BytesIO(score_sheet(blank_sheet(names, {"ladder": [2] * 60, "packs": 2}), "letter", "fr").pdf())
    ).pages
    assert len(pages) > 1
    assert all(page.extract_text().count("points") >= 12 for page in pages)


def test_the_commands(tmp_path):
    def run(*arguments):
        return elevator(*arguments, cwd=tmp_path)

    night = Night("Ada", "Bram", rules={"ladder": [3]})
    night.play()
    (tmp_path / "game.csv").write_bytes(as_csv(night.pad.sheet))
    for arguments, said in [
        (["card", "--joker", "--paper", "letter", "--lang", "fr"], "Le joker"),
        (["sheet", "--players", "9", "--packs", "2"], "10 10 9 11 9 1"),
        (["sheet", "--game", "game.csv"], "Total 0 10 Place 2 1"),
    ]:
        assert run(*arguments, "-o", "out.pdf").returncode == 0
        assert said in words_of((tmp_path / "out.pdf").read_bytes())
    for arguments, cause in [
        (["card", "--lang", "xx", "-o", "x.pdf"], "Choose from: en, de, es, fr, nl, ro"),
        (["card", "-o", "no/such/folder.pdf"], "Cannot write no/such/folder.pdf"),
        (["sheet", "--players", "13", "-o", "x.pdf"], "2 to 12 players"),
        (["sheet", "-o", "x.pdf"], "Give either --players"),
    ]:
        done = run(*arguments)
        assert (done.returncode, cause in done.stderr) == (2, True), done.stderr
    assert not (tmp_path / "x.pdf").exists()
