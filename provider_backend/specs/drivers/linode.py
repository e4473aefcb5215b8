"""Linode. Machine configs and node templates take the same settings."""

from ...schema import Block
from .common import Number, Preset, Secret


class LinodeMachineConfig(Block):
    """Linode instances, for machine pools or for node pools."""

    token: Secret = None
    """A personal access token, if no cloud credential is used."""
    ua_prefix: str | None = None
    """What the driver's `User-Agent` begins with."""
    region: Preset = "us-east"
    """The region."""
    instance_type: Preset = "g6-standard-4"
    """The plan."""
    image: str = "linode/ubuntu18.04"
    """The image to boot."""
    label: str | None = None
    """The name that Linode shows."""
    tags: str | None = None
    """Tags, separated by commas."""
    swap_size: Number = "512"
    """The size of the swap disk, in MB."""
    create_private_ip: bool = False
    """Whether the instances get a private address."""
    stackscript: str | None = None
    """A StackScript to run at first boot, by id or as `user/label`."""
    stackscript_data: str | None = None
    """That script's inputs, as JSON."""
    root_pass: Secret = None
    """The root password. Unset, a random one."""
    authorized_users: str | None = None
    """Linode users whose SSH keys may log in as root, separated by commas."""
    ssh_user: str | None = None
    """The image's login user."""
    ssh_port: Number = "22"
    """The port that SSH listens on."""
    docker_port: Number = "2376"
    """The port that Docker listens on."""
