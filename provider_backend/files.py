"""Changes several files as one: an error, Ctrl-C or a kill leaves all the old ones or all the new ones."""

import os
import shlex
import signal
import stat
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Self

PRIVATE, ORDINARY, EXECUTABLE = 0o600, 0o666, 0o777
"""Modes for a new file, less the umask. A file that exists keeps its own."""

Content = str | bytes | None
"""None deletes the file."""

_INTERRUPTS = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}


def replace_files(contents: Mapping[Path, Content], mode: int = ORDINARY) -> None:
    with Swap() as swap:
        for path, content in contents.items():
            swap.prepare(path, content, mode)
        swap.commit()


@contextmanager
def written_in_place(path: Path, mode: int) -> Iterator[None]:
    """For a file that someone else's code overwrites. Unless the block ends well, the old one comes back."""
    with Swap() as swap, swap.restoring(path):
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode)
        yield


class Swap(ExitStack):
    """Writes drafts of the new files and copies of the old, so that only renames are left to do or to undo."""

    def __init__(self) -> None:
        super().__init__()
        self._steps: list[tuple[Path, Path | None, Path | None]] = []

    def prepare(self, path: Path, content: Content, mode: int = ORDINARY, drafts: Path | None = None) -> None:
        """`drafts` is a folder for them, if the file's own must never hold anything else."""
        old, new = _read(path), content.encode(errors="surrogateescape") if isinstance(content, str) else content
        if old != new or (mode == EXECUTABLE and not os.access(path, os.X_OK)):
            self._steps.append((path, self._draft(path, old, mode, drafts), self._draft(path, new, mode, drafts)))

    def commit(self) -> None:
        if not self._steps:
            return
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, _INTERRUPTS)
        try:
            with self._heir.putting({path: new for path, _, new in self._steps}), ExitStack() as undo:
                for path, old, new in self._steps:
                    _put(new, path)
                    undo.callback(_put, old, path)
                undo.pop_all()
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)

    @contextmanager
    def restoring(self, path: Path) -> Iterator[None]:
        old = self._draft(path, _read(path), PRIVATE)
        with self._heir.putting({path: old}), ExitStack() as undo:
            undo.callback(_put, old, path)
            yield
            undo.pop_all()

    @cached_property
    def _heir(self) -> "_Heir":
        return self.enter_context(_Heir())

    def _draft(self, path: Path, content: bytes | None, mode: int, folder: Path | None = None) -> Path | None:
        if content is None:
            return None
        draft = (folder or path.parent) / f".rancher-cdk-{os.urandom(16).hex()}"  # Terraform reads no hidden file.
        self._heir.discard(draft)
        try:
            with suppress(FileExistsError):  # If it is a file, opening the draft says so more clearly.
                path.parent.mkdir(parents=True)
            kept = stat.S_IMODE(path.stat().st_mode) | (mode & stat.S_IXUSR) if path.exists() else None
            first = mode if kept is None else PRIVATE
            with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, first)) as file:
                self.callback(draft.unlink, missing_ok=True)
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if kept is not None:
                draft.chmod(kept)
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(path)) from None
        return draft


class _Heir:
    """A shell that does what is left to do if this process is killed, which it learns from the end of its input.

    No system call renames two files at once. The shell has a session of its own, so a kill of our group spares it.
    """

    def __enter__(self) -> Self:
        self._shell = subprocess.Popen(["/bin/sh"], stdin=subprocess.PIPE, start_new_session=True)
        self._tell("""finish() { :; }; trap 'finish; rm -f "$@"' EXIT""")
        return self

    def __exit__(self, *_: object) -> None:
        self._shell.communicate(b"trap - EXIT\n")

    def discard(self, draft: Path) -> None:
        self._tell(f'set -- "$@" {_quoted(draft)}')

    @contextmanager
    def putting(self, drafts: Mapping[Path, Path | None]) -> Iterator[None]:
        commands = (
            f"[ -e {_quoted(draft)} ] && mv -f {_quoted(draft)} {_quoted(path)}" if draft else f"rm -f {_quoted(path)}"
            for path, draft in drafts.items()
        )
        self._tell(f"finish() {{ {'; '.join(commands)}; }}")
        try:
            yield
        finally:
            self._tell("finish() { :; }")

    def _tell(self, command: str) -> None:
        assert self._shell.stdin
        self._shell.stdin.write(os.fsencode(f"{{ {command}; }}\n"))  # In braces, a cut-off command does nothing.
        self._shell.stdin.flush()


def _quoted(path: Path) -> str:
    return shlex.quote(str(path.absolute()))


def _read(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None


def _put(draft: Path | None, path: Path) -> None:
    if draft:
        draft.replace(path)
    else:
        path.unlink(missing_ok=True)
