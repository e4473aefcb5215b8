"""What the commands show on a terminal."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_JOINERS = "\u200c\u200d"
"""They have no glyph, but are part of the spelling in Persian and in Indic scripts."""


@contextmanager
def progress(title: str) -> Iterator[Callable[[str, int, int], None]]:
    """A bar on standard error, if that is a terminal. It pulses until it is given a title, a count and a total."""
    if not sys.stderr.isatty():
        yield lambda *_: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    columns = BarColumn(), TimeElapsedColumn(), TextColumn("{task.description}", markup=False)
    console = Console(file=sys.stderr, markup=False, soft_wrap=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(printable(title), total=None)
        yield lambda title, done, total: bar.update(task, description=printable(title), completed=done, total=total)


def wait_for_signal(stopped: threading.Event) -> None:
    """Waits until a signal handler has set the event.

    It polls, because Python handles a signal that arrives just as a wait begins only when that wait has ended.
    """
    while not stopped.is_set():
        time.sleep(0.1)


def warn(text: str) -> None:
    print(f"Warning: {text}", file=sys.stderr)


def printable(text: str) -> str:
    """Replaces control characters, so that text from Rancher cannot send escape sequences to the terminal."""
    return "".join(char if char.isprintable() or char in _JOINERS else " " for char in text)
