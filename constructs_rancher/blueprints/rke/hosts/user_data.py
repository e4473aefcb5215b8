"""Adds the host preparation script to the user data of the pools' machines."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from provider_backend.schema import ConfigurationError, PresenceRequiresReplace, Problem, describe, is_token
from provider_backend.specs.common.encoded import from_base64

from ....cdk import Aspects, IAspect, implements
from ....resources.rendering import render
from ....synthesis.hooks import release_of
from ....tokens.expressions import as_text
from ....tokens.templates import literal
from ....tree import path_of
from ..pools import Pool
from ..settings import PoolSettings, Settings
from . import cloud_init
from .script import preparation_script

_FIELDS = {
    "amazonec2_config": "userdata",
    "azure_config": "custom_data",
    "digitalocean_config": "userdata",
    "google_config": "user_data",
    "harvester_config": "user_data",
    "hetzner_config": "userdata",
    "nutanix_config": "cloud_init",
    "openstack_config": "user_data_file",
    "vsphere_config": "cloud_config",
}
_PLACEHOLDER = "docker-user"  # The default of DigitalOcean's node templates.
_BY_IMAGE = "Build host_preparation_script into the image, and give this pool prepare_hosts=False"


def problems(settings: Settings, pools: Sequence[Pool]) -> Iterator[Problem]:
    if settings.prepare_hosts and not pools and settings.baseline != 2:
        yield Problem(("prepare_hosts",), "needs pools, or baseline=2, which makes it part of join_command")
    to_prepare = dict(_to_prepare(settings, pools))
    for index, machines in to_prepare.items():
        try:
            _prepared(machines, preparation_script(settings.version.distribution))
        except ValueError as error:
            yield Problem(("pools", index, "machines"), f"cannot be prepared: {error}")
    for index, pool in enumerate(pools):
        if index not in to_prepare and any(pool._arguments["machines"] is each for each in to_prepare.values()):
            message = "is shared with a pool that has prepare_hosts, so this pool's user data would change too"
            yield Problem(("pools", index, "machines"), f"{message}. Prepare both, or give each its own")


def warnings(settings: Settings) -> Iterator[str]:
    needs_it = settings.version.distribution == "RKE2" or settings.protect_kernel_defaults
    unset = [pool.name for pool in settings.pools if _is_prepared(settings, pool) is None]
    if needs_it and unset:
        yield (
            f"Kubernetes does not start on the machines of {', '.join(unset)} unless they are prepared. "
            "On a new cluster, set prepare_hosts=True. On a running cluster, that replaces the machines. "
            "If their image or user data already has host_preparation_script, set prepare_hosts=False."
        )


def prepare(settings: Settings, pools: Sequence[Pool]) -> None:
    """Adds the script to the pools' user data now, and again at synth in case the user data was replaced."""
    preparation = _preparation(preparation_script(settings.version.distribution))
    for machines in dict.fromkeys(machines for _, machines in _to_prepare(settings, pools)):
        preparation.visit(machines)
        Aspects.of(machines).add(preparation)


@implements(IAspect)
class _Preparation:
    def __init__(self, script: str) -> None:
        self._script = script

    def visit(self, node: Any) -> None:
        try:
            driver, text = _prepared(node, self._script)
        except ValueError as error:
            problem = Problem((), f"These machines cannot be prepared: {error}")
            raise ConfigurationError(node.node.path, [problem]) from None
        if isinstance(block := getattr(node.props, driver), dict):
            block[_FIELDS[driver]] = text
        else:
            setattr(block, _FIELDS[driver], text)


_preparation = cache(_Preparation)


def _is_prepared(settings: Settings, pool: PoolSettings) -> bool | None:
    if pool.machine_os == "windows":
        return False
    return settings.prepare_hosts if pool.prepare_hosts is None else pool.prepare_hosts


def _to_prepare(settings: Settings, pools: Sequence[Pool]) -> Iterator[tuple[int, Any]]:
    for index, pool in enumerate(settings.pools):
        if _is_prepared(settings, pool):
            yield index, pools[index]._arguments["machines"]


def _prepared(machines: Any, script: str) -> tuple[str, str]:
    """Returns the driver block's name and its new user data. Raises `ValueError` if the script cannot be added."""
    props = render(machines._spec, machines.props, path_of(machines))[0]
    driver = next(f.name for f in describe(machines._spec) if f.has(PresenceRequiresReplace) and getattr(props, f.name))
    if is_token(block := getattr(props, driver)):
        raise ValueError(f"{driver} is a token. Give its fields as tokens instead")
    if driver == "driver_config":
        raise ValueError(f"only the driver knows which of driver_config's settings is user data. {_BY_IMAGE}")
    if driver not in _FIELDS:
        raise ValueError(f"{driver} takes no user data. {_BY_IMAGE}")
    if driver == "vsphere_config" and block.creation_type == "legacy":
        raise ValueError(
            "vsphere_config boots an ISO with creation_type 'legacy'. Clone a template that has cloud-init"
        )
    if driver == "google_config" and release_of(machines):
        raise ValueError(f"the upstream provider never sends google_config.user_data. {_BY_IMAGE}")
    try:
        text = cloud_init.running_first(script, _plain(driver, getattr(block, _FIELDS[driver])))
    except ValueError as error:
        raise ValueError(f"{driver}.{_FIELDS[driver]} {error}") from None
    return driver, text


def _plain(driver: str, user_data: Any) -> str:
    text = "" if user_data in (None, _PLACEHOLDER) else as_text(user_data)
    if driver == "harvester_config" and (decoded := from_base64(text)):
        with suppress(UnicodeDecodeError):
            return literal(decoded.decode())
    return text
