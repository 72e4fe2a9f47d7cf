"""One entry for each house rule.

The parser, the command line's flags, the forms, the rules page, the card and the tests all read these.
"""

from dataclasses import dataclass
from enum import Enum

from elevator.rules.cards import NO_TRUMP, SUIT_NAMES
from elevator.rules.presets import MAX_PACKS_WITH_REAL_CARDS, MAX_ROUNDS, MAX_SCORE
from elevator.rules.scoring import STREAK_LENGTH
from elevator.rules.text import Text
from elevator.rules.values import Number, OneOf, Option, OwnList, Switch


class Topic(Enum):
    """The heading under which the rules page and the card state a rule."""

    LADDER = Text("Ladder")
    PACK = Text("Pack")
    TRUMP = Text("Trump")
    BIDDING = Text("Bidding")
    PLAYING = Text("Playing")
    SCORING = Text("Scoring")
    FOREHEAD = Text("Forehead")
    JOKER = Text("Joker")
    SIPS = Text("Sips")


@dataclass(frozen=True)
class HouseRule:
    name: str
    """Its field in `Rules` or in `Scoring`."""
    topic: Topic
    label: Text
    values: Switch | Number | OneOf
    hint: Text | None = None
    heading: Text | None = None
    """A form shows this above the rule."""
    ignored_by_list: str | None = None
    """The rule does nothing while the one of this name is a list."""
    needs: str | None = None
    """The rule does nothing while the switch of this name is off."""

    @property
    def path(self) -> str:
        """Where its value lives in the rules, as in `scoring.bonus`."""
        return f"scoring.{self.name}" if self.topic is Topic.SCORING else self.name


HAND_SIZES = OwnList(Text("Hand sizes"), examples=((1, 3, 5, 3, 1),))

HOUSE_RULES = (
    HouseRule(
        "pack",
        Topic.PACK,
        Text("Pack"),
        OneOf(
            {
                "full": Option(Text("Full")),
                "trimmed": Option(Text("Trimmed to deal evenly")),
                "eight-each": Option(Text("Eight cards for each player")),
                "forty": Option(Text("Forty cards, as in Spain")),
            }
        ),
    ),
    HouseRule(
        "packs",
        Topic.PACK,
        Text("Packs of cards"),
        Number(
            MAX_PACKS_WITH_REAL_CARDS,
            examples=(1, 2),
            states=Text(
                "Shuffle {value} packs together. Of two equal cards, the first played is the higher."
            ),
        ),
        hint=Text("Two packs give a large table larger hands."),
    ),
    HouseRule(
        "ladder",
        Topic.LADDER,
        Text("Ladder"),
        OneOf(
            {
                "up-down": Option(
                    Text("Up, then down"),
                    Text("Hands climb from 1 card to the top, and come back down to 1."),
                ),
                "down-up": Option(
                    Text("Down, then up"),
                    Text("Hands fall from the top to 1 card, and climb back."),
                ),
                "up": Option(Text("Up"), Text("Hands climb from 1 card to the top.")),
                "down": Option(Text("Down"), Text("Hands fall from the top to 1 card.")),
            },
            HAND_SIZES,
        ),
    ),
    HouseRule(
        "top",
        Topic.LADDER,
        Text("Top hand size"),
        Number(MAX_ROUNDS, examples=(1, 2, 3), empty=Text("usual")),
        ignored_by_list="ladder",
    ),
    HouseRule(
        "repeat",
        Topic.LADDER,
        Text("Repeat for every dealer"),
        OneOf(
            {
                "none": Option(Text("None")),
                "ones": Option(
                    Text("One-card rounds"), Text("Each one-card round is dealt once by every player.")
                ),
                "ends": Option(
                    Text("One-card and top rounds"),
                    Text("Each one-card round, and each round at the top, is dealt once by every player."),
                ),
            }
        ),
        ignored_by_list="ladder",
    ),
    HouseRule(
        "trump",
        Topic.TRUMP,
        Text("Trump"),
        OneOf(
            {
                "turned": Option(
                    Text("Turned card"), Text("A card is turned after the deal, and its suit is trump.")
                ),
                "rotating": Option(
                    Text("Rotating"), Text("Trump changes with each round: spades, hearts, diamonds, clubs.")
                ),
                **{
                    suit: Option(name, Text("Trump is {suit}.", suit=name))
                    for suit, name in SUIT_NAMES.items()
                },
            },
            OwnList(
                Text("Trumps, round by round"),
                examples=(("H", "C", "D", "S", NO_TRUMP), (NO_TRUMP, "S")),
                words={**SUIT_NAMES, NO_TRUMP: Text("no trump")},
            ),
        ),
        hint=Text("It does not apply to the rounds under “No trump in”."),
    ),
    HouseRule(
        "no_trump",
        Topic.TRUMP,
        Text("No trump in"),
        OneOf(
            {
                "never": Option(Text("No round")),
                "top": Option(Text("The top round"), Text("A round at the top has no trump.")),
                "odd": Option(Text("Odd rounds"), Text("Odd rounds have no trump.")),
                "even": Option(Text("Even rounds"), Text("Even rounds have no trump.")),
                "always": Option(Text("Every round")),
            },
            OwnList(Text("Round numbers"), examples=((1,), (1, 3)), may_be_empty=True),
        ),
    ),
    HouseRule(
        "last_card",
        Topic.TRUMP,
        Text("The dealer’s last card"),
        Switch(
            on=Text(
                "If no card is left to turn, the dealer shows their own last card for trump, and keeps it."
            )
        ),
        hint=Text("It names trump when the deal leaves no card to turn."),
    ),
    HouseRule(
        "bidding",
        Topic.BIDDING,
        Text("Bidding"),
        OneOf(
            {
                "in-turn": Option(
                    Text("In turn"),
                    Text("Bids go clockwise from the dealer’s left."),
                ),
                "together": Option(
                    Text("Together, sealed"),
                    Text("Everyone bids in secret, and the bids are shown all at once."),
                    turns_off={
                        "hook": Text(
                            "The hook cannot be used when bidding together, because nobody bids last."
                        )
                    },
                ),
            }
        ),
    ),
    HouseRule(
        "hook",
        Topic.BIDDING,
        Text("The hook"),
        Switch(
            on=Text("The dealer bids last, under the hook: the bids may not add up to the number of tricks."),
            off=Text("There is no hook: any total is allowed."),
        ),
        hint=Text("The dealer may not make the bids add up to the tricks."),
    ),
    HouseRule(
        "hook_from",
        Topic.BIDDING,
        Text("Fewest cards for the hook"),
        Number(
            MAX_ROUNDS,
            examples=(1, 2, 4),
            states=Text("The hook binds only in rounds of {value} cards or more."),
        ),
        needs="hook",
    ),
    HouseRule(
        "lead",
        Topic.PLAYING,
        Text("First lead"),
        OneOf(
            {
                "left": Option(
                    Text("The dealer’s left"), Text("The player on the dealer’s left leads the first trick.")
                ),
                "dealer": Option(Text("The dealer"), Text("The dealer leads the first trick.")),
                "highest": Option(
                    Text("The highest bid"),
                    Text(
                        "The highest bidder leads the first trick: among equal bids, the first from the "
                        "dealer’s left."
                    ),
                ),
            }
        ),
    ),
    HouseRule(
        "lead_trump",
        Topic.PLAYING,
        Text("Trump may be led"),
        OneOf(
            {
                "any": Option(Text("At any time"), Text("Any card may be led.")),
                "after-first": Option(
                    Text("After the first trick"),
                    Text("Trump may not be led to the first trick, unless you hold no other suit."),
                ),
                "broken": Option(
                    Text("Once it is broken"),
                    Text("Trump may not be led until one has been played, unless you hold no other suit."),
                ),
            }
        ),
    ),
    HouseRule(
        "must_trump",
        Topic.PLAYING,
        Text("Must trump"),
        Switch(
            on=Text(
                "You must follow the led suit if you can. If you cannot, you must play a trump if you hold "
                "one, high or low."
            ),
            off=Text("You must follow the led suit if you can. If you cannot, any card will do."),
        ),
        hint=Text("A player who cannot follow suit must play a trump."),
    ),
    HouseRule(
        "must_beat",
        Topic.PLAYING,
        Text("Must beat"),
        Switch(
            on=Text("If any card that you may play would be winning the trick, you must play one that would.")
        ),
        hint=Text("A player who can beat the cards on the trick must do so."),
    ),
    HouseRule(
        "forehead",
        Topic.FOREHEAD,
        Text("Card on your forehead"),
        OneOf(
            {
                "off": Option(Text("Never")),
                "first": Option(
                    Text("The first one-card round"), Text("This is in the first one-card round.")
                ),
                "last": Option(Text("The last one-card round"), Text("This is in the last one-card round.")),
                "all": Option(Text("Every one-card round"), Text("This is in every one-card round.")),
            }
        ),
        hint=Text("You see every card but your own."),
    ),
    HouseRule(
        "joker",
        Topic.JOKER,
        Text("Joker"),
        Switch(
            on=Text(
                "The joker wins any trick and may be played at any time. Whoever leads it names the suit to "
                "follow, except on the last trick. If it is the turned card, there is no trump."
            )
        ),
        hint=Text("One card that wins any trick."),
    ),
    HouseRule(
        "sips",
        Topic.SIPS,
        Text("Sips"),
        Switch(
            on=Text(
                "A miss costs one sip for each trick of difference. Any drink will do; alcohol is for "
                "adults, in moderation."
            )
        ),
        hint=Text("A miss costs a sip of any drink for each trick off."),
    ),
)


def _points(
    name: str,
    label: Text,
    heading: Text | None = None,
    hint: Text | None = None,
    switch: Text | None = None,
    states: Text | None = None,
) -> HouseRule:
    values = Number(MAX_SCORE, (5, 0, 1, 20, -3), least=-MAX_SCORE, switch=switch, states=states)
    return HouseRule(name, Topic.SCORING, label, values, hint, heading)


SCORING_RULES = (
    _points("bonus", Text("Bonus"), heading=Text("A made bid")),
    _points("per_bid", Text("For each trick bid")),
    _points("per_square", Text("Times the bid squared")),
    _points("zero", Text("Points for a made 0"), switch=Text("A bid of 0 has its own score")),
    _points("zero_per_card", Text("Added to a made 0 for each card")),
    _points("miss", Text("Points for any miss"), heading=Text("A missed bid")),
    _points("per_took", Text("For each trick taken")),
    _points("per_off", Text("Lost for each trick off")),
    _points("per_off_square", Text("Lost times the difference squared")),
    _points("per_missed_bid", Text("Lost for each trick bid")),
    _points(
        "streak",
        Text("Points for a streak"),
        heading=Text("Streaks"),
        hint=Text("Won for {length} made bids in a row, and lost for {length} missed.", length=STREAK_LENGTH),
        states=Text(
            "{length} made bids in a row add {value} points, and {length} missed take them away. The count "
            "then starts again. One-card rounds neither count nor break a run.",
            length=STREAK_LENGTH,
        ),
    ),
)
