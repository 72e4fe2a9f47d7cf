"""How the game is played, for the rules page and the rules card."""

from elevator.rules.house_rules import Topic
from elevator.rules.legality import barred_bid
from elevator.rules.presets import Rules
from elevator.rules.text import Text
from elevator.wording.topics import by_topic

IDEA = Text(
    "Look at your hand, say exactly how many tricks you will take, then take that many: no more and no "
    "fewer. The hand size changes every round, and the highest total wins."
)
PASSING_THE_DEAL = Text(
    "When the cards run out, score the round and pass the deal to the left. After the last round, equal "
    "totals share a place."
)
WATCH = (
    Text(
        "In an over-bid round there are not enough tricks to go round, so grab yours early. In an under-bid "
        "one, somebody will be handed a trick they do not want."
    ),
    Text("Having exactly your bid is never safe: one more trick ruins it."),
    Text("Bidding 0 is harder than it looks. Get rid of your high cards while somebody else is winning."),
)
WORDS = (
    (Text("game"), Text("All the rounds of one ladder.")),
    (Text("round"), Text("One deal, with its bids, its tricks and its points.")),
    (Text("hand"), Text("The cards that you hold.")),
    (Text("ladder, top"), Text("The hand sizes of a game, in order, and the largest of them.")),
    (Text("trick"), Text("One card from each player.")),
    (Text("bid, took"), Text("The tricks that you promise, and the tricks that you win.")),
    (Text("made, missed"), Text("You took exactly your bid, or you did not.")),
    (Text("turned card, trump"), Text("The card shown after the deal, and the suit that beats the others.")),
    (
        Text("hook, barred bid"),
        Text("The rule that the bids may not add up to the tricks, and the bid that it denies the dealer."),
    ),
    (Text("over-bid, under-bid"), Text("The bids add up to more than the tricks, or to fewer.")),
    (Text("setting somebody"), Text("Making them miss, often with one trick too many.")),
    (Text("table, seat"), Text("The people who play one game after another, and one place among them.")),
)
ORIGINS = Text(
    "Elevator is named for its rising and falling hand. It is a folk game with no governing body, which "
    "Pagat.com describes as Oh Hell. You may also know it as Rikiki, Kirikiki, Grimpette, Galouze, Up-Down, "
    "Blackout, Up and Down the River or Nomination Whist."
)
DEALING = Text("The dealer shuffles the whole pack, and deals the round’s number of cards to each player.")
BIDDING = Text("Everyone bids from 0 to the number of cards.")


def turned_card(rules: Rules) -> Text:
    if rules.last_card:
        return Text("A card turned from the pack stays on show, and out of play.")
    return Text("The turned card stays on show, and out of play.")


def hook_example(rules: Rules) -> Text:
    cards = max(4, rules.hook_from)
    return Text(
        "The hook bars one bid for the dealer: with {cards} cards, after bids of 1, 1 and 1, the dealer may "
        "not bid {barred}. If the others have already bid more than the tricks, nothing is barred.",
        cards=cards,
        barred=barred_bid(rules, cards, 3),
    )


def _bidding(rules: Rules) -> Text:
    if rules.bidding == "together":
        return Text("Everyone chooses a bid, from 0 to the number of cards, and all are shown together.")
    return BIDDING


def winning(has_trump: bool) -> list[Text]:
    return [
        Text("The highest trump takes the trick. With no trump in it, the highest card of the led suit does.")
        if has_trump
        else Text("The highest card of the led suit takes the trick."),
        Text("Its winner leads next."),
    ]


def steps(rules: Rules, has_trump: bool, turns_card: bool) -> list[list[Text]]:
    """A round, from the deal to the score."""
    return [
        [DEALING, turned_card(rules)] if turns_card else [DEALING],
        [_bidding(rules), hook_example(rules)] if rules.hook else [_bidding(rules)],
        by_topic(rules)[Topic.PLAYING],
        winning(has_trump),
        [PASSING_THE_DEAL],
    ]
