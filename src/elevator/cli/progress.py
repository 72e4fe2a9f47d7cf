import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def with_progress(steps: Iterable[T], total: int, hidden: bool = False) -> Iterator[T]:
    """Shows a bar on stderr, when that is a terminal."""
    from rich.console import Console
    from rich.progress import Progress

    off = hidden or not sys.stderr.isatty()
    with Progress(
        console=Console(stderr=True), disable=off, transient=True, redirect_stdout=False
    ) as progress:
        yield from progress.track(steps, total, description="Playing")
