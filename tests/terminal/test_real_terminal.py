import os
import pty
import re
import subprocess

import pytest

from tests.server import ELEVATOR


def played(home, script, *arguments, **settings):
    """All that the game wrote, while each key was typed once its words had been shown."""
    ours, theirs = pty.openpty()
    env = {"HOME": str(home), "TERM": "xterm-256color", "LANG": "C.UTF-8"} | settings
    with subprocess.Popen(
        [ELEVATOR, "play", "--pace", "0", *arguments], stdin=theirs, stdout=theirs, stderr=theirs, env=env
    ) as game:
        shown = b""
        for awaited, typed in script:
            while awaited.encode() not in shown:
                assert b"Traceback" not in shown
                shown += os.read(ours, 65536)
            os.write(ours, typed.encode())
    os.close(ours)
    os.close(theirs)
    return game.returncode, shown


@pytest.mark.parametrize("settings", [{}, {"NO_COLOR": "1"}], ids=str)
def test_play_in_a_real_terminal_respects_no_color_and_keeps_the_game(tmp_path, settings):
    status, shown = played(tmp_path, [("Your bid", "q"), ("Your game is kept", "")], **settings)
    assert status == 0
    assert bool(re.search(rb"\x1b\[[\d;]*[34]8;[25];", shown)) != bool(settings)


@pytest.mark.parametrize(("arguments", "system"), [([], "de_AT.UTF-8"), (["--lang", "DE"], "fr_FR.UTF-8")])
def test_the_language_is_the_one_asked_for_or_else_the_systems(tmp_path, arguments, system):
    script = [("Gast", ""), ("Beenden", "q"), ("Deine Partie bleibt", "")]
    assert played(tmp_path, script, *arguments, LANG=system)[0] == 0


@pytest.mark.parametrize(
    ("arguments", "said"),
    [(["--lang", "xx"], "There is no language"), (["KHDSX", "--lang", "fr"], "pas le lien d’une table")],
)
def test_a_refusal_before_the_screen_opens_is_a_sentence(tmp_path, arguments, said):
    assert played(tmp_path, [(said, "")], *arguments)[0] == 2
