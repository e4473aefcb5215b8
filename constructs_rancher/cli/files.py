"""Writes the files of a new app."""

import errno
import json
import os
from collections.abc import Mapping
from pathlib import Path

from provider_backend.files import ORDINARY, PRIVATE, Swap


def project_settings(name: str) -> str:
    """The text of a `cdktf.json`."""
    settings = {"language": "python", "app": "python main.py", "projectId": name, "sendCrashReports": False}
    return json.dumps(settings, indent=2) + "\n"


def create(texts: Mapping[Path, str], private: Path | None = None) -> None:
    """All or none. Fails on a file that has appeared meanwhile."""
    with Swap() as swap:
        for path, text in texts.items():
            if os.path.lexists(path):
                raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(path))
            swap.prepare(path, text, PRIVATE if path == private else ORDINARY)
        swap.commit()
