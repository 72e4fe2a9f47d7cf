"""Runs the manual's examples, and follows its links."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.server import ELEVATOR

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
_BLOCK = re.compile(r"^```(\w+)(?: title=\"([\w.]+)\")?\n(.*?)^```", re.M | re.S)
_NEVER_ENDS = re.compile(r"elevator (serve|play)")


def examples(page):
    """Python, the files that a page names, and the shell blocks that are all `elevator` commands."""
    for language, name, code in _BLOCK.findall(page.read_text(encoding="utf-8")):
        only_ours = all(line.startswith("elevator ") for line in code.splitlines())
        if name or language == "python" or (language == "sh" and only_ours and not _NEVER_ENDS.search(code)):
            yield language, name, code


@pytest.mark.parametrize("page", [page for page in PAGES if any(examples(page))], ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path):
    env = os.environ | {"PATH": f"{ELEVATOR.parent}{os.pathsep}{os.environ['PATH']}"}
    for language, name, code in examples(page):
        if name:
            (tmp_path / name).write_text(code, encoding="utf-8")
            continue
        command = [sys.executable, "-c", code] if language == "python" else ["sh", "-ec", code]
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
        assert done.returncode == 0, code + done.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_pictures_and_named_tests_exist(page):
    text = page.read_text(encoding="utf-8")
    for target, anchor in re.findall(r'(?:\]\(|src=")([\w./-]*)(?:#([\w-]+))?[)"]', text):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings], (
                anchor
            )
    tests = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("tests/**/test_*.py"))
    for words in re.findall(r"`-k (\w+)`", text):
        assert re.search(rf"def test_\w*{words}", tests), words
