"""Builds the `ClusterChange` of an RKE2 or K3s cluster from a plan and from what Rancher reports."""

import re
from collections.abc import Collection, Container, Iterator, Mapping
from dataclasses import replace
from typing import Any

from ...rancher import paths
from ...rancher.client import Client
from ...rancher.status import ApiObject
from ...schema import UNKNOWN, Values
from ...schema.impact import Harmless
from ...specs.cluster_v2 import ClusterV2Spec
from ...util.data import dig
from ..diagnostics import Diagnostic
from ..wire.decode import decode
from . import reading
from .changes import changes
from .cluster_v2 import ClusterChange, added, pools_of
from .effects import Effect, Machine, Source
from .guards import Guard
from .node_config import TEMPLATE, Setup, named_sources

_NEAREST_VERSIONS = 3
_NOUNS = {"secret": "secret", "configmap": "config map"}


def of_cluster(
    client: Client | None,
    prior: Values | None,
    planned: Values | None,
    orders: Mapping[str, Any],
    edited: Container[Source],
) -> Iterator[Effect | Guard]:
    """Yields the effects and guards of a create, an update or a destroy of the cluster.

    `edited` lists the sources that the same run changes, whose current contents therefore cannot be relied on.
    """
    if prior is None:
        assert planned is not None
        yield from (added(str(planned["name"]), pool) for pool in (pools_of(Setup(planned)) or {}).values())
    elif planned is None:
        yield from ClusterChange(Setup(prior), Setup(prior), _machines(client, prior)).removal()
    elif change := _of_update(client, prior, planned, orders, edited):
        yield from change.effects()
        yield from change.guards(_versions_asked_for(client, prior, planned))


def of_source(client: Client, cluster: ApiObject, source: Source, before: Any, after: Any) -> ClusterChange:
    """Gives what a cluster goes through when the contents of one of its sources change."""
    values = decode(ClusterV2Spec.shape(), cluster)
    setup = Setup(values, keys=reading.release_keys(client, Setup(values).distribution, values["kubernetes_version"]))
    if source.kind == "template":
        before = reading.delivered_template(client, values["fleet_namespace"], values["name"]) or before
    sides = (replace(setup, contents={source: contents}) for contents in (before, after))
    return ClusterChange(next(sides), next(sides), _machines(client, values))


def unlisted_version(client: Client, prior: Values | None, planned: Values) -> Iterator[Diagnostic]:
    """Warns of a new version that Rancher does not list. That is no error, since the list may be stale."""
    version = planned["kubernetes_version"]
    if version is UNKNOWN or (prior and prior["kubernetes_version"] == version):
        return
    listed = [release["version"] for release in reading.releases(client, Setup(planned).distribution)]
    if listed and version not in listed:
        nearest = sorted(listed, key=lambda other: _distance(other, version))[:_NEAREST_VERSIONS]
        detail = (
            f"Rancher accepts it all the same, and the nodes then fail to install it if it does not exist. "
            f"The nearest that this Rancher lists are {', '.join(nearest)}."
        )
        yield Diagnostic(f"This Rancher does not list {version}", detail, ("kubernetes_version",), is_error=False)


def still_used(planned: Values, deleted: Collection[Source]) -> Iterator[Diagnostic]:
    """Warns of each deleted source that the planned cluster names.

    Terraform plans a cluster and a destroy in any order, so both call this, and the later one finds the other. A
    cluster that the run has not planned proves nothing: its turn may still come, and remove the reference.
    """
    for source in dict.fromkeys(named_sources(Setup(planned))) if deleted else ():
        if source in deleted:
            named = f"{_NOUNS.get(source.kind, 'machine config')} {source.name}"
            detail = (
                "Its nodes keep running, but Rancher rolls out no further change while that is missing. Keep it, or "
                "remove it from the cluster too. If its resource only has a new address, use a moved block."
            )
            summary = f"{planned['name']}: still uses the {named}, which this plan deletes"
            yield Diagnostic(summary, detail, is_error=False)


def _of_update(
    client: Client | None, prior: Values, planned: Values, orders: Mapping[str, Any], edited: Container[Source]
) -> ClusterChange | None:
    """Builds the change for an update. Returns None, without reading the machines, if it cannot affect them."""
    shape, before, after = ClusterV2Spec.shape(), Setup(prior), Setup(planned)
    found = list(changes(shape, prior, planned))
    is_written = any(shape[str(change.path[0])].wire for change in found)
    if client is not None and is_written and Source("template", planned[TEMPLATE]) not in edited:
        before, after = _with_template(client, before, after)
    if before.contents == after.contents and all(change.impact == Harmless for change in found):
        return None
    if client is None:
        return ClusterChange(before, after, None, orders)

    paused = [name for name, pool in (pools_of(before) or {}).items() if pool["paused"]]
    outdated = reading.outdated_pools(client, prior["fleet_namespace"], prior["name"], paused)
    keys = reading.release_keys(client, before.distribution, prior["kubernetes_version"])
    change = ClusterChange(
        replace(before, keys=keys), replace(after, keys=keys), _machines(client, prior), orders, outdated
    )
    sources = {reference.source for reference in change.changed_references() if reference.source not in edited}
    read = {source: contents for source in sources if (contents := reading.contents(client, source)) is not None}
    before, after = (replace(side, contents={**read, **side.contents}) for side in (change.before, change.after))
    return replace(change, before=before, after=after)


def _with_template(client: Client, before: Setup, after: Setup) -> tuple[Setup, Setup]:
    """Adds the pod security template to the change.

    Every write of a cluster renders the template again, and so rolls out any edit that the cluster lacks.
    """
    old, new = before.values[TEMPLATE], after.values[TEMPLATE]
    if not (old and new) or new is UNKNOWN:
        return before, after
    delivered = reading.delivered_template(client, before.values["fleet_namespace"], before.values["name"])
    if delivered is None or (current := reading.contents(client, Source("template", new))) is None:
        return before, after
    return (
        replace(before, contents={Source("template", old): delivered}),
        replace(after, contents={Source("template", new): current}),
    )


def _machines(client: Client | None, cluster: Values) -> list[Machine] | None:
    return reading.machines(client, cluster["fleet_namespace"], cluster["name"]) if client else None


def _versions_asked_for(client: Client | None, prior: Values, planned: Values) -> list[str]:
    """Returns the version in the state and the live one, which the UI may have raised since a saved plan."""
    if client is None or prior["kubernetes_version"] == planned["kubernetes_version"]:
        return [prior["kubernetes_version"]]
    live = reading.get(client, paths.steve(reading.CLUSTERS, prior["id"]))
    return [prior["kubernetes_version"], dig(live, ("spec", "kubernetesVersion")) or ""]


def _distance(one: str, other: str) -> tuple[int, ...]:
    """Orders versions by how far their minor numbers lie apart, and then their patch numbers."""
    numbers = (map(int, re.findall(r"\d+", text)[:3]) for text in (one, other))
    return tuple(abs(a - b) for a, b in zip(*numbers, strict=False))
