"""Text that is being read, and places in it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from provider_backend.limits import MAX_FILE_BYTES, too_large


class HclError(ValueError):
    """Input that cannot be read or compiled. The message gives the place and the fault."""


@dataclass(frozen=True, eq=False)
class Source:
    name: str
    text: str = field(repr=False)


class Span(NamedTuple):
    source: Source
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    @property
    def line(self) -> int:
        return self.source.text.count("\n", 0, self.start) + 1

    @property
    def column(self) -> int:
        return self.start - self.source.text.rfind("\n", 0, self.start)

    def __str__(self) -> str:
        return f"{self.source.name}:{self.line}:{self.column}"


NOWHERE = Span(Source("", ""), 0, 0)


class HclSyntaxError(HclError):
    def __init__(self, span: Span, fault: str) -> None:
        super().__init__(f"{span}: {fault}.")
        self.span = span
        self.fault = fault


def read_text(path: Path) -> str:
    """The file's text, without a byte order mark and with its own line ends."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise HclError(f"{path} cannot be read: {error.strerror}.") from None
    if len(data) > MAX_FILE_BYTES:
        raise HclError(f"{path} {too_large(MAX_FILE_BYTES)}. Split it.")
    data = data.removeprefix(b"\xef\xbb\xbf")
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        good = data[: error.start].decode()
        span = Span(Source(str(path), good), len(good), len(good))
        raise HclSyntaxError(span, "this is not UTF-8. Save the file in that encoding") from None
