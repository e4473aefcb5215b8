"""What RKE2 and K3s share: Rancher provisions both through a `ClusterV2`."""

from collections.abc import Mapping, Sequence
from typing import Any

from ....cdk import Construct, TerraformProvider
from ....resources import ClusterV2
from ..features import (
    cloud_providers,
    components,
    files,
    flags,
    free_keys,
    manifests,
    network,
    registries,
    snapshots,
    upgrades,
)
from ..settings import PoolSettings, Settings
from .common import Built, Dependencies, cluster_arguments

API_SERVER_FLAGS = {"service-account-extend-token-expiration": "false"}  # CIS 1.11 and 1.12: 1.2.30
_ON_SERVERS = ("kube_apiserver", "kube_controller_manager", "kube_scheduler", "etcd")
_POOL_LABEL = "rke.cattle.io/rke-machine-pool-name"


def provision(
    scope: Construct,
    settings: Settings,
    provider: TerraformProvider | None,
    depends_on: Dependencies,
    *,
    server_config: dict[str, Any],
    node_config: dict[str, Any],
    own_files: Sequence[Any] = (),
) -> Built:
    """Adds the `ClusterV2`, with `server_config` as its global config and `node_config` as a selector config.

    No key may be in both, because the node's value would replace the server's, even for a list.
    The keys that end in `-arg` hold dicts of flags.
    """
    api_server = dict(server_config["kube-apiserver-arg"])
    if plugins := flags.admission_plugins(settings):
        api_server.setdefault("enable-admission-plugins", ",".join(plugins))
    if settings.event_rate_limit:
        api_server["admission-control-config-file"] = files.admission_path(settings)
        own_files = [*own_files, files.admission(scope, settings, provider)]
    server_config = _with_flag_lists(settings, {**server_config, "kube-apiserver-arg": api_server}, _ON_SERVERS)
    for feature in (network, components, cloud_providers):
        server_config |= feature.server_config(settings)
    pool_configs = [_pool_config(settings, pool, node_config) for pool in settings.pools if pool.config]
    node_config = _with_flag_lists(settings, node_config, free_keys.ON_ALL_NODES) | registries.node_config(settings)
    for key, value in free_keys.plain(settings).items():
        (node_config if key in node_config else server_config)[key] = value
    cluster = ClusterV2(
        scope,
        "cluster",
        kubernetes_version=settings.kubernetes_version,
        snapshot_before_upgrade=settings.snapshot_before_upgrade or None,
        fleet_namespace=settings.fleet_workspace,
        cloud_credential_secret_name=settings.cloud_credential,
        default_cluster_role_for_project_members=settings.default_project_member_role,
        local_auth_endpoint={"enabled": True} if settings.enable_auth_endpoint else None,
        enable_network_policy=settings.lock_down_namespaces or None,  # 5.3.2
        rke_config={
            "machine_global_config": server_config,
            "machine_selector_config": [{"config": node_config}, *pool_configs],
            "machine_selector_files": own_files or None,
            "machine_pools": [_pool(pool) for pool in settings.pools] or None,
            "etcd": snapshots.for_v2(scope, settings, provider),
            "registries": registries.for_v2(scope, settings, provider),
            "upgrade_strategy": upgrades.for_v2(settings),
            "chart_values": cloud_providers.chart_values(settings),
            "additional_manifest": manifests.text(settings),
        },
        depends_on=depends_on,
        **cluster_arguments(scope, settings, provider),
    )
    return Built(cluster, cluster.cluster_v1_id, cluster)


def _with_flag_lists(
    settings: Settings, config: Mapping[str, Any], of: Sequence[str], pool: PoolSettings | None = None
) -> dict[str, Any]:
    lists = {}
    for component in of:
        key = f"{component.replace('_', '-')}-arg"
        if merged := flags.of(settings, component, config.get(key), pool):
            lists[key] = [f"{name}={value}" for name, value in merged.items()]
    return {**config, **lists}


def _pool_config(settings: Settings, pool: PoolSettings, node_config: Mapping[str, Any]) -> Any:
    """Returns a pool's selector config. Its lists of flags replace the cluster's, so they repeat those."""
    lists = _with_flag_lists(settings, node_config, free_keys.ON_ALL_NODES, pool)
    own_lists = {
        key: value for key, value in lists.items() if key in free_keys.COMPONENTS and key in (pool.config or ())
    }
    return {
        "machine_label_selector": {"match_labels": {_POOL_LABEL: pool.name}},
        "config": own_lists | free_keys.plain(pool),
    }


def _pool(pool: PoolSettings) -> Any:
    rolling_update = {"max_surge": pool.max_surge, "max_unavailable": pool.max_unavailable}
    return {
        "name": pool.name,
        "machine_config": {"kind": pool.machines.kind, "name": pool.machines.name},
        "cloud_credential_secret_name": pool.cloud_credential,
        "quantity": pool.quantity,
        "autoscaling_min_size": pool.autoscaling_min_size,
        "autoscaling_max_size": pool.autoscaling_max_size,
        "etcd_role": "etcd" in pool.roles,
        "control_plane_role": "control_plane" in pool.roles,
        "worker_role": "worker" in pool.roles,
        "machine_labels": pool.labels,
        "taints": pool.taints or None,
        "machine_os": pool.machine_os,
        "drain_before_delete": pool.drain_before_delete,
        "rolling_update": rolling_update if any(rolling_update.values()) else None,
        "unhealthy_node_timeout_seconds": pool.unhealthy_node_timeout_seconds,
        "node_startup_timeout_seconds": pool.node_startup_timeout_seconds,
        "max_unhealthy": pool.max_unhealthy,
        "unhealthy_range": pool.unhealthy_range,
    }
