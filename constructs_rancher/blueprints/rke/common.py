"""What all three distributions take and give in the same form."""

from dataclasses import dataclass
from typing import Any

from provider_backend.schema import is_token

from ...cdk import Construct, TerraformProvider
from ...expressions import as_text, expression
from ...resources import Cluster, ClusterV2
from . import agents, pod_security
from .settings import Settings


@dataclass(frozen=True)
class Built:
    resource: Cluster | ClusterV2
    cluster_id: str
    kube_config: str


def cluster_arguments(scope: Construct, settings: Settings, provider: TerraformProvider | None) -> dict[str, Any]:
    template = pod_security.template_name(scope, settings, provider)
    return {
        "name": settings.name,
        "labels": settings.labels,
        "annotations": settings.annotations,
        "default_pod_security_admission_configuration_template_name": template,
        "provider": provider,
        **agents.customizations(settings),
    }


def optional_kubelet_flags(settings: Settings) -> dict[str, str]:
    flags = {}
    if suites := settings.kubelet_cipher_suites:
        flags["tls-cipher-suites"] = (
            expression(suites, 'join(",", {0})') if is_token(suites) else ",".join(map(as_text, suites))
        )
    if settings.pod_max_pids:
        flags["pod-max-pids"] = as_text(settings.pod_max_pids)
    return flags
