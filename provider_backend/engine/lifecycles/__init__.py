"""How objects are made, found, changed and removed: the regular way, and the irregular ones that specs ask for."""

from ...loading import load
from ...schema import Spec
from .base import Lifecycle

__all__ = ["Lifecycle", "lifecycle_of"]


def lifecycle_of(spec: type[Spec]) -> type[Lifecycle]:
    """The name `cluster_v2` stands for `ClusterV2Lifecycle` of the module `cluster_v2`."""
    if spec.lifecycle_name is None:
        return Lifecycle
    class_name = "".join(word.capitalize() for word in spec.lifecycle_name.split("_")) + "Lifecycle"
    lifecycle: type[Lifecycle] = getattr(load(f"{__name__}.{spec.lifecycle_name}"), class_name)
    return lifecycle
