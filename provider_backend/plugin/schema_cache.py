"""Caches the provider's schema beside the bytecode, since building it loads every spec in each Terraform command."""

import hashlib
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

_BACKEND = Path(__file__).resolve().parent.parent
_SOURCES = ("plugin", "schema", "specs", "util")
_ONE_BUILD = threading.Lock()
"""Stacks that are planned side by side ask at once. The build calls `ast.parse`, which is not thread-safe in 3.11."""


def encoded_schema() -> bytes:
    def build() -> bytes:
        from .schemas import provider_schema

        return bytes(provider_schema())

    with _ONE_BUILD:
        return cached(build)


def cached(build: Callable[[], bytes], backend: Path = _BACKEND) -> bytes:
    """Returns the cached schema, or rebuilds it.

    The file starts with a digest of the source and of its own content, so a stale or truncated one is detected.
    """
    sources = sorted(path for package in _SOURCES for path in (backend / package).rglob("*.py"))
    fingerprint = hashlib.sha256(b"\0".join(path.read_bytes() for path in sources)).digest()
    file = backend / "plugin" / "__pycache__" / "schema.bin"
    with suppress(OSError):
        stored = file.read_bytes()
        if stored[:32] == _digest(fingerprint, stored[32:]):
            return stored[32:]
    built = build()
    if not sys.dont_write_bytecode:
        from ..util.atomic_files import replace_files

        with suppress(OSError):  # A read-only installation is only slower.
            replace_files({file: _digest(fingerprint, built) + built})
    return built


def _digest(fingerprint: bytes, content: bytes) -> bytes:
    return hashlib.sha256(fingerprint + content).digest()
