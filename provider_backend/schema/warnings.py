"""Warnings about values that Rancher accepts, but that do not do what their author meant.

Unlike a `warn_only` problem, these are only warnings in Python too.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from .codecs import Structured
from .model import Model
from .problems import Problem
from .shape import Field, Shape
from .values import Values, is_token


@dataclass(frozen=True)
class Warn:
    """A field marker. `messages` gets the known value and its block, and yields the texts to follow the path."""

    messages: Callable[[Any, Values], Iterable[str]]


def find_warnings(shape: Shape, given: Model | Values) -> Iterator[Problem]:
    """The warnings for a model, or for a block in Terraform's form."""
    if not _with_warnings(shape):
        return
    block = {field.name: getattr(given, field.python_name) for field in shape} if isinstance(given, Model) else given
    for field in _with_warnings(shape):
        if not (value := block.get(field.name)) or is_token(value):
            continue
        # A value of the wrong type gets an error from the field's own check.
        if (warn := field.marker(Warn)) and (isinstance(value, field.type) or isinstance(field.codec, Structured)):
            yield from (Problem((field.name,), message, warn_only=True) for message in warn.messages(value, block))
        elif field.is_block:
            for index, inner in enumerate(value if isinstance(value, list) else [value]):
                path = (field.name,) if field.is_single else (field.name, index)
                if isinstance(inner, Model | dict):
                    yield from (problem.under(*path) for problem in find_warnings(field.shape, inner))


@cache
def _with_warnings(shape: Shape) -> list[Field]:
    return [field for field in shape if field.marker(Warn) or (field.is_block and _with_warnings(field.shape))]
