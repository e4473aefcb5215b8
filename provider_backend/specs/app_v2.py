from typing import Annotated, Any

from ..schema import (
    Added,
    Check,
    Codec,
    Computed,
    Hidden,
    Local,
    ReadOnly,
    Replace,
    Sensitive,
    Steve,
    Sticky,
    Wire,
    WriteOnlyForm,
    Yaml,
)
from . import names
from .metadata import SteveResource

_CHART = "spec.chart.metadata"
_INJECTED = ("clusterId", "clusterName", "systemDefaultRegistry")


def without_injected(values: dict[str, Any], also: tuple[str, ...] = ()) -> dict[str, Any]:
    """A chart's values, less those that describe the cluster. `also` names further keys of `global.cattle`."""
    if not isinstance(shared := values.get("global") or {}, dict):
        return values
    shared = _without(shared, "systemDefaultRegistry")
    if isinstance(cattle := shared.get("cattle") or {}, dict):
        cattle = _without(cattle, *_INJECTED, *also)
        shared = shared | {"cattle": cattle} if cattle else _without(shared, "cattle")
    return values | {"global": shared} if shared else _without(values, "global")


def _without(data: dict[str, Any], *keys: str) -> dict[str, Any]:
    return {key: value for key, value in data.items() if key not in keys}


class _Version(Codec):
    def meaning(self, value: str) -> str:
        return value.removeprefix("v")


def _release_name(name: str) -> str | None:
    return names.dns_subdomain(name) if len(name) <= 53 else f"must be at most 53 characters for Helm, got {len(name)}"


class AppV2Spec(SteveResource):
    """A Helm release, installed from one of the cluster's chart repositories."""

    api = Steve("catalog.cattle.io.app", id="{cluster_id}.{namespace}/{name}")
    lifecycle_name = "app_v2"

    cluster_id: Annotated[str, Local, Replace, Check(names.cluster_id)]
    """The cluster that runs it, such as `local`."""
    namespace: Annotated[str, Wire("metadata.*"), Replace, Check(names.dns_label)]
    """The release's namespace, which is made if it is missing."""
    name: Annotated[str, Wire("metadata.*"), Replace, Check(_release_name)]
    """The release's name."""
    project_id: Annotated[str | None, Local, Hidden] = None
    """The project that the namespace joins, if the install has to make it."""

    repo_name: Annotated[str, Local]
    """The repository that has the chart, such as `rancher-charts`."""
    chart_name: Annotated[str, Wire(f"{_CHART}.name")]
    """The chart."""
    chart_version: Annotated[str | None, Computed, Sticky, _Version(), Wire(f"{_CHART}.version")] = None
    """Its exact version. Unset, the newest at the time of the install."""
    values: Annotated[str | None, Yaml(normalise=without_injected), Local, WriteOnlyForm] = None
    """The chart's settings, as YAML. The cluster's id, name and registry are written into `global`, over any given."""
    system_default_registry: Annotated[str | None, Computed, Local] = None
    """The registry that Rancher's charts pull images from. Unset, Rancher's own at the time of the install."""
    annotations: Annotated[dict[str, str] | None, Computed, Wire(f"{_CHART}.*")] = None
    """Annotations to add to the chart before it is installed."""

    wait: Annotated[bool, Local] = True
    """Whether Helm waits until the workloads are ready."""
    disable_hooks: Annotated[bool, Local] = False
    """Whether Helm skips the chart's hooks."""
    disable_open_api_validation: Annotated[bool, Local] = False
    """Whether Helm skips checking the manifests against the cluster's schemas."""
    skip_schema_validation: Annotated[bool, Local, Added("2.14")] = False
    """Whether Helm skips checking the values against the chart's schema."""
    force_upgrade: Annotated[bool, Local] = False
    """Whether an upgrade replaces objects instead of patching them."""
    cleanup_on_fail: Annotated[bool, Local] = False
    """Whether a failed upgrade deletes the objects that it made."""

    cluster_name: Annotated[str | None, ReadOnly, Local] = None
    """The cluster's name, as the chart is told it."""
    deployment_values: Annotated[str | None, ReadOnly, Sensitive, Local] = None
    """All values that Helm was given, but for `values_wo`, as YAML. Empty while the release is in a failed state."""
