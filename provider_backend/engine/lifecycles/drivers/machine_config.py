from collections.abc import Iterable, Iterator
from contextlib import suppress

from ....rancher import paths
from ....rancher.errors import Forbidden, UnexpectedReply
from ....rancher.status import ApiObject
from ....schema import UNKNOWN, Steve, Values, When
from ....schema.impact import Harmless
from ....specs.machine_config_v2 import MachineConfigV2Spec
from ...blocks import single
from ...delete import parents
from ...delete.parents import Parent
from ...diagnostics import DiagnosticError
from ...impact.changes import changes
from ...impact.effects import Source
from ...plan.planner import requires_replace
from ...waits import Pending
from ..clusters.cluster_source import ClusterSourceLifecycle, SourceEdit
from .any_driver import AnyDriverLifecycle, node_drivers
from .driver_schema import DriverSchema

_PREFIX = "nc-"


class MachineConfigLifecycle(ClusterSourceLifecycle, AnyDriverLifecycle):
    """Manages a machine config. Each driver has its own API type, and Rancher generates the end of the name."""

    wire_suffix = "Config"
    block_name = "driver_config"
    shows_secrets = True
    # Rancher refuses to delete a driver that has machines, but their machine config would be deleted by then.
    not_replaced_with = ("node driver",)

    @classmethod
    def parents(cls, prior: Values, planned: Values) -> Iterable[Parent]:
        return (*super().parents(prior, planned), parents.node_driver(prior["kind"].removesuffix(cls.wire_suffix)))

    @classmethod
    def source_edit(cls, prior: Values, planned: Values) -> SourceEdit | None:
        found = [each for each in changes(MachineConfigV2Spec.shape(), prior, planned) if each.impact != Harmless]
        # A replacement gets a new name, so it changes no existing source.
        if not found or any(requires_replace(MachineConfigV2Spec.shape(), prior, planned)):
            return None
        is_certain = any(each.is_certain for each in found)
        return _source(prior), {"fields": "old"}, {"fields": "new" if is_certain else UNKNOWN}

    @classmethod
    def deleted_source(cls, prior: Values, replacement: Values | None) -> Source:
        return _source(prior)

    def path(self, values: Values, id: str | None) -> str:
        assert isinstance(self.api, Steve)
        return paths.steve(self.api.type.format(kind=self._kind_of(values).lower()), id)

    def create(self, planned: Values) -> ApiObject:
        try:
            return super().create(planned)
        except UnexpectedReply as error:
            if error.status != 404 or self.tracker.unconfirmed:
                raise
        self._await_type(self._kind_of(planned).removesuffix(self.wire_suffix).lower())
        return super().create(planned)

    def to_document(self, live: ApiObject, prior: Values | None, planned: Values) -> ApiObject:
        document = super().to_document(live, prior, planned)
        if prior is None:
            document["metadata"]["generateName"] = f"{_PREFIX}{planned['generate_name']}-"
        return document

    def parse_import_id(self, import_id: str) -> Values:
        values = super().parse_import_id(import_id)
        for kind in self._kinds():
            with suppress(UnexpectedReply):  # The driver is not active, so its type does not exist.
                if document := self.find(values | {"kind": kind}):
                    stem = document["metadata"].get("generateName", values["name"])
                    return values | {"kind": kind, "generate_name": stem.removeprefix(_PREFIX).removesuffix("-")}
        raise self.nothing_to_import(import_id)

    def driver_in(self, document: ApiObject) -> str:
        return str(document["kind"]).removesuffix(self.wire_suffix).lower()

    def settings_in(self, document: ApiObject, driver: str) -> ApiObject:
        return document

    def write_settings(self, document: ApiObject, driver: str, changes: ApiObject) -> None:
        document.update(changes, kind=self._kind(driver))

    def is_served(self, driver: str) -> bool:
        try:
            with suppress(Forbidden):  # A user may have the right to create them, and none to list them.
                self.client.get(self.path({"kind": self._kind(driver)}, None))
        except UnexpectedReply:
            return False
        return DriverSchema.find(self.client, driver + self.wire_suffix) is not None

    def _await_type(self, driver: str) -> None:
        """Steve serves a driver's machine configs only some seconds after the driver has become active."""
        if not node_drivers(self.client).get(driver, {}).get("active"):
            raise DiagnosticError(
                "No such node driver", "Rancher offers this user no machine config of that kind. Activate its driver."
            )
        missing = Pending("the driver is active, so it has failed to start, or this user may not use it", is_error=True)
        goal = f"Rancher to take machine configs of the driver {driver}"
        self.deadline.wait(goal, lambda: None if self.is_served(driver) else missing)

    def _kind_of(self, values: Values) -> str:
        given = (when.value for name, when in self._drivers().items() if values.get(name))
        driver = single(values, self.block_name).get("driver")
        return self._kind(driver) if driver else next(given, None) or values["kind"]

    def _kind(self, driver: str) -> str:
        return driver.capitalize() + self.wire_suffix

    def _kinds(self) -> Iterator[str]:
        yield from (with_blocks := [when.value for when in self._drivers().values()])
        active = (self._kind(name) for name, driver in node_drivers(self.client).items() if driver.get("active"))
        yield from (kind for kind in active if kind not in with_blocks)

    def _drivers(self) -> dict[str, When]:
        return {field.name: when for field in self.shape if (when := field.marker(When))}


def _source(values: Values) -> Source:
    return Source(values["kind"], values["name"], values["fleet_namespace"])
