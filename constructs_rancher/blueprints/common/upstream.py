"""Adjusts a blueprint's resources so that the upstream provider accepts them and shows no permanent diff."""

from contextlib import suppress
from typing import Any

from provider_backend.schema import require_known
from provider_backend.schema.values import UnknownValue
from provider_backend.specs.cluster_v2.settings import MachineSelectorFiles
from provider_backend.specs.hardening import psact_path

from ...cdk import Aspects, Construct, IAspect, TerraformResource, TerraformResourceLifecycle, implements
from ...resources import (
    Cluster,
    ClusterProxyConfigV2,
    ClusterV2,
    Namespace,
    NodePool,
    PodSecurityAdmissionConfigurationTemplate,
    Project,
)
from ...resources.base import Resource
from ...resources.rendering import render
from ...synthesis.hooks import release_of, when_upstream
from ...tokens.expressions import expression
from ...tree import children_of, path_of
from .props import data_of

_API_SERVER_ARGUMENTS = "kube-apiserver-arg"
_FILLER = {"managed-by": "terraform"}


def add_for_upstream(blueprint: Construct) -> None:
    """Schedules the workarounds for synth, because the provider may be added and `props` edited until then."""
    for child in children_of(blueprint):  # A construct's own aspects run after those that it inherits.
        add_to(child)


def add_to(child: Any) -> None:
    when_upstream(child, lambda: Aspects.of(child).add(_Workarounds()))


@implements(IAspect)
class _Workarounds:
    def visit(self, node: Any) -> None:
        if isinstance(node, Resource) and release_of(node):
            node.props = render(node._spec, node.props, path_of(node))[0]  # Dicts may have been appended.
            with suppress(UnknownValue):
                _work_around(node)


def _work_around(node: Any) -> None:
    if (
        isinstance(node, Cluster | ClusterV2 | Namespace | Project)
        and node.lifecycle
        and node.lifecycle.prevent_destroy
    ):
        _drop_protection(node.props)
    if isinstance(node, ClusterV2) and (config := require_known(node.props.rke_config)):
        for pool in require_known(config.machine_pools):
            _give_taints_values(pool.taints)
        if node.props.default_pod_security_admission_configuration_template_name:
            _add_webhook_defaults(node, config)
    elif isinstance(node, Cluster):
        _sort_as_it_reads_back(node)
        _ignore_what_a_join_adds(node)
        _move_the_rate_limit(node)
        if node.props.default_pod_security_admission_configuration_template_name:
            _ignore_changes(node, "rke_config[0].services[0].kube_api[0].admission_configuration")
    elif isinstance(node, NodePool):
        _give_taints_values(node.props.node_taints)
    elif isinstance(node, Namespace) and (labels := require_known(node.props.labels)):
        # Kubernetes adds this label, and upstream would plan to remove it.
        node.props.labels = labels | {"kubernetes.io/metadata.name": node.props.name}
    elif isinstance(node, ClusterProxyConfigV2):  # Upstream sends neither map, and an empty one is a permanent diff.
        node.props.labels = node.props.labels or dict(_FILLER)
        node.props.annotations = node.props.annotations or dict(_FILLER)
    elif isinstance(node, PodSecurityAdmissionConfigurationTemplate):  # No annotations is a permanent diff.
        node.props.annotations = node.props.annotations or dict(_FILLER)


def _drop_protection(props: Any) -> None:
    """Removes `deletion_protection`, which upstream does not have. `prevent_destroy` stays."""
    props.deletion_protection = False
    props.model_fields_set.discard("deletion_protection")


def _give_taints_values(taints: list[Any]) -> None:
    for taint in require_known(taints):
        taint.value = taint.value or ""


def _sort_as_it_reads_back(cluster: Cluster) -> None:
    """Sorts node groups and affinity keys as upstream reads them back, since it compares by position and as text."""
    props = cluster.props
    for agent in (props.cluster_agent_deployment_customization, props.fleet_agent_deployment_customization):
        with suppress(UnknownValue):
            if agent and require_known(agent).override_affinity:
                agent.override_affinity = expression(data_of(agent, "override_affinity"), "jsonencode({0})")
    with suppress(UnknownValue):
        if eks := require_known(props.eks_config_v2):
            eks.node_groups = sorted(require_known(eks.node_groups), key=lambda group: require_known(group.name))


def _ignore_what_a_join_adds(cluster: Cluster) -> None:
    """Ignores the label and annotation that Rancher adds. Upstream ignores only the keys under `cattle.io/`."""
    if cluster.props.labels:
        _ignore_changes(cluster, 'labels["provider.cattle.io"]')
    if cluster.props.annotations:
        _ignore_changes(cluster, 'annotations["rancher.io/imported-cluster-version-management"]')


def _add_webhook_defaults(cluster: ClusterV2, config: Any) -> None:
    """Adds the file and flag that Rancher's webhook adds for a pod security template, or upstream removes them."""
    distribution = "k3s" if "k3s" in require_known(cluster.props.kubernetes_version) else "rke2"
    path = psact_path(distribution)
    if require_known(config.machine_selector_files):  # With none, upstream leaves the list to Rancher.
        _put_file_last(cluster, config, path)
    argument, settings = f"admission-control-config-file={path}", data_of(config, "machine_global_config")
    given = require_known(settings.get(_API_SERVER_ARGUMENTS)) or []
    others = [item for item in ([given] if isinstance(given, str) else given) if item != argument]
    config.machine_global_config = settings | {_API_SERVER_ARGUMENTS: [argument, *others]}


def _put_file_last(cluster: ClusterV2, config: Any, path: str) -> None:
    item = {"key": "admission-config-psact", "path": path}
    entry = MachineSelectorFiles.model_validate(
        {
            "machine_label_selector": {"match_labels": {"rke.cattle.io/control-plane-role": "true"}},
            "file_sources": [
                {"secret": {"name": f"{cluster.props.name}-admission-configuration-psact", "items": [item]}}
            ],
        }
    )
    others = [files for files in config.machine_selector_files if files != entry]
    config.machine_selector_files = [*others, entry]
    _ignore_changes(
        cluster, f"rke_config[0].machine_selector_files[{len(others)}].file_sources[0].secret[0].items[0].hash"
    )


def _move_the_rate_limit(cluster: Cluster) -> None:
    """Moves an `EventRateLimit` plugin entry, which upstream rejects, to `event_rate_limit`. The effect is equal."""
    services = cluster.props.rke_config.services if cluster.props.rke_config else None
    if not (services and (kube_api := services.kube_api) and (admission := kube_api.admission_configuration)):
        return
    limits: list[Any] = [p for p in admission.plugins if p.name == "EventRateLimit" and p.configuration]
    if limits and kube_api.event_rate_limit:
        kube_api.event_rate_limit.configuration = limits[0].configuration
        admission.plugins = [plugin for plugin in admission.plugins if plugin is not limits[0]]
        if not admission.plugins:
            kube_api.admission_configuration = None


def _ignore_changes(resource: TerraformResource, *paths: str) -> None:
    given = dict(resource.lifecycle._values) if resource.lifecycle else {}
    if (ignored := given.get("ignore_changes") or []) != "all":
        given["ignore_changes"] = list(dict.fromkeys([*ignored, *paths]))
        resource.lifecycle = TerraformResourceLifecycle(**given)
