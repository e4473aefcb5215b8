"""The state of a resource whose create ended with no word on whether it took effect.

Terraform keeps private state, and with it the create's mark, only beside a state. So the plan stands in for the object,
with no id. It is tainted: the next apply deletes whatever has the mark, and then creates.
"""

from typing import Any

from ..schema import UNKNOWN, Field, Shape, Values
from .lifecycles import Lifecycle
from .ownership import Private

IN_DOUBT = (
    "The object may exist all the same, so the state holds it as tainted. "
    "The next apply looks for it, and replaces it if it is there."
)


def stand_in(shape: Shape, planned: Values) -> Values:
    return _without_unknowns(shape, planned) | {"id": ""}


def is_stand_in(state: Values, private: Private) -> bool:
    return bool(private.doubt) and not state["id"]


def look_again(lifecycle: Lifecycle, prior: Values) -> Values:
    """One look proves nothing, since a list may lag. So the stand-in stays until a delete has looked longer."""
    lifecycle.may_write = False
    found = lifecycle.marked(prior)
    return lifecycle.observe(found[0], prior) if found else prior | {"id": ""}


def _without_unknowns(shape: Shape, values: Values) -> Values:
    return {field.name: _known(field, values[field.name]) for field in shape}


def _known(field: Field, value: Any) -> Any:
    if value is UNKNOWN:
        return None if field.is_object else field.zero
    if field.is_block and isinstance(value, list):
        return [_without_unknowns(field.shape, block) for block in value]
    return value
