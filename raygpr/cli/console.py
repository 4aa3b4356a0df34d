"""Results go to standard output; progress and complaints go to standard error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress, TaskID


def _plain(line: str) -> str:
    """A file's name or header must not move the cursor or start a new line."""
    return "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in line)


def say(line: str = "") -> None:
    print(_plain(line), flush=True)


def complain(level: str, line: str) -> None:
    print(_plain(f"{level}: {line}"), file=sys.stderr, flush=True)


@contextmanager
def progress_bars() -> Iterator[Callable[[str, float], None]]:
    """One bar for each stage, on a terminal only."""
    console = Console(stderr=True)
    tasks: dict[str, TaskID] = {}
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bars:

        def update(stage: str, share: float) -> None:
            if stage not in tasks:
                tasks[stage] = bars.add_task(stage, total=1)
            bars.update(tasks[stage], completed=share)

        yield update
