import gc
import os
import signal
import sys
import threading
import webbrowser
from contextlib import suppress
from ipaddress import ip_network
from typing import TYPE_CHECKING, Annotated, Any
from urllib.parse import urlsplit

import typer

from elevator.cli.announcements import lan_opened, say, welcome
from elevator.cli.tunnel import Tunnel, tunnel_addresses
from elevator.tables.pace import DEFAULT_PACE

if TYPE_CHECKING:
    from elevator.api.network import Listening

DEFAULT_PORT = 8000
SLOWEST_PACE = 3600
_BROWSER_WAITS = 10

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        envvar="ELEVATOR_DB",
        help="sqlite:///FILE or postgresql://HOST/NAME. By default, a file in your data folder.",
    ),
]


def _checked_pace(pace: float) -> float:
    if not 0 <= pace <= SLOWEST_PACE:
        raise typer.BadParameter(f"give a number of seconds from 0 to {SLOWEST_PACE}.")
    return pace


PaceOption = Annotated[
    float,
    typer.Option(
        envvar="ELEVATOR_PACE",
        callback=_checked_pace,
        help="Seconds that a bot waits to move. 0 removes every pause.",
    ),
]


def _checked_url(url: str | None) -> str | None:
    if url is None:
        return None
    with suppress(ValueError):
        parts = urlsplit(url)
        origin = f"{parts.scheme}://{parts.netloc}".lower()
        plain = parts.hostname and not parts.username and parts.port != 0
        if plain and parts.scheme in ("http", "https") and origin == url.lower().rstrip("/"):
            return origin
    raise typer.BadParameter("give an address with no path, such as https://cards.example.org.")


def _checked_proxies(proxies: list[str] | None) -> list[str] | None:
    try:
        return proxies and [
            str(ip_network(each.strip(), strict=False)) for listed in proxies for each in listed.split(",")
        ]
    except ValueError:
        raise typer.BadParameter(
            "give an IP address or a network, such as 127.0.0.1 or 10.0.0.0/8."
        ) from None


def _hosting(name: str, meaning: str, **settings: Any) -> Any:  # noqa: ANN401
    return typer.Option(envvar=f"ELEVATOR_{name}", help=meaning, **settings)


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
    share: Annotated[
        bool,
        typer.Option("--share", envvar="ELEVATOR_SHARE", help="Get a public link through Cloudflare."),
    ] = False,
    db: DatabaseOption = None,
    pace: PaceOption = DEFAULT_PACE,
    browser: Annotated[
        bool, typer.Option(envvar="ELEVATOR_BROWSER", help="Open the game in a browser, if there is one.")
    ] = True,
    public_url: Annotated[
        str | None, _hosting("PUBLIC_URL", "The address for links and QR codes.", callback=_checked_url)
    ] = None,
    password: Annotated[
        str | None, _hosting("PASSWORD", "Needed to open a table. Invited guests do not need it.")
    ] = None,
    trust_proxy: Annotated[
        list[str] | None,
        _hosting("TRUST_PROXY", "A proxy whose X-Forwarded headers are believed.", callback=_checked_proxies),
    ] = None,
    keep_days: Annotated[
        int | None,
        _hosting("KEEP_DAYS", "Delete games this long after their last change.", min=1, max=36_500),
    ] = None,
    metrics_port: Annotated[
        int | None, _hosting("METRICS_PORT", "Serve Prometheus metrics on this port.", min=1, max=65535)
    ] = None,
    metrics_host: Annotated[str, _hosting("METRICS_HOST", "The address for the metrics.")] = "127.0.0.1",
) -> None:
    """Run the web game. Example: elevator serve --lan"""
    gc.disable()  # Starting makes little garbage, and looking for it takes a fifth of the time.
    from elevator.cli.logs import start_logging
    from elevator.server.startup import listen, run, serve_metrics
    from elevator.server.wiring import running_services
    from elevator.store.database import default_url, only_server_of, open_database

    if share and public_url:
        raise typer.BadParameter("--share makes its own address, so leave out --public-url.")
    tunnel = Tunnel() if share else None
    stop_tunnel = tunnel.stop if tunnel else lambda: None

    def on_listening(listening: "Listening") -> None:
        print(welcome(listening, lan, share), flush=True)
        if tunnel:
            tunnel.start(listening)
        if browser and not public_url and _has_screen():
            threading.Thread(target=_open_browser, args=[listening.local_url, tunnel], daemon=True).start()

    start_logging()
    if metrics_port:
        serve_metrics(metrics_host, metrics_port)
    # SIGTERM stops the server as Ctrl+C does, so that the database is closed and leaves no journal file.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    address, url = host or ("0.0.0.0" if lan else "127.0.0.1"), db or default_url()
    with listen(address, port) as listener, only_server_of(url), suppress(KeyboardInterrupt):
        services = running_services(open_database(url), pace, keep_days)
        proxies = [*(trust_proxy or ()), *(tunnel_addresses(listener.getsockname()[0]) if share else ())]
        try:
            run(
                services,
                listener,
                public_url,
                proxies,
                on_listening,
                password=password,
                on_lan=lambda listening: say(lan_opened(listening)),
                on_exit=stop_tunnel,
            )
        finally:
            stop_tunnel()


def _open_browser(url: str, tunnel: Tunnel | None) -> None:
    if tunnel:  # A lobby that opened before the link came would invite to a local address.
        tunnel.settled.wait(_BROWSER_WAITS)
    webbrowser.open(url)


def _has_screen() -> bool:
    """Without a screen, `webbrowser` would start a text browser in the server's own terminal."""
    return sys.platform in ("darwin", "win32") or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    )
