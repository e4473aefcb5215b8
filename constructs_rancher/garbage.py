"""Tunes Python's garbage collector for a process that runs one command or one app."""

import atexit
import gc
import io
from contextlib import suppress

_BUFFERED = {io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom}


def collect_rarely(*, flush_open_files: bool = False) -> None:
    """Nearly all objects are modules and models that stay to the end, yet searching them takes a fifth of the time."""
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    if flush_open_files:
        atexit.register(_flush_open_files)  # The later one runs first.


def _flush_open_files() -> None:
    """Writes out the files that were never closed. Otherwise only the last collection does, and `freeze` skips it."""
    for file in [each for each in gc.get_objects() if type(each) in _BUFFERED]:
        with suppress(OSError, ValueError):  # It may be closed.
            file.flush()
