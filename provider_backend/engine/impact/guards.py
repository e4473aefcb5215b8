"""Changes that would wreck a cluster. Each stops the plan, unless the resource's `acknowledge` names it."""

import json
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from ...schema import UNKNOWN, Values, has_unknown
from ...schema.impact import Role
from ..diagnostics import Diagnostic

_DISTRIBUTIONS = {"+rke2": "RKE2", "+k3s": "K3s", "-rancher": "RKE1"}


@dataclass(frozen=True)
class Guard:
    cluster: str
    summary: str
    detail: str
    """What would happen, and the safe alternative."""
    entry: str
    """What `acknowledge` must hold. It names the change's target, so that it covers no other change."""
    is_warning: bool = False
    """Only a warning: for a destroy, which may be part of destroying the whole cluster, or a change with no effect."""


def guard_errors(guards: Iterable[Guard], planned: Values) -> Iterator[Diagnostic]:
    """Gives an error for each unacknowledged guard. Each ends with an `acknowledge` line that allows them all."""
    given = planned.get("acknowledge") or []
    if has_unknown(given):  # Terraform plans again before it writes.
        return
    guards = list(guards)
    line = json.dumps(list(dict.fromkeys(guard.entry for guard in guards if guard.entry)), ensure_ascii=False)
    for guard in guards:
        if guard.is_warning:
            yield Diagnostic(f"{guard.cluster}: {guard.summary}", guard.detail, is_error=False)
        elif guard.entry not in given:
            detail = f"{guard.detail}\n\nTo go ahead all the same, set:\n  acknowledge = {line}"
            yield Diagnostic(f"{guard.cluster}: {guard.summary}", detail)


def version_guards(cluster: str, running: Collection[str], wanted: Any) -> Iterator[Guard]:
    """Checks a new Kubernetes version. `running` holds the versions that the cluster has, or is upgrading to."""
    known = [version for version in running if minor_of(version)]
    if wanted is UNKNOWN or not known or not (target := minor_of(wanted or "")):
        return
    lowest, highest = (choose(known, key=minor_of) for choose in (min, max))
    old, new = distribution_of(highest), distribution_of(wanted)
    if old and new and old != new:
        detail = (
            f"Rancher would install {new} on nodes that run {old}, and {new} cannot read that cluster's data. "
            "Make a second cluster, and move the workloads to it."
        )
        yield Guard(cluster, f"{old} cannot become {new}", detail, f"switch to {wanted}")
    elif target < minor_of(highest):
        detail = (
            f"The cluster is at {highest}, and an older Kubernetes may not start on the data of a newer one. "
            f"If it was upgraded in Rancher's UI, write {highest} in the configuration. "
            "To go back, restore a snapshot from before the upgrade together with its version."
        )
        yield Guard(cluster, f"{wanted} is a downgrade", detail, f"downgrade to {wanted}")
    elif target > (step := (minor_of(lowest)[0], minor_of(lowest)[1] + 1)):
        detail = (
            f"The cluster has nodes at {lowest}, and Kubernetes supports one minor version at a time. "
            f"Upgrade to {step[0]}.{step[1]} first, and let that finish."
        )
        yield Guard(cluster, f"{wanted} skips a minor version", detail, f"skip to {wanted}")


def role_guards(
    cluster: str, role: Role, present: int, left: dict[str, int], kept: int, lost_elsewhere: int = 0
) -> Iterator[Guard]:
    """Judges a change after which `kept` of the `present` machines still have the role.

    `left` holds the pools that lose some, each with the number that it keeps. Other resources of the same run take
    away `lost_elsewhere` of those that this change keeps.
    """
    kept -= lost_elsewhere
    if not left or (kept if role == "control_plane" else 2 * kept >= present):
        return
    name = role.replace("_", " ")
    pools = (f"{count} {name} machine{'s' * (count != 1)} in {pool}" for pool, count in sorted(left.items()))
    entry = f"leave {' and '.join(pools)}"
    others = "This counts other resources of this plan: apply them one at a time. " if lost_elsewhere else ""
    if kept:
        detail = (
            f"Of {present} etcd machines only {kept} would be left, so etcd would lose its quorum and stop. "
            "Remove at most half of them in one apply."
        )
        yield Guard(cluster, "etcd would lose its quorum", others + detail, entry)
        return
    harm = "The cluster's data goes with them" if role == "etcd" else "The API server stops with them"
    detail = (
        f"Rancher would take away every present {name} machine, and does not wait for new ones. {harm}. "
        "To rename or replace a pool, add the new one and apply, then remove the old one and apply again."
    )
    yield Guard(cluster, f"no {name} machine would be left", others + detail, entry)


def setting_guard(cluster: str, setting: str, new: str, harm: str) -> Guard:
    detail = f"{harm} Make a second cluster with the new setting, and move the workloads to it."
    return Guard(cluster, f"{setting} cannot change on a running cluster", detail, f"change {setting} to {new}")


def network_guard(cluster: str, setting: str, old: str, new: str) -> Guard:
    harm = "Its pods and services keep the network that they have, so they would lose contact with new ones."
    return setting_guard(cluster, setting, new, f"The cluster runs with {old}. {harm}")


def restore_guard(cluster: str, snapshot: str, entry: str) -> Guard:
    detail = (
        f"All nodes would stop, and everything that was written to the cluster after the snapshot {snapshot} would be "
        "lost. Take a snapshot of the present state first."
    )
    return Guard(cluster, "this restores etcd", detail, entry)


def minor_of(version: str) -> tuple[int, ...]:
    """Gives `(1, 33)` for `v1.33.5+rke2r1`, and `()` for text that is no version."""
    match = re.match(r"v?(\d+)\.(\d+)", version)
    return tuple(map(int, match.groups())) if match else ()


def distribution_of(version: str) -> str:
    return next((name for ending, name in _DISTRIBUTIONS.items() if ending in version), "")
