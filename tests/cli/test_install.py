"""Installed far from the checkout, with no Node on the path, `elevator serve` serves the whole game."""

import shutil
import subprocess
import sys
from pathlib import Path

from uv import find_uv_bin

from tests.server import FreshServer, play_until

ROOT = Path(__file__).parents[2]
STATIC = ROOT / "src/elevator/server/static"


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def wheel_in(folder):
    """Built by way of the sdist, from the files that a clone would have, with their uncommitted changes."""
    repository = folder / "repository"
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (repository / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, repository / name)
    run(find_uv_bin(), "build", "--quiet", "--python", sys.executable, "--out-dir", folder, cwd=repository)
    (wheel,) = folder.glob("*.whl")
    assert wheel.stat().st_size < 30_000_000
    return wheel


def test_an_installed_elevator_serves_the_game(tmp_path, monkeypatch):
    tools = tmp_path / "path"
    tools.mkdir()
    for tool in ("git", "basename", "sed", "uname"):  # Git's own scripts need the others.
        (tools / tool).symlink_to(shutil.which(tool))
    monkeypatch.setenv("PATH", str(tools))
    uv, python = find_uv_bin(), tmp_path / "venv/bin/python"
    run(uv, "venv", "--quiet", "--python", sys.executable, "venv", cwd=tmp_path)
    run(
        uv,
        "pip",
        "install",
        "--quiet",
        "--python",
        python,
        "-c",
        ROOT / "constraints.txt",
        wheel_in(tmp_path),
        cwd=tmp_path,
    )
    with FreshServer(tmp_path, command=python.with_name("elevator")) as server:
        (ada,) = server.table("Ada", rules={"top": 2}, bots=2, start=True)
        assert play_until([ada])["round"] == 3
        assert "contre des robots" in server.http.get("/", headers={"Accept-Language": "fr"}).text
        assert server.http.get(f"/t/{ada.code}").status_code == 200
        assert "pyodide.asm.wasm" in server.http.get("/app/sw.js").text
        for file in filter(Path.is_file, STATIC.rglob("*")):
            assert server.http.get(f"/static/{file.relative_to(STATIC)}").content == file.read_bytes()
