from ...rancher.status import Document
from ...schema import Values
from .drivers import DriverLifecycle

_UPSTREAM_NAMES = {"google": "googlekubernetesengine"}
_WITHOUT_NODE_DRIVER = ("s3", "google")
"""Rancher takes these whether or not a node driver is active."""


class CloudCredentialLifecycle(DriverLifecycle):
    wire_suffix = "credentialConfig"
    import_form = "cattle-global-data:<id>, with or without .<driver> after it"

    def create(self, planned: Values) -> Document:
        if (driver := self.driver(planned)) not in _WITHOUT_NODE_DRIVER:
            self.activate(driver)
        return super().create(planned)

    def update_body(self, live: Document, prior: Values, planned: Values) -> Document:
        """Rancher refuses a request without a driver's block. The one that it shows holds no secret to send twice."""
        shown = {key: value for key, value in live.items() if key.endswith(self.wire_suffix) and value is not None}
        return shown | super().update_body(live, prior, planned)

    def from_document(self, document: Document, prior: Values) -> Values:
        values = super().from_document(document, prior)
        driver = self.driver(values)
        return values | {"driver": _UPSTREAM_NAMES.get(driver, driver)}

    def identify(self, import_id: str) -> Values:
        return super().identify(import_id.partition(".")[0])
