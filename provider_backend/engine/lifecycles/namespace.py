from collections.abc import Iterable

from ...rancher.status import Document
from ...schema import UNKNOWN, Path, Values
from .. import downstream
from ..diagnostics import Failure
from .base import Lifecycle


class NamespaceLifecycle(Lifecycle):
    """`project_id` names the cluster too. A bare cluster id stands for no project."""

    import_form = "<cluster id>:<project id>.<name>, or <cluster id>.<name> outside any project"

    @classmethod
    def replacements(cls, prior: Values, planned: Values) -> Iterable[Path]:
        # An unknown project is taken to be in the same cluster. If it is not, Terraform stops the apply by itself.
        moves_away = planned["project_id"] is not UNKNOWN and _cluster(prior) != _cluster(planned)
        return [("project_id",)] if moves_away else []

    def cluster(self, values: Values) -> str:
        return _cluster(values)

    def to_document(self, live: Document, prior: Values | None, planned: Values) -> Document:
        document = super().to_document(live, prior, planned)
        if prior is None and not _project(planned):
            del document["projectId"]
        return document

    def from_document(self, document: Document, prior: Values) -> Values:
        return super().from_document(document | {"projectId": document.get("projectId") or _cluster(prior)}, prior)

    def create(self, planned: Values) -> Document:
        downstream.require(self.client, _cluster(planned))
        if planned["wait_for_cluster"]:
            downstream.await_up(self.client, _cluster(planned), self.deadline)
        return super().create(planned)

    def update(self, prior: Values, planned: Values) -> Document:
        if prior["project_id"] != planned["project_id"]:
            self.client.action(self.path(prior, prior["id"]), "move", {"projectId": _project(planned)}, repeatable=True)
        return super().update(prior | {"project_id": planned["project_id"]}, planned)

    def identify(self, import_id: str) -> Values:
        project_id, _, name = import_id.rpartition(".")
        if not (name and _cluster({"project_id": project_id})):
            raise self.bad_id(import_id)
        return {"id": name, "project_id": project_id}

    def import_(self, import_id: str) -> Values:
        values = super().import_(import_id)
        if values["project_id"] != self.identify(import_id)["project_id"]:
            right_id = f"{values['project_id']}.{values['id']}"
            raise Failure("The namespace is in another project", f"Import it as {right_id}.")
        return values


def _cluster(values: Values) -> str:
    return str(values["project_id"]).partition(":")[0]


def _project(values: Values) -> str:
    return str(values["project_id"]) if values["project_id"].partition(":")[2] else ""
