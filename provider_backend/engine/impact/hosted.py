"""What a change of an EKS, AKS or GKE cluster does to its node groups. It makes no request."""

from collections.abc import Iterator
from typing import Any

from ...schema import UNKNOWN, Values, has_unknown
from ...schema.impact import OnlyNewPools, ReplacesMachines, Resizes
from ...schema.values import format_path
from ...specs.cluster import ClusterSpec
from ..blocks import blocks_of, single
from .changes import changes
from .effects import Causes, Effect, Kind, Machine, by_pool
from .guards import Guard, setting_guard

POOLS = {"eks_config_v2": "node_groups", "aks_config_v2": "node_pools", "gke_config_v2": "node_pools"}
_ZONES_OF_A_REGION = 3
_NETWORK = {
    "aks_config_v2": ("network_plugin", "network_pod_cidr", "network_service_cidr"),
    "gke_config_v2": (
        "cluster_ipv4_cidr_block",
        "ip_allocation_policy.cluster_ipv4_cidr_block",
        "ip_allocation_policy.services_ipv4_cidr_block",
    ),
    "eks_config_v2": ("ip_family",),
    "aks_config": ("network_plugin", "pod_cidr", "service_cidr"),
    "gke_config": ("cluster_ipv4_cidr", "ip_policy_cluster_ipv4_cidr_block", "ip_policy_services_ipv4_cidr_block"),
    "oke_config": ("pod_network", "pod_cidr", "service_cidr"),
}


def effects(kind: str, prior: Values, planned: Values, nodes: list[Machine] | None) -> Iterator[Effect]:
    name, before, after = prior["name"], single(prior, kind), single(planned, kind)
    path, reported = f"{kind}.{POOLS[kind]}", by_pool(nodes or [])
    earlier = {pool["name"]: pool for pool in blocks_of(before[POOLS[kind]])}
    pools = {pool["name"]: pool for pool in blocks_of(after.get(POOLS[kind]))}
    is_unknown = planned[kind] is UNKNOWN or after[POOLS[kind]] is UNKNOWN or UNKNOWN in pools

    def effect(pool: str, what: Kind, count: int | None, causes: Causes) -> Effect:
        return Effect(name, pool, what, count, nodes is not None and any(causes.values()), causes=tuple(causes))

    for pool in dict.fromkeys([*earlier, *pools] if not is_unknown else [*earlier, *filter(None, reported)]):
        old, new = earlier.get(pool), pools.get(pool)
        present = len(reported.get(pool, ())) if nodes is not None or not old else _size(kind, before, old, None)
        if is_unknown:
            yield from (effect(pool, what, present, {path: False}) for what in ("delete", "replace") if present)
            continue
        size = _size(kind, after, new, present) if new else 0
        if old and new and size == _size(kind, before, old, present):
            size = present  # The plan adds or deletes nodes only if it changes the size.
        if size is UNKNOWN:
            if present:
                yield effect(pool, "delete", None, {f"the size of {pool}": False})
        elif size != present:
            cause = f"the size of {pool}" if old and new else path
            yield effect(pool, "add" if size > present else "delete", abs(size - present), {cause: True})
        kept = present if size is UNKNOWN else min(present, size)
        if new and kept and (causes := _replacement(kind, before, after, old, new)):
            yield effect(pool, "replace", kept, causes)


def added(kind: str, planned: Values) -> Iterator[Effect]:
    """Yields the node groups of a new cluster."""
    config = single(planned, kind)
    for pool in blocks_of(config[POOLS[kind]]):
        size = _size(kind, config, pool, None)
        yield Effect(str(planned["name"]), str(pool["name"]), "add", None if size is UNKNOWN else size)


def driver_effects(kind: str, prior: Values, planned: Values) -> Iterator[Effect]:
    """Yields what a cluster driver may do. It leaves it to the cloud how a change is carried out."""
    before, after = single(prior, kind), single(planned, kind)
    found: dict[Kind, list[str]] = {"replace": [], "delete": []}
    for change in changes(ClusterSpec.shape(), prior, planned):
        field = str(change.path[-1])
        if change.impact == ReplacesMachines:
            found["replace"].append(format_path(change.path))
        elif change.impact == Resizes and not (change.is_certain and (after[field] or 0) > (before[field] or 0) > 0):
            found["delete"].append(format_path(change.path))
    for what, causes in found.items():
        if causes:
            yield Effect(prior["name"], "", what, None, is_certain=False, causes=tuple(causes))


def ignored_settings(kind: str, prior: Values, planned: Values) -> Iterator[Guard]:
    """Warns of the changes that Rancher stores, and that its operator does not carry out on a pool that exists."""
    shape = ClusterSpec.shape()[kind].shape[POOLS[kind]].shape
    earlier = {pool["name"]: pool for pool in blocks_of(single(prior, kind)[POOLS[kind]])}
    for pool in blocks_of(single(planned, kind).get(POOLS[kind])):
        found = changes(shape, earlier[pool["name"]], pool) if pool["name"] in earlier else ()
        if names := [format_path(each.path) for each in found if each.impact == OnlyNewPools and each.is_certain]:
            summary = f"the pool {pool['name']} does not take the change of {', '.join(names)}"
            detail = (
                "Rancher stores the value, but applies it only to a new pool, so the nodes stay as they are. "
                "Add a pool with another name and the new settings, and then remove this one."
            )
            yield Guard(prior["name"], summary, detail, entry="", is_warning=True)


def network_guards(kind: str, prior: Values, planned: Values) -> Iterator[Guard]:
    for path in _NETWORK.get(kind, ()):
        *blocks, name = path.split(".")
        old, new = (single(values, kind, *blocks).get(name) for values in (prior, planned))
        if old and new and new is not UNKNOWN and old != new:
            harm = "Rancher would store the new value, but cannot give it to a cluster that exists."
            yield setting_guard(prior["name"], name, new, f"The cluster runs with {old}. {harm}")


def _size(kind: str, config: Values, pool: Values, present: int | None) -> Any:
    """Gives the number of nodes that a pool comes to, if it has `present` now."""
    if kind == "eks_config_v2":
        size = pool["desired_size"]
    elif kind == "gke_config_v2":
        zones = config["locations"]
        if pool["initial_node_count"] is UNKNOWN or zones is UNKNOWN:
            return UNKNOWN
        size = pool["initial_node_count"] * (len(zones or ()) or (1 if config["zone"] else _ZONES_OF_A_REGION))
    elif has_unknown([pool[name] for name in ("count", "enable_auto_scaling", "min_count", "max_count")]):
        return UNKNOWN
    elif pool["enable_auto_scaling"] and pool["max_count"]:
        size = min(max(present or pool["count"] or 0, pool["min_count"] or 0), pool["max_count"])
    else:
        size = pool["count"]
    return present or 0 if size is None else size


def _replacement(kind: str, before: Values, after: Values, old: Values | None, new: Values) -> Causes:
    shape, path = ClusterSpec.shape()[kind].shape, (kind, POOLS[kind], new["name"])
    if old is None:  # The node group belongs to an imported cluster, and Rancher has not managed it so far.
        return {format_path(path): False}
    found = [*changes(shape, before, after, (kind,)), *changes(shape[POOLS[kind]].shape, old, new, path)]
    if new.get("launch_template"):  # EKS then takes everything from that template, the version of Kubernetes too.
        found = [change for change in found if "launch_template" in change.path]
    return {format_path(change.path): change.is_certain for change in found if change.impact == ReplacesMachines}
