"""Plans the consequences of deleting or replacing an object: protection, replaced children and warnings."""

import uuid
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass, replace

from ...rancher.client import Client
from ...rancher.errors import RancherError
from ...schema import UNKNOWN, Values
from ...schema.values import format_path
from ..diagnostics import Diagnostic, DiagnosticError
from ..lifecycles import Lifecycle
from ..outcome import Outcome
from ..run import Run
from . import contents
from .protection import is_protected, require_unprotected


@dataclass(frozen=True)
class Deletions:
    """For one resource type in one run. Each method adds to the outcome of a plan, or raises a `DiagnosticError`."""

    type_name: str
    lifecycle: type[Lifecycle]
    client: Client | None
    run: Run

    def note_refresh(self, state: Values) -> None:
        if identity := self._identity(state):
            self.run.refreshed[identity] = state

    def plan_create(self, outcome: Outcome, planned: Values) -> Values | None:
        """Returns the prior state of the object that this create replaces, after `-replace` or a taint."""
        if replaced := self.run.kept.pop(outcome.private.kept_as, None):
            self._note(replaced, planned)  # Terraform shows no warning from this plan.
            outcome.diagnostics += self.lifecycle.check_replace(replaced)
        elif replaced := self.run.refreshed.pop(self._identity(planned), None):
            self.plan_delete(outcome, replaced, planned)
        return replaced

    def plan_change(self, outcome: Outcome, prior: Values, planned: Values) -> None:
        self.run.refreshed.pop(self._identity(prior), None)
        if not outcome.replace and not self.run.is_applying:
            self._follow_parent(outcome, prior, planned)
        if outcome.replace and self.run.is_applying:
            raise DiagnosticError(
                f"{self._named(prior)} needs a replacement that the plan did not show",
                f"{', '.join(map(format_path, outcome.replace))} was unknown in the plan, and has turned out to need "
                "a new object. This run did not change it. Run again, and the plan will show what is left to do.",
            )
        if outcome.replace:
            self.plan_delete(outcome, prior, planned)
        elif is_protected(prior) or [*self.lifecycle.as_parent(prior, planned), *self.lifecycle.check_replace(prior)]:
            outcome.private = replace(outcome.private, kept_as=uuid.uuid4().hex)
            self.run.kept[outcome.private.kept_as] = prior

    def plan_delete(self, outcome: Outcome, prior: Values, planned: Values | None = None) -> None:
        """`planned` is the object that replaces it, if any."""
        self._note(prior, planned)
        outcome.diagnostics += self.lifecycle.check_destroy(prior)
        outcome.diagnostics += self.lifecycle.check_run_destroy(self.run, prior, planned)
        names: list[str] = []
        if self.client is not None:
            with suppress(RancherError):  # A warning is not worth a failed plan.
                names.extend(self.lifecycle.deleted_along(self.client, prior))
        if names:
            summary = f"Deleting {self._named(prior)} also deletes what Terraform did not make"
            outcome.diagnostics.append(Diagnostic(summary, f"{contents.listed(names)}.", is_error=False))

    def _note(self, prior: Values, planned: Values | None) -> None:
        require_unprotected(self.type_name, prior, "destroy" if planned is None else "replace")
        self.run.deleted.update(list(self.lifecycle.as_parent(prior, planned)))

    def _follow_parent(self, outcome: Outcome, prior: Values, planned: Values) -> None:
        """Replaces an object that would be deleted with its parent, although none of its own arguments changes."""
        parent = next((each for each in self.lifecycle.parents(prior, planned) if each in self.run.deleted), None)
        if parent is None:
            return
        if parent.kind in self.lifecycle.not_replaced_with:
            raise DiagnosticError(
                f"{self._named(prior)} would be deleted with the {parent}",
                f"This run deletes or replaces the {parent}. Keep it, or destroy this resource in an earlier run.",
            )
        # Terraform replaces a resource only if an attribute changes, so make the id unknown.
        outcome.state = (outcome.state or planned) | {"id": UNKNOWN}
        outcome.replace.append(("id",))
        detail = f"This run deletes or replaces the {parent}, so {self._named(prior)} is deleted and recreated."
        outcome.diagnostics.append(Diagnostic(f"Replaced along with the {parent}", detail, is_error=False))

    def _identity(self, values: Values) -> Hashable:
        parts = self.lifecycle.identity(values)
        return (self.type_name, *parts) if parts and all(isinstance(part, str) for part in parts) else None

    def _named(self, values: Values) -> str:
        return f'{self.type_name} "{values.get("name") or values["id"]}"'
