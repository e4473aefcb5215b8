from collections.abc import Iterator

from ....rancher import paths
from ....rancher.client import Client
from ....rancher.errors import Forbidden, NotFound, ServerError, Unauthorized, UnexpectedReply
from ....rancher.status import ApiObject
from ....schema import UNKNOWN, Values
from ... import downstream
from ...delete import contents, parents
from ...delete.parents import Parent
from ...diagnostics import DiagnosticError
from ..base import Lifecycle

_CREATOR = "field.cattle.io/creatorId"
SYSTEM_PROJECT = "authz.management.cattle.io/system-project"


class ProjectLifecycle(Lifecycle):
    """Manages a project, and keeps its namespaces when it is deleted.

    Rancher would delete each namespace that has a `creatorId` annotation. But Terraform deletes a project before it
    moves the namespaces that the configuration keeps, and a delete is not told which those are.
    """

    identified_by = ("cluster_id", "name")

    @classmethod
    def as_parent(cls, prior: Values, planned: Values | None) -> Iterator[Parent]:
        yield parents.generated_id(prior["id"])
        yield parents.namespace(prior["id"].replace(":", "-"))  # Rancher keeps its bindings and secrets there.
        if planned and planned["cluster_id"] not in (prior["cluster_id"], UNKNOWN):
            yield parents.project_leaving_its_cluster(prior["id"])

    @classmethod
    def deleted_along(cls, client: Client, prior: Values) -> Iterator[str]:
        bindings = paths.norman("projectroletemplatebindings")
        yield from contents.in_norman(client, "role binding", bindings, projectId=prior["id"])
        yield from contents.in_norman(client, "secret", paths.in_project(prior["id"], "secrets"))

    def create(self, planned: Values) -> ApiObject:
        downstream.require(self.client, planned["cluster_id"], self.deadline if planned["wait_for_cluster"] else None)
        return super().create(planned)

    def to_document(self, live: ApiObject, prior: Values | None, planned: Values) -> ApiObject:
        document = super().to_document(live, prior, planned)
        if prior and prior["resource_quota"] and not planned["resource_quota"]:
            # Clear the whole quota: Rancher treats one with empty limits as still set.
            document |= {"resourceQuota": None, "namespaceDefaultResourceQuota": None}
        return document

    def delete(self, prior: Values) -> None:
        live = self.find(prior)
        can_be_deleted = live is not None and SYSTEM_PROJECT not in (live.get("labels") or {})
        try:
            kept = self._keep_namespaces(prior) if can_be_deleted else []
        except ServerError as error:
            raise DiagnosticError(
                f"Cannot reach the namespaces of the project {prior['name']}",
                f"{str(error).rstrip('.')}. The project was not deleted, because Rancher could delete its namespaces "
                f"with it. Check in Rancher's UI that the cluster {prior['cluster_id']} is connected, then run again. "
                "If the cluster is gone for good, remove the project with `terraform state rm`: Rancher deletes it "
                "with the cluster.",
            ) from None
        super().delete(prior)
        if kept:
            self.warn(
                f"The project {prior['name']} left namespaces behind",
                f"These still exist in the cluster {prior['cluster_id']}, with all that is in them: {', '.join(kept)}. "
                "Those that the configuration does not move to another project are now in none.",
            )

    def _keep_namespaces(self, project: Values) -> list[str]:
        """Keeps Rancher from deleting the project's namespaces, and returns their names."""
        cluster = project["cluster_id"]
        if not _has_been_up(downstream.require(self.client, cluster)):
            return []
        listed = self.client.items(paths.norman("namespaces", cluster=cluster), projectId=project["id"])
        members = [found for found in listed if found.get("projectId") == project["id"] and not found.get("removed")]
        for namespace in members:
            self._keep(cluster, namespace["id"])
        return sorted(namespace["id"] for namespace in members)

    def _keep(self, cluster: str, namespace: str) -> None:
        # Unlike a move, this changes nothing for the namespace's users if the project's delete is then refused.
        path = paths.kubernetes(f"api/v1/namespaces/{namespace}", cluster)
        try:
            self.client.merge_patch(path, {"metadata": {"annotations": {_CREATOR: None}}})
        except (Forbidden, NotFound, Unauthorized, UnexpectedReply):  # The Kubernetes API is closed to this user.
            path = paths.norman("namespaces", namespace, cluster)
            self.client.action(path, "move", {"projectId": ""}, repeatable=True)


def _has_been_up(cluster: ApiObject) -> bool:
    return cluster["id"] == paths.LOCAL or bool(cluster.get("version") or cluster.get("apiEndpoint"))
