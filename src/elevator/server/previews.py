"""What a messenger shows for an invitation. It is public, so it has the rules, and no name or card."""

from contextlib import suppress
from dataclasses import dataclass

from elevator.rules.errors import BadRules
from elevator.rules.pack import fewest_players
from elevator.rules.text import Text, Translate
from elevator.tables.table import Table
from elevator.wording.describe import describe


@dataclass(frozen=True)
class Preview:
    title: str
    description: str
    image: str


def preview_of(table: Table | None, origin: str, translate: Translate) -> Preview:
    about = Text("Bid exactly the tricks you will take.")
    with suppress(BadRules):  # A lobby may hold more people than its rules can be dealt to.
        if table:
            rules = describe(
                table.settings.rules, max(fewest_players(table.settings.rules), len(table.seats)), translate
            )
            game = (
                Text("{preset}, with house rules", preset=rules.title)
                if rules.has_house_rules
                else rules.title
            )
            about = Text(
                "{game}. {idea} Made: {made}. Missed: {missed}.",
                game=game,
                idea=about,
                made=rules.made,
                missed=rules.missed,
            )
    title = Text("Come and play Elevator").translate(translate)
    return Preview(title, about.translate(translate), f"{origin}/static/invitation.jpg")


def challenge_preview(origin: str, translate: Translate) -> Preview:
    title, about = (
        Text("A challenge at Elevator"),
        Text("The same cards for everybody. Who makes the most of them?"),
    )
    return Preview(title.translate(translate), about.translate(translate), f"{origin}/static/invitation.jpg")
