from collections.abc import Iterator
from typing import Annotated, Any, Unpack

from annotated_types import Ge, MinLen

from provider_backend.schema import Block, Check, Problem, check, is_token
from provider_backend.specs.cluster.formats import shaped

from ..cdk import Construct
from ..resources.rendering import raise_if_any, render
from ..tree import construct_path_of
from .common.props import given, pop_dependencies, tokens_that_decide
from .props import ImportedClusterProps
from .v3_cluster import V3Cluster, V3ClusterSettings

_VERSION = shaped(
    r"v1\.\d+\.\d+(-rc\d+)?\+(rke2r|k3s)\d+",
    "a version of RKE2 or K3s, such as 'v1.34.3+rke2r1' or 'v1.34.3+k3s1'. Rancher upgrades no other imported cluster",
)
_VERSION_MANAGEMENT = "rancher.io/imported-cluster-version-management"


class ImportedUpgradeSettings(Block):
    control_plane_concurrency: Annotated[int, Ge(1)] = 1
    """How many servers are upgraded at a time. Default: 1."""
    worker_concurrency: Annotated[int, Ge(1)] = 1
    """How many workers are upgraded at a time. Default: 1."""
    drain: bool = False
    """Whether a node's pods are evicted first. Default: no."""


class Settings(V3ClusterSettings):
    private_registry_url: Annotated[str | None, MinLen(1)] = None
    """The registry that the agent's image comes from. It must need no login. Default: Rancher's."""
    kubernetes_version: Annotated[str | None, MinLen(1), Check(_VERSION)] = None
    """RKE2 and K3s only: the version to run. A newer one upgrades and restarts every node. Default: left alone."""
    upgrade_strategy: ImportedUpgradeSettings | None = None
    """How the nodes get a new `kubernetes_version`. Changing it touches no node."""

    @check
    def _strategy_needs_a_version(self) -> Iterator[Problem]:
        if self.upgrade_strategy and not self.kubernetes_version:
            yield Problem(("kubernetes_version",), "is required with upgrade_strategy, to name the distribution")


class ImportedCluster(V3Cluster):
    """A cluster that was built elsewhere. It is pending in Rancher until `join_command` has been run against it.

    Projects and apps wait for that, so deploy them after the join, or run the command from the same stack.
    """

    def __init__(self, scope: Construct, id: str, /, **arguments: Unpack[ImportedClusterProps]) -> None:
        construct_path = construct_path_of(scope, id)
        values, provider = given(arguments, construct_path)
        depends_on = pop_dependencies(values, construct_path)
        settings = render(Settings, {"name": id} | values, construct_path)[0]
        raise_if_any(construct_path, tokens_that_decide(settings, "kubernetes_version", "upgrade_strategy"))
        config = {"private_registry_url": url} if (url := settings.private_registry_url) else None
        super().__init__(
            scope, id, settings, provider, depends_on=depends_on, imported_config=config, **_version_arguments(settings)
        )

    @property
    def join_command(self) -> str:
        """The `kubectl` command that installs Rancher's agent, for an administrator of the cluster. Sensitive.

        From Rancher 2.15 it changes every 30 days, so a resource that uses it should ignore later changes.
        """
        return self.resource.cluster_registration_token[0].command

    @property
    def insecure_join_command(self) -> str:
        """Like `join_command`, but it fetches the manifest without checking Rancher's certificate. Sensitive."""
        return self.resource.cluster_registration_token[0].insecure_command

    @property
    def manifest_url(self) -> str:
        """The URL of the agent's manifest, which `join_command` applies. Sensitive."""
        return self.resource.cluster_registration_token[0].manifest_url


def _version_arguments(settings: Settings) -> dict[str, Any]:
    if not (version := settings.kubernetes_version):
        return {}
    config: dict[str, Any] = {"version": version}
    if strategy := settings.upgrade_strategy:
        config["upgrade_strategy"] = {
            "server_concurrency": strategy.control_plane_concurrency,
            "worker_concurrency": strategy.worker_concurrency,
            "drain_server_nodes": strategy.drain,
            "drain_worker_nodes": strategy.drain,
        }
    # Without the annotation, a setting of Rancher's decides whether the version has any effect.
    annotations = (
        settings.annotations
        if is_token(settings.annotations)
        else {_VERSION_MANAGEMENT: "true", **(settings.annotations or {})}
    )
    return {"k3s_config" if "k3s" in version else "rke2_config": config, "annotations": annotations}
