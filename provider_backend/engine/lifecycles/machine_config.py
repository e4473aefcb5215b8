from contextlib import suppress

from ...rancher import paths
from ...rancher.errors import UnexpectedReply
from ...rancher.status import Document
from ...schema import Steve, Values, When
from ..diagnostics import Failure
from .base import Lifecycle

_PREFIX = "nc-"


class MachineConfigLifecycle(Lifecycle):
    """Each driver has a type of its own, and the server completes the name."""

    def path(self, values: Values, id: str | None) -> str:
        assert isinstance(self.api, Steve)
        given = (when.value for name, when in self._drivers().items() if values.get(name))
        return paths.steve(self.api.type.format(kind=(next(given, None) or values["kind"]).lower()), id)

    def create(self, planned: Values) -> Document:
        try:
            return super().create(planned)
        except UnexpectedReply as error:
            if error.status != 404 or self.creation.in_doubt:
                raise
        raise Failure(
            "No such node driver", "Rancher offers this user no machine config of that kind. Activate its driver."
        )

    def to_document(self, live: Document, prior: Values | None, planned: Values) -> Document:
        document = super().to_document(live, prior, planned)
        if prior is None:
            document["metadata"]["generateName"] = f"{_PREFIX}{planned['generate_name']}-"
        return document

    def identify(self, import_id: str) -> Values:
        values = super().identify(import_id)
        for when in self._drivers().values():
            with suppress(UnexpectedReply):  # The driver is not active, so its type does not exist.
                if document := self.find(values | {"kind": when.value}):
                    stem = document["metadata"].get("generateName", values["name"])
                    return values | {"kind": when.value, "generate_name": stem.removeprefix(_PREFIX).removesuffix("-")}
        raise self.nothing_to_import(import_id)

    def _drivers(self) -> dict[str, When]:
        return {field.name: when for field in self.shape if (when := field.marker(When))}
