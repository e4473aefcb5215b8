"""The cluster arguments and the result type that RKE1, RKE2 and K3s share."""

from dataclasses import dataclass
from typing import Any

from ....cdk import Construct, ITerraformDependable, TerraformProvider
from ....resources import Cluster, ClusterSync, ClusterV2
from ..features import pod_security
from ..settings import Settings

Dependencies = list[ITerraformDependable] | None


@dataclass(frozen=True)
class Built:
    resource: Cluster | ClusterV2
    cluster_id: str
    kube_config_source: Cluster | ClusterSync | ClusterV2


def cluster_arguments(scope: Construct, settings: Settings, provider: TerraformProvider | None) -> dict[str, Any]:
    template = pod_security.template_name(scope, settings, provider)
    return {
        "default_pod_security_admission_configuration_template_name": template,
        "provider": provider,
        **settings.resource_arguments(),
    }
