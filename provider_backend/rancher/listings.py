"""Answers many reads of one collection from a single list of it."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import count

from .status import Document

_READS_BEFORE_LISTING = 10
"""A list may be long, so a small stack does without."""
_FRESH_SECONDS = 60


@dataclass
class Listing:
    """Threads share it, and none waits for another: until the list is there, they read singly."""

    _began: float = field(default_factory=time.monotonic)
    _reads: "count[int]" = field(default_factory=count)
    _by_id: dict[str, Document] = field(default_factory=dict)

    @property
    def is_fresh(self) -> bool:
        return time.monotonic() - self._began < _FRESH_SECONDS

    def find(self, id: str, load: Callable[[], Iterable[Document]]) -> Document | None:
        """None proves nothing, since lists lag."""
        if next(self._reads) == _READS_BEFORE_LISTING:
            self._by_id = {item["id"]: item for item in load()}
        return self._by_id.get(id)
