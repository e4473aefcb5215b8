"""Works out the impact of a change to a `rancher2_cluster` from a plan and from what Rancher reports."""

import re
from collections.abc import Container, Iterator
from typing import Any

from ...rancher import paths
from ...rancher.client import Client
from ...rancher.status import ApiObject
from ...schema import UNKNOWN, Values
from ...schema.impact import Harmless
from ...specs.cluster import DRIVEN, HOSTED, KINDS, ClusterSpec
from ...util.data import dig
from ..blocks import single
from . import guards, hosted, reading, revisions, rke1
from .changes import changes
from .effects import Effect, Machine, Source, pace
from .guards import Guard
from .node_config import TEMPLATE
from .nodes import read_nodes, removal, restarts

IMPORTED = ("rke2_config", "k3s_config")
_VERSION_FIELDS = {"rke2_config": "version", "k3s_config": "version", "gke_config": "master_version"}
_VERSION_MANAGEMENT = "rancher.io/imported-cluster-version-management"
_WIRE_TEMPLATE = "defaultPodSecurityAdmissionConfigurationTemplateName"
_PLUGINS = ("rancherKubernetesEngineConfig", "services", "kubeApi", "admissionConfiguration", "plugins")


def kind_of(values: Values) -> str:
    """Gives the block that says how the cluster is built, or the empty string."""
    return next((kind for kind in KINDS if single(values, kind)), "")


def of_create(planned: Values) -> Iterator[Effect]:
    if (kind := kind_of(planned)) in HOSTED and single(planned, kind)["imported"] is False:
        yield from hosted.added(kind, planned)


def of_removal(client: Client | None, prior: Values) -> Iterator[Effect]:
    """Yields the effects of a destroy. An imported cluster is only removed from Rancher, and keeps running."""
    kind = kind_of(prior)
    if kind in DRIVEN:
        yield from removal(prior["name"], None)
    elif kind in ("rke_config", *HOSTED) and not single(prior, kind).get("imported"):
        yield from removal(prior["name"], read_nodes(client, _live(client, prior)))


def of_update(
    client: Client | None, prior: Values, planned: Values, edited: Container[Source] = ()
) -> Iterator[Effect | Guard]:
    """Yields the effects and guards of an update.

    `edited` lists the templates that the same run changes, whose current contents therefore cannot be relied on.
    """
    kind, shape = kind_of(prior), ClusterSpec.shape()
    written = [change for change in changes(shape, prior, planned) if shape[str(change.path[0])].wire]
    # Any write of an RKE1 cluster makes Rancher read its revision and its pod security template again.
    is_rendered_anew = kind == "rke_config" and (prior[TEMPLATE] or prior["cluster_template_revision_id"])
    matters = (change.impact != Harmless or change.path[0] in (*KINDS, "annotations") for change in written)
    if not (kind and written and (is_rendered_anew or any(matters))):
        return
    live = _live(client, prior)
    if live is not None and not live.get("version"):  # The cluster has never been up.
        return
    nodes = read_nodes(client, live)
    if kind == "rke_config":
        before, after = revisions.with_revision(client, live, prior, planned)
        reader = None if Source("template", after[TEMPLATE]) in edited else client
        found = rke1.reasons(before, after) + _template_reasons(reader, live, before, after)
        yield from rke1.effects(after | {"name": prior["name"]}, nodes, found + revisions.hidden_reasons(before, after))
        yield from rke1.setting_guards(before, after)
        prior, planned = before, after
    elif kind in IMPORTED:
        yield from _upgrade(client, kind, prior, planned, nodes)
    else:
        yield from hosted.effects(kind, prior, planned, nodes) if kind in HOSTED else ()
        yield from hosted.ignored_settings(kind, prior, planned) if kind in HOSTED else ()
        yield from hosted.driver_effects(kind, prior, planned) if kind in DRIVEN else ()
        yield from hosted.network_guards(kind, prior, planned)
    # A cloud lets node groups lag behind the control plane, so there only the cluster's own version counts.
    running = [node.version for node in nodes or () if kind not in (*HOSTED, *DRIVEN)]
    # Upstream's state of an imported cluster may hold a version that was never sent.
    asked_for = version_of(revisions.decoded(live) if live else prior, kind)
    running = [asked_for or "", dig(live, ("version", "gitVersion")) or "", *running]
    for each in KINDS:
        if (wanted := version_of(planned, each)) != version_of(prior, each):
            yield from guards.version_guards(prior["name"], running, wanted)


def using_template(client: Client, name: str) -> list[ApiObject]:
    """Gives the RKE1 clusters that have this pod security template, as far as the user may list them."""
    if client.is_at_least("2.12"):
        return []
    listed = reading.readable(lambda: list(client.items(paths.norman("clusters"), **{_WIRE_TEMPLATE: name}))) or ()
    return [each for each in listed if each.get(_WIRE_TEMPLATE) == name and each.get(_PLUGINS[0])]


def of_template(client: Client, cluster: ApiObject, settings: Any) -> Iterator[Effect]:
    """Yields what it does to an RKE1 cluster when its pod security template gets these settings."""
    if cluster.get("version") and settings != delivered_template(cluster):
        found = [("the pod security template", rke1.CONTROL_PLANE, settings is not UNKNOWN)]
        yield from rke1.effects(revisions.decoded(cluster), read_nodes(client, cluster), found)


def delivered_template(cluster: ApiObject | None) -> Values | None:
    """Gives the pod security settings that the webhook rendered when the cluster was last written."""
    own = (plugin for plugin in dig(cluster, _PLUGINS) or () if plugin.get("name") == "PodSecurity")
    return next((reading.pod_security(plugin.get("configuration") or {}) for plugin in own), None)


def _template_reasons(client: Client | None, live: ApiObject | None, before: Values, after: Values) -> rke1.Reasons:
    old, new = before[TEMPLATE] or "", after[TEMPLATE] or ""
    if client and live and new and new is not UNKNOWN and (wanted := reading.contents(client, Source("template", new))):
        is_changed, is_certain = wanted != delivered_template(live), True
    else:
        is_changed, is_certain = old != new, new is not UNKNOWN and not (old and new)
    return [("the pod security template", rke1.CONTROL_PLANE, is_certain)] if is_changed else []


def _upgrade(
    client: Client | None, kind: str, prior: Values, planned: Values, nodes: list[Machine] | None
) -> Iterator[Effect]:
    """Rancher upgrades an imported cluster only to a newer version, and only while it manages the version."""
    version, choices = version_of(planned, kind), [_management(values) for values in (prior, planned)]
    if not version or (version == version_of(prior, kind) and choices[0] == choices[1]):
        return
    choice = version_management(client, planned)
    strategy = single(planned, kind, "upgrade_strategy")

    def causes_of(node: Machine) -> dict[str, bool]:
        if version is UNKNOWN or _numbers(version) > _numbers(node.version or version_of(prior, kind)):
            return {f"{kind}.version": UNKNOWN not in (version, choice)}
        return {}

    def pace_of(node: Machine) -> str:
        tier = "server" if node.roles - {"worker"} else "worker"
        at_a_time, drains = strategy.get(f"{tier}_concurrency"), strategy.get(f"drain_{tier}_nodes")
        return "" if UNKNOWN in (at_a_time, drains) else pace(at_a_time or 1, drains=bool(drains))

    if choice != "false":
        yield from restarts(prior["name"], nodes, causes_of, pace_of)


def version_management(client: Client | None, cluster: Values) -> Any:
    """Gives `"true"` if Rancher manages an imported cluster's version, `"false"` if not, or `UNKNOWN`."""
    if (choice := _management(cluster)) in ("true", "false", UNKNOWN):
        return choice
    setting = client and reading.get(client, paths.norman("settings", "imported-cluster-version-management"))
    return dig(setting, ("value",)) or "true"


def _management(cluster: Values) -> Any:
    annotations = cluster["annotations"]
    return UNKNOWN if annotations is UNKNOWN else (annotations or {}).get(_VERSION_MANAGEMENT)


def version_of(cluster: Values, kind: str) -> Any:
    if cluster[kind] is UNKNOWN:
        return UNKNOWN
    return single(cluster, kind).get(_VERSION_FIELDS.get(kind, "kubernetes_version"))


def _numbers(version: str | None) -> list[int]:
    return [int(number) for number in re.findall(r"[0-9]+", version or "")]


def _live(client: Client | None, prior: Values) -> ApiObject | None:
    return reading.get(client, paths.norman("clusters", prior["id"])) if client else None
