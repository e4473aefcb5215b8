from collections.abc import Iterator
from typing import Annotated

from ..schema import (
    Computed,
    FixedPresence,
    Implied,
    Local,
    Lookup,
    Norman,
    Nullable,
    Problem,
    ReadOnly,
    Removed,
    Replace,
    Sensitive,
    Wire,
    check,
)
from .drivers.amazonec2 import Amazonec2NodeConfig
from .drivers.azure import AzureNodeConfig
from .drivers.common import exactly_one_driver
from .drivers.digitalocean import DigitaloceanNodeConfig
from .drivers.harvester import HarvesterNodeConfig
from .drivers.hetzner import HetznerNodeConfig
from .drivers.linode import LinodeMachineConfig
from .drivers.opennebula import OpennebulaNodeConfig
from .drivers.openstack import OpenstackNodeConfig
from .drivers.outscale import OutscaleNodeConfig
from .drivers.vsphere import VsphereNodeConfig
from .kubernetes import NodeTaint
from .metadata import NormanResource


class NodeTemplateSpec(NormanResource):
    """What the nodes of an RKE1 pool are made from. A change reaches only the nodes made after it."""

    api = Norman(
        "nodetemplates",
        id="{namespace}:{template}",
        kubernetes="apis/management.cattle.io/v3/namespaces/{namespace}/nodetemplates/{template}",
        ready=("active",),
    )
    lookup = Lookup(by=("name",), accepts=("use_internal_ip_address",), omits=("*_config", "auth_*"))
    lifecycle_name = "node_template"
    removed = Removed(
        "2.12", "Node templates belong to RKE1. Use a rancher2_machine_config_v2 with a rancher2_cluster_v2."
    )

    name: str
    """The name that Rancher shows. The id is generated."""
    description: str | None = None
    """What the template is for."""
    cloud_credential_id: str | None = None
    """The credential that makes the nodes. Its values win over those in the driver's block."""
    driver: Annotated[str | None, ReadOnly] = None
    """The driver's name, such as `amazonec2`."""
    driver_id: Annotated[str | None, Computed, Local] = None
    """The id of the node driver to activate first. Give it for a driver that was added by hand."""
    node_taints: list[NodeTaint] = []
    """Taints for each node."""
    use_internal_ip_address: Annotated[bool, Replace, Implied, Nullable] = True
    """Whether the nodes talk to each other over their private addresses."""
    auth_certificate_authority: Annotated[str | None, Sensitive] = None
    """The certificate authority for Docker's TLS."""
    auth_key: Annotated[str | None, Sensitive] = None
    """That authority's private key."""
    engine_install_url: Annotated[str | None, Computed, Wire("engineInstallURL")] = None
    """The script that installs Docker. Unset, Rancher's default."""
    engine_env: dict[str, str] | None = None
    """Environment variables for Docker."""
    engine_label: dict[str, str] | None = None
    """Labels for Docker."""
    engine_opt: dict[str, str] | None = None
    """Further flags for Docker, without their dashes."""
    engine_insecure_registry: list[str] | None = None
    """Registries that Docker may reach without a trusted certificate."""
    engine_registry_mirror: list[str] | None = None
    """Mirrors of Docker Hub."""
    engine_storage_driver: str | None = None
    """Docker's storage driver, such as `overlay2`."""
    amazonec2_config: Annotated[Amazonec2NodeConfig | None, FixedPresence] = None
    """Nodes on Amazon EC2."""
    azure_config: Annotated[AzureNodeConfig | None, FixedPresence] = None
    """Nodes on Azure."""
    digitalocean_config: Annotated[DigitaloceanNodeConfig | None, FixedPresence] = None
    """Nodes on DigitalOcean."""
    harvester_config: Annotated[HarvesterNodeConfig | None, FixedPresence] = None
    """Nodes on Harvester."""
    hetzner_config: Annotated[HetznerNodeConfig | None, FixedPresence] = None
    """Nodes on Hetzner Cloud."""
    linode_config: Annotated[LinodeMachineConfig | None, FixedPresence] = None
    """Nodes on Linode."""
    opennebula_config: Annotated[OpennebulaNodeConfig | None, FixedPresence] = None
    """Nodes on OpenNebula."""
    openstack_config: Annotated[OpenstackNodeConfig | None, FixedPresence] = None
    """Nodes on OpenStack."""
    outscale_config: Annotated[OutscaleNodeConfig | None, FixedPresence] = None
    """Nodes on Outscale."""
    vsphere_config: Annotated[VsphereNodeConfig | None, FixedPresence, Wire("vmwarevsphereConfig")] = None
    """Nodes on vSphere."""

    @check
    def _has_one_driver(self) -> Iterator[Problem]:
        yield from exactly_one_driver(self)
