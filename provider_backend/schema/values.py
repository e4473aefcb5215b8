"""Plain values, as Terraform and Rancher exchange them, and placeholders for values that are not known yet."""

import re
import struct
from typing import Any, Final, TypeVar

from ..util.data import leaves

T = TypeVar("T")

Values = dict[str, Any]
"""A block in Terraform's form: every field is present, and a nested block is a list."""

AttributePath = tuple[str | int, ...]


class _Unknown:
    """The type of `UNKNOWN`. It is not an enum, which pydantic would replace with its value."""

    def __repr__(self) -> str:
        return "UNKNOWN"

    def __reduce__(self) -> str:
        return "UNKNOWN"  # So that a copy is the same object.


UNKNOWN: Final = _Unknown()

# `$${` and `%%{` are Terraform's escapes for the plain text. The last form is a number token in an f-string.
_TOKEN_TEXT = re.compile(r"(?<!\$)\$\{|(?<!%)%\{|[$#&]\{TfToken\[|-8\.1\d*e\+298")
_TOKEN_NUMBER_PREFIXES = (b"\xfd\xff", b"\xfb\xff")


class UnknownValue(Exception):
    """A check needs a value that will only be known later."""


def is_token(value: object) -> bool:
    """Whether Terraform supplies this value later. Asking cdktf would cost a call to Node for each value."""
    if isinstance(value, str):
        is_candidate = "${" in value or "%{" in value or "{TfToken[" in value or "e+298" in value
        return is_candidate and _TOKEN_TEXT.search(value) is not None
    if isinstance(value, float):
        return struct.pack(">d", value).startswith(_TOKEN_NUMBER_PREFIXES)
    if isinstance(value, list):
        return len(value) == 1 and _stands_for_list(*value)
    if isinstance(value, dict):
        return len(value) == 1 and str(next(iter(value))).startswith("&{TfToken[")
    # A model is slow to say that it lacks an attribute.
    return value is UNKNOWN or (not hasattr(value, "__pydantic_fields_set__") and hasattr(value, "__jsii_ref__"))


def _stands_for_list(item: object) -> bool:
    return item.startswith("#{TfToken[") if isinstance(item, str) else isinstance(item, float) and is_token(item)


def require_known(value: T) -> T:
    """Returns the value for a check to read. For a token it raises `UnknownValue`, which skips the check."""
    if is_token(value):
        raise UnknownValue
    return value


def has_unknown(value: object) -> bool:
    return any(leaf is UNKNOWN for leaf in leaves(value))


def format_path(path: AttributePath) -> str:
    """Formats a path as `machine_pools[1].labels["example.test/key"]`."""
    steps = (
        f"[{s}]" if isinstance(s, int) else f".{s}" if s.replace("-", "_").isidentifier() else f'["{s}"]' for s in path
    )
    return "".join(steps).removeprefix(".")
