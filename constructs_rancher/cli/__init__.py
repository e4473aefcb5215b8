"""The `rancher-cdk` command. Each subcommand is one module, loaded when it is asked for."""

import os
import signal
import sys

from ..garbage import collect_rarely

_BY_SIGNAL = 128
"""Shells report a program that a signal ended as this plus the signal's number."""


def main() -> None:
    collect_rarely()
    try:
        _run(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(_BY_SIGNAL + signal.SIGINT)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes once more as it exits.
        sys.exit(_BY_SIGNAL + signal.SIGPIPE)
    except OSError as error:
        sys.exit(f"Error: {error.filename}: {error.strerror}." if error.filename else f"Error: {error}")


def _run(arguments: list[str]) -> None:
    from .commands import app_for  # Late, so that Ctrl-C during the imports is caught too.

    if os.environ.get("FORCE_COLOR") in ("0", "false"):  # That turns cdktf's colours off, but would turn rich's on.
        del os.environ["FORCE_COLOR"]
        os.environ["NO_COLOR"] = "1"
    try:
        app_for(arguments)(arguments)
    finally:
        if sys.stdout:
            sys.stdout.flush()
