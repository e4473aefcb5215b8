from ...rancher.status import Document
from ...schema import Values
from ..waits import Pending
from .base import Lifecycle


class BindingLifecycle(Lifecycle):
    def pending(self, document: Document, values: Values, prior: Values | None) -> Pending | None:
        if prior is None and document.get("userPrincipalId") and not document.get("userId"):
            return Pending(f"Rancher has not yet found or made a user for {document['userPrincipalId']}")
        return None
