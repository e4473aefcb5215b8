from ...rancher.client import Client
from ...rancher.status import Document
from ...schema import Values
from ..diagnostics import Failure
from .base import Lifecycle


class UserLifecycle(Lifecycle):
    @classmethod
    def fulfilled(cls, client: Client | None, prior: Values, planned: Values) -> dict[str, str]:
        """Upstream stores the flag as Rancher has it, which is off after the first login."""
        if prior["must_change_password"] or planned["must_change_password"] is not True:
            return {}
        reason = f"{prior['username']} is taken to have changed the password. Only a new password demands it again."
        return {"must_change_password": reason}

    def to_document(self, live: Document, prior: Values | None, planned: Values) -> Document:
        document = super().to_document(live, prior, planned)
        return document if prior is None else {key: value for key, value in document.items() if key != "password"}

    def from_document(self, document: Document, prior: Values) -> Values:
        values = super().from_document(document, prior)
        # Rancher clears the flag when the user has done as it asks, which is no drift.
        return values | {
            "must_change_password": bool(values["must_change_password"] or prior.get("must_change_password"))
        }

    def update(self, prior: Values, planned: Values) -> Document:
        if planned["password"] != prior["password"]:
            self.client.action(
                self.path(prior, prior["id"]), "setpassword", {"newPassword": planned["password"]}, repeatable=True
            )
            prior = prior | {"password": planned["password"], "must_change_password": False}  # As Rancher has it now.
        return super().update(prior, planned)

    def matches(self, wanted: Values, arguments: Values) -> list[Document]:
        if not arguments["is_external"]:
            if not wanted:
                raise Failure("Nothing to search for", "Give a username or a name.")
            return super().matches(wanted, arguments)
        if "name" not in wanted:
            raise Failure("Nothing to search for", "Give a name: an external user has no username.", ("is_external",))
        return super().matches({"name": wanted["name"], "username": ""}, arguments)
