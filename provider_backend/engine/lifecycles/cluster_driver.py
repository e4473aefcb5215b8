from ...rancher.status import Document
from ...schema import UNKNOWN, Values
from ..diagnostics import Failure
from .installable import InstallableLifecycle


class ClusterDriverLifecycle(InstallableLifecycle):
    installed_url = ("actualUrl",)

    @classmethod
    def adjust_plan(cls, prior: Values | None, config: Values, planned: Values) -> Values:
        may_download = prior and any(prior[name] != planned[name] for name in ("url", "active"))
        return planned | {"actual_url": UNKNOWN} if may_download and not config["actual_url"] else planned

    def update(self, prior: Values, planned: Values) -> Document:
        """Rancher refuses, as a conflict, any write to a driver whose URL another has. Its own all have the same."""
        drivers = self.client.items(self.path(prior, None))
        twins = [d["id"] for d in drivers if d["id"] != prior["id"] and (d.get("url") or "") == planned["url"].strip()]
        if not twins:
            return super().update(prior, planned)
        changed = {field.name for field in self.shape if field.wire and prior[field.name] != planned[field.name]}
        if changed - {"active", "actual_url"}:
            detail = f"{twins[0]} has the same url. Rancher takes no change to such a driver, except of active."
            raise Failure("The URL is in use", detail, ("url",))
        if "active" in changed:
            action = "activate" if planned["active"] else "deactivate"
            self.client.action(self.path(prior, prior["id"]), action, repeatable=True)
        return self.get(prior)

    def from_document(self, document: Document, prior: Values) -> Values:
        values = super().from_document(document, prior)
        return values | {"url": values["url"] or ""}
