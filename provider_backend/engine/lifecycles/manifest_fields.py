"""Which part of a live Kubernetes object a manifest speaks of."""

import json
from typing import Any

from ...rancher.status import Document

Fields = list[dict[str, Any]]
"""What each manager holds at one place, in Kubernetes' notation. Together they show how that place is merged."""


def managed_part(manifest: Document, live: Document) -> Document:
    """The live values of the fields that the manifest sets. The status is the cluster's, whatever the manifest says."""
    fields = [entry.get("fieldsV1") or {} for entry in live["metadata"].get("managedFields") or ()]
    return _entries({key: value for key, value in manifest.items() if key != "status"}, live, fields)


def holds(live: Any, wanted: Any) -> bool:
    """Whether applying `wanted` would change nothing. Where that takes the cluster's schema to tell, it says no."""
    if isinstance(live, dict) and isinstance(wanted, dict):
        return all(holds(live.get(key), value) for key, value in wanted.items())
    if isinstance(live, list) and isinstance(wanted, list) and all(map(_is_named, wanted)):
        return len(live) == len(wanted) and all(map(holds, live, wanted))
    return json.dumps(live, sort_keys=True) == json.dumps(wanted, sort_keys=True)


def _is_named(item: Any) -> bool:
    return isinstance(item, dict) and "name" in item


def _part(wanted: Any, live: Any, fields: Fields) -> Any:
    is_atomic = bool(fields) and not any(fields)
    if isinstance(wanted, dict) and isinstance(live, dict) and not (is_atomic and wanted):
        return _entries(wanted, live, fields)
    if isinstance(wanted, list) and isinstance(live, list) and any(fields):
        return _items(wanted, live, fields)
    return live


def _entries(wanted: Document, live: Document, fields: Fields) -> Document:
    return {key: _part(value, live[key], _within(fields, f"f:{key}")) for key, value in wanted.items() if key in live}


def _items(wanted: list[Any], live: list[Any], fields: Fields) -> list[Any]:
    """Of a list that several managers may add to: a set, or items with keys."""
    keys = {step: json.loads(step[2:]) for held in fields for step in held if step.startswith("k:")}
    if not keys:
        return [item for item in wanted if item in live]
    key_names = {name for key in keys.values() for name in key}
    found = []
    for item in wanted:
        # The cluster fills in a key that is left out, such as a port's protocol.
        given = {name: value for name, value in item.items() if name in key_names}
        if twin := next((other for other in live if holds(other, given)), None):
            steps = [step for step, key in keys.items() if holds(twin, key)]
            found.append(_entries(item, twin, [inner for step in steps for inner in _within(fields, step)]))
    return found


def _within(fields: Fields, step: str) -> Fields:
    return [held[step] for held in fields if step in held]
