"""What a Norman PUT carries. It has no locking, so whatever it repeats can undo another writer's change."""

from collections.abc import Iterator

from ..rancher.metadata import MAPS
from ..rancher.status import Document
from ..schema import Norman, Shape


def put_body(api: Norman, shape: Shape, live: Document, wanted: Document, *, with_maps: bool) -> Document:
    """The changes, and the arguments, which Rancher's checks read. Norman merges that into the rest."""
    needed = {"type", "kind", *api.always_sent, *api.rebuilds}
    arguments = set(wanted if api.always_sent else _argument_keys(shape))
    return {
        key: value
        for key, value in wanted.items()
        if key in needed or ((with_maps or key not in MAPS) and (key in arguments or value != live.get(key)))
    }


def _argument_keys(shape: Shape) -> Iterator[str]:
    for field in shape:
        for path in () if field.is_output else field.wire:
            yield from path[:1] or _argument_keys(field.shape)
