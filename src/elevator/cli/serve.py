import logging
import os
import signal
import sys
import threading
import webbrowser
from contextlib import suppress
from io import StringIO
from typing import Annotated

import typer

from elevator.web.network import Listening

DEFAULT_PORT = 8000
DEFAULT_PACE = 0.9
SLOWEST_PACE = 3600

DatabaseOption = Annotated[
    str | None,
    typer.Option(envvar="ELEVATOR_DB", help="sqlite:///FILE. By default, a file in your data folder."),
]


def _checked_pace(pace: float) -> float:
    if not 0 <= pace <= SLOWEST_PACE:
        raise typer.BadParameter(f"give a number of seconds from 0 to {SLOWEST_PACE}.")
    return pace


def serve(
    host: Annotated[
        str | None,
        typer.Option(
            envvar="ELEVATOR_HOST", help="The address to listen on. By default, this computer only."
        ),
    ] = None,
    port: Annotated[
        int, typer.Option(envvar="ELEVATOR_PORT", min=0, max=65535, help="0 takes any free port.")
    ] = DEFAULT_PORT,
    lan: Annotated[
        bool, typer.Option("--lan", envvar="ELEVATOR_LAN", help="Let phones on your network in.")
    ] = False,
    db: DatabaseOption = None,
    pace: Annotated[
        float,
        typer.Option(
            envvar="ELEVATOR_PACE",
            callback=_checked_pace,
            help="Seconds that a bot waits to move. 0 removes every pause.",
        ),
    ] = DEFAULT_PACE,
    browser: Annotated[
        bool, typer.Option(envvar="ELEVATOR_BROWSER", help="Open the game in a browser, if there is one.")
    ] = True,
) -> None:
    """Run the web game. Example: elevator serve --lan"""
    from elevator.cli.wiring import open_services
    from elevator.web.server import run

    def on_listening(listening: Listening) -> None:
        print(welcome(listening, lan), flush=True)
        if browser and _has_screen():
            threading.Thread(target=webbrowser.open, args=[listening.local_url], daemon=True).start()

    logging.basicConfig(format="%(asctime)s %(message)s")
    # Stops as Ctrl+C does, so that the database is closed and its file is whole by itself.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with open_services(db, pace) as services, suppress(KeyboardInterrupt):
        run(services, host or ("0.0.0.0" if lan else "127.0.0.1"), port, on_listening)


def welcome(listening: Listening, lan: bool) -> str:
    lines = [f"Elevator is at {listening.local_url}"]
    if urls := listening.lan_urls:
        lines += [f"Phones on your network: {' or '.join(urls)}", _qr(urls[0])]
    elif lan:
        lines.append("No network address was found, so phones cannot join yet. Is the Wi-Fi on?")
    else:
        lines.append("Only this computer can reach it. To let phones in, add --lan (make run ARGS=--lan).")
    return "\n".join([*lines, "Press Ctrl+C to stop. Games are kept."])


def _qr(url: str) -> str:
    import segno

    drawn = StringIO()
    # Half blocks keep the code small, but an old console cannot encode them.
    segno.make_qr(url).terminal(
        drawn, compact=(sys.stdout.encoding or "").lower().startswith("utf"), border=2
    )
    return drawn.getvalue()


def _has_screen() -> bool:
    """Without one, `webbrowser` would start a text browser in the server's own terminal."""
    return sys.platform in ("darwin", "win32") or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    )
