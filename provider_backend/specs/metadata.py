"""Labels and annotations, for each of the two APIs."""

from typing import Annotated

from ..schema import Computed, ReadOnly, ResourceSpec, Volatile, Wire


class NormanResource(ResourceSpec):
    annotations: Annotated[dict[str, str] | None, Computed] = None
    """Annotations. Those that Rancher or others add are left alone."""
    labels: Annotated[dict[str, str] | None, Computed] = None
    """Labels. Those that Rancher or others add are left alone."""


class SteveResource(ResourceSpec):
    annotations: Annotated[dict[str, str] | None, Computed, Wire("metadata.*")] = None
    """Annotations. Those that Rancher or others add are left alone."""
    labels: Annotated[dict[str, str] | None, Computed, Wire("metadata.*")] = None
    """Labels. Those that Rancher or others add are left alone."""


class VersionedSteveResource(SteveResource):
    resource_version: Annotated[str | None, ReadOnly, Volatile, Wire("metadata.*")] = None
    """The object's version in Kubernetes, which changes with every write."""
