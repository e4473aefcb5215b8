"""Makes projects and apps wait until their cluster is up."""

from typing import Any

from provider_backend.schema import is_token

from ...cdk import Construct, TerraformProvider
from ...resources import Cluster, ClusterSync, ClusterV2
from ...synthesis.hooks import release_of


def is_ready_after_create(resource: Cluster | ClusterV2) -> bool:
    """Whether the cluster is up as soon as its resource has been created.

    A custom or imported cluster is not: its nodes or agent need the resource's outputs in order to join.
    """
    if isinstance(resource, ClusterV2):
        config = resource.props.rke_config
        return bool(config and not is_token(config) and config.machine_pools)
    eks = resource.props.eks_config_v2
    return bool(eks and not is_token(eks) and eks.imported is False)


class Ready(ClusterSync):
    """A `ClusterSync` that waits for the cluster only when it is first created."""

    def __init__(self, scope: Construct, cluster_id: str, provider: TerraformProvider | None) -> None:
        once = {"ignore_changes": ["synced"]}  # Otherwise an offline cluster would block every later run.
        super().__init__(scope, "ready", cluster_id=cluster_id, provider=provider, lifecycle=once)

    def _synthesize_attributes(self) -> dict[str, Any]:
        # Nothing uses its kubeconfig, which would be one more token in the state. Upstream always makes one.
        unused = {} if release_of(self) else {"generate_kube_config": False}
        return unused | super()._synthesize_attributes()
