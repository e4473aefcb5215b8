"""The plain Kubernetes API of each cluster: native bodies, with none of Norman's defaults or checks."""

from ..documents import Doc, branch, dig
from ..errors import ApiError
from ..kinds import CLUSTER, KINDS, Kind
from ..world import World
from .http import Call, Reply
from .patches import patched


def answer(world: World, call: Call, segments: list[str]) -> Reply:
    if segments == ["version"]:
        return Reply(200, dig(world.local.get(CLUSTER, world.cluster), "status", "version"))
    kind, namespace, name = _locate(world, segments)
    match call.method, name:
        case "GET", "":
            items = [obj for obj in world.all(kind, namespace) if _is_selected(obj, call)]
            listing = {"apiVersion": kind.api_version, "kind": f"{kind.name}List", "items": items}
            return Reply(200, listing | {"metadata": {"resourceVersion": str(world.revision())}})
        case "POST", "":
            return Reply(201, world.create(kind, addressed(call.document() | {"status": None}, namespace)))
        case "GET", _:
            return Reply(200, world.get(kind, name, namespace))
        case "PUT", _ if name:
            old = world.get(kind, name, namespace)
            return Reply(200, world.update(kind, addressed(call.document(), namespace), old))
        case "PATCH", _ if name:
            old = world.get(kind, name, namespace)
            return Reply(200, world.update(kind, patched(kind, old, call.content_type, call.json), old))
        case "DELETE", _ if name:
            held = world.delete(kind, world.get(kind, name, namespace))
            return Reply(200, held or {"apiVersion": "v1", "kind": "Status", "metadata": {}, "status": "Success"})
    raise ApiError(405, f"{call.method} is not allowed here", "MethodNotAllowed")


def addressed(body: Doc, namespace: str) -> Doc:
    """The body, with the URL's namespace if it names none."""
    if namespace and not dig(body, "metadata", "namespace"):
        branch(body, "metadata")["namespace"] = namespace
    return body


def error_body(error: ApiError) -> Doc:
    status = {"apiVersion": "v1", "kind": "Status", "metadata": {}, "status": "Failure"}
    return status | {"message": error.message, "reason": error.code, "code": error.status}


def _locate(world: World, segments: list[str]) -> tuple[Kind, str, str]:
    start = 2 if segments[0] == "api" else 3
    api_version, path, namespace = "/".join(segments[1:start]), segments[start:], ""
    if path[:1] == ["namespaces"] and len(path) > 2:
        namespace, path = path[1], path[2:]
    for kind in filter(world.has, KINDS.values()):
        named = (kind.api_version, [kind.plural]) == (api_version, path[:1]) and len(path) <= 2
        if named and (kind.namespaced or not namespace):
            return kind, namespace, "".join(path[1:])
    raise ApiError(404, "the cluster has no such resource")


def _is_selected(obj: Doc, call: Call) -> bool:
    """Understands the `key` and `key=value` terms of a label selector."""
    held = dig(obj, "metadata", "labels") or {}
    terms = (term.partition("=") for term in call.query.get("labelSelector", "").split(",") if term)
    return all(held.get(key) == value.lstrip("=") if equals else key in held for key, equals, value in terms)
