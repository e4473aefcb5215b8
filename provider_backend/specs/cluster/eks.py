"""Amazon EKS.

Every few minutes Rancher overwrites each setting that is not null with what AWS reports. So whatever AWS fills in is
computed here, and lists are unordered.
"""

from collections.abc import Iterator
from typing import Annotated, Literal

from annotated_types import Ge, MinLen

from ...schema import (
    Added,
    Block,
    Check,
    Codec,
    Computed,
    Immutable,
    KeepOnRemoval,
    Key,
    NoMaxItems,
    Nullable,
    Problem,
    ReadOnly,
    ServerDefault,
    Unordered,
    WarnOnly,
    Wire,
    check,
    require_known,
)
from ...schema.impact import Harmless, OnlyNewPools, ReplacesMachines, Resizes
from .formats import Cidr, shaped

_Version = Check(shaped(r"1\.[0-9]+", "a minor version such as '1.32'"), warn_only=True)


class _Role(Codec):
    """A role that is given by name, and that AWS reports by ARN."""

    def meaning(self, value: str) -> str:
        return value.strip().rpartition("/")[2]


class EksLaunchTemplate(Block):
    """An EC2 launch template of your own."""

    id: Annotated[str, Harmless]
    """The template's id."""
    name: Annotated[str | None, Computed, KeepOnRemoval, Harmless] = None
    """The template's name."""
    version: Annotated[int, ReplacesMachines] = 1
    """The version of it to launch."""


class EksNodeGroup(Block):
    """A managed group of like nodes."""

    name: Annotated[str, MinLen(1), Wire("nodegroupName"), Resizes]
    """The group's name. Another name makes another group."""
    instance_type: Annotated[str, ReplacesMachines] = "t3.medium"
    """The EC2 instance type. Set it to the empty string for spot instances."""
    desired_size: Annotated[int, WarnOnly, Ge(0), Resizes] = 2
    """How many nodes run. A new cluster needs at least 1."""
    min_size: Annotated[int, WarnOnly, Ge(0), Harmless] = 2
    """The fewest nodes that an autoscaler may leave."""
    max_size: Annotated[int, WarnOnly, Ge(1), Harmless] = 2
    """The most nodes that an autoscaler may start."""
    disk_size: Annotated[int, ServerDefault, ReplacesMachines] = 20
    """Each node's disk in GiB."""
    gpu: Annotated[bool, OnlyNewPools] = False
    """Whether the nodes get an image with GPU drivers."""
    image_id: Annotated[str | None, ReplacesMachines] = None
    """An AMI of your own."""
    user_data: Annotated[str | None, Computed, KeepOnRemoval, ReplacesMachines] = None
    """What each node runs at its first start, as a MIME multi-part text."""
    ec2_ssh_key: Annotated[str | None, ReplacesMachines] = None
    """The EC2 key pair that may log in to the nodes."""
    launch_template: Annotated[EksLaunchTemplate | None, NoMaxItems] = None
    """A launch template in place of the one that Rancher makes."""
    node_role: Annotated[str | None, Computed, KeepOnRemoval, OnlyNewPools] = None
    """The ARN of the nodes' IAM role. Unset, Rancher makes one."""
    subnets: Annotated[list[str] | None, Computed, KeepOnRemoval, Unordered, OnlyNewPools] = None
    """The nodes' subnets. Unset, the cluster's."""
    request_spot_instances: Annotated[bool, OnlyNewPools] = False
    """Whether the nodes are spot instances."""
    spot_instance_types: Annotated[list[str] | None, Unordered, OnlyNewPools] = None
    """The instance types to ask the spot market for."""
    labels: Annotated[dict[str, str] | None, Harmless] = None
    """Kubernetes labels for the nodes."""
    tags: Annotated[dict[str, str] | None, Harmless] = None
    """AWS tags for the group."""
    resource_tags: Annotated[dict[str, str] | None, ReplacesMachines] = None
    """AWS tags for its instances."""
    version: Annotated[str | None, ReadOnly] = None
    """The group's Kubernetes version, which follows the cluster's."""

    @check
    def _sizes_ascend(self) -> Iterator[Problem]:
        least, desired, most = (
            require_known(self.min_size),
            require_known(self.desired_size),
            require_known(self.max_size),
        )
        if not least <= desired <= most:
            message = f"must lie between min_size ({least}) and max_size ({most}), got {desired}"
            yield Problem(("desired_size",), message, warn_only=True)

    @check
    def _spot_instances_have_their_own_types(self) -> Iterator[Problem]:
        if require_known(self.request_spot_instances):
            if not self.spot_instance_types:
                yield Problem(("spot_instance_types",), "is required for spot instances", warn_only=True)
            if require_known(self.instance_type):
                yield Problem(("instance_type",), "must be set to '' for spot instances", warn_only=True)


class EksConfig(Block):
    """An Amazon EKS cluster."""

    cloud_credential_id: Annotated[str, Wire("amazonCredentialSecret"), Harmless]
    """The cloud credential for AWS."""
    name: Annotated[str | None, Computed, KeepOnRemoval, Wire("displayName"), Immutable, Harmless] = None
    """The cluster's name in AWS. Unset, its name in Rancher."""
    region: Annotated[str, Immutable, Harmless] = "us-west-2"
    """The AWS region."""
    imported: Annotated[bool, Immutable, Harmless] = False
    """Whether the cluster exists already. Rancher then manages only the settings that you give."""
    kubernetes_version: Annotated[str | None, Computed, KeepOnRemoval, _Version, ReplacesMachines] = None
    """The minor version, such as `1.32`. A new cluster needs it."""
    node_groups: Annotated[list[EksNodeGroup], Computed, KeepOnRemoval, Key("name"), Resizes] = []
    """The groups of nodes. A new cluster needs at least one."""
    public_access: Annotated[bool | None, Computed, KeepOnRemoval, Nullable, Harmless] = None
    """Whether the API server can be reached from the internet."""
    public_access_sources: Annotated[list[str] | None, Computed, KeepOnRemoval, Unordered, Cidr, Harmless] = None
    """The ranges that may reach it from there."""
    private_access: Annotated[bool | None, Computed, KeepOnRemoval, Nullable, Harmless] = None
    """Whether it can be reached from inside the VPC."""
    subnets: Annotated[list[str] | None, Computed, KeepOnRemoval, Unordered, Immutable, Harmless] = None
    """The cluster's subnets. Unset, Rancher makes a VPC."""
    security_groups: Annotated[list[str] | None, Computed, KeepOnRemoval, Unordered, Immutable, Harmless] = None
    """Further security groups for the control plane."""
    ip_family: Annotated[Literal["ipv4", "ipv6"] | None, Computed, KeepOnRemoval, WarnOnly, Added("2.14"), Harmless] = (
        None
    )
    """The addresses that pods and services get. Rancher 2.13 and older ignore it."""
    service_role: Annotated[str | None, Computed, KeepOnRemoval, _Role(), Immutable, Harmless] = None
    """The name of the control plane's IAM role. Unset, Rancher makes one."""
    secrets_encryption: Annotated[bool | None, Computed, KeepOnRemoval, Nullable, Immutable, Harmless] = None
    """Whether secrets are encrypted with `kms_key`."""
    kms_key: Annotated[str | None, Computed, KeepOnRemoval, Immutable, Harmless] = None
    """The ARN of that KMS key."""
    logging_types: Annotated[
        list[Literal["api", "audit", "authenticator", "controllerManager", "scheduler"]] | None,
        Unordered,
        WarnOnly,
        Harmless,
    ] = None
    """The control plane's logs that go to CloudWatch."""
    tags: Annotated[dict[str, str] | None, Harmless] = None
    """AWS tags for the cluster."""

    @check
    def _can_be_reached(self) -> Iterator[Problem]:
        if self.public_access is False and self.private_access is False:
            message = "must be true when public_access is false, or nothing can reach the cluster"
            yield Problem(("private_access",), message, warn_only=require_known(self.imported))

    @check
    def _security_groups_need_subnets(self) -> Iterator[Problem]:
        if not require_known(self.imported) and require_known(self.security_groups) and not self.subnets:
            yield Problem(("subnets",), "is required when security_groups is set")

    @check
    def _encryption_needs_a_key(self) -> Iterator[Problem]:
        if not require_known(self.imported) and require_known(self.secrets_encryption) and not self.kms_key:
            yield Problem(("kms_key",), "is required when secrets_encryption is true", warn_only=True)
