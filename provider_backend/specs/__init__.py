"""Every resource, declared once. Specs load on demand, because the plugin starts several times for each command."""

from fnmatch import fnmatch
from functools import cache
from types import ModuleType

from ..schema import EphemeralSpec, LookupSpec, ResourceSpec, Spec
from ..schema.spec import lookup_of
from ..util.lazy_import import load

RESOURCES = (
    "rancher2_app_v2",
    "rancher2_auth_config_activedirectory",
    "rancher2_auth_config_adfs",
    "rancher2_auth_config_azuread",
    "rancher2_auth_config_cognito",
    "rancher2_auth_config_freeipa",
    "rancher2_auth_config_generic_oidc",
    "rancher2_auth_config_github",
    "rancher2_auth_config_githubapp",
    "rancher2_auth_config_keycloak",
    "rancher2_auth_config_keycloak_oidc",
    "rancher2_auth_config_okta",
    "rancher2_auth_config_openldap",
    "rancher2_auth_config_ping",
    "rancher2_bootstrap",
    "rancher2_catalog_v2",
    "rancher2_certificate",
    "rancher2_cloud_credential",
    "rancher2_cluster",
    "rancher2_cluster_driver",
    "rancher2_cluster_proxy_config_v2",
    "rancher2_cluster_role_template_binding",
    "rancher2_cluster_sync",
    "rancher2_cluster_template",
    "rancher2_cluster_v2",
    "rancher2_config_map_v2",
    "rancher2_custom_user_token",
    "rancher2_etcd_backup",
    "rancher2_feature",
    "rancher2_fleet_cluster_group",
    "rancher2_fleet_git_repo",
    "rancher2_fleet_workspace",
    "rancher2_global_role",
    "rancher2_global_role_binding",
    "rancher2_machine_config_v2",
    "rancher2_manifest",
    "rancher2_namespace",
    "rancher2_node_driver",
    "rancher2_node_pool",
    "rancher2_node_template",
    "rancher2_oidc_client",
    "rancher2_pod_security_admission_configuration_template",
    "rancher2_project",
    "rancher2_project_role_template_binding",
    "rancher2_registry",
    "rancher2_role_template",
    "rancher2_secret",
    "rancher2_secret_v2",
    "rancher2_setting",
    "rancher2_storage_class_v2",
    "rancher2_token",
    "rancher2_user",
)
LOOKUPS = (
    "rancher2_catalog_v2",
    "rancher2_certificate",
    "rancher2_cloud_credential",
    "rancher2_cluster",
    "rancher2_cluster_driver",
    "rancher2_cluster_proxy_config_v2",
    "rancher2_cluster_role_template_binding",
    "rancher2_cluster_template",
    "rancher2_cluster_v2",
    "rancher2_clusters",
    "rancher2_config_map_v2",
    "rancher2_etcd_backup",
    "rancher2_etcd_snapshots",
    "rancher2_global_role",
    "rancher2_global_role_binding",
    "rancher2_kubernetes_versions",
    "rancher2_namespace",
    "rancher2_node_driver",
    "rancher2_node_pool",
    "rancher2_node_template",
    "rancher2_pod_security_admission_configuration_template",
    "rancher2_principal",
    "rancher2_project",
    "rancher2_project_role_template_binding",
    "rancher2_projects",
    "rancher2_registry",
    "rancher2_role_template",
    "rancher2_secret",
    "rancher2_secret_v2",
    "rancher2_setting",
    "rancher2_storage_class_v2",
    "rancher2_user",
)
EPHEMERALS = ("rancher2_kubeconfig",)
_FAMILIES = {
    "auth_config_*": "auth_configs",
    "*_binding": "bindings",
    "fleet_*": "fleet",
    "clusters": "listings",
    "projects": "listings",
    "etcd_snapshots": "cluster_lookups",
    "kubernetes_versions": "cluster_lookups",
}


def class_name(type_name: str) -> str:
    """`rancher2_cluster_v2` gives `ClusterV2`."""
    return "".join(word.capitalize() for word in type_name.split("_")[1:])


@cache
def resource_spec(type_name: str) -> type[ResourceSpec]:
    """`rancher2_cluster_v2` is `ClusterV2Spec` of the module `cluster_v2`, unless it belongs to a family."""
    spec: type[ResourceSpec] = getattr(_module(type_name), f"{class_name(type_name)}Spec")
    return spec


def lookup_spec(type_name: str) -> type[LookupSpec]:
    if type_name in RESOURCES:
        return lookup_of(resource_spec(type_name))
    spec: type[LookupSpec] = getattr(_module(type_name), f"{class_name(type_name)}LookupSpec")
    return spec


def ephemeral_spec(type_name: str) -> type[EphemeralSpec]:
    spec: type[EphemeralSpec] = getattr(_module(type_name), f"{class_name(type_name)}Spec")
    return spec


def find_spec(block_type: str, type_name: str) -> type[Spec] | None:
    """Returns the spec of a `resource`, `data` or `ephemeral` block, if the provider has that type."""
    if block_type == "resource" and type_name in RESOURCES:
        return resource_spec(type_name)
    if block_type == "data" and type_name in LOOKUPS:
        return lookup_spec(type_name)
    return ephemeral_spec(type_name) if block_type == "ephemeral" and type_name in EPHEMERALS else None


def _module(type_name: str) -> ModuleType:
    name = type_name.removeprefix("rancher2_")
    module = next((family for pattern, family in _FAMILIES.items() if fnmatch(name, pattern)), name)
    return load(f"{__name__}.{module}")
