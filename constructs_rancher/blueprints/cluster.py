"""What all cluster blueprints share."""

from __future__ import annotations

from abc import abstractmethod
from typing import Any, Unpack

from provider_backend.schema import ConfigurationError, Problem

from ..cdk import Construct, TerraformProvider
from ..resources import (
    AppV2,
    Cluster,
    ClusterLookup,
    ClusterRoleTemplateBinding,
    ClusterSync,
    ClusterV2,
    FleetGitRepo,
    Manifest,
)
from ..resources.base import provider_of
from ..resources.rendering import raise_if_any
from ..tree import find_child, path_of
from .common.children import all_or_nothing, new_child_id
from .common.compliance import checked_scan
from .common.grants import Grants, checked_grant
from .common.namespace_registry import NamespaceRegistry
from .common.props import AppOptions, GitRepoOptions, git_repo_name
from .common.readiness import Ready, is_ready_after_create
from .common.refactoring import Movable
from .operations import ClusterOperations
from .props import ComplianceScanProps, Subject, TeamProjectProps
from .team_project import TeamProject


class RancherCluster(ClusterOperations, Movable):
    """The base class of all cluster blueprints. Use it as the type of an argument that accepts any of them.

    To make another kind of cluster, subclass it and implement `resource`, `cluster_id` and `kube_config`.
    """

    def __init__(self, scope: Construct, id: str, /) -> None:
        super().__init__(scope, id)
        self._namespace_registry = NamespaceRegistry()
        self.__grants = Grants(self, "cluster")

    @staticmethod
    def from_name(scope: Construct, id: str, name: str, *, provider: TerraformProvider | None = None) -> RancherCluster:
        """Looks up a running cluster that this app does not own, to add projects, apps and members to it.

        `name` is the one that Rancher shows. It creates no token, so there is no `kube_config`.
        """
        return _ExistingCluster(scope, id, name, provider)

    @property
    @abstractmethod
    def resource(self) -> Cluster | ClusterV2:
        """The resource that is the cluster. Its `props` may be edited until synth."""
        raise NotImplementedError

    @property
    @abstractmethod
    def cluster_id(self) -> str:
        """The id that other resources take. For what lives inside the cluster, use `id_when_ready()`."""
        raise NotImplementedError

    @property
    @abstractmethod
    def kube_config(self) -> str:
        """A kubeconfig for the cluster. Sensitive."""
        raise NotImplementedError

    def id_when_ready(self) -> str:
        """Returns the cluster's id as a token that makes whatever uses it wait until the cluster is up."""
        if is_ready_after_create(self.resource) and not find_child(self, "ready"):
            return self.cluster_id
        return self.__ready().cluster_id

    def system_project_id(self) -> str:
        """Returns the id of the project `System`, for add-ons that must reach the pods of isolated projects."""
        return self.__ready().system_project_id

    def __ready(self) -> ClusterSync:
        ready = find_child(self, "ready") or Ready(self, self.cluster_id, provider_of(self.resource))
        assert isinstance(ready, ClusterSync)
        return ready

    def add_project(self, name: str, **options: Unpack[TeamProjectProps]) -> TeamProject:
        """Adds a project with its namespaces, quotas and members. It waits until the cluster is up."""
        return TeamProject(self, new_child_id(self, "project", name=name), cluster=self, name=name, **options)

    def add_app(self, name: str, *, namespace: str, **options: Unpack[AppOptions]) -> AppV2:
        """Installs a Helm chart once the cluster is up, and after its namespace if a project creates that."""
        id = new_child_id(self, "app", namespace=namespace, name=name)
        arguments: dict[str, Any] = {"provider": provider_of(self.resource), **options}
        arguments["chart_name"] = options.get("chart_name") or name
        app = AppV2(self, id, cluster_id=self.cluster_id, namespace=namespace, name=name, **arguments)
        app.props.cluster_id = self.id_when_ready()  # Set last, so that an invalid app adds no `ready` child.
        self._namespace_registry.add_workload(namespace, app, "namespace")
        return app

    def add_compliance_scan(self, **options: Unpack[ComplianceScanProps]) -> Manifest:
        """Installs Rancher's compliance operator, and has it scan the cluster against the CIS benchmark on a schedule.

        It returns the `ClusterScan`. An apply does not wait for the scan, whose reports are in Rancher's UI.
        """
        id = new_child_id(self, "compliance", name="scan")
        scan = checked_scan(self.resource, options, f"{path_of(self)}/{id}")
        operator = self.add_app(
            scan.chart_name, namespace=scan.namespace, repo_name="rancher-charts", chart_version=scan.chart_version
        )
        return Manifest(
            self,
            id,
            cluster_id=self.id_when_ready(),
            manifest=scan.manifest(),
            depends_on=[operator],
            provider=provider_of(self.resource),
        )

    def add_git_repo(self, name: str, **options: Unpack[GitRepoOptions]) -> FleetGitRepo:
        """Has Fleet deploy a Git repository to this cluster alone. Fleet itself waits for the cluster."""
        id, cluster = new_child_id(self, "git-repo", name=name), self.resource
        raise_if_any(f"{path_of(self)}/{id}", git_repo_name(name))
        arguments: dict[str, Any] = {"provider": provider_of(cluster), **options}
        repo = FleetGitRepo(
            self,
            id,
            # Clusters share a workspace. Their ids differ and, unlike their names, never change.
            name=f"{name}-{self.cluster_id}",
            fleet_namespace=cluster.fleet_namespace if isinstance(cluster, ClusterV2) else cluster.fleet_workspace_name,
            targets=[{"cluster_selector": {"match_labels": {"management.cattle.io/cluster-name": self.cluster_id}}}],
            **arguments,
        )
        if namespace := options.get("target_namespace"):
            self._namespace_registry.add_workload(namespace, repo, "target_namespace")
        return repo

    def grant(self, role: str, **subject: Unpack[Subject]) -> ClusterRoleTemplateBinding:
        """Gives one user or group a role in the cluster, such as `cluster-member`. The cluster need not be up."""
        grant = checked_grant(self, "cluster", role, subject)
        id = new_child_id(self, "grant", name=grant.binding_name)
        self.__grants.add(grant)
        return ClusterRoleTemplateBinding(
            self, id, cluster_id=self.cluster_id, provider=provider_of(self.resource), **grant.binding_arguments()
        )


class _ExistingCluster(RancherCluster):
    def __init__(self, scope: Construct, id: str, name: str, provider: TerraformProvider | None) -> None:
        super().__init__(scope, id)
        with all_or_nothing(scope, id):
            self._lookup = ClusterLookup(self, "cluster", name=name, provider=provider)

    @property
    def resource(self) -> Any:
        """The `ClusterLookup`."""
        return self._lookup

    @property
    def cluster_id(self) -> str:
        return self._lookup.id

    @property
    def kube_config(self) -> str:
        message = "would need a token, and from_name creates none. Use the kube_config of a ClusterLookup"
        raise ConfigurationError(path_of(self), [Problem(("kube_config",), message)])

    def id_when_ready(self) -> str:
        return self.cluster_id

    def system_project_id(self) -> str:
        return self._lookup.system_project_id
