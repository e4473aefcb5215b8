from collections.abc import Iterable, Iterator
from typing import Any

from ....rancher import paths
from ....rancher.client import Client
from ....schema import UNKNOWN, AttributePath, Values, has_unknown
from ...impact import reading
from ...impact.effects import Effect, Source
from ...impact.guards import Guard
from ..clusters.cluster_source import ClusterSourceLifecycle, SourceEdit, source_impact
from ..plan_hooks import PlannedChange

_ADDRESS = ("cluster_id", "namespace", "name")


class DataObjectLifecycle(ClusterSourceLifecycle):
    """A secret or a config map. One in the `local` cluster may be a file or a registry login on nodes."""

    @classmethod
    def source_edit(cls, prior: Values, planned: Values) -> SourceEdit | None:
        if prior["cluster_id"] != paths.LOCAL or any(prior[name] != planned[name] for name in _ADDRESS):
            return None
        if all(prior.get(name) == planned.get(name) for name in ("data", "data_wo_version")):
            return None
        return _source(prior), _data(prior), _data(planned)

    @classmethod
    def deleted_source(cls, prior: Values, replacement: Values | None) -> Source | None:
        may_return = replacement and all(replacement[name] in (prior[name], UNKNOWN) for name in _ADDRESS)
        return _source(prior) if prior["cluster_id"] == paths.LOCAL and not may_return else None

    @classmethod
    def impact(cls, client: Client | None, change: PlannedChange) -> Iterator[Effect | Guard]:
        """Also checks a create, since clusters may already refer to the name, as when a resource is renamed."""
        planned, run = change.planned, change.run
        if change.prior or not (client and planned) or run.is_applying:
            yield from super().impact(client, change)
            return
        source = _source(planned)
        if planned["cluster_id"] != paths.LOCAL or has_unknown([*source]) or source in run.edited_sources:
            return
        if reading.clusters_that_mention(client, source.name, source.namespace):
            before = reading.contents(client, source) or UNKNOWN
            yield from source_impact(client, run, (source, before, _data(planned)))

    @classmethod
    def requires_replace(cls, prior: Values, planned: Values) -> Iterable[AttributePath]:
        """Kubernetes refuses to change the data of an immutable object, or to make it mutable again."""
        was_plain, is_plain = prior.get("data_wo_version") is None, planned["data"] is not None
        if was_plain == is_plain or "data_wo_version" not in prior:
            names = ["data" if was_plain else "data_wo_version", "immutable"]
        else:  # Assume that switching to or from `data_wo` keeps the data. If not, Kubernetes refuses the update.
            names = ["immutable"]
        return [(name,) for name in names if prior["immutable"] and prior[name] != planned[name]]


def _source(values: Values) -> Source:
    return Source("secret" if "type" in values else "configmap", values["name"], values["namespace"])


def _data(values: Values) -> Any:
    return UNKNOWN if values["data"] is None else values["data"]
