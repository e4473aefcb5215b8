"""Questions about ranges of addresses."""

from collections.abc import Iterable
from contextlib import suppress
from ipaddress import collapse_addresses, ip_network
from typing import Any


def cover_everything(ranges: Iterable[str]) -> bool:
    """Whether together they hold all of IPv4 or all of IPv6."""
    networks: list[Any] = []
    for text in ranges:
        with suppress(ValueError):  # A token, or a mistake that the field's own check reports.
            networks.append(ip_network(text.strip(), strict=False))
    return any(
        whole.prefixlen == 0
        for family in (4, 6)
        for whole in collapse_addresses(network for network in networks if network.version == family)
    )
