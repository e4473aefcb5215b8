"""Azure AKS. As with EKS, Rancher keeps overwriting the settings with what the cloud reports."""

from collections.abc import Iterator
from typing import Annotated, Literal

from annotated_types import MinLen

from ...schema import (
    AnyCase,
    Block,
    Check,
    Computed,
    Immutable,
    KeepOnRemoval,
    Key,
    Nullable,
    Problem,
    RequiresReplace,
    ServerDefault,
    Unordered,
    WarnOnly,
    Wire,
    check,
    require_known,
)
from ...schema.impact import Harmless, OnlyNewPools, ReplacesMachines, Resizes
from .formats import Address, Caseless, Cidr, shaped

_Outbound = Literal["loadBalancer", "managedNATGateway", "userAssignedNATGateway", "userDefinedRouting"]
_Version = Check(shaped(r"1\.[0-9]+(\.[0-9]+)?", "a version such as '1.32.5'"), warn_only=True)


class AksNodePool(Block):
    """A pool of like nodes."""

    name: Annotated[str, MinLen(1), Resizes]
    """The pool's name. Another name makes another pool."""
    mode: Annotated[Literal["System", "User"], WarnOnly, Harmless] = "System"
    """`System` pools run the cluster's own pods, and there must be one."""
    vm_size: Annotated[str | None, Computed, KeepOnRemoval, Caseless, OnlyNewPools] = None
    """The size of each machine, such as `Standard_D4s_v5`."""
    count: Annotated[int, Resizes] = 1
    """How many nodes run."""
    enable_auto_scaling: Annotated[bool, Resizes] = False
    """Whether Azure changes that number."""
    min_count: Annotated[int | None, Resizes] = None
    """The fewest nodes, with autoscaling."""
    max_count: Annotated[int | None, Resizes] = None
    """The most nodes, with autoscaling."""
    max_pods: Annotated[int, OnlyNewPools] = 110
    """The most pods on one node."""
    max_surge: Annotated[str | None, Computed, Harmless] = None
    """The extra nodes during an upgrade, as a number or a percentage."""
    orchestrator_version: Annotated[str | None, Computed, KeepOnRemoval, _Version, ReplacesMachines] = None
    """The nodes' Kubernetes version."""
    availability_zones: Annotated[list[str] | None, Unordered, OnlyNewPools] = None
    """The zones to spread over, such as `1`."""
    os_type: Annotated[str, OnlyNewPools] = "Linux"
    """The operating system. Rancher manages only `Linux` pools."""
    os_disk_size_gb: Annotated[int, Wire("osDiskSizeGB"), OnlyNewPools] = 128
    """Each node's disk in GB."""
    os_disk_type: Annotated[Literal["Managed", "Ephemeral"], WarnOnly, OnlyNewPools] = "Managed"
    """Whether that disk is network storage or part of the machine."""
    labels: Annotated[dict[str, str] | None, Computed, Wire("nodeLabels"), Harmless] = None
    """Kubernetes labels for the nodes."""
    taints: Annotated[list[str] | None, Computed, Unordered, Wire("nodeTaints"), Harmless] = None
    """Taints for the nodes, each as `key=value:Effect`."""

    @check
    def _bounds_go_with_autoscaling(self) -> Iterator[Problem]:
        least, most = require_known(self.min_count) or 0, require_known(self.max_count) or 0
        if not require_known(self.enable_auto_scaling):
            if least or most:
                yield Problem(("enable_auto_scaling",), "must be true for min_count and max_count", warn_only=True)
        elif most < max(least, 1):
            yield Problem(("max_count",), f"must be {max(least, 1)} or more for autoscaling", warn_only=True)


class AksConfig(Block):
    """An Azure AKS cluster."""

    cloud_credential_id: Annotated[str, Wire("azureCredentialSecret"), Harmless]
    """The cloud credential for Azure."""
    name: Annotated[str | None, Computed, KeepOnRemoval, Wire("clusterName"), Immutable, Harmless] = None
    """The cluster's name in Azure. Unset, its name in Rancher."""
    resource_group: Annotated[str, Immutable, Harmless]
    """The resource group that holds the cluster."""
    resource_location: Annotated[str, Immutable, Harmless]
    """The Azure region."""
    imported: Annotated[bool, Immutable, Harmless] = False
    """Whether the cluster exists already. Rancher then manages only the settings that you give."""
    kubernetes_version: Annotated[str | None, Computed, KeepOnRemoval, _Version, Harmless] = None
    """The version, such as `1.32.5`. A new cluster needs it."""
    dns_prefix: Annotated[str | None, Computed, KeepOnRemoval, RequiresReplace, ReplacesMachines] = None
    """The start of the API server's host name. A new cluster needs it."""
    node_pools: Annotated[list[AksNodePool], Computed, KeepOnRemoval, Key("name"), Resizes] = []
    """The pools of nodes. A new cluster needs at least one."""
    node_resource_group: Annotated[str | None, Computed, KeepOnRemoval, Harmless] = None
    """The resource group that Azure makes for the nodes."""
    linux_admin_username: Annotated[str | None, Computed, KeepOnRemoval, Harmless] = None
    """The administrator's account on the nodes."""
    linux_ssh_public_key: Annotated[str | None, Computed, KeepOnRemoval, Wire("sshPublicKey"), Harmless] = None
    """The public key that may log in to that account."""
    private_cluster: Annotated[bool | None, Computed, KeepOnRemoval, Nullable, Harmless] = None
    """Whether the API server has only a private address."""
    authorized_ip_ranges: Annotated[list[str] | None, Unordered, Harmless] = None
    """The ranges that may reach a public API server. Unset, all may."""
    network_plugin: Annotated[Literal["azure", "kubenet"] | None, Computed, KeepOnRemoval, WarnOnly, Harmless] = None
    """The network between pods."""
    network_policy: Annotated[Literal["azure", "calico"] | None, Computed, KeepOnRemoval, WarnOnly, Harmless] = None
    """What enforces network policies."""
    network_pod_cidr: Annotated[str | None, Computed, KeepOnRemoval, Cidr, Wire("podCidr"), Harmless] = None
    """The range of pod addresses, for `kubenet`."""
    network_service_cidr: Annotated[str | None, Computed, KeepOnRemoval, Cidr, Wire("serviceCidr"), Harmless] = None
    """The range of service addresses."""
    network_dns_service_ip: Annotated[str | None, Computed, KeepOnRemoval, Address, Wire("dnsServiceIp"), Harmless] = (
        None
    )
    """The DNS service's address, inside that range."""
    network_docker_bridge_cidr: Annotated[
        str | None, Computed, KeepOnRemoval, Cidr, Wire("dockerBridgeCidr"), Harmless
    ] = None
    """The range of Docker's bridge on each node."""
    virtual_network: Annotated[str | None, Computed, KeepOnRemoval, Harmless] = None
    """An existing virtual network for the nodes."""
    virtual_network_resource_group: Annotated[str | None, Computed, KeepOnRemoval, Harmless] = None
    """That network's resource group, if it differs."""
    subnet: Annotated[str | None, Computed, KeepOnRemoval, Harmless] = None
    """The nodes' subnet in it."""
    load_balancer_sku: Annotated[str | None, Computed, KeepOnRemoval, Caseless, Harmless] = None
    """The tier of the load balancer: `standard` or `basic`."""
    outbound_type: Annotated[_Outbound, ServerDefault, AnyCase, Caseless, Harmless] = "loadBalancer"
    """How traffic leaves the cluster."""
    http_application_routing: Annotated[bool | None, Computed, KeepOnRemoval, Nullable, Harmless] = None
    """Whether Azure's ingress add-on is on."""
    monitoring: Annotated[bool | None, Computed, KeepOnRemoval, Nullable, Harmless] = None
    """Whether Azure Monitor collects logs and metrics."""
    log_analytics_workspace_name: Annotated[str | None, Computed, KeepOnRemoval, Harmless] = None
    """The workspace that receives them."""
    log_analytics_workspace_group: Annotated[str | None, Computed, KeepOnRemoval, Harmless] = None
    """That workspace's resource group."""
    base_url: Annotated[str | None, Harmless] = None
    """The address of Azure's API, outside the public cloud."""
    auth_base_url: Annotated[str | None, Harmless] = None
    """The address to sign in at, outside the public cloud."""
    tags: Annotated[dict[str, str] | None, Computed, Harmless] = None
    """Azure tags for the cluster."""

    @check
    def _pools_run_linux(self) -> Iterator[Problem]:
        for index, pool in enumerate(require_known(self.node_pools)):
            if require_known(pool).os_type == "Windows":
                message = "cannot be 'Windows': Rancher manages only Linux pools"
                yield Problem(("node_pools", index, "os_type"), message, warn_only=require_known(self.imported))

    @check
    def _has_a_system_pool(self) -> Iterator[Problem]:
        modes = [require_known(require_known(pool).mode) for pool in require_known(self.node_pools)]
        if modes and "System" not in modes:
            yield Problem(("node_pools",), "needs a pool whose mode is 'System'", warn_only=True)

    @check
    def _azure_policies_need_the_azure_plugin(self) -> Iterator[Problem]:
        if self.network_policy == "azure" and self.network_plugin == "kubenet":
            yield Problem(("network_policy",), "cannot be 'azure' with the plugin 'kubenet'", warn_only=True)
