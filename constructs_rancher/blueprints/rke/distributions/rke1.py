"""Builds an RKE1 cluster. The numbers are controls of CIS 1.8, the last benchmark for which Rancher scans RKE1."""

from collections.abc import Iterator
from typing import Any

from provider_backend.specs.hardening import FORWARD_SECRET_SUITES

from ....cdk import Annotations, Construct, TerraformProvider
from ....resources import Cluster, ClusterSync, NodePool
from ..features import audit, cloud_providers, flags, manifests, network, pod_security, registries, snapshots, upgrades
from ..hosts.script import RKE1_ETCD_ID
from ..settings import PoolSettings, Settings
from .common import Built, Dependencies, cluster_arguments

_CIPHERS = {"tls-cipher-suites": FORWARD_SECRET_SUITES}  # 4.2.12
_ROTATION = {"feature-gates": "RotateKubeletServerCertificate=true"}  # 1.3.6, 4.2.11


def build(scope: Construct, settings: Settings, provider: TerraformProvider | None, depends_on: Dependencies) -> Built:
    for warning in _warnings(settings):
        Annotations.of(scope).add_warning(warning)
    cluster = Cluster(
        scope,
        "cluster",
        fleet_workspace_name=settings.fleet_workspace,
        enable_network_policy=True,  # 5.3.2
        cluster_auth_endpoint={"enabled": _has_auth_endpoint(settings)},
        rke_config=_config(settings),
        depends_on=depends_on,
        **cluster_arguments(scope, settings, provider),
    )
    if not settings.pools:
        return Built(cluster, cluster.id, cluster)
    pool_ids = [_pool(scope, cluster, settings, pool, provider).id for pool in settings.pools]
    # The cluster exists before its pools do, so whatever is to run in it has to wait for this.
    ready = ClusterSync(
        scope,
        "ready",
        cluster_id=cluster.id,
        node_pool_ids=pool_ids,
        generate_kube_config=settings.generate_kube_config,
        timeouts=_timeouts(settings),
        provider=provider,
    )
    return Built(cluster, ready.cluster_id, ready)


def _warnings(settings: Settings) -> Iterator[str]:
    yield (
        "RKE1 reached its end of life on 31 July 2025, and only Rancher 2.11 or older can run it. "
        "For a new cluster choose RKE2, with a kubernetes_version such as 'v1.33.5+rke2r1'."
    )
    for plugin in pod_security.plugins(settings):
        if plugin.name not in ("PodSecurity", "EventRateLimit"):
            yield f"RKE passes only PodSecurity and EventRateLimit on to the API server, so {plugin.name} is ignored."


def _has_auth_endpoint(settings: Settings) -> bool:
    """Whether to enable the authorized cluster endpoint.

    It is off by default for a custom cluster: Rancher would give no kubeconfig until a node has joined.
    """
    return bool(settings.pools) if settings.enable_auth_endpoint is None else settings.enable_auth_endpoint


def _timeouts(settings: Settings) -> Any:
    """Returns the timeouts for the pools and for `ready`, which do the waiting on RKE1."""
    return settings.timeouts


def _config(settings: Settings) -> Any:
    kernel = {"protect-kernel-defaults": "true"} if settings.protect_kernel_defaults else {}
    proxy_flags = flags.of(settings, "kube_proxy")
    return {
        "kubernetes_version": settings.kubernetes_version,
        "authentication": {
            "strategy": "x509|webhook" if _has_auth_endpoint(settings) else "x509",
            "sans": settings.tls_san,
        },
        "network": {"plugin": network.rke1_plugin(settings), "aci_network_provider": settings.aci},
        "ingress": {"provider": settings.ingress} if settings.ingress else None,
        "cloud_provider": {"name": cloud_providers.name(settings)} if settings.cloud_provider else None,
        "addons": manifests.text(settings),
        "addon_job_timeout": 45,
        "private_registries": registries.for_rke1(settings),
        "upgrade_strategy": upgrades.for_rke1(settings),
        "services": {
            "etcd": {
                "uid": RKE1_ETCD_ID,  # 1.1.12
                "gid": RKE1_ETCD_ID,
                "backup_config": snapshots.for_rke1(settings),
                "extra_args": flags.of(settings, "etcd") or None,
            },
            "kube_api": {
                "secrets_encryption_config": {"enabled": True},  # 1.2.28, 1.2.29
                "audit_log": {"enabled": True, "configuration": {"policy": audit.policy_text(settings)}},  # 1.2.17-20
                "event_rate_limit": {"enabled": True, "configuration": settings.event_rate_limit},  # 1.2.9
                "always_pull_images": settings.always_pull_images,  # 1.2.11
                "service_cluster_ip_range": settings.service_cidr,
                "admission_configuration": settings.admission_configuration,
                "extra_args": flags.of(settings, "kube_apiserver") or None,
            },
            "kube_controller": {
                "cluster_cidr": settings.cluster_cidr,
                "service_cluster_ip_range": settings.service_cidr,
                "extra_args": flags.of(settings, "kube_controller_manager", _CIPHERS | _ROTATION),
            },
            "scheduler": {"extra_args": flags.of(settings, "kube_scheduler", _CIPHERS)},
            "kubelet": {
                "cluster_dns_server": network.rke1_dns_server(settings),
                "generate_serving_certificate": True,  # 1.2.5, 4.2.9
                "extra_args": flags.of(settings, "kubelet", _CIPHERS | _ROTATION | kernel),
            },
            "kubeproxy": {"extra_args": proxy_flags} if proxy_flags else None,
        },
    }


def _pool(
    scope: Construct, cluster: Cluster, settings: Settings, pool: PoolSettings, provider: TerraformProvider | None
) -> NodePool:
    taints: list[Any] = [dict(taint) for taint in pool.taints]
    return NodePool(
        scope,
        f"pool-{pool.name}",
        cluster_id=cluster.id,
        name=pool.name,
        hostname_prefix=f"{settings.name}-{pool.name}-",
        node_template_id=str(pool.machines.node_template_id),
        quantity=pool.quantity,
        etcd="etcd" in pool.roles,
        control_plane="control_plane" in pool.roles,
        worker="worker" in pool.roles,
        node_taints=taints,
        drain_before_delete=pool.drain_before_delete,
        delete_not_ready_after_secs=pool.unhealthy_node_timeout_seconds,
        timeouts=_timeouts(settings),
        acknowledge=settings.acknowledge,
        provider=provider,
    )
