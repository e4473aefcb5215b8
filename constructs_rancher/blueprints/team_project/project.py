from collections.abc import Mapping
from typing import Any, Protocol, Unpack

from provider_backend.schema import ConfigurationError, Problem

from ...cdk import Construct, TerraformProvider
from ...resources import Cluster, ClusterV2, Namespace, Project, ProjectRoleTemplateBinding
from ...resources.base import provider_of
from ...resources.rendering import raise_if_any, render
from ...tree import construct_path_of, path_of
from ..common import upstream
from ..common.children import all_or_nothing, in_stack_of, new_child_id, protection
from ..common.grants import Grant, Grants, checked_grant
from ..common.namespace_registry import NamespaceRegistry
from ..common.props import given
from ..common.refactoring import Movable
from ..props import NamespaceOptions, Subject, TeamProjectProps
from . import quotas
from .settings import NamespaceSettings
from .validation import checked, namespace_problems


class ClusterBlueprint(Protocol):
    """What a project needs of a `RancherCluster`, which imports this module to add projects."""

    _namespace_registry: NamespaceRegistry

    @property
    def resource(self) -> Cluster | ClusterV2: ...

    @property
    def cluster_id(self) -> str: ...

    def id_when_ready(self) -> str: ...


class TeamProject(Movable):
    """A project with its namespaces, their shares of its quota, and its members.

    `cluster` is a cluster blueprint, which the project then waits for, or the id of a cluster that is up. `name` is
    the construct's id unless given. `provider` is that of the cluster blueprint if it is in the same stack.
    """

    def __init__(
        self,
        scope: Construct,
        id: str,
        /,
        *,
        cluster: ClusterBlueprint | str,
        name: str | None = None,
        provider: TerraformProvider | None = None,
        **options: Unpack[TeamProjectProps],
    ) -> None:
        construct_path = construct_path_of(scope, id)
        if not (isinstance(cluster, str) or hasattr(cluster, "_namespace_registry")):
            problem = Problem(("cluster",), "must be a cluster blueprint, or a cluster's id as a string")
            raise ConfigurationError(construct_path, [problem])
        name = id if name is None else name
        values, provider = given({"name": name, "provider": provider, **options}, construct_path)
        self._settings = settings = checked(values, construct_path)
        self._cluster = None if isinstance(cluster, str) else cluster
        if self._cluster:
            names = [namespace.name for namespace in settings.namespaces]
            raise_if_any(construct_path, self._cluster._namespace_registry.conflicts(names))
            if provider is None and in_stack_of(self._cluster.resource, scope):
                provider = provider_of(self._cluster.resource)
        super().__init__(scope, id)
        self.__grants = Grants(self, "project")
        with all_or_nothing(scope, id):
            self._project = self._make_project(cluster if isinstance(cluster, str) else cluster.cluster_id, provider)
            self._namespaces = {namespace.name: self._make_namespace(namespace) for namespace in settings.namespaces}
            for member in settings.members:
                self._bind(member)
        if self._cluster:  # Last, so that an invalid project leaves the cluster as it was.
            self._project.props.cluster_id = self._cluster.id_when_ready()
            self._cluster._namespace_registry.add_namespaces(self._namespaces)

    @property
    def resource(self) -> Project:
        """The `Project`. Edits to its `props` are not checked against the namespaces' shares."""
        return self._project

    @property
    def project_id(self) -> str:
        """The id that other resources take."""
        return self._project.id

    @property
    def namespaces(self) -> Mapping[str, Namespace]:
        """The namespaces by name."""
        return dict(self._namespaces)

    def add_namespace(self, name: str, **options: Unpack[NamespaceOptions]) -> Namespace:
        """Adds a namespace, if its share still fits into the project's quota."""
        construct_path = f"{path_of(self)}/{new_child_id(self, 'namespace', name=name)}"
        namespace = render(NamespaceSettings, {"name": name, **options}, construct_path)[0]
        raise_if_any(construct_path, namespace_problems(self._settings, namespace))
        raise_if_any(path_of(self), quotas.overcommitted(self._settings, [*self._settings.namespaces, namespace]))
        raise_if_any(construct_path, self._cluster._namespace_registry.conflicts([name]) if self._cluster else ())
        self._namespaces[name] = made = self._make_namespace(namespace)
        self._settings.namespaces.append(namespace)
        if self._cluster:
            self._cluster._namespace_registry.add_namespaces({name: made})
        return made

    def grant(self, role: str, **subject: Unpack[Subject]) -> ProjectRoleTemplateBinding:
        """Gives one user or group a role in the project, such as `project-member` or `read-only`."""
        return self._bind(checked_grant(self, "project", role, subject))

    def _make_project(self, cluster_id: str, provider: TerraformProvider | None) -> Project:
        settings = self._settings
        totals, shares = quotas.amounts(settings.quota), quotas.amounts(settings.namespace_quota)
        arguments: dict[str, Any] = {
            "resource_quota": {"project_limit": totals, "namespace_default_limit": shares} if totals else None,
            **_picked(settings, "name", "description", "container_resource_limit", "labels", "annotations"),
            **protection(settings.deletion_protection),
        }
        made = Project(self, "project", cluster_id=cluster_id, provider=provider, **arguments)
        if settings.deletion_protection:
            upstream.add_to(made)
        return made

    def _make_namespace(self, namespace: NamespaceSettings) -> Namespace:
        # Set the defaults on each namespace, because Rancher applies the project's only to new namespaces.
        share = quotas.share(self._settings, namespace)
        own = namespace.deletion_protection
        arguments: dict[str, Any] = {
            "resource_quota": {"limit": share} if share else None,
            **_picked(self._settings, "container_resource_limit"),
            **_picked(namespace, "name", "description", "labels", "annotations"),
            **protection(self._settings.deletion_protection if own is None else own),
        }
        id = new_child_id(self, "namespace", name=namespace.name)
        made = Namespace(self, id, project_id=self.project_id, provider=provider_of(self._project), **arguments)
        upstream.add_to(made)
        return made

    def _bind(self, grant: Grant) -> ProjectRoleTemplateBinding:
        id = new_child_id(self, "grant", name=grant.binding_name)
        self.__grants.add(grant)
        return ProjectRoleTemplateBinding(
            self, id, project_id=self.project_id, provider=provider_of(self._project), **grant.binding_arguments()
        )


def _picked(block: object, *names: str) -> dict[str, Any]:
    return {name: getattr(block, name) for name in names}
