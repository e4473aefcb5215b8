"""K3s, which has no CIS profile and takes each setting as a flag. The numbers are controls of 1.9 to 1.12."""

from typing import Any

from ...cdk import Construct, TerraformProvider
from ...resources import ConfigMapV2
from . import audit
from .common import Built, optional_kubelet_flags
from .provisioning import API_SERVER_FLAGS, flag_list, provision
from .settings import FORWARD_SECRET_SUITES, Settings

_POLICY_KEY = "audit.yaml"
_POLICY_PATH = f"/var/lib/rancher/k3s/server/{_POLICY_KEY}"
_API_SERVER_FLAGS = API_SERVER_FLAGS | {
    "enable-admission-plugins": "NodeRestriction,ServiceAccount",  # 1.2.14, 1.2.12
    "request-timeout": "300s",  # 1.2.20
    "service-account-lookup": "true",  # 1.2.21
    "audit-policy-file": _POLICY_PATH,  # 3.2.1
    "audit-log-path": "/var/lib/rancher/k3s/server/logs/audit.log",  # 1.2.16-19
    "audit-log-maxage": "30",
    "audit-log-maxbackup": "10",
    "audit-log-maxsize": "100",
}
_KUBELET_FLAGS = {"make-iptables-util-chains": "true", "tls-cipher-suites": FORWARD_SECRET_SUITES}  # 4.2.6, 4.2.12


def build(scope: Construct, settings: Settings, provider: TerraformProvider | None) -> Built:
    api_server_flags = dict(_API_SERVER_FLAGS)
    if settings.always_pull_images:  # 1.2.11
        api_server_flags["enable-admission-plugins"] += ",AlwaysPullImages"
    server_config = {
        "secrets-encryption": True,  # 1.2.27, 1.2.28
        "kube-apiserver-arg": flag_list(api_server_flags),
        "kube-controller-manager-arg": ["terminated-pod-gc-threshold=10"],  # 1.3.1
    }
    node_config: dict[str, Any] = {"kubelet-arg": flag_list(_KUBELET_FLAGS | optional_kubelet_flags(settings))}
    if settings.protect_kernel_defaults:
        node_config["protect-kernel-defaults"] = True
    files = [_audit_policy_file(scope, settings, provider)]
    built = provision(scope, settings, provider, server_config=server_config, node_config=node_config, files=files)
    built.resource.props.enable_network_policy = True  # 5.3.2
    return built


def _audit_policy_file(scope: Construct, settings: Settings, provider: TerraformProvider | None) -> dict[str, Any]:
    """K3s has no setting for the policy's text, so Rancher copies it from a config map to the control plane."""
    policy = ConfigMapV2(
        scope,
        "audit-policy",
        cluster_id="local",
        namespace=settings.fleet_workspace,
        name=f"{settings.name}-audit-policy",
        annotations={"rke.cattle.io/object-authorized-for-clusters": settings.name},
        data={_POLICY_KEY: audit.policy_text(settings)},
        provider=provider,
    )
    item = {"key": _POLICY_KEY, "path": _POLICY_PATH, "permissions": "0600"}
    return {
        "machine_label_selector": {"match_labels": {"rke.cattle.io/control-plane-role": "true"}},
        "file_sources": [{"configmap": {"name": policy.name, "items": [item]}}],
    }
