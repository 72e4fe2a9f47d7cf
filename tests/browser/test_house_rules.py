import re

from playwright.sync_api import expect

from elevator.rules.facts import Dealt
from elevator.rules.game import Game
from elevator.rules.legality import legal_moves
from elevator.rules.parsing import read_rules
from tests.browser.hands import card, change_rules, menu, play, status, tap
from tests.chromium import sit
from tests.printing.test_paper import words_of
from tests.support import as_far_as, dealt, moved


def open_house_rules(page, seat=None):
    form = (change_rules(sit(page, seat)) if seat else page).locator(".house-rules")
    for group in ("The deal", "The bids", "The play", "The score"):
        tap(form, group)
    return form


def preset(page, title):
    return page.get_by_role("radio", name=title)


def type_in(form, label, text):
    form.get_by_label(label, exact=True).fill(text)
    form.get_by_label(label, exact=True).blur()


def test_the_host_sets_every_field_and_everyone_reads_them_before_and_during_the_game(phone, server):
    ada, bram = server.table("Ada", "Bram", bots=1)
    host, guest = phone(), sit(phone(), bram)
    form = open_house_rules(host, ada)
    type_in(form, "Top hand size", "4")
    choices = {"Pack": "trimmed", "Ladder": "list", "Trump": "rotating", "No trump in": "list"}
    for label, value in (choices | {"Bidding": "together", "Card on your forehead": "last"}).items():
        form.get_by_role("combobox", name=label, exact=True).select_option(value)
    for label in ("Joker", "Sips", "A bid of 0 has its own score"):
        form.get_by_label(label).check()
    typed = {"Hand sizes": "1, 2 1", "Round numbers": "2", "Bonus": "3", "For each trick bid": "2"}
    typed |= {"Times the bid squared": "1", "For each trick taken": "-1", "Lost for each trick off": "4"}
    for label, text in typed.items():
        type_in(form, label, text)
    expect(guest.locator(".agreed")).to_contain_text(
        "Take 3 tricks and you score 18; take 1 and you score −9."
    )
    expected = {
        **{
            "preset": "classic",
            "pack": "trimmed",
            "ladder": [1, 2, 1],
            "top": 4,
            "trump": "rotating",
            "no_trump": [2],
        },
        **{"hook": False, "bidding": "together", "forehead": "last", "joker": True, "sips": True, "packs": 1},
        "scoring": {"bonus": 3, "per_bid": 2, "per_square": 1, "zero": 5, "per_took": -1, "per_off": 4},
    }
    assert as_far_as(ada.view["rules"], expected) == expected

    tap(host, "Start the game")
    expect(guest.locator("[data-trump]")).to_have_attribute("data-trump", "S")
    menu(guest, "Rules at this table")
    expect(guest.get_by_role("dialog")).to_contain_text("A made bid of 0 scores 5.")
    guest.get_by_text("How to play, in full").tap()
    for words in ("all are shown together", "The joker wins any trick", "setting somebody", "Grimpette"):
        expect(guest.locator("main")).to_contain_text(words)
    expect(guest.locator("main")).not_to_contain_text("The hook bars")

    host.goto("/")
    host.get_by_text("Start a table for friends").tap()
    host.get_by_label("Your name").fill("Ada")
    tap(host, "Open the table")
    expect(host.locator(".agreed")).to_contain_text("you score 18")


def test_a_mix_that_cannot_be_played_says_why_and_keeps_what_was_typed(phone, server):
    (ada,) = server.table("Ada", rules={"bidding": "together"}, bots=3)
    page = phone()
    form = open_house_rules(page, ada)
    form.get_by_label("The hook", exact=True).check()
    expect(form.get_by_role("alert")).to_contain_text("nobody bids last")
    form.get_by_label("The hook", exact=True).uncheck()
    type_in(form, "Top hand size", "lots")
    expect(form.get_by_role("alert")).to_contain_text("not “lots”")
    expect(form.get_by_label("Top hand size")).to_have_value("lots")
    type_in(form, "Top hand size", "15")
    expect(form.locator("[data-rule=top]").get_by_role("alert")).to_contain_text(
        "cannot deal 15 cards each to 4 players: the most is 13"
    )
    tap(page, "Back to the preset")
    expect(page.locator(".agreed h3")).to_have_text("Classic")
    expect(form.get_by_label("Top hand size")).to_have_value("")


def test_start_waits_for_a_refused_rule_and_takes_one_that_was_only_typed(phone, server):
    (ada,) = server.table("Ada", bots=4)
    page = phone()
    form = open_house_rules(page, ada)
    for typed, why in (("3x", "“Top hand size” takes a whole number"), ("30", "5 players: the most is 10")):
        form.get_by_label("Top hand size").fill(typed)
        tap(page, "Start the game")
        reason = form.locator("[data-rule=top]").get_by_role("alert")
        expect(reason).to_contain_text(why)
        expect(reason).to_be_in_viewport()
        assert ada.view["phase"] == "lobby"
    form.get_by_label("Top hand size").fill("3")
    page.locator("[data-action=start]").dblclick()
    page.wait_for_selector(".game")
    assert ada.view["game"]["ladder"] == [1, 2, 3, 2, 1]


def test_house_rules_stay_under_another_preset_and_only_they_are_on_show(phone, server):
    (ada,) = server.table("Ada", rules={"joker": True, "scoring": {"bonus": 20}}, bots=6)
    page = change_rules(sit(phone(), ada))
    form = page.locator(".house-rules")
    preset(page, "La Podrida").tap()
    expect(form.locator(".example")).to_contain_text("you score 29; take 1 and you score −6")
    expect(form.locator("[data-rule]")).to_have_count(2)
    expect(page.locator(".agreed")).to_contain_text("The joker wins")
    tap(form, "Back to the preset")
    expect(page.locator(".agreed h3")).to_have_text("La Podrida")
    tap(form, "Bring back")
    expect(form.get_by_label("Bonus")).to_have_value("20")
    preset(page, "Romanian Whist Romania Not for 7 players").tap()
    expect(form.locator("[data-rule=pack]").get_by_role("alert")).to_contain_text("at most 6 players")
    expect(page.locator("[data-action=start]")).to_contain_text("Check the rules first")
    form.get_by_role("combobox", name="Pack", exact=True).select_option("full")
    expect(preset(page, "Romanian Whist Romania 31 rounds")).to_be_checked()


def test_unkept_rules_outlast_back_and_kept_ones_outlast_a_double_tap(anywhere):
    page = anywhere("/our-rules", settings={"ourRules": [{"name": "Sunday", "rules": "plump"}]})
    type_in(open_house_rules(page), "Top hand size", "5")
    page.get_by_text("Keep score with real cards").tap()
    preset(change_rules(page), "Kachuful, or Judgement India 5 rounds").tap()
    page.reload()
    expect(preset(change_rules(page), "Kachuful")).to_be_checked()
    page.go_back()
    page.reload()
    expect(preset(page, "Plump Sweden 12 rounds")).to_be_checked()

    def kept():
        return page.evaluate("JSON.parse(localStorage['elevator.ourRules']).map((each) => each.rules)")

    page.get_by_label("A name for these rules").fill("Sunday")
    page.get_by_role("button", name="Keep", exact=True).dblclick()
    expect(page.get_by_role("alert")).to_contain_text("Other rules are kept as “Sunday”")
    assert kept() == ["plump"]
    tap(page, "Replace")
    tap(page, "Forget")
    assert kept() == []
    page.get_by_role("button", name="Keep", exact=True).tap()
    assert kept() == [{"preset": "plump", "top": 5}]


def test_rules_that_are_refused_are_not_kept(phone):
    page = phone()
    page.goto("/our-rules")
    open_house_rules(page).get_by_label("Top hand size").fill("30")
    page.get_by_label("A name for these rules").fill("Sunday")
    page.keyboard.press("Enter")
    expect(page.get_by_text("These rules are not kept.")).to_contain_text("the most is 13")
    assert "Sunday" not in page.evaluate("JSON.stringify(localStorage)")


def test_our_rules_are_kept_shared_and_used_everywhere(phone, server):
    page, friend, name = phone(), phone(), "<b>Zoë</b> & co"
    page.goto("/our-rules")
    preset(page, "Kachuful").tap()
    form = open_house_rules(page)
    tap(form, "Remove 1. spades")
    tap(form, "Add no trump")
    type_in(form, "Top hand size", "2")
    page.get_by_label("A name for these rules").fill(name)
    page.get_by_role("button", name="Keep", exact=True).tap()
    page.get_by_text("Share as a link").tap()
    expect(page.get_by_label("Link to these rules")).to_have_value(re.compile("name=%3Cb"))
    link = page.get_by_label("Link to these rules").input_value()

    friend.goto(link[:-9])
    expect(friend.get_by_role("alert")).to_contain_text("cut short")
    friend.goto(link)
    order = "diamonds, clubs, hearts and no trump"
    expect(friend.locator(".agreed")).to_contain_text(order)
    friend.get_by_role("button", name="Keep", exact=True).tap()
    printed = server.http.get(friend.get_by_role("link", name="rules card").get_attribute("href"))
    assert order in words_of(printed.content)
    assert name in words_of(printed.content)
    friend.get_by_text("Keep score with real cards").tap()
    expect(friend.locator(".chooser > summary")).to_contain_text(name)
    expect(preset(change_rules(friend), name)).to_be_checked()
    preset(friend, "Kachuful").tap()
    expect(friend.locator("[data-rule]")).to_have_count(0)

    (ada,) = server.table("Ada", bots=1)
    preset(change_rules(sit(friend, ada)), name).tap()
    expect(friend.locator(".agreed")).to_contain_text(order)

    page.reload()
    page.get_by_role("combobox", name="Players").select_option("2")
    page.get_by_label("The bots’ level").select_option("regular")
    tap(page, "Play now")
    expect(page.locator("[data-trump]")).to_have_attribute("data-trump", "D")
    expect(page.locator("[data-tally]")).to_have_count(2)


def test_the_equal_card_that_is_tapped_is_the_one_that_leaves(phone, server):
    ada, bram = server.rigged(dealt(["KH KH 2C", "3H 4H 5H"], packs=2), 2, 0)
    page = sit(phone(), ada)
    card(page, "KH").first.tap()
    expect(page.locator(".slot").first).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".raised")).to_have_count(1)
    card(page, "KH").first.tap()
    expect(page.locator(".slot").first).to_contain_class("empty")
    bram.do("play", turn=bram.view["turn"], card="3H")
    play(page, "KH")
    expect(page.locator("[data-card]")).to_have_count(1)


def test_the_table_shows_who_leads_why_a_card_is_grey_and_a_streak(phone, server):
    rules = {
        "preset": "romanian",
        "pack": "full",
        "lead": "highest",
        "lead_trump": "broken",
        "ladder": [2] * 6,
    }
    game = Game.start(read_rules(rules | {"hook": False}), 2, 1)
    deal, facts = Dealt(1, (("AS", "AH"), ("2H", "3H")), "9S", "S", False), []
    for moves in [*[(2, 1, "AH", "2H", "AS", "3H")] * 5, (2, 1)]:
        game, facts = game.after(deal), [*facts, deal]
        for move in moves:
            facts.append(game.judge(game.round.to_move[0], move))
            game = game.after(facts[-1])
    page = sit(phone(), server.stored(game, facts[:30])[0])
    expect(page.locator("[data-seat='0'] [data-run]")).to_have_attribute("data-run", "4")
    expect(page.locator("[data-seat='1'] .run.missing .on")).to_have_count(4)
    page = sit(page, server.stored(game, facts)[0])
    expect(status(page)).to_have_text("Your lead, as the highest bidder.")
    expect(page.locator("[data-seat='0'] .leads")).to_be_visible()
    card(page, "AS").tap(force=True)
    expect(status(page)).to_have_text("Trump may not be led until one has been played.")
    tap(page, "Score sheet")
    expect(page.locator(".sheet .streak")).to_have_text(["streak +10", "streak −10"])


def test_a_replay_marks_the_turned_card_as_the_dealers_own(phone, server):
    game = Game.start(read_rules({"preset": "pocha", "ladder": [10]}), 4, 2)
    game, moves = game.after(game.deal(game.pack)), []
    played = game
    while played.round.to_move:
        moves.append(legal_moves(played.round.view(played.round.to_move[0]))[0])
        played = moved(played, moves[-1])
    page = phone(size=(320, 568))
    page.goto(f"/t/{server.rigged(game, *moves)[0].code}/games/1#round=1&step=1")
    expect(page.locator(".board .trump")).to_have_accessible_name(re.compile("The dealer shows and keeps"))
    expect(page.locator(".board .trump .dealer")).to_be_visible()
    expect(page.locator(".on-the-pack")).to_have_count(0)
