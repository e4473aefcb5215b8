from collections.abc import Iterable

from ...schema import Path, Values
from .base import Lifecycle


class ImmutableLifecycle(Lifecycle):
    """Kubernetes refuses to change the data of an immutable secret or config map, or to make it mutable again."""

    @classmethod
    def replacements(cls, prior: Values, planned: Values) -> Iterable[Path]:
        return [(name,) for name in ("data", "immutable") if prior["immutable"] and prior[name] != planned[name]]
