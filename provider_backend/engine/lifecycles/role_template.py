from ...rancher.status import Document
from ...schema import Values
from .role import RoleLifecycle


class RoleTemplateLifecycle(RoleLifecycle):
    """For `default_role`, the API has one flag for each context."""

    @classmethod
    def adjust_plan(cls, prior: Values | None, config: Values, planned: Values) -> Values:
        # Rancher refuses them on any other role, even those that it filled in or that an import found.
        stops_being_external = prior and prior["external"] and planned["external"] is False
        return planned | {"external_rules": []} if stops_being_external else planned

    def to_document(self, live: Document, prior: Values | None, planned: Values) -> Document:
        document = super().to_document(live, prior, planned)
        document.pop("defaultRole", None)
        if prior is None or any(prior[name] != planned[name] for name in ("context", "default_role")):
            for context in ("cluster", "project"):
                document[f"{context}CreatorDefault"] = bool(planned["default_role"]) and context == planned["context"]
        return document

    def from_document(self, document: Document, prior: Values) -> Values:
        is_default = bool(document.get(f"{document.get('context')}CreatorDefault"))
        return super().from_document(document | {"defaultRole": is_default}, prior)
