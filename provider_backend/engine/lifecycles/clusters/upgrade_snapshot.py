"""Takes the snapshot that `snapshot_before_upgrade` asks for, in a write of its own before the version is written."""

import time
from copy import deepcopy

from ....rancher.status import ApiObject
from ....schema import Values
from ....util.data import dig
from ...diagnostics import DiagnosticError
from ...impact.reading import find_control_plane
from ..base import Lifecycle
from . import orders
from .order_progress import Watch

_RECORD = "snapshot_before_upgrade"
_FIELD = orders.FIELDS["etcd_snapshot_create"]
_FRESH_SECONDS = 3600
"""For this long, a retry or the run after an interrupted one uses the snapshot that was already requested."""
_ADVICE = "Nothing was upgraded. Apply again to retry, or turn snapshot_before_upgrade off to upgrade without one."


def take_before_upgrade(lifecycle: Lifecycle, prior: Values, planned: Values) -> None:
    """Returns once the snapshot has succeeded, or at once if this update needs none."""
    version = planned["kubernetes_version"]
    if not planned[_RECORD] or version == prior["kubernetes_version"]:
        return
    if "etcd_snapshot_restore" in orders.due(prior, planned):  # A rollback must work on a cluster that is down.
        return
    cluster = lifecycle.get(prior)
    if not dig(cluster, ("status", "ready")) or cluster["spec"]["kubernetesVersion"] == version:
        return
    if (control_plane := find_control_plane(lifecycle.client, cluster)) is None:
        raise _cannot_follow(prior)
    status = control_plane.get("status") or {}
    lifecycle.edit(prior, lambda live: _with_order(live, status, version))
    watch = Watch(lifecycle, prior, _FIELD, _RECORD, _ADVICE)
    if isinstance(result := watch.wait(), DiagnosticError):
        raise result
    if not result:
        raise _cannot_follow(prior)


def _with_order(live: ApiObject, status: ApiObject, version: str) -> ApiObject:
    document, record = deepcopy(live), orders.records_of(live).get(_RECORD, {})
    upgrade = f"{live['spec']['kubernetesVersion']} to {version}"
    ours = {"generation": record.get("sentAs")}
    has_failed = orders.recorded_order(status, _FIELD) == ours and status.get("etcdSnapshotCreatePhase") == "Failed"
    is_fresh = record.get("upgrade") == upgrade and time.time() - record.get("sentAt", 0) < _FRESH_SECONDS
    if has_failed or not is_fresh or orders.live_order(live, _FIELD) != ours:
        orders.send(document, status, _FIELD, {"generation": 1}, _RECORD, upgrade=upgrade, sentAt=int(time.time()))
    return document


def _cannot_follow(cluster: Values) -> DiagnosticError:
    return DiagnosticError(
        f"Cannot follow the snapshot of {cluster['name']}",
        f"The token's user may not read rkecontrolplanes.rke.cattle.io in the namespace {cluster['fleet_namespace']}, "
        f"where Rancher reports whether a snapshot has succeeded. {_ADVICE}",
        (_RECORD,),
    )
