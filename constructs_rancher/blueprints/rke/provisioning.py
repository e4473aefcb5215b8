"""What RKE2 and K3s share: Rancher provisions both through a `ClusterV2`."""

from collections.abc import Mapping, Sequence
from typing import Any

from ...cdk import Construct, TerraformProvider
from ...resources import ClusterV2
from .common import Built, cluster_arguments
from .settings import PoolSettings, Settings

API_SERVER_FLAGS = {"service-account-extend-token-expiration": "false"}  # CIS 1.11 and 1.12: 1.2.30


def flag_list(flags: Mapping[str, str]) -> list[str]:
    return [f"{name}={value}" for name, value in flags.items()]


def provision(
    scope: Construct,
    settings: Settings,
    provider: TerraformProvider | None,
    *,
    server_config: Mapping[str, Any],
    node_config: Mapping[str, Any],
    files: Sequence[Any] | None = None,
) -> Built:
    """No key may be in both configurations: the node's would replace the server's, lists included."""
    retention = settings.snapshot_retention_count
    cluster = ClusterV2(
        scope,
        "cluster",
        kubernetes_version=settings.kubernetes_version,
        fleet_namespace=settings.fleet_workspace,
        cloud_credential_secret_name=settings.cloud_credential,
        local_auth_endpoint={"enabled": True} if settings.enable_auth_endpoint else None,
        rke_config={
            "machine_global_config": dict(server_config),
            "machine_selector_config": [{"config": dict(node_config)}],
            "machine_selector_files": files,
            "machine_pools": [_pool(pool) for pool in settings.pools] or None,
            "etcd": {"snapshot_retention": retention} if retention else None,
        },
        **cluster_arguments(scope, settings, provider),
    )
    return Built(cluster, cluster.cluster_v1_id, cluster.kube_config)


def _pool(pool: PoolSettings) -> Any:
    return {
        "name": pool.name,
        "machine_config": {"kind": pool.machines.kind, "name": pool.machines.name},
        "cloud_credential_secret_name": pool.cloud_credential,
        "quantity": pool.quantity,
        "etcd_role": "etcd" in pool.roles,
        "control_plane_role": "control_plane" in pool.roles,
        "worker_role": "worker" in pool.roles,
        "machine_labels": pool.labels,
        "taints": pool.taints or None,
    }
