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

    def from_document(self, document: Document, prior: Values) -> Values:
        values = super().from_document(document, prior)
        driver = self.driver(values)
        return values | {"driver": _UPSTREAM_NAMES.get(driver, driver)}

    def identify(self, import_id: str) -> Values:
        return super().identify(import_id.partition(".")[0])
