"""The customization of Rancher's cluster agent and Fleet's agent."""

from collections.abc import Iterator
from typing import Any

from provider_backend.schema import Problem
from provider_backend.schema.values import Undecided

from ..affinity import CLUSTER_AGENT_DEFAULT, FLEET_AGENT_DEFAULT, combined
from .settings import Settings, data_of

_DEFAULT_AFFINITIES = {"cluster_agent": CLUSTER_AGENT_DEFAULT, "fleet_agent": FLEET_AGENT_DEFAULT}


def customizations(settings: Settings) -> dict[str, Any]:
    """The arguments for either kind of cluster."""
    return {f"{agent}_deployment_customization": _customization(settings, agent) for agent in _DEFAULT_AFFINITIES}


def problems(settings: Settings) -> Iterator[Problem]:
    for agent in _DEFAULT_AFFINITIES:
        added, customization = f"{agent}_affinity", getattr(settings, agent)
        if getattr(settings, added) and customization and customization.override_affinity:
            fault = f"adds to Rancher's default affinity, which {agent}.override_affinity replaces. Keep one of the two"
            yield Problem((added,), fault)
        try:
            _customization(settings, agent)
        except Undecided:
            fault = "cannot be merged with Rancher's default affinity, because its outline is a token"
            yield Problem((added,), f"{fault}. Keep tokens to keys and values, or use {agent}.override_affinity")


def _customization(settings: Settings, agent: str) -> Any:
    customization = getattr(settings, agent)
    if not (added := data_of(settings, f"{agent}_affinity")):
        return customization
    return dict(customization or {}) | {"override_affinity": combined(_DEFAULT_AFFINITIES[agent], added)}
