"""Markers that say what a change of a field does to a cluster's machines.

One on a block covers the fields inside it that have none of their own. `Harmless` covers them all.
"""

from dataclasses import dataclass
from typing import Literal

Role = Literal["etcd", "control_plane", "worker"]
ROLES: tuple[Role, ...] = ("etcd", "control_plane", "worker")


@dataclass(frozen=True)
class Impact:
    """The base of these markers. `description` completes the sentence "A change ..." in the reference."""

    description: str


@dataclass(frozen=True, init=False)
class Restarts(Impact):
    """Restarts Kubernetes on the machines that have one of the roles, or on all. Inside a pool, only on its own."""

    roles: frozenset[Role]

    def __init__(self, *roles: Role) -> None:
        nodes = f"the {' and '.join(roles).replace('_', ' ')} nodes" if roles else "the nodes"
        super().__init__(f"restarts {nodes}")
        object.__setattr__(self, "roles", frozenset(roles or ROLES))


Harmless = Impact("")
"""No machine is deleted, replaced or restarted."""
OnlyNewPools = Impact("does not reach a pool that exists")
"""The operator of a hosted cluster applies it only when it creates the pool."""
ReplacesMachines = Impact("replaces the machines")
"""Rancher makes new machines, and deletes the present ones."""
Resumes = Impact("to false replaces the machines whose machine config changed meanwhile")
"""Holds replacements back."""
Resizes = Impact("adds or deletes machines")
"""Decides which pools there are, or how large they are. On a list of pools it does not cover the fields inside."""
NodeConfig = Impact("restarts the nodes whose own configuration it changes")
"""Goes into the configuration of some nodes, and its value decides which."""
RenewsCertificates = Impact("restarts the nodes that run those services")
"""Renews the certificates of some services."""
Restores = Impact("stops all nodes and restores etcd")
"""Returns the cluster to a snapshot."""
