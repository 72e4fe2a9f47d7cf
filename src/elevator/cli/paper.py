"""`elevator card` and `elevator sheet`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from elevator.cli.files import read_file, write_file
from elevator.cli.rule_options import AskedRules, with_house_rules
from elevator.rules.errors import Malformed
from elevator.rules.parsing import read_rules
from elevator.rules.text import Text

if TYPE_CHECKING:
    from elevator.printing.typeset import Printout

Output = Annotated[Path, typer.Option("--output", "-o", help="The PDF to write.")]
PaperOption = Annotated[Literal["a4", "letter"], typer.Option(case_sensitive=False)]
Language = Annotated[str, typer.Option(help="A language’s code, such as en or fr.")]


@with_house_rules
def card(
    output: Output,
    rules: AskedRules,
    paper: PaperOption = "a4",
    lang: Language = "en",
    players: Annotated[int | None, typer.Option(help="2 to 12. By default, it serves 2 to 10.")] = None,
) -> None:
    """Print the folding rules card. Example: elevator card --rules rikiki --lang fr -o card.pdf"""
    from elevator.printing.card import rules_card
    from elevator.wording.languages import read_language

    chosen = read_rules(rules(), players, real_cards=True)
    write_file(output, rules_card(chosen, paper, read_language(lang), players).pdf())


@with_house_rules
def sheet(
    output: Output,
    rules: AskedRules,
    players: Annotated[
        str | None, typer.Option(help="How many, or their names clockwise, with commas.")
    ] = None,
    game: Annotated[Path | None, typer.Option(help="Fill it in from a sheet or a game record.")] = None,
    paper: PaperOption = "a4",
    lang: Language = "en",
) -> None:
    """Print a score sheet. Example: elevator sheet --players 5 -o sheet.pdf"""
    from elevator.printing.score_sheet import score_sheet
    from elevator.scorepad.sheet import blank_sheet, numbered_names
    from elevator.sheets.grids import MAX_BYTES
    from elevator.sheets.reading import read_sheet
    from elevator.wording.languages import read_language, translations

    language, named = read_language(lang), True
    if game and players is None:
        written = read_sheet(read_file(game, MAX_BYTES), rules, translations(language).gettext).sheet
    elif game or players is None:
        raise Malformed(
            "malformed", Text("Give either --players for a blank sheet, or --game for a filled one.")
        )
    else:
        named = not (players.strip().isdecimal() and len(players) < 10)
        names = players.strip(", ").split(",") if named else numbered_names(int(players))
        written = blank_sheet(names, rules())
    _print(score_sheet(written, paper, language, named), output)


def _print(printout: "Printout", output: Path) -> None:
    write_file(output, printout.pdf())
    if printout.lacks_a_font():
        print(
            "elevator: No font on this computer has every character of the names, so some print as boxes. "
            "Install one that has them, such as Noto.",
            file=sys.stderr,
        )
