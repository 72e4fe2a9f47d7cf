"""A stand-in for `cloudflared`, which logs as it does and proxies on loopback.

It notes its process and port in `tunnel.json`. Like the real one, it prints its link before it has connected.
It is connected while there is a file named `go`, and otherwise tries again for ever.
A file named `fail` ends it, and with one named `outlive` it does not follow its parent out.
A visitor's address is the loopback address that they connect from.
"""

import asyncio
import json
import os
import signal
import sys
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urlsplit

HOST = "four-odd-words-here.trycloudflare.com"
LINK = f"https://{HOST}"
FAILURE = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host'
NO_NETWORK = 'Serve tunnel error error="DialContext error: network is unreachable" connIndex=0'


def log(line):
    print(f"2027-01-31T20:00:00Z {line}", file=sys.stderr, flush=True)


def forwarded(head, visitor):
    """Cloudflare adds the visitor after whatever X-Forwarded-For they sent."""
    first, *lines = head.decode().strip().split("\r\n")
    headers = {name.lower(): value for name, value in (line.split(": ", 1) for line in lines)}
    headers |= {
        "host": HOST,
        "x-forwarded-for": ",".join(filter(None, [headers.get("x-forwarded-for"), visitor])),
        "x-forwarded-proto": "https",
        "cf-connecting-ip": visitor,
        "connection": "upgrade" if "upgrade" in headers else "close",
    }
    return "\r\n".join([first, *(f"{name}: {value}" for name, value in headers.items()), "", ""]).encode()


async def pipe(reader, writer):
    with closing(writer), suppress(ConnectionError):
        while data := await reader.read(65536):
            writer.write(data)


async def relay(reader, writer):
    origin = urlsplit(sys.argv[-1])
    replies, requests = await asyncio.open_connection(origin.hostname, origin.port)
    requests.write(forwarded(await reader.readuntil(b"\r\n\r\n"), writer.get_extra_info("peername")[0]))
    await asyncio.gather(pipe(reader, requests), pipe(replies, writer))


def main():
    assert sys.argv[1:-1] == [
        "tunnel",
        "--no-autoupdate",
        "--config",
        os.devnull,
        "--protocol",
        "http2",
        "--url",
    ]
    for polite in (signal.SIGINT, signal.SIGTERM):  # The real one goes on for 30 seconds.
        signal.signal(polite, signal.SIG_IGN)
    loop = asyncio.new_event_loop()
    server = loop.run_until_complete(asyncio.start_server(relay, "127.0.0.1", 0))
    log(f"ERR Configuration file {os.devnull} was empty")
    log("INF Requesting new quick Tunnel on trycloudflare.com...")
    Path("noted").write_text(json.dumps({"pid": os.getpid(), "port": server.sockets[0].getsockname()[1]}))
    Path("noted").rename("tunnel.json")
    log(f"INF |  {LINK}      |")
    parent, connected = os.getppid(), False
    while os.getppid() == parent or Path("outlive").exists():
        if Path("fail").exists():
            log("INF Tunnel server stopped")
            sys.exit(FAILURE)
        was_connected, connected = connected, Path("go").exists()
        if connected and not was_connected:
            log("INF Registered tunnel connection connIndex=0 event=0 location=ams01 protocol=http2")
            for _ in range(5_000):
                log("INF More than a pipe can hold")
        elif was_connected and not connected:
            log(f"ERR {NO_NETWORK}")
            log("INF Retrying connection in up to 2s connIndex=0 event=0")
        loop.run_until_complete(asyncio.sleep(0.02))


if __name__ == "__main__":
    main()
