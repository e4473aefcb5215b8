from ...rancher.status import Document
from ...schema import Values
from .base import Lifecycle

_LABELLED = ("k8s-version", "k8s-versions-current", "k8s-versions-deprecated")
"""Rancher notes in a label whether a user has chosen these."""


class SettingLifecycle(Lifecycle):
    """Most settings are Rancher's own. They are there before a create, and stay after a destroy."""

    def to_document(self, live: Document, prior: Values | None, planned: Values) -> Document:
        # Rancher insists on a value, and the live one may be only the default, which must not be pinned.
        return super().to_document(live, prior, planned) | {"value": planned["value"]}

    def from_document(self, document: Document, prior: Values) -> Values:
        values = super().from_document(document, prior)
        asks_for_default = isinstance(prior.get("value"), str) and not prior["value"].strip()
        if asks_for_default and document.get("source") == "default":
            return values | {"value": prior["value"]}
        return values | {"value": values["value"] or ""}

    def rebuilt_maps(self, live: Document, wanted: Document) -> tuple[str, ...]:
        return ("labels",) if live["id"] in _LABELLED else ()

    def create(self, planned: Values) -> Document:
        existing = planned | {"id": planned["name"]}
        if self.find(existing) is None:
            return super().create(planned)
        return self.edit(existing, lambda live: self.to_document(live, None, planned))

    def delete(self, prior: Values) -> None:
        live = self.find(prior) or {}
        if live.get("creatorId"):
            super().delete(prior)
        elif live.get("source") == "db":
            self.edit(prior, lambda current: current | {"value": ""})
