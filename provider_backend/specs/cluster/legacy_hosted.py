"""The hosted clusters of the drivers that came before Rancher's operators. Each block holds its own credentials."""

from typing import Annotated, Literal

from ...schema import AnyCase, Block, Computed, Deprecated, Hidden, Local, Sensitive, Sticky, Wire


class LegacyEksConfig(Block):
    """An EKS cluster of the old driver."""

    access_key: Annotated[str, Sensitive]
    """The AWS access key's id."""
    secret_key: Annotated[str, Hidden, Sensitive]
    """The access key's secret."""
    session_token: Annotated[str | None, Sensitive] = None
    """The token that goes with temporary keys."""
    region: str = "us-west-2"
    """The AWS region."""
    kubernetes_version: str
    """The minor version."""
    service_role: str | None = None
    """The control plane's IAM role. Unset, one is made."""
    virtual_network: str | None = None
    """The VPC. Unset, one is made."""
    subnets: list[str] | None = None
    """The subnets in it, which cannot change later."""
    security_groups: list[str] | None = None
    """The security groups in it."""
    instance_type: str = "t2.medium"
    """The nodes' EC2 instance type."""
    ami: str | None = None
    """An image of your own for the nodes."""
    desired_nodes: int = 3
    """How many nodes run."""
    minimum_nodes: int = 1
    """The fewest nodes."""
    maximum_nodes: int = 3
    """The most nodes."""
    node_volume_size: int = 20
    """Each node's disk in GiB."""
    ebs_encryption: bool = False
    """Whether those disks are encrypted."""
    associate_worker_node_public_ip: bool = True
    """Whether nodes get public addresses."""
    key_pair_name: str | None = None
    """The EC2 key pair that may log in to the nodes."""
    user_data: Annotated[str | None, Computed, Sticky] = None
    """What each node runs at its first start."""


class LegacyAksConfig(Block):
    """An AKS cluster of the old driver."""

    tenant_id: str
    """The directory that holds the service principal."""
    subscription_id: str
    """The subscription that holds the cluster."""
    client_id: Annotated[str, Sensitive]
    """The service principal's id."""
    client_secret: Annotated[str, Hidden, Sensitive]
    """The service principal's secret."""
    base_url: str = "https://management.azure.com/"
    """The address of Azure's API."""
    auth_base_url: str = "https://login.microsoftonline.com/"
    """The address to sign in at."""
    resource_group: str
    """The resource group that holds the cluster."""
    location: str = "eastus"
    """The Azure region."""
    kubernetes_version: str
    """The version."""
    master_dns_prefix: str
    """The start of the API server's host name."""
    aad_tenant_id: Annotated[str | None, Sensitive] = None
    """The directory that the cluster's users sign in to."""
    add_client_app_id: Annotated[str | None, Sensitive, Wire("aadClientAppId")] = None
    """The client application for that sign-in."""
    add_server_app_id: Annotated[str | None, Sensitive, Wire("aadServerAppId")] = None
    """The server application for that sign-in."""
    aad_server_app_secret: Annotated[str | None, Sensitive] = None
    """The server application's secret."""
    agent_pool_name: str = "agentpool0"
    """The name of the one node pool."""
    count: int = 1
    """How many nodes run."""
    agent_vm_size: str = "Standard_D1_v2"
    """The size of each machine."""
    agent_os_disk_size: Annotated[int, Wire("agentOsdiskSize")] = 0
    """Each node's disk in GB. With 0, the size's default."""
    agent_dns_prefix: Annotated[str, Hidden]
    """The start of the pool's host name. Rancher ignores it."""
    agent_storage_profile: Annotated[str, Hidden] = "ManagedDisks"
    """The kind of the nodes' disks. Rancher ignores it."""
    max_pods: int = 110
    """The most pods on one node."""
    admin_username: str = "azureuser"
    """The administrator's account on the nodes."""
    ssh_public_key_contents: str
    """The public key that may log in to that account."""
    virtual_network: str
    """The nodes' virtual network."""
    virtual_network_resource_group: str
    """That network's resource group."""
    subnet: str
    """The nodes' subnet in it."""
    network_plugin: Annotated[Literal["azure", "kubenet"], AnyCase] = "azure"
    """The network between pods."""
    network_policy: Annotated[Literal["calico"] | None, AnyCase] = None
    """What enforces network policies."""
    pod_cidr: str = "172.244.0.0/16"
    """The range of pod addresses, for `kubenet`."""
    service_cidr: str = "10.0.0.0/16"
    """The range of service addresses."""
    dns_service_ip: str = "10.0.0.10"
    """The DNS service's address, inside that range."""
    docker_bridge_cidr: str = "172.17.0.1/16"
    """The range of Docker's bridge on each node."""
    load_balancer_sku: Annotated[Literal["basic", "standard"] | None, Computed, Sticky, AnyCase] = None
    """The tier of the load balancer."""
    enable_http_application_routing: bool = False
    """Whether Azure's ingress add-on is on."""
    enable_monitoring: bool = True
    """Whether Azure Monitor collects logs and metrics."""
    log_analytics_workspace: str | None = None
    """The workspace that receives them."""
    log_analytics_workspace_resource_group: str | None = None
    """That workspace's resource group."""
    tags: Annotated[list[str] | None, Computed] = None
    """Azure tags for the cluster, each as `key=value`."""
    tag: Annotated[dict[str, str] | None, Computed, Hidden, Local, Deprecated("Use tags.")] = None
    """The same tags as a map. It counts only when `tags` is unset."""


class LegacyGkeConfig(Block):
    """A GKE cluster of the old driver."""

    credential: Annotated[str, Hidden, Sensitive]
    """A service account's key, as JSON."""
    project_id: str
    """The Google project."""
    region: str | None = None
    """The region, for a regional cluster."""
    zone: str | None = None
    """The zone, for a zonal cluster."""
    locations: list[str]
    """The zones that hold nodes."""
    description: str | None = None
    """What Google's console says about the cluster."""
    resource_labels: Annotated[dict[str, str] | None, Computed] = None
    """Google labels for the cluster."""
    master_version: str
    """The control plane's version."""
    maintenance_window: str
    """When each day's maintenance may begin, as `HH:MM` in UTC."""
    enable_alpha_feature: bool = True
    """Whether alpha features are on. Google deletes such a cluster after 30 days."""
    enable_legacy_abac: bool = False
    """Whether the old attribute-based rights apply beside RBAC."""
    issue_client_certificate: bool = False
    """Whether Google issues a client certificate for the cluster."""
    enable_horizontal_pod_autoscaling: bool = True
    """Whether pods can be scaled by their load."""
    enable_http_load_balancing: bool = True
    """Whether ingresses get Google's load balancers."""
    enable_network_policy_config: bool = True
    """Whether the control plane supports network policies."""
    enable_kubernetes_dashboard: bool = False
    """Whether the dashboard add-on is on."""
    kubernetes_dashboard: bool = False
    """The driver's second switch for the dashboard."""
    enable_stackdriver_logging: bool = True
    """Whether logs go to Google."""
    enable_stackdriver_monitoring: bool = True
    """Whether metrics go to Google."""

    node_pool: str
    """The name of the one node pool."""
    node_version: str
    """The nodes' Kubernetes version."""
    node_count: int = 3
    """How many nodes run."""
    enable_nodepool_autoscaling: bool = False
    """Whether Google changes that number."""
    min_node_count: int = 0
    """The fewest nodes, with autoscaling."""
    max_node_count: int = 0
    """The most nodes, with autoscaling."""
    enable_auto_repair: bool = False
    """Whether broken nodes are replaced."""
    enable_auto_upgrade: bool = False
    """Whether nodes follow the control plane's version."""
    machine_type: str
    """The machine type."""
    image_type: str
    """The node image."""
    disk_type: str
    """The type of the boot disk."""
    disk_size_gb: int = 100
    """The boot disk in GB."""
    local_ssd_count: int = 0
    """How many local SSDs each node has."""
    preemptible: bool = False
    """Whether Google may stop the machines at any time, for a lower price."""
    service_account: str
    """The nodes' service account."""
    oauth_scopes: list[str]
    """The Google APIs that the nodes may call."""
    labels: Annotated[dict[str, str] | None, Computed] = None
    """Kubernetes labels for the nodes."""
    taints: list[str] | None = None
    """Taints for the nodes."""

    network: str
    """The VPC."""
    sub_network: str
    """The nodes' subnet in it."""
    cluster_ipv4_cidr: str
    """The range of pod addresses."""
    use_ip_aliases: bool = False
    """Whether pods get addresses of the VPC, in place of routes."""
    ip_policy_create_subnetwork: bool = False
    """Whether Google makes a subnet for the cluster."""
    ip_policy_subnetwork_name: str
    """That subnet's name."""
    ip_policy_node_ipv4_cidr_block: str
    """That subnet's range."""
    ip_policy_cluster_ipv4_cidr_block: str
    """The range of pod addresses, with IP aliases."""
    ip_policy_cluster_secondary_range_name: str
    """An existing secondary range for pods instead."""
    ip_policy_services_ipv4_cidr_block: str
    """The range of service addresses, with IP aliases."""
    ip_policy_services_secondary_range_name: str
    """An existing secondary range for services instead."""
    enable_private_nodes: bool = False
    """Whether nodes have only private addresses."""
    enable_private_endpoint: bool = False
    """Whether the API server has only a private address too."""
    master_ipv4_cidr_block: str
    """A `/28` range for the control plane of a private cluster."""
    enable_master_authorized_network: bool = False
    """Whether only some ranges may reach the API server."""
    master_authorized_network_cidr_blocks: list[str] | None = None
    """Those ranges."""
