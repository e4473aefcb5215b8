"""Rancher takes an agent's affinity only as a whole, so adding to its default means repeating that default."""

from typing import Any

from provider_backend.schema import known

Data = dict[str, Any]

_REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
_PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution"


def _label(key: str, operator: str, value: str) -> Data:
    return {"matchExpressions": [{"key": key, "operator": operator, "values": [value]}]}


def _favour(key: str, weight: int) -> Data:
    return {"weight": weight, "preference": _label(key, "In", "true")}


_OTHER_CLUSTER_AGENTS = {
    "labelSelector": _label("app", "In", "cattle-cluster-agent"),
    "topologyKey": "kubernetes.io/hostname",
}
CLUSTER_AGENT_DEFAULT: Data = {
    "nodeAffinity": {
        _REQUIRED: {"nodeSelectorTerms": [_label("kubernetes.io/os", "NotIn", "windows")]},
        _PREFERRED: [
            _favour("node-role.kubernetes.io/controlplane", 100),
            _favour("node-role.kubernetes.io/control-plane", 100),
            _favour("cattle.io/cluster-agent", 1),
        ],
    },
    "podAntiAffinity": {_PREFERRED: [{"weight": 100, "podAffinityTerm": _OTHER_CLUSTER_AGENTS}]},
}
FLEET_AGENT_DEFAULT: Data = {"nodeAffinity": {_PREFERRED: [_favour("fleet.cattle.io/agent", 1)]}}


def combined(default: Data, added: Data) -> Data:
    """An affinity that asks for all that either asks for. Raises `Undecided` if a part that both have is a token."""
    both = {key: _combined_part(key, default[key], known(added[key])) for key in default if key in known(added)}
    return default | added | both


def _combined_part(key: str, default: Any, added: Any) -> Any:
    if key == "nodeSelectorTerms":
        # A node need match only one term, so a further term would loosen the default.
        return [combined(default_term, term) for default_term in default for term in added]
    if isinstance(default, list):
        return [*default, *(item for item in added if item not in default)]
    return combined(default, added)
