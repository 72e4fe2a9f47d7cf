import os
import pty
import re
import subprocess

import pytest

from tests.server import ELEVATOR


@pytest.mark.parametrize("no_color", [False, True])
def test_play_in_a_real_terminal_respects_no_color_and_keeps_the_game(tmp_path, no_color):
    ours, theirs = pty.openpty()
    env = {"HOME": str(tmp_path), "TERM": "xterm-256color", "LANG": "C.UTF-8"} | (
        {"NO_COLOR": "1"} if no_color else {}
    )
    with subprocess.Popen(
        [ELEVATOR, "play", "--pace", "0"], stdin=theirs, stdout=theirs, stderr=theirs, env=env
    ) as game:
        shown = b""
        for awaited, typed in [(b"Your bid", b"q"), (b"Your game is kept", b"")]:
            while awaited not in shown:
                assert b"Traceback" not in shown
                shown += os.read(ours, 65536)
            os.write(ours, typed)
    os.close(ours)
    os.close(theirs)
    assert game.returncode == 0
    assert bool(re.search(rb"\x1b\[[\d;]*[34]8;[25];", shown)) != no_color
