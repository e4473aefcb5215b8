"""Changes several files as one."""

import os
import shutil
import signal
import uuid
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

_INTERRUPTS = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}


def write_private(path: Path, content: bytes) -> None:
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


class Swap(ExitStack):
    """Writes drafts of the new files and copies of the old, so that only renames are left to do or to undo.

    A text of None deletes the file.
    """

    def __init__(self) -> None:
        super().__init__()
        self._steps: list[tuple[Path, Path | None, Path | None]] = []

    def prepare(self, texts: Mapping[Path, str | None]) -> None:
        for path, text in texts.items():
            old = path.read_bytes() if path.exists() else None
            new = None if text is None else text.encode(errors="surrogateescape")
            self._steps.append((path, self._draft(path, old), self._draft(path, new)))

    def commit(self) -> None:
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, _INTERRUPTS)
        try:
            with ExitStack() as undo:
                for path, old, new in self._steps:
                    _put(new, path)
                    undo.callback(_put, old, path)
                undo.pop_all()
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)

    def _draft(self, path: Path, content: bytes | None) -> Path | None:
        if content is None:
            return None
        draft = path.with_name(f".rancher-cdk-{uuid.uuid4().hex}")  # Terraform reads no hidden file.
        self.callback(draft.unlink, missing_ok=True)
        try:
            if path.exists():
                write_private(draft, content)
                shutil.copymode(path, draft)
            else:
                draft.write_bytes(content)
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(path)) from None
        return draft


def _put(draft: Path | None, path: Path) -> None:
    if draft:
        draft.replace(path)
    else:
        path.unlink(missing_ok=True)
