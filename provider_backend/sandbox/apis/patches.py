"""JSON merge patch (RFC 7386) and JSON patch (RFC 6902)."""

from copy import deepcopy
from typing import Any

from ..documents import Doc
from ..errors import ApiError
from ..kinds import Kind

JSON_PATCH = "application/json-patch+json"
MERGE_PATCH = "application/merge-patch+json"
STRATEGIC_PATCH = "application/strategic-merge-patch+json"


def patched(kind: Kind, obj: Doc, content_type: str, patch: Any) -> Doc:
    # The core kinds here hold maps only, on which a strategic patch and a merge patch agree.
    merges = content_type == MERGE_PATCH or (content_type == STRATEGIC_PATCH and not kind.group)
    if not merges and content_type != JSON_PATCH:
        raise ApiError(415, f"a {kind.id} cannot be patched with {content_type or 'no content type'}")
    if not isinstance(patch, dict if merges else list):
        raise ApiError(400, f"the body is not valid {content_type}")
    result: Doc = _merge(deepcopy(obj), patch) if merges else _apply_operations(deepcopy(obj), patch)
    return result


def _merge(target: Any, patch: Any) -> Any:
    if not isinstance(patch, dict):
        return patch
    result = target if isinstance(target, dict) else {}
    for key, value in patch.items():
        if value is None:
            result.pop(key, None)
        else:
            result[key] = _merge(result.get(key), value)
    return result


def _apply_operations(obj: Doc, operations: Any) -> Doc:
    for number, operation in enumerate(operations, start=1):
        try:
            _apply(obj, operation)
        except (AttributeError, LookupError, TypeError, ValueError):
            raise ApiError(422, f"operation {number} of the patch does not apply") from None
    return obj


def _apply(obj: Doc, operation: Doc) -> None:
    verb = operation["op"]
    if verb in ("move", "copy"):
        source, source_key = _resolve(obj, operation["from"])
        value = source.pop(source_key) if verb == "move" else deepcopy(source[source_key])
    elif verb in ("add", "replace", "test"):
        value = operation["value"]
    elif verb != "remove":
        raise ValueError(verb)
    parent, key = _resolve(obj, operation["path"])
    if verb == "test":
        if parent[key] != value:
            raise ValueError(key)
        return
    if verb in ("remove", "replace"):
        del parent[key]
    if verb != "remove" and isinstance(parent, list):
        parent.insert(key, value)
    elif verb != "remove":
        parent[key] = value


def _resolve(obj: Any, pointer: str) -> tuple[Any, Any]:
    """The container that a JSON pointer leads into, and the key or index within it."""
    *steps, last = (step.replace("~1", "/").replace("~0", "~") for step in pointer.split("/")[1:])
    for step in steps:
        obj = obj[int(step) if isinstance(obj, list) else step]
    if isinstance(obj, list):
        return obj, len(obj) if last == "-" else int(last)
    return obj, last
