"""What node drivers and cluster drivers share: each is a program that Rancher downloads."""

from ..schema import Lookup
from .metadata import NormanResource


class InstallableResource(NormanResource):
    lookup = Lookup(by=("name",), narrows=("url",))

    url: str
    """Where Rancher downloads the driver from."""
    active: bool
    """Whether the driver is installed and can be used."""
    checksum: str | None = None
    """The download's MD5, SHA-1, SHA-256 or SHA-512 digest, in hex."""
    ui_url: str | None = None
    """Where the dashboard loads the driver's forms from."""
    whitelist_domains: list[str] | None = None
    """The domains that those forms may reach through Rancher's proxy."""
