"""Waits for the snapshots, restores and rotations ("orders") that an update has sent.

Only the cluster's RKEControlPlane shows the result. The cluster's own condition `Updated` turns true again after a
failure too.
"""

from dataclasses import dataclass

from ....rancher.status import ApiObject, condition
from ....schema import Field, Order, Values
from ...blocks import same_block
from ...diagnostics import DiagnosticError
from ...impact.reading import find_control_plane
from ...waits import Pending
from ...wire.decode import decode
from ..base import Lifecycle
from . import orders

_NO_REASON = "Rancher gives no reason. See the cluster's provisioning log in Rancher's UI."


def await_orders(lifecycle: Lifecycle, prior: Values | None, values: Values) -> bool:
    """Waits for the orders of this update. Returns whether there were any, and they were seen to succeed."""
    results: list[DiagnosticError | bool] = []
    # Rancher goes on to the next order after a failed one, so the user is told how each of them went.
    for name in orders.due(prior, values):
        generation = values["rke_config"][0][name][0]["generation"]
        advice = (
            f"Another apply does not repeat it: to try again, set rke_config.{name}.generation to {generation + 1}."
        )
        watch = Watch(lifecycle, values, orders.FIELDS[name], name, advice)
        results.append(result := watch.wait())
        if result is False:
            watch.warn_of_rights()
        if watch.has_given_up:
            break
    if failures := [result.diagnostic for result in results if isinstance(result, DiagnosticError)]:
        raise DiagnosticError(failures[0].summary, " ".join(failure.detail for failure in failures), failures[0].path)
    return bool(results) and all(results)


@dataclass
class Watch:
    """The progress of one order."""

    lifecycle: Lifecycle
    values: Values
    field: Field
    key: str
    """The key under which it was recorded when it was sent."""
    advice: str
    """The last sentence of an error."""
    has_given_up: bool = False
    last_message: str = ""
    """Rancher clears its message as soon as a failed order is over, so the last one is kept."""

    @property
    def marker(self) -> Order:
        return orders.MARKERS[self.field.name]

    def wait(self) -> DiagnosticError | bool:
        """Returns True on success, a `DiagnosticError` on failure, and False if the user may not read the status."""
        try:
            return self.lifecycle.deadline.wait(f"the {self.marker.noun}", self._probe)
        except DiagnosticError as error:
            self.has_given_up = True
            return self._failure("has not finished", f"{error.diagnostic.detail} Rancher may still carry it out.")

    def _probe(self) -> Pending | DiagnosticError | bool:
        cluster = self.lifecycle.get(self.values)
        if (control_plane := find_control_plane(self.lifecycle.client, cluster)) is None:
            return False
        status, ready = control_plane.get("status") or {}, condition(control_plane, "Ready")
        ours, recorded = orders.sent_order(cluster, self.key), orders.recorded_order(status, self.field)
        message, is_error = ready.get("message") or "", ready.get("status") == "False"

        if self.marker.last_phase is None:
            if recorded.get("generation") == ours["generation"]:
                return True
            progress = "Rancher has not finished it"
        elif self._is_same(recorded, ours):
            phase = status.get(f"{self.marker.recorded_in}Phase")
            self.last_message = message or self.last_message
            if phase == self.marker.last_phase:
                return True
            if phase == "Failed":
                said = self.last_message.rstrip(".")
                reason = f"Rancher's last message was: {said}." if said else _NO_REASON
                return self._failure("failed", f"{reason} {self.marker.after_failure}".strip())
            progress = f"it is in the phase {phase}"
        else:
            progress = "Rancher has not started it, and does so only on a running cluster"

        if not self._is_same(orders.live_order(cluster, self.field), ours):
            return self._failure(
                "was replaced",
                "Someone else changed this block in Rancher before it was seen to finish, so it may not have been "
                "carried out. Check the cluster in Rancher's UI.",
            )
        return Pending(f"{progress}: {message}" if message else progress, is_error)

    def warn_of_rights(self) -> None:
        self.lifecycle.warn(
            f"Cannot follow the {self.marker.noun} of {self.values['name']}",
            "It was requested, but it may still be running or may have failed. Check it in Rancher's UI, or let the "
            f"token's user read rkecontrolplanes.rke.cattle.io in the namespace {self.values['fleet_namespace']}.",
        )

    def _is_same(self, one: ApiObject, other: ApiObject) -> bool:
        shape = self.field.shape
        return same_block(shape, decode(shape, one), decode(shape, other))

    def _failure(self, outcome: str, reason: str) -> DiagnosticError:
        summary = f"The {self.marker.noun} of {self.values['name']} {outcome}"
        path = ("rke_config", 0, self.key) if self.key in orders.FIELDS else (self.key,)
        return DiagnosticError(summary, f"{summary}. {reason} {self.advice}", path)
