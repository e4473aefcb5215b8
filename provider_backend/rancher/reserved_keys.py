"""Norman ignores, without a word, changes to labels and annotations under `cattle.io/`. Kubernetes takes them."""

from .client import Client
from .errors import Forbidden
from .status import Document


def write_reserved_keys(client: Client, path: str, live: Document, wanted: Document) -> None:
    """`live` and `wanted` are in Norman's form, and `path` is the same object's in the Kubernetes API."""
    metadata = {
        name: changes
        for name in ("labels", "annotations")
        if name in wanted and (changes := _reserved_changes(live.get(name) or {}, wanted.get(name) or {}))
    }
    if not metadata:
        return
    try:
        client.merge_patch(path, {"metadata": metadata})
    except Forbidden as error:
        keys = ", ".join(key for changes in metadata.values() for key in changes)
        reason = f"{keys} can be changed only through the Kubernetes API, which this user may not write to"
        raise Forbidden(error.status, error.code, reason) from None


def _reserved_changes(live: dict[str, str], wanted: dict[str, str]) -> dict[str, str | None]:
    return {key: wanted.get(key) for key in live | wanted if "cattle.io/" in key and live.get(key) != wanted.get(key)}
