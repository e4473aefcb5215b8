from ...rancher.status import Document
from ...schema import Values
from .. import downstream
from .base import Lifecycle


class ProjectLifecycle(Lifecycle):
    def create(self, planned: Values) -> Document:
        downstream.require(self.client, planned["cluster_id"])
        if planned["wait_for_cluster"]:
            downstream.await_up(self.client, planned["cluster_id"], self.deadline)
        return super().create(planned)

    def to_document(self, live: Document, prior: Values | None, planned: Values) -> Document:
        document = super().to_document(live, prior, planned)
        if prior and prior["resource_quota"] and not planned["resource_quota"]:
            # Rancher takes a quota that has lost only its limits for a quota still.
            document |= {"resourceQuota": None, "namespaceDefaultResourceQuota": None}
        return document
