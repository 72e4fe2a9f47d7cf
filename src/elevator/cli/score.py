import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from elevator.cli.files import read_file
from elevator.cli.rule_options import AskedRules, with_house_rules
from elevator.rules.scoring import places

_WARNINGS_SHOWN = 20


@with_house_rules
def score(
    file: Annotated[Path, typer.Argument(help="CSV, TSV, XLSX or JSON. - reads standard input.")],
    rules: AskedRules,
    as_json: Annotated[bool, typer.Option("--json", help="Print the totals as JSON.")] = False,
) -> None:
    """Score a sheet of bids and tricks. Example: elevator score friday.xlsx --rules rikiki"""
    from elevator.sheets.grids import MAX_BYTES
    from elevator.sheets.reading import read_sheet

    reading = read_sheet(read_file(file, MAX_BYTES), rules)
    names, totals = reading.sheet.names, reading.sheet.totals
    warnings = [warning.translate() for warning in reading.warnings]
    for warning in warnings[:_WARNINGS_SHOWN]:
        print(f"elevator: warning: {warning}", file=sys.stderr)
    if len(warnings) > _WARNINGS_SHOWN:
        print(
            f"elevator: {len(warnings) - _WARNINGS_SHOWN} more warnings. --json lists them.", file=sys.stderr
        )
    if as_json:
        by_name = {"totals": totals, "places": places(totals)}
        found = {field: dict(zip(names, values, strict=True)) for field, values in by_name.items()}
        print(json.dumps(found | {"warnings": warnings}))
    else:
        print("place  total  player")
        for place, total, name in sorted(
            zip(places(totals), totals, names, strict=True), key=lambda line: line[0]
        ):
            print(f"{place:>5}  {total:>5}  {name}")
