from ...rancher import paths
from ...rancher.errors import Forbidden, NotFound
from ...rancher.status import Document
from ...schema import Values
from ..diagnostics import Failure
from ..waits import unmet
from .base import Lifecycle


class ProjectLifecycle(Lifecycle):
    def create(self, planned: Values) -> Document:
        require_cluster(self, planned["cluster_id"], wait=planned["wait_for_cluster"])
        return super().create(planned)

    def to_document(self, live: Document, prior: Values | None, planned: Values) -> Document:
        document = super().to_document(live, prior, planned)
        if prior and prior["resource_quota"] and not planned["resource_quota"]:
            # Rancher takes a quota that has lost only its limits for a quota still.
            document |= {"resourceQuota": None, "namespaceDefaultResourceQuota": None}
        return document


def require_cluster(lifecycle: Lifecycle, cluster_id: str, *, wait: bool) -> Document:
    """The cluster that something is about to be made in: with `wait`, once it is up."""
    path = paths.norman("clusters", cluster_id)
    try:
        cluster = lifecycle.client.get(path)
    except NotFound:
        raise Failure(
            "No such cluster", f"Rancher has no cluster with the id {cluster_id!r}. A name is no id."
        ) from None
    if wait:
        goal = f"cluster {cluster_id} to be up"
        lifecycle.deadline.wait(goal, lambda: unmet(lifecycle.client.get(path), "Updated"), (Forbidden,))
    return cluster
