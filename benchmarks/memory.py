"""The memory of a server and its workers, once `expert` bots have played a game on it. Linux only."""

import re
import subprocess
import sys
import tempfile
import time
from itertools import count
from pathlib import Path

import httpx

ELEVATOR = Path(sys.executable).with_name("elevator")


def megabytes(pid: int) -> float:
    """Resident, with every child's. Pages that they share are counted in each."""
    process = Path(f"/proc/{pid}")
    own = int(re.findall(r"VmRSS:\s*(\d+)", (process / "status").read_text())[0]) / 1024
    children = (child for task in process.glob("task/*/children") for child in task.read_text().split())
    return own + sum(megabytes(int(child)) for child in children)


def play(http: httpx.Client) -> None:
    """One person among three experts, who asks for a hint before each move and takes it."""
    seat, ids = http.post("/api/tables", json={"name": "Host", "rules": "quick"}).json(), count()
    path = f"/api/tables/{seat['code']}"
    http.headers["Authorization"] = f"Bearer {seat['token']}"

    def send(**command: object) -> None:
        http.post(f"{path}/commands", json={"id": next(ids), **command}).raise_for_status()

    for _ in range(3):
        send(type="add_bot", level="expert")
    send(type="start")
    while (view := http.get(path).json())["phase"] != "finished":
        hint = http.post(f"{path}/hints", json={"turn": view["turn"]})
        if not hint.is_success:
            time.sleep(0.1)
        elif view["phase"] == "bidding":
            send(type="bid", turn=view["turn"], bid=hint.json()["best"])
        else:
            send(type="play", turn=view["turn"], card=hint.json()["best"])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        options = ["--no-browser", "--port", "0", "--pace", "0", "--db", f"sqlite:///{folder}/elevator.db"]
        with subprocess.Popen([ELEVATOR, "serve", *options], stdout=subprocess.PIPE, text=True) as server:
            try:
                url = next(iter(server.stdout or ())).split()[-1]
                with httpx.Client(base_url=url, trust_env=False, timeout=30) as client:
                    client.get("/healthz")
                    idle = megabytes(server.pid)
                    play(client)
                print(f"{idle:.0f} MB idle, {megabytes(server.pid):.0f} MB with bots warm")
            finally:
                server.terminate()
