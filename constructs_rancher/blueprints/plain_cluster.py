"""What `HardenedEKSCluster` and `ImportedCluster` share: each is one `Cluster`, with these options."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Any, TypedDict

from annotated_types import MinLen

from provider_backend.schema import Block, Check, Json
from provider_backend.specs.agents import AgentCustomization
from provider_backend.specs.documents.affinity import Affinity
from provider_backend.specs.kubernetes import EnvVar
from provider_backend.specs.names import dns_label

from ..cdk import Construct, TerraformProvider
from ..rendering import refuse
from ..resources import Cluster
from ..synthesis import place_of
from .children import all_or_nothing, cluster_name, tokens_that_decide
from .cluster import RancherCluster
from .rke import agents, workarounds

if TYPE_CHECKING:
    from .. import models

_Affinity = Annotated[str | None, Json((Affinity,), typed=True)]


class ClusterArguments(TypedDict, total=False):
    name: str | None
    """The cluster's name. Default: the construct's id."""
    description: str | None
    """What the cluster is for."""
    fleet_workspace: str | None
    """The Fleet workspace that holds the cluster. Default: `fleet-default`."""
    labels: Mapping[str, str] | None
    """Labels for the cluster."""
    annotations: Mapping[str, str] | None
    """Annotations for the cluster."""
    cluster_agent: models.AgentCustomization | models._AgentCustomizationDict | None
    """The cluster agent's tolerations, resources and scheduling. Its `override_affinity` drops Rancher's default."""
    cluster_agent_affinity: models.Affinity | Mapping[str, Any] | str | None
    """Rules for placing the cluster agent, on top of Rancher's default affinity."""
    fleet_agent: models.AgentCustomization | models._AgentCustomizationDict | None
    """The Fleet agent's tolerations and resources. Its `override_affinity` drops Rancher's default."""
    fleet_agent_affinity: models.Affinity | Mapping[str, Any] | str | None
    """Rules for placing the Fleet agent, on top of Rancher's default affinity."""
    agent_env_vars: Sequence[models.EnvVar | models._EnvVarDict] | None
    """Environment variables for Rancher's agents, such as proxy settings."""
    deletion_protection: bool
    """Whether Terraform refuses any plan that would destroy or replace the cluster. Default: no."""
    provider: TerraformProvider | None
    """The `RancherProvider` of every child. Default: the one without an alias."""


class ClusterSettings(Block):
    name: Annotated[str, MinLen(1), Check(cluster_name)]
    description: str | None = None
    fleet_workspace: Annotated[str, MinLen(1), Check(dns_label)] = "fleet-default"
    labels: dict[str, str] | None = None
    annotations: dict[str, str] | None = None
    cluster_agent: AgentCustomization | None = None
    cluster_agent_affinity: _Affinity = None
    fleet_agent: AgentCustomization | None = None
    fleet_agent_affinity: _Affinity = None
    agent_env_vars: list[EnvVar] = []
    deletion_protection: bool = False


class PlainCluster(RancherCluster):
    def __init__(
        self, scope: Construct, id: str, settings: ClusterSettings, provider: TerraformProvider | None, **kind: Any
    ) -> None:
        place = place_of(scope, id)
        refuse(place, tokens_that_decide(settings, "cluster_agent", "fleet_agent", "deletion_protection"))
        placement: Any = settings  # It has the same four fields for the agents as the settings of an RKE cluster.
        refuse(place, agents.problems(placement))
        super().__init__(scope, id)
        with all_or_nothing(scope, id):
            self._resource = Cluster(
                self,
                "cluster",
                name=settings.name,
                description=settings.description,
                fleet_workspace_name=settings.fleet_workspace,
                labels=settings.labels,
                annotations=settings.annotations,
                lifecycle={"prevent_destroy": True} if settings.deletion_protection else None,
                provider=provider,
                **{"agent_env_vars": settings.agent_env_vars or None, **agents.customizations(placement), **kind},
            )
        workarounds.add_for_upstream(self)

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
        return self._resource.kube_config
