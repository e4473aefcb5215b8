"""Google GKE. As with EKS, Rancher keeps overwriting the settings with what the cloud reports."""

from collections.abc import Iterator
from typing import Annotated, Literal

from annotated_types import MinLen

from ...schema import (
    Block,
    Computed,
    Immutable,
    KeepOnRemoval,
    Key,
    Nullable,
    Problem,
    Sensitive,
    Unordered,
    WarnOnly,
    Wire,
    check,
    require_known,
)
from ...schema.impact import Harmless, OnlyNewPools, ReplacesMachines, Resizes
from .formats import Caseless, Cidr


class GkeAddons(Block):
    """The add-ons that Google runs in the cluster."""

    http_load_balancing: Annotated[bool | None, Computed, KeepOnRemoval] = None
    """Whether ingresses get Google's load balancers."""
    horizontal_pod_autoscaling: Annotated[bool | None, Computed, KeepOnRemoval] = None
    """Whether pods can be scaled by their load."""
    network_policy_config: Annotated[bool | None, Computed, KeepOnRemoval] = None
    """Whether the control plane supports network policies."""


class GkeIpAllocation(Block):
    """Where nodes, pods and services get their addresses."""

    use_ip_aliases: Annotated[bool | None, Computed, KeepOnRemoval] = None
    """Whether pods get addresses of the VPC, in place of routes."""
    create_subnetwork: Annotated[bool | None, Computed, KeepOnRemoval] = None
    """Whether Google makes a subnet for the cluster."""
    subnetwork_name: Annotated[str | None, Computed, KeepOnRemoval] = None
    """That subnet's name."""
    node_ipv4_cidr_block: Annotated[str | None, Computed, KeepOnRemoval] = None
    """That subnet's range."""
    cluster_ipv4_cidr_block: Annotated[str | None, Computed, KeepOnRemoval] = None
    """The range of pod addresses, or only its size, such as `/14`."""
    cluster_secondary_range_name: Annotated[str | None, Computed, KeepOnRemoval] = None
    """An existing secondary range for pods instead."""
    services_ipv4_cidr_block: Annotated[str | None, Computed, KeepOnRemoval] = None
    """The range of service addresses, or only its size."""
    services_secondary_range_name: Annotated[str | None, Computed, KeepOnRemoval] = None
    """An existing secondary range for services instead."""


class GkeAuthorizedNetwork(Block):
    """A range that may reach the API server."""

    cidr_block: Annotated[str, Cidr]
    """The range."""
    display_name: str | None = None
    """What Google's console calls it."""


class GkeAuthorizedNetworks(Block):
    """Limits who may reach the API server."""

    enabled: bool = False
    """Whether the limit holds."""
    cidr_blocks: list[GkeAuthorizedNetwork]
    """The ranges that may reach it. Rancher's own address must be in one."""


class GkePrivateCluster(Block):
    """Keeps the cluster off the internet."""

    enable_private_nodes: bool = False
    """Whether nodes have only private addresses."""
    enable_private_endpoint: bool = False
    """Whether the API server has only a private address too."""
    master_ipv4_cidr_block: Annotated[str, Cidr]
    """A `/28` range for the control plane."""


class GkeAutoscaling(Block):
    """Lets Google change the size of a pool."""

    enabled: Annotated[bool, Harmless] = False
    """Whether it may."""
    min_node_count: Annotated[int | None, Computed, KeepOnRemoval, Harmless] = None
    """The fewest nodes in each zone."""
    max_node_count: Annotated[int | None, Computed, KeepOnRemoval, Harmless] = None
    """The most nodes in each zone."""

    @check
    def _bounds_ascend(self) -> Iterator[Problem]:
        least, most = require_known(self.min_node_count), require_known(self.max_node_count)
        if require_known(self.enabled) and least and most is not None and most < least:
            yield Problem(("max_node_count",), f"must be at least min_node_count ({least})", warn_only=True)


class GkeTaint(Block):
    """Keeps pods off a pool's nodes unless they tolerate it."""

    key: str
    """The key that tolerations refer to."""
    value: str
    """The value that they must repeat."""
    effect: Annotated[Literal["NO_SCHEDULE", "PREFER_NO_SCHEDULE", "NO_EXECUTE"], WarnOnly]
    """What happens to other pods, as Google spells it."""


class GkeNodeConfig(Block):
    """The machines of a pool."""

    machine_type: Annotated[str | None, Computed, KeepOnRemoval, OnlyNewPools] = None
    """The machine type, such as `e2-standard-4`."""
    image_type: Annotated[str | None, Computed, KeepOnRemoval, Caseless, ReplacesMachines] = None
    """The node image, such as `COS_CONTAINERD`."""
    disk_type: Annotated[str | None, Computed, KeepOnRemoval, OnlyNewPools] = None
    """The type of the boot disk, such as `pd-balanced`."""
    disk_size_gb: Annotated[int | None, Computed, KeepOnRemoval, OnlyNewPools] = None
    """The boot disk in GB."""
    local_ssd_count: Annotated[int | None, OnlyNewPools] = None
    """How many local SSDs each node has."""
    preemptible: Annotated[bool, OnlyNewPools] = False
    """Whether Google may stop the machines at any time, for a lower price."""
    service_account: Annotated[str | None, Computed, KeepOnRemoval, OnlyNewPools] = None
    """The email address of the nodes' service account."""
    oauth_scopes: Annotated[list[str] | None, Computed, KeepOnRemoval, Unordered, OnlyNewPools] = None
    """The Google APIs that the nodes may call."""
    tags: Annotated[list[str] | None, Computed, Unordered, OnlyNewPools] = None
    """Network tags, which firewall rules refer to."""
    labels: Annotated[dict[str, str] | None, Computed, Harmless] = None
    """Kubernetes labels for the nodes."""
    taints: Annotated[list[GkeTaint], OnlyNewPools] = []
    """Taints for the nodes."""


class GkeNodeManagement(Block):
    """What Google does to a pool by itself."""

    auto_repair: Annotated[bool | None, Computed, KeepOnRemoval] = None
    """Whether broken nodes are replaced."""
    auto_upgrade: Annotated[bool | None, Computed, KeepOnRemoval] = None
    """Whether nodes follow the control plane's version."""


class GkeNodePool(Block):
    """A pool of like nodes."""

    name: Annotated[str, MinLen(1), Resizes]
    """The pool's name. Another name makes another pool."""
    version: Annotated[str, ReplacesMachines]
    """The nodes' Kubernetes version."""
    initial_node_count: Annotated[int, Resizes]
    """How many nodes run in each zone."""
    max_pods_constraint: Annotated[int | None, Computed, KeepOnRemoval, OnlyNewPools] = None
    """The most pods on one node."""
    config: Annotated[GkeNodeConfig | None, Computed, KeepOnRemoval] = None
    """The machines."""
    autoscaling: Annotated[GkeAutoscaling | None, Computed, KeepOnRemoval] = None
    """Lets Google change the pool's size."""
    management: Annotated[GkeNodeManagement | None, Computed, KeepOnRemoval, Harmless] = None
    """Repairs and upgrades by Google."""


class GkeConfig(Block):
    """A Google GKE cluster."""

    google_credential_secret: Annotated[str, Sensitive, Harmless]
    """The id of the cloud credential for Google."""
    project_id: Annotated[str, Wire("projectID"), Harmless]
    """The Google project."""
    name: Annotated[str, Wire("clusterName"), Harmless]
    """The cluster's name in that project."""
    region: Annotated[str | None, Computed, KeepOnRemoval, Immutable, Harmless] = None
    """The region, for a regional cluster."""
    zone: Annotated[str | None, Computed, KeepOnRemoval, Immutable, Harmless] = None
    """The zone, for a zonal cluster."""
    locations: Annotated[list[str] | None, Computed, KeepOnRemoval, Unordered, Resizes] = None
    """The zones that hold nodes."""
    imported: Annotated[bool, Immutable, Harmless] = False
    """Whether the cluster exists already. Rancher then manages only the settings that you give."""
    description: Annotated[str | None, Computed, KeepOnRemoval, Harmless] = None
    """What Google's console says about the cluster."""
    kubernetes_version: Annotated[str | None, Computed, KeepOnRemoval, Harmless] = None
    """The control plane's version, such as `1.32.4-gke.1415000`. A new cluster needs it."""
    enable_kubernetes_alpha: Annotated[bool | None, Computed, KeepOnRemoval, Nullable, Harmless] = None
    """Whether alpha features are on. Google deletes such a cluster after 30 days."""
    node_pools: Annotated[list[GkeNodePool], Computed, KeepOnRemoval, Key("name"), Resizes] = []
    """The pools of nodes. A new cluster needs at least one."""
    network: Annotated[str | None, Computed, KeepOnRemoval, Harmless] = None
    """The VPC."""
    subnetwork: Annotated[str | None, Computed, KeepOnRemoval, Harmless] = None
    """The nodes' subnet in it."""
    cluster_ipv4_cidr_block: Annotated[str | None, Computed, KeepOnRemoval, Wire("clusterIpv4Cidr"), Harmless] = None
    """The range of pod addresses."""
    ip_allocation_policy: Annotated[GkeIpAllocation | None, Computed, KeepOnRemoval, Harmless] = None
    """Where addresses come from."""
    network_policy_enabled: Annotated[bool | None, Computed, KeepOnRemoval, Nullable, ReplacesMachines] = None
    """Whether the nodes enforce network policies."""
    private_cluster_config: Annotated[GkePrivateCluster | None, Computed, KeepOnRemoval, Harmless] = None
    """Keeps the cluster off the internet."""
    master_authorized_networks_config: Annotated[
        GkeAuthorizedNetworks | None, Computed, KeepOnRemoval, Wire("masterAuthorizedNetworks"), Harmless
    ] = None
    """Limits who may reach the API server."""
    cluster_addons: Annotated[GkeAddons | None, Computed, KeepOnRemoval, Harmless] = None
    """The add-ons that Google runs."""
    logging_service: Annotated[str | None, Computed, KeepOnRemoval, Harmless] = None
    """Where logs go, such as `logging.googleapis.com/kubernetes`, or `none`."""
    monitoring_service: Annotated[str | None, Computed, KeepOnRemoval, Harmless] = None
    """Where metrics go, such as `monitoring.googleapis.com/kubernetes`, or `none`."""
    maintenance_window: Annotated[str | None, Computed, KeepOnRemoval, Harmless] = None
    """When each day's maintenance may begin, as `HH:MM` in UTC."""
    labels: Annotated[dict[str, str] | None, Computed, Harmless] = None
    """Google labels for the cluster."""

    @check
    def _has_one_location(self) -> Iterator[Problem]:
        # Rancher asks for one only on create.
        if bool(require_known(self.region)) == bool(require_known(self.zone)):
            yield Problem((), "needs exactly one of region and zone", warn_only=True)

    @check
    def _private_endpoint_needs_private_nodes(self) -> Iterator[Problem]:
        private = require_known(self.private_cluster_config)
        if (
            private
            and require_known(private.enable_private_endpoint)
            and not require_known(private.enable_private_nodes)
        ):
            path = ("private_cluster_config", "enable_private_nodes")
            yield Problem(path, "must be true for a private endpoint", warn_only=require_known(self.imported))
