"""Walks every screen in every language, size and print, and fails on text that cannot be read."""

from pathlib import Path

import pytest

from elevator.puzzles.pack import numbered
from elevator.rules.game import Game
from elevator.rules.legality import legal_moves
from elevator.rules.parsing import read_rules
from elevator.wording.languages import LANGUAGES, translations
from tests.browser.hands import settle
from tests.challenges.test_challenges import enter, new_challenge, play_all
from tests.tournaments.night import hold, new_group, play_stage

SIZES = [(320, 520), (390, 760), (667, 375), (1920, 1080)]
SEATS = (2, 5, 10)
NAMES = [
    "Maximilienne",
    "Ada",
    "Bartholomew the Unready",
    "Łukasz",
    "שרה",
    "W" * 32,
    "Hal",
    "Ida",
    "Jo",
    "Kim",
]
ILLEGIBLE = Path(__file__).with_name("illegible.js").read_text()
SET_PRINT = """(isLarge) => {
  localStorage["elevator.largePrint"] = isLarge;
  dispatchEvent(new StorageEvent("storage", { key: "elevator.largePrint" }));
}"""
OPEN_ALL = "for (const each of document.querySelectorAll('details')) each.open = true"
# Only the layout is checked, and painting it would take most of the time.
UNPAINTED = "document.documentElement.style.opacity = 0"


def stored_table(server, players, moves, ladder=(2, 10)):
    """Seat 0's place, after the first round and so many moves of the second."""
    rules = read_rules({"ladder": ladder, "packs": 2, "scoring": {"streak": 10}})
    game = start = Game.start(rules, players, players - 1)
    facts = []
    while not game.finished and (len(game.rounds) < 2 or game.round.moves_made < moves):
        if not game.rounds or game.round.phase == "scored":
            facts.append(game.deal(game.pack[::-1]))
        else:
            seat = game.round.to_move[0]
            facts.append(game.judge(seat, legal_moves(game.round.view(seat))[-1]))
        game = game.after(facts[-1])
    return server.stored(start, facts, names=NAMES)[0]


def screens(server, players, locale):
    """Each is an address, what shows that it has been drawn, and any buttons that lead on from there."""

    def at(seat):
        return f"/t/{seat.code}#seat={seat.token}"

    for each in SEATS:
        yield f"bidding {each}", at(stored_table(server, each, each - 1)), ".if-made", []
        yield f"playing {each}", at(stored_table(server, each, 2 * each - 1)), ".played", []
    playing, over = stored_table(server, players, 2 * players - 1), stored_table(server, players, 0, [2])
    yield "sheet", at(playing), ".sheet", ['.tool:has([href="#i-sheet"])']
    yield (
        "settings",
        None,
        "dialog select",
        ['.tool:has([href="#i-menu"])', f"text={translations(locale).gettext('Settings')}"],
    )
    yield "television", f"/t/{playing.code}#tv", ".played", []
    yield "results", at(over), ".chart text", []
    yield "replay", f"/t/{over.code}/games/1#round=1&step={2 * players}", ".played", []
    yield "review", f"/t/{over.code}/games/1#player=0", ".ledger", []
    host = server.table(*NAMES[:players])[0]
    yield "joining", f"/t/{host.code}", ".chair", []
    yield "lobby", at(host), ".preset .length:not(:empty)", []
    pad = server.pad(*NAMES[:players], rules={"ladder": [2, 3, 4], "hook": False})
    pad.do("score", round=1, bids=[1] * players, took=[2] + [0] * (players - 1))
    yield "scorepad", f"/p/{pad.code}#pen={pad.token}", ".sheet", []
    yield "home", "/", "#app a", []
    yield "your games", "/games", ".when", []
    yield "new scorepad", "/pad", ".preset .length:not(:empty)", []
    yield "our rules", "/our-rules", ".clauses", []
    yield "rules", "/rules", "main", []
    yield "your link", "/me", ".panel", []
    yield from practice_screens(server, players)
    yield from club_screens(server, players, locale)


def practice_screens(server, players):
    challenge = new_challenge(server, rules={"ladder": [1, 2], "hook": False}, players=2)
    for name in NAMES[1 : min(players, 6)]:
        play_all(enter(challenge, name))
    own = play_all(enter(challenge, NAMES[0]), -1)
    yield "challenge", f"/c/{challenge.code}#seat={own.token}", ".sheet", []
    yield "parting", None, ".position", [".sheet button >> nth=1"]
    yield "today", "/today", ".week", []
    yield "progress", "/progress", ".losses", []
    yield "puzzles", "/puzzles", ".theme", []
    puzzle = numbered("ducking", "easy", 0)
    wrong = next(f'[data-card="{move}"]' for move, _ in puzzle.chances if move not in puzzle.right)
    yield "puzzle", None, ".judged", [".theme >> nth=3", wrong, wrong]


def club_screens(server, players, locale):
    group, names = new_group(server), NAMES[: max(6, players)]
    night = hold(group, names, size=3, final=True)
    play_stage(night, 1, names)
    say = translations(locale).gettext
    yield "season", f"/g/{group.code}#seat={group.token}", ".places", []
    yield "new tournament", f"/n#group={group.code}", ".ticks", []
    yield (
        "tournament",
        f"/n/{night.code}",
        ".own-seat",
        [f"text={say('Tap your name')}", ".names > button >> nth=1"],
    )
    yield "its standings", None, ".places", [f"button:text-is('{say('Standings')}')"]
    yield "its television", f"/n/{night.code}#tv", ".big-screen .few", []


@pytest.mark.parametrize("locale", LANGUAGES)
def test_no_text_is_small_cut_off_or_on_top_of_other_text(phone, server, locale):
    """The table is seen with each number of seats. Elsewhere, the languages take turns with them."""
    page = phone(locale=locale, reduced_motion="reduce")
    page.add_init_script(f"{ILLEGIBLE}; window.illegible = illegible")
    faults = []
    for name, address, drawn, buttons in screens(
        server, SEATS[list(LANGUAGES).index(locale) % len(SEATS)], locale
    ):
        page.set_viewport_size({"width": 390, "height": 760})
        if address:
            page.goto(address)
        else:
            page.keyboard.press("Escape")
        for button in buttons:
            page.locator(button).tap()
        page.wait_for_selector(drawn, state="attached")
        page.evaluate(OPEN_ALL)
        page.evaluate(UNPAINTED)
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            for is_large in (True, False):
                page.evaluate(SET_PRINT, is_large)
                settle(page)
                found = page.evaluate("illegible", 18 if is_large else 12)
                faults += [f"{name} {width}{' large' * is_large}: {each}" for each in found]
    assert not faults, "\n".join(faults)


def test_the_walk_notices_each_kind_of_fault(phone):
    page = phone()
    page.set_content("""
      <p style="font-size: 11px">small</p>
      <p style="width: 2ch; overflow: hidden">clipped</p>
      <p style="width: 2ch; overflow-wrap: anywhere">broken</p>
      <p>one<b style="margin-left: -1em">two</b></p>""")
    found = page.evaluate(f"() => {{ {ILLEGIBLE}; return illegible(12) }}")
    assert [each.split(":")[0] for each in found] == ["11.0 px", "cut off", "broken", "overlap"]
