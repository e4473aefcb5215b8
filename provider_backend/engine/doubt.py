"""The state of a resource whose create ended with no word on whether it took effect.

The plan stands in for the object. It is tainted: the next apply deletes whatever has the create's mark, and then
creates. Terraform hands that delete no private state, so the mark takes the place of the id.
"""

import re
from dataclasses import replace
from typing import Any

from ..schema import UNKNOWN, Field, Shape, Values
from .lifecycles import Lifecycle
from .ownership import Private

IN_DOUBT = (
    "The object may exist all the same, so the state holds it as tainted. "
    "The next apply looks for it, and replaces it if it is there."
)
_ID = re.compile(r"\(in doubt: (\w+)\)")


def stand_in(shape: Shape, planned: Values, mark: str) -> Values:
    return _without_unknowns(shape, planned) | {"id": f"(in doubt: {mark})"}


def is_stand_in(state: Values) -> bool:
    return state["id"] == "" or bool(_ID.fullmatch(state["id"] or ""))


def with_mark(private: Private, state: Values) -> Private:
    return replace(private, doubt=found[1]) if (found := _ID.fullmatch(state["id"] or "")) else private


def look_again(lifecycle: Lifecycle, prior: Values) -> Values:
    """Finding none proves nothing, since a list may lag. Finding twins takes a delete that still knows the mark."""
    lifecycle.may_write = False
    found = lifecycle.marked(prior | {"id": ""})
    if found and all(document == found[0] for document in found):
        return lifecycle.observe(found[0], prior)
    return stand_in(lifecycle.shape, prior, lifecycle.creation.mark)


def _without_unknowns(shape: Shape, values: Values) -> Values:
    return {field.name: _known(field, values[field.name]) for field in shape}


def _known(field: Field, value: Any) -> Any:
    if value is UNKNOWN:
        return None if field.is_object else field.zero
    if field.is_block and isinstance(value, list):
        return [_without_unknowns(field.shape, block) for block in value]
    return value
