"""What one plan, or one apply, has shown the provider so far.

Terraform asks about one resource at a time, and does not say that a resource's parent is being replaced. But it plans
a resource after all that it refers to, through one provider. So the provider remembers what it has planned.
"""

from collections.abc import Hashable
from typing import TYPE_CHECKING

from ..schema import Values
from .delete.parents import Parent
from .impact.effects import Source
from .locks import Locks

if TYPE_CHECKING:  # These load the specs of all clusters, which a run without clusters should not wait for.
    from .impact.cluster_v2 import ClusterChange
    from .impact.node_pool import PoolChange


class Run:
    """Shared between threads, which use only single, atomic operations on its dicts and sets."""

    def __init__(self) -> None:
        self.is_applying = False
        """Whether a change has been applied. Any plan after that repeats one that the user has approved."""
        self.edited_sources: set[Source] = set()
        """The machine configs, secrets and the like that clusters read, and whose contents this run changes."""
        self.source_changes: dict[str, list[ClusterChange]] = {}
        """What those edits do to RKE2 and K3s clusters, by the cluster's id."""
        self.deleted_sources: set[Source] = set()
        """The machine configs, secrets and config maps that this run deletes."""
        self.planned_clusters: dict[Hashable, Values] = {}
        """The RKE2 and K3s clusters that exist after this run, changed or not, by namespace and name."""
        self.object_locks = Locks()
        self.creates: dict[Hashable, bool] = {}
        """For each object that this run tried to create: whether it is now in the state."""
        self.pool_changes: dict[str, list[PoolChange]] = {}
        """What this run does to RKE1 node pools, by the id of their cluster."""
        self.refreshed: dict[Hashable, Values] = {}
        """The objects that were refreshed and not planned since. Terraform plans a tainted one as a create."""
        self.kept: dict[str | None, Values] = {}
        """Prior states, by the key in their plan's private state. For `-replace`, the create's plan gets that key."""
        self.deleted: set[Parent] = set()
        """The parents that this run deletes or replaces."""
        self._users: dict[Hashable, tuple[str, bool]] = {}

    def other_user(self, used: Hashable, user: str, is_new: bool) -> str | None:
        """Records the user of an object that cannot be shared. Returns any earlier user, unless neither is new."""
        first, was_new = self._users.setdefault(used, (user, is_new))
        return first if first != user and (is_new or was_new) else None
