"""Checks on amounts of CPU, memory and other resources."""

from collections.abc import Iterator
from typing import Annotated

from ..schema import Block, Check, Problem, Quantity, known, parse_quantity


def not_negative(quantity: str) -> str | None:
    return f"must be 0 or more, got {quantity!r}" if parse_quantity(quantity) < 0 else None


Amount = Annotated[str | None, Quantity, Check(not_negative, tolerated=True)]


def above_limit(block: Block, request: str, limit: str, *, tolerated: bool) -> Iterator[Problem]:
    """Compares two quantities of a block, given by their field names."""
    asked, allowed = known(getattr(block, request)), known(getattr(block, limit))
    if asked and allowed and parse_quantity(asked) > parse_quantity(allowed):
        yield Problem((request,), f"is {asked}, which is more than {limit} ({allowed})", tolerated)
