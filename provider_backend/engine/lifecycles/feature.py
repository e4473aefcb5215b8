from ...rancher.status import Document
from ...schema import Values, suggestion
from ..diagnostics import Failure
from .base import Lifecycle


class FeatureLifecycle(Lifecycle):
    """Flags come with Rancher, and can be neither made nor deleted."""

    def create(self, planned: Values) -> Document:
        existing = planned | {"id": planned["name"]}
        if self.find(existing) is None:
            names = [flag["id"] for flag in self.client.items(self.path(planned, None))]
            detail = f"This Rancher has no feature flag {planned['name']!r}.{suggestion(planned['name'], names)}"
            raise Failure("No such feature", detail, ("name",))
        return self.edit(existing, lambda live: self.to_document(live, None, planned))

    def delete(self, prior: Values) -> None:
        """Going back to the default could restart Rancher, or take away a feature that is in use."""
