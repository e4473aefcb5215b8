"""Tunes Python's garbage collector for a process that runs one command or one app."""

import atexit
import gc


def collect_rarely() -> None:
    """Nearly all objects are modules and models that stay to the end, yet searching them takes a fifth of the time."""
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
