"""vSphere as the cloud provider of an RKE1 cluster."""

from typing import Annotated

from annotated_types import MinLen

from ...schema import Block, Computed, Hidden, Key, Sensitive, Sticky, Wire


class VsphereCloudGlobal(Block):
    """Defaults for every vCenter."""

    kebab_case = True

    user: Annotated[str | None, Computed, Sticky, Sensitive] = None
    """The account."""
    password: Annotated[str | None, Computed, Sticky, Hidden, Sensitive] = None
    """The account's password."""
    port: Annotated[str | None, Computed, Sticky] = None
    """The port of the API."""
    datacenters: Annotated[str | None, Computed, Sticky] = None
    """The data centers that hold nodes, with commas between."""
    insecure_flag: Annotated[bool | None, Computed, Sticky] = None
    """Whether certificates go unchecked."""
    soap_roundtrip_count: Annotated[int | None, Computed, Sticky] = None
    """How often a call is tried."""
    graceful_shutdown_timeout: Annotated[str | None, Hidden] = None
    """Has no effect: Rancher knows this setting only for machines."""


class VsphereVirtualCenter(Block):
    """One vCenter."""

    kebab_case = True

    name: str
    """Its host name or address."""
    user: Annotated[str, Sensitive]
    """The account."""
    password: Annotated[str, Hidden, Sensitive]
    """The account's password."""
    datacenters: str
    """The data centers that hold nodes, with commas between."""
    port: Annotated[str | None, Computed, Sticky] = None
    """The port of its API."""
    soap_roundtrip_count: Annotated[int | None, Computed, Sticky] = None
    """How often a call is tried."""


class VsphereWorkspace(Block):
    """Where volumes are made."""

    kebab_case = True

    server: str
    """The vCenter, by its `name`."""
    datacenter: str
    """The data center."""
    folder: str
    """The folder for the helper machines that make volumes."""
    resourcepool_path: Annotated[str | None, Computed, Sticky] = None
    """The resource pool for those machines."""
    default_datastore: Annotated[str | None, Computed, Sticky] = None
    """The datastore for volumes that name none."""


class VsphereDisk(Block):
    """How volumes are attached."""

    scsi_controller_type: Annotated[str | None, Computed, Sticky, Wire("scsicontrollertype")] = None
    """The controller, such as `pvscsi`."""


class VsphereNetwork(Block):
    """Where nodes get their addresses."""

    kebab_case = True

    public_network: Annotated[str | None, Computed, Sticky] = None
    """The network whose addresses count as external."""


class VsphereCloudProvider(Block):
    """The vSphere provider."""

    virtual_center: Annotated[list[VsphereVirtualCenter], MinLen(1), Key("name", as_map=True)]
    """The vCenters that hold nodes."""
    workspace: VsphereWorkspace
    """Where volumes are made."""
    global_: Annotated[VsphereCloudGlobal | None, Computed, Sticky] = None
    """Defaults for every vCenter."""
    disk: Annotated[VsphereDisk | None, Computed, Sticky] = None
    """How volumes are attached."""
    network: Annotated[VsphereNetwork | None, Computed, Sticky] = None
    """Where nodes get their addresses."""
