"""The customization of Rancher's cluster agent and Fleet's agent."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Annotated, Any, TypedDict

from provider_backend.schema import Block, Json, Problem
from provider_backend.schema.values import Undecided
from provider_backend.specs.agents import AgentCustomization
from provider_backend.specs.documents.affinity import Affinity

from .affinity import CLUSTER_AGENT_DEFAULT, FLEET_AGENT_DEFAULT, combined
from .reading import data_of

if TYPE_CHECKING:
    from .. import models

_DEFAULT_AFFINITIES = {"cluster_agent": CLUSTER_AGENT_DEFAULT, "fleet_agent": FLEET_AGENT_DEFAULT}
_Affinity = Annotated[str | None, Json((Affinity,), typed=True)]


class AgentArguments(TypedDict, total=False):
    cluster_agent: models.AgentCustomization | models._AgentCustomizationDict | None
    """The cluster agent's tolerations, resources and scheduling. Its `override_affinity` drops Rancher's default."""
    cluster_agent_affinity: models.Affinity | Mapping[str, Any] | str | None
    """Rules for placing the cluster agent, on top of Rancher's default affinity."""
    fleet_agent: models.AgentCustomization | models._AgentCustomizationDict | None
    """The Fleet agent's tolerations and resources. Its `override_affinity` drops Rancher's default."""
    fleet_agent_affinity: models.Affinity | Mapping[str, Any] | str | None
    """Rules for placing the Fleet agent, on top of Rancher's default affinity."""


class AgentSettings(Block):
    cluster_agent: AgentCustomization | None = None
    cluster_agent_affinity: _Affinity = None
    fleet_agent: AgentCustomization | None = None
    fleet_agent_affinity: _Affinity = None


def customizations(settings: AgentSettings) -> dict[str, Any]:
    """The arguments for either kind of cluster."""
    return {f"{agent}_deployment_customization": _customization(settings, agent) for agent in _DEFAULT_AFFINITIES}


def problems(settings: AgentSettings) -> Iterator[Problem]:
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


def _customization(settings: AgentSettings, agent: str) -> Any:
    customization = getattr(settings, agent)
    if not (added := data_of(settings, f"{agent}_affinity")):
        return customization
    return dict(customization or {}) | {"override_affinity": combined(_DEFAULT_AFFINITIES[agent], added)}
