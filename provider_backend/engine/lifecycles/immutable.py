from collections.abc import Iterable

from ...schema import Path, Values
from .base import Lifecycle


class ImmutableLifecycle(Lifecycle):
    """Kubernetes refuses to change the data of an immutable secret or config map, or to make it mutable again."""

    @classmethod
    def replacements(cls, prior: Values, planned: Values) -> Iterable[Path]:
        was_plain, is_plain = prior.get("data_wo_version") is None, planned["data"] is not None
        if was_plain == is_plain or "data_wo_version" not in prior:
            names = ["data" if was_plain else "data_wo_version", "immutable"]
        else:  # The data is taken to be the same in its other form. If it is not, Kubernetes refuses the update.
            names = ["immutable"]
        return [(name,) for name in names if prior["immutable"] and prior[name] != planned[name]]
