"""Writes the offline app into `site/`, in place of what was there."""

import shutil
import sys
from pathlib import Path

from elevator.server.site import site_files


def write(folder: Path, files: dict[str, bytes]) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


if __name__ == "__main__":
    write(Path("site"), site_files())
    print("The offline app is in site/. Put that folder on any static host.", file=sys.stderr)
