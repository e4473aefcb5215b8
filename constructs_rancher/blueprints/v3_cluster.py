"""What `HardenedEKSCluster` and `ImportedCluster` share: each is one `Cluster`, with these options."""

from typing import Any

from ..cdk import Construct, TerraformProvider
from ..resources import Cluster
from ..resources.rendering import raise_if_any
from ..tree import construct_path_of
from .cluster import RancherCluster
from .common import agents, upstream
from .common.children import all_or_nothing, require_kube_config
from .common.props import tokens_that_decide
from .common.settings import ClusterSettings


class V3ClusterSettings(ClusterSettings):
    description: str | None = None
    """What the cluster is for."""


class V3Cluster(RancherCluster):
    def __init__(
        self,
        scope: Construct,
        id: str,
        settings: V3ClusterSettings,
        provider: TerraformProvider | None,
        **arguments: Any,
    ) -> None:
        construct_path = construct_path_of(scope, id)
        deciding = ("cluster_agent", "fleet_agent", "deletion_protection")
        raise_if_any(construct_path, tokens_that_decide(settings, *deciding))
        raise_if_any(construct_path, agents.problems(settings))
        super().__init__(scope, id)
        with all_or_nothing(scope, id):
            self._resource = Cluster(
                self,
                "cluster",
                description=settings.description,
                fleet_workspace_name=settings.fleet_workspace,
                provider=provider,
                **settings.resource_arguments() | arguments,
            )
        upstream.add_for_upstream(self)

    @property
    def resource(self) -> Cluster:
        """The `Cluster`. Its `props` may be edited until synth."""
        return self._resource

    @property
    def cluster_id(self) -> str:
        """The id that other resources take. For what lives inside the cluster, use `id_when_ready()`."""
        return self._resource.id

    @property
    def kube_config(self) -> str:
        """A kubeconfig for the cluster. Sensitive."""
        require_kube_config(self._resource)
        return self._resource.kube_config
