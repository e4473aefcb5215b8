"""Tunes Python's garbage collector for a process that runs one command or one app."""

import gc


def collect_rarely() -> None:
    """Makes collections rare. Nearly all objects are modules and models that stay to the end."""
    # `gc.freeze` would shorten the exit too, but a file that the user's code has left open would never be written.
    gc.set_threshold(100_000)
