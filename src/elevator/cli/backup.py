from pathlib import Path
from typing import Annotated

import typer

from elevator.cli.serve import DatabaseOption


def backup(
    file: Annotated[Path, typer.Argument(help="The copy to write. It must not exist yet.")],
    db: DatabaseOption = None,
) -> None:
    """Copy the database, even while the server runs. Example: elevator backup friday.db"""
    from elevator.store.backup import back_up
    from elevator.store.database import default_url

    back_up(db or default_url(), file)
