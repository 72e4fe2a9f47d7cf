"""The line that says what is happening."""

from elevator.rules.cards import SUIT_NAMES, suit_of
from elevator.tables.view import Details, TableView
from elevator.terminal.hand import has_move


def what_is_happening(view: TableView, host: int) -> str:
    names = [seat.name for seat in view.seats]
    if any(request.mine for request in view.requests):
        return f"You have asked for a seat. Waiting for {names[host]} to answer…"
    if (game := view.game) is None:
        return (
            "Start when everybody is here."
            if view.seat == host
            else f"Waiting for {names[host]} to start the game…"
        )
    if view.phase == "finished":
        return f"{_result(view, game)} {_winners(view, game)}"
    if view.phase == "scored":
        return _result(view, game)
    sentences = []
    if view.plays and not game.trick.plays:
        winner = game.trick.leader
        sentences.append(
            "You take the trick." if winner == view.seat else f"{names[winner]} takes the trick."
        )
    if has_move(view):
        return view.advice or " ".join([*sentences, _your_move(view, game)])
    movers = _listed([names[seat] for seat in game.to_move])
    if len(game.to_move) > 1:
        return f"Waiting for {movers} to bid."
    return " ".join([*sentences, f"{movers} is {'bidding' if view.phase == 'bidding' else 'playing'}…"])


def _your_move(view: TableView, game: Details) -> str:
    if view.phase == "bidding":
        return "Your bid: you see every card but your own." if game.seen else "Your bid: how many tricks?"
    if game.seen:
        return "Your move: play your hidden card."
    if not game.led:
        return "Your move." if game.trick.plays else "Your lead."
    suit = SUIT_NAMES[game.led].say()
    follows = game.led in map(suit_of, view.legal.plays)
    return f"Your move: follow {suit}." if follows else f"Your move: no {suit}, so any card."


def _result(view: TableView, game: Details) -> str:
    number, result, seat = len(game.sheet), game.sheet[-1], view.seat
    if seat is None:
        return f"Round {number} is over."
    bid, took, points = result.bids[seat], result.took[seat], result.points[seat]
    outcome = "you made your bid" if bid == took else f"you bid {bid} and took {took}"
    sips = result.sips[seat] if result.sips else 0
    owed = f" You owe {sips} sip{'s' * (sips > 1)}." if sips else ""
    return f"Round {number}: {outcome}, for {f'{points:+}' if points else 0}.{owed}"


def _winners(view: TableView, game: Details) -> str:
    winners = [seat for seat, place in enumerate(game.places) if place == 1]
    if winners == [view.seat]:
        return "You win!"
    names = _listed([view.seats[seat].name for seat in winners])
    return f"{names} share the win." if len(winners) > 1 else f"{names} wins."


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))
