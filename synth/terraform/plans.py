"""Reads the output of `terraform show -json` for a saved plan."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from provider_backend.schema import AttributePath, Values
from provider_backend.schema.values import format_path

Hide = Callable[[Any], Any]
"""Wraps a sensitive value in something that compares like it, but does not print it."""

UNKNOWN = "(known after apply)"

Action = Literal["create", "update", "replace", "delete", "forget", "import", "move"]


@dataclass(frozen=True)
class Change:
    address: str
    action: Action
    attributes: dict[str, tuple[Any, Any]]
    """For an update or a replacement: the values before and after, by paths such as `labels.team`."""
    stack: str


def changes_in(shown: Values, stack: str, hide: Hide, section: str = "resource_changes") -> Iterator[Change]:
    """Yields what the plan would change. The section `resource_drift` has what changed outside Terraform."""
    for resource in shown.get(section, ()):
        if resource["mode"] == "managed" and (action := _action(resource)):
            change = resource["change"]
            before = _masked(change["before"], change.get("before_sensitive"), None, hide)
            after = _masked(change["after"], change.get("after_sensitive"), change.get("after_unknown"), hide)
            attributes = dict(_differences(before, after, ())) if before and after else {}
            yield Change(resource["address"], action, attributes, stack)


def _action(resource: Values) -> Action | None:
    actions: list[Any] = resource["change"]["actions"]
    if actions != ["no-op"]:
        return "replace" if len(actions) > 1 else actions[0]
    return "import" if "importing" in resource["change"] else "move" if "previous_address" in resource else None


def _masked(value: Any, sensitive: Any, unknown: Any, hide: Hide) -> Any:
    """Hides the sensitive and unknown parts of a value. Terraform lists each in a tree of the same shape."""
    if unknown is True:
        return UNKNOWN
    if sensitive is True:
        return hide(value)
    if isinstance(value, dict):
        keys = [*value, *(unknown or ())]
        return {key: _masked(value.get(key), _at(sensitive, key), _at(unknown, key), hide) for key in keys}
    if isinstance(value, list):
        return [_masked(item, _at(sensitive, index), _at(unknown, index), hide) for index, item in enumerate(value)]
    return value


def _at(tree: Any, step: Any) -> Any:
    if isinstance(tree, list):
        return tree[step] if step in range(len(tree)) else None
    return (tree or {}).get(step)


def _differences(before: Any, after: Any, path: AttributePath) -> Iterator[tuple[str, tuple[Any, Any]]]:
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from _differences(before.get(key), after.get(key), (*path, key))
    elif isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        for index, (old, new) in enumerate(zip(before, after, strict=True)):
            yield from _differences(old, new, (*path, index))
    elif before != after:
        yield format_path(path), (before, after)
