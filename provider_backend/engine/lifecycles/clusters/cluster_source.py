"""Updates the objects that RKE2 and K3s clusters read: machine configs, secrets, templates and settings."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from ....rancher import paths
from ....rancher.client import Client
from ....rancher.status import ApiObject, condition, condition_is_true
from ....schema import Values
from ....util.data import dig
from ...diagnostics import Diagnostic
from ...impact import assessment, reading
from ...impact.cluster_v2 import ClusterChange
from ...impact.effects import Effect, Kind, Source
from ...impact.guards import Guard
from ...run import Run
from ...waits import Pending, unmet
from ..base import Lifecycle
from ..plan_hooks import PlannedChange

SourceEdit = tuple[Source, Any, Any]
"""The source, and its contents before and after."""


class ClusterSourceLifecycle(Lifecycle):
    """Announces what an edit does to the clusters that read the object, and waits until they have rolled it out."""

    _reached: tuple[tuple[ApiObject, ClusterChange], ...] = ()

    @classmethod
    def source_edit(cls, prior: Values, planned: Values) -> SourceEdit | None:
        """Returns the change as clusters see it, or None if it does not affect them."""
        raise NotImplementedError

    @classmethod
    def deleted_source(cls, prior: Values, replacement: Values | None) -> Source | None:
        """Returns the source that is missing after a destroy or a replacement, if clusters cannot do without it."""
        return None

    @classmethod
    def check_run_destroy(cls, run: Run, prior: Values, replacement: Values | None) -> Iterator[Diagnostic]:
        if source := cls.deleted_source(prior, replacement):
            run.deleted_sources.add(source)
            for cluster in list(run.planned_clusters.values()):
                yield from assessment.still_used(cluster, [source])

    @classmethod
    def impact(cls, client: Client | None, change: PlannedChange) -> Iterator[Effect | Guard]:
        edit = change.prior and change.planned and cls.source_edit(change.prior, change.planned)
        return source_impact(client, change.run, edit) if client and edit else iter(())

    def before_write(self, prior: Values | None, planned: Values) -> None:
        if prior and (edit := self.source_edit(prior, planned)):
            self._reached = tuple(_clusters_reached(self.client, edit) or ())
        super().before_write(prior, planned)

    def await_ready(self, values: Values, prior: Values | None) -> ApiObject:
        awaited = []
        for cluster, change in self._reached:
            if effects := list(change.effects()):
                if condition_is_true(cluster, "Updated"):
                    awaited.append((cluster, change, effects))
                else:
                    warn_of_no_wait(self, change.name)
        if awaited:
            self.deadline.await_start(lambda: any(self._has_started(*each) for each in awaited))
        for each in awaited:
            self.deadline.wait(f"the cluster {each[1].name} to take the change", partial(self._pending_rollout, *each))
        return super().await_ready(values, prior)

    def _has_started(self, cluster: ApiObject, change: ClusterChange, effects: list[Effect]) -> bool:
        """Tells whether the roll-out is under way, or has already put a new pod security file on the nodes."""
        if self._pending_rollout(cluster, change, effects):
            return True
        control_plane = reading.find_control_plane(self.client, cluster)
        applied = dig(control_plane, ("status", "appliedSpec", "machineSelectorFiles"))
        return bool(applied) and applied != dig(cluster, ("spec", "rkeConfig", "machineSelectorFiles"))

    def _pending_rollout(self, cluster: ApiObject, change: ClusterChange, effects: list[Effect]) -> Pending | None:
        if (live := reading.get(self.client, paths.steve(reading.CLUSTERS, cluster["id"]))) is None:
            return Pending("the cluster cannot be read", is_error=True)
        if pending := pending_update(live):
            return pending
        # `Updated` turns true for a moment between two machines.
        pools = {effect.pool for effect in effects if effect.effect == "replace" and effect.is_certain}
        if old := {machine.name for machine in change.machines if machine.pool in pools}:
            present = reading.machines(self.client, cluster["metadata"]["namespace"], change.name) or ()
            if left := sum(machine.name in old for machine in present):
                return Pending(f"{left} of {len(old)} machines are still to be replaced")
        return None


def source_impact(client: Client, run: Run, edit: SourceEdit) -> Iterator[Effect | Guard]:
    """Yields the effects and guards of a source's edit in every cluster that reads it."""
    source = edit[0]
    run.edited_sources.add(source)
    if (changes := _clusters_reached(client, edit)) is None:
        kind: Kind = "replace" if source.kind.endswith("Config") else "restart"
        yield Effect(f"any cluster that uses {source.name}", "", kind, None, is_certain=False, causes=(source.name,))
    for cluster, change in changes or ():
        (related := run.source_changes.setdefault(cluster["id"], [])).append(change)
        yield from change.effects()
        yield from change.guards([], list(related))


def warn_of_no_wait(lifecycle: Lifecycle, cluster: str) -> None:
    """For a cluster that is not up to date: it may be offline, or this change may be only a part of its repair."""
    detail = "It was not up to date before this change. Rancher rolls the change out when it can."
    lifecycle.warn(f"{cluster}: the apply did not wait for this cluster", detail)


def pending_update(cluster: ApiObject) -> Pending | None:
    """Tells why a provisioning cluster has not rolled out its last write yet."""
    generation = cluster["metadata"].get("generation", 0)
    if (dig(cluster, ("status", "observedGeneration")) or generation) < generation:
        return Pending("Rancher has not seen the change yet")
    # Rancher reports a missing machine config only here, and `Updated` stays as it was.
    is_stalled = condition(cluster, "RKECluster").get("status") == "False"
    return unmet(cluster, "RKECluster" if is_stalled else "Updated")


def _clusters_reached(client: Client, edit: SourceEdit) -> list[tuple[ApiObject, ClusterChange]] | None:
    """Gives the clusters that may read the source. None if the user may not list them."""
    source = edit[0]
    text = '"rkeConfig"' if source.kind == "setting" else source.name
    # Only the secret of `cloud-provider-config` can lie outside its cluster's namespace.
    is_anywhere = source.kind == "secret" and isinstance(edit[1], dict) and "credential" in edit[1]
    clusters = reading.clusters_that_mention(client, text, "" if is_anywhere else source.namespace)
    return None if clusters is None else [(each, assessment.of_source(client, each, *edit)) for each in clusters]
