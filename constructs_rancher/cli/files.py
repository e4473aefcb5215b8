"""Writes the files of a new app."""

import json
import os
from contextlib import ExitStack
from pathlib import Path


def project_settings(name: str) -> str:
    """The text of a `cdktf.json`."""
    settings = {"language": "python", "app": "python main.py", "projectId": name, "sendCrashReports": False}
    return json.dumps(settings, indent=2) + "\n"


def create(path: Path, text: str, undo: ExitStack, mode: int = 0o666) -> None:
    """Fails on a file that has appeared meanwhile."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
        undo.callback(path.unlink)
        file.write(text.encode())
