"""An RKE1 node pool. A change of its etcd or control plane nodes makes Rancher run RKE on the whole cluster."""

from collections.abc import Iterator
from dataclasses import replace

from ....rancher import paths
from ....rancher.client import Client
from ....rancher.status import ApiObject, progress
from ....schema import UNKNOWN, Values
from ....schema.impact import Harmless
from ....specs.node_pool import NodePoolSpec
from ....util.data import dig
from ...diagnostics import DiagnosticError
from ...impact import pool_plans, reading, revisions
from ...impact.changes import changes
from ...impact.effects import Effect, Machine
from ...impact.guards import Guard
from ...impact.node_pool import PoolChange, has_every_role
from ...impact.nodes import as_machine, read_nodes
from ...plan.stale_plans import require_no_growth
from ...waits import Pending
from ..base import Lifecycle
from ..plan_hooks import PlannedChange

_APPLIED_NODES = ("appliedSpec", "rancherKubernetesEngineConfig", "nodes")


class NodePoolLifecycle(Lifecycle):
    _awaited: PoolChange | None = None

    @classmethod
    def impact(cls, client: Client | None, change: PlannedChange) -> Iterator[Effect | Guard]:
        prior, planned = change.prior, change.planned
        if client is None or (prior is None and change.run.is_applying):  # The plan has already checked this create.
            return
        is_moved = prior and planned and planned["cluster_id"] != prior["cluster_id"]
        if not (found := _change(client, prior, None if is_moved else planned, is_replaced=change.is_replacement)):
            return
        related = change.run.pool_changes.setdefault((prior or planned or {})["cluster_id"], [])
        if prior is None and planned:
            if any(each.is_replaced and each.after and each.after["name"] == found.pool for each in related):
                return  # This is the create of a replacement, which was already checked.
            if any(node.pool == found.pool for node in found.reported or ()):
                # The pool exists, so it is tainted, or the user has asked to replace it.
                found = replace(found, before=planned, is_replaced=True)
        related.append(found)
        yield from found.effects()
        if not (found.before and planned):
            yield from pool_plans.rename_guards(found, list(related))
        elif planned["cluster_id"] is not UNKNOWN:  # Otherwise the whole cluster is being replaced.
            yield from found.guards(list(related))

    def to_document(self, live: ApiObject, prior: Values | None, planned: Values) -> ApiObject:
        if prior:
            require_no_growth(prior, planned, live.get("quantity"))
        return super().to_document(live, prior, planned)

    def delete(self, prior: Values) -> None:
        self.before_write(prior, None)
        super().delete(prior)
        try:
            self._await_rollout(prior)
        except DiagnosticError as failure:  # The pool is gone, and the cluster may be about to go too.
            self.warn("The cluster has not settled after its pool was deleted", failure.diagnostic.detail)

    def await_ready(self, values: Values, prior: Values | None) -> ApiObject:
        document = super().await_ready(values, prior)
        self._await_rollout(values)
        return document

    def before_write(self, prior: Values | None, planned: Values | None) -> None:
        change = _change(self.client.without_forbidden_retries(), prior, planned)
        if not (change and change.reported and change.cluster["rke_config"]) or change.stalls:
            return
        # A pool that restores a missing role, as a replacement may, lets RKE apply the earlier changes too.
        if any(effect.effect != "add" for effect in change.effects()) if change.is_running else prior is None:
            self._awaited = change

    def _await_rollout(self, pool: Values) -> None:
        if change := self._awaited:
            self.deadline.wait(
                "the cluster to take the change", lambda: self._pending_rollout(pool["cluster_id"], change)
            )

    def _pending_rollout(self, cluster_id: str, change: PoolChange) -> Pending | None:
        cluster = reading.get(self.client, paths.norman("clusters", cluster_id))
        if cluster is None or cluster.get("state") not in ("active", "updating", "upgrading"):
            return None
        listed = list(self.client.items(paths.norman("nodes"), clusterId=cluster_id))
        nodes = [as_machine(node) for node in listed if node.get("state") != "removing"]
        if not has_every_role(nodes):  # The other pools are being destroyed too, so RKE will not run.
            return None
        own = [node.roles for node in map(as_machine, listed) if node.pool == change.pool]
        wanted = [node.roles for node in change.kept + change.added]
        if len(own) != len(wanted):
            return Pending(f"the pool has {len(own)} nodes, and is to have {len(wanted)}")
        if cluster["state"] != "active":
            return Pending(progress(cluster), is_error=cluster.get("transitioning") == "error")
        return None if own == wanted and _is_applied(cluster, nodes) else Pending("RKE has not run for the change yet")


def _change(
    client: Client, prior: Values | None, planned: Values | None, *, is_replaced: bool = False
) -> PoolChange | None:
    """Gives None, without a request, if the change cannot reach any node."""
    pool = prior or planned or {}
    found = changes(NodePoolSpec.shape(), prior, planned) if prior and planned and not is_replaced else None
    if found is not None and all(each.impact == Harmless for each in found):
        return None
    if UNKNOWN in (pool["cluster_id"], pool["name"]):
        return None
    live = reading.get(client, paths.norman("clusters", pool["cluster_id"]))
    cluster = revisions.decoded(live) if live else {"name": pool["cluster_id"], "rke_config": []}
    return PoolChange(cluster, read_nodes(client, live), prior, planned, is_replaced)


def _is_applied(cluster: ApiObject, nodes: list[Machine]) -> bool:
    """Tells whether RKE last ran with the present etcd and control plane nodes."""
    applied = dig(cluster, _APPLIED_NODES) or ()
    return all(
        {node.get("nodeId") for node in applied if role.replace("_", "") in (node.get("role") or ())}
        == {node.name for node in nodes if role in node.roles}
        for role in ("etcd", "control_plane")
    )
