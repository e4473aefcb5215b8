"""Terraform's operations on one resource type. Each returns what is true afterwards, also when it fails."""

from dataclasses import replace
from functools import partial

from ..rancher.client import Client
from ..rancher.errors import Forbidden
from ..rancher.status import ApiObject
from ..schema import ResourceSpec, Values
from ..schema.values import format_path
from ..specs import resource_spec
from .blocks import differences, resolve, single
from .create.placeholder import UNCONFIRMED, UNTAINTED, is_placeholder, look_again, placeholder_state, with_create_id
from .delete import takeovers
from .delete.deletions import Deletions
from .delete.protection import require_unprotected
from .diagnostics import DiagnosticError
from .impact.effects import Effect, impact_warnings
from .impact.guards import Guard, guard_errors
from .lifecycles import Lifecycle, lifecycle_of
from .lifecycles.plan_hooks import PlannedChange
from .outcome import Outcome, reporting
from .plan import first_plan
from .plan.ordering import misordered
from .plan.planner import mark_volatile, plan, requires_replace
from .plan.stale_plans import require_same_object, uid_of
from .plan.version_gates import unavailable, unchangeable
from .run import Run
from .state import write_only
from .state.import_options import split_options, with_options
from .state.private import PrivateState, merge_owned, pruned, record
from .waits import Deadline


class ResourceHandler:
    def __init__(self, type_name: str, client: Client | None, run: Run | None = None) -> None:
        """There is no client while the provider's own configuration is still unknown.

        Without a `run`, each operation knows nothing of the others.
        """
        self.spec: type[ResourceSpec] = resource_spec(type_name)
        self._type_name, self._client, self._run = type_name, client, run
        self._shape, self._lifecycle_type = self.spec.shape(), lifecycle_of(self.spec)
        self._reporting = partial(reporting, type_name, self._shape)

    def plan(self, prior: Values | None, config: Values, private: PrivateState) -> Outcome:
        if prior is not None and is_placeholder(prior):  # Terraform gives no prior state for what is tainted.
            return Outcome(prior, private, [UNTAINTED])
        planned = self._plan(prior, config, private)
        outcome = Outcome(planned, private)
        if prior is not None and private.owned_paths is None:
            was_ignored = self._lifecycle_type.was_ignored
            planned, outcome.diagnostics = first_plan.without_never_sent(self._shape, prior, planned, was_ignored)
            with self._reporting(outcome, "plan", prior, config):
                reasons = self._lifecycle_type.server_overrides(self._client, prior, planned)
                prior, planned, warnings = first_plan.without_server_overrides(prior, config, planned, reasons)
                outcome.diagnostics += warnings
        if prior is not None:
            outcome.state = mark_volatile(self._shape, prior, planned)
            outcome.replace += requires_replace(self._shape, prior, planned)
            outcome.replace += self._lifecycle_type.requires_replace(prior, planned)
            outcome.diagnostics += write_only.exposure_warnings(self._shape, prior, planned)
            if not outcome.replace:
                outcome.diagnostics += misordered(self._shape, config, planned)
                outcome.diagnostics += unchangeable(self._shape, prior, planned)
        with self._reporting(outcome, "plan", prior or config, config):
            outcome.diagnostics += self._lifecycle_type.check(prior, config)
            if self._client is not None:
                outcome.diagnostics += unavailable(self._client, self.spec, prior, config, planned)
                outcome.diagnostics += self._lifecycle_type.check_server(self._client, prior, config, planned)
            deletions = self._deletions()
            outcome.diagnostics += self._lifecycle_type.check_run(self._client, deletions.run, prior, planned)
            if prior is not None:
                deletions.plan_change(outcome, prior, planned)
            elif replaced := deletions.plan_create(outcome, planned):
                self._add_impact(outcome, replaced, None)
            if outcome.state != prior:
                self._add_impact(outcome, prior, planned)
        return outcome

    def plan_destroy(self, prior: Values, private: PrivateState) -> Outcome:
        outcome = Outcome(None, private)
        with self._reporting(outcome, "plan", prior):
            if not is_placeholder(prior):
                self._deletions().plan_delete(outcome, prior)
                self._add_impact(outcome, prior, None)
        return outcome

    def create(self, config: Values, planned: Values) -> Outcome:
        outcome = Outcome(None, PrivateState(record(self._shape, config)))
        with self._reporting(outcome, "create", config, config) as report:
            lifecycle = report.lifecycle = self._lifecycle("create", planned)
            # The plan has checked this too, but writing an unsupported value can keep Rancher from starting.
            for error in unavailable(lifecycle.client, self.spec, None, config, planned):
                if error.is_error:
                    raise DiagnosticError(error.summary, error.detail, error.path)
            planned = write_only.revealed(self._shape, None, config, planned)
            with takeovers.creating(self._run or Run(), lifecycle, planned, outcome):
                lifecycle.before_write(None, planned)
                try:
                    document = lifecycle.create(planned)
                finally:
                    if lifecycle.tracker.unconfirmed:
                        outcome.state = placeholder_state(self._shape, planned, lifecycle.tracker.create_id)
                        report.advice = {Exception: UNCONFIRMED}
                report.advice = {Exception: "The object exists, and is in the state as tainted."}
                self._finish(outcome, lifecycle, document, None, config, planned)
        return outcome

    def update(self, prior: Values, config: Values, planned: Values, private: PrivateState) -> Outcome:
        outcome = Outcome(write_only.after_failed_update(self._shape, prior, planned), private)
        with self._reporting(outcome, "update", prior, config) as report:
            lifecycle = report.lifecycle = self._lifecycle("update", planned, private)
            if private.uid:
                require_same_object(lifecycle.find(prior), private.uid)
            if private.unconfirmed_create_id:
                lifecycle.delete_orphans(prior)
            if private.owned_paths is None:
                prior = prior | {
                    name: planned[name] for name in lifecycle.server_overrides(self._client, prior, planned)
                }
            if write_only.in_use(self._shape, prior):
                prior = report.stored = write_only.with_stored(self._shape, prior, lifecycle.stored(prior))
            planned = write_only.revealed(self._shape, prior, config, planned)
            if private.owned_paths is not None:
                outcome.private = replace(
                    private, owned_paths=merge_owned(private.owned_paths, record(self._shape, config))
                )
            lifecycle.before_write(prior, planned)
            document = lifecycle.update(prior, planned)
            outcome.private = PrivateState(record(self._shape, config))
            report.advice = {Exception: "Rancher has accepted the change, and it is saved in the state."}
            self._finish(outcome, lifecycle, document, prior, config, planned)
        return outcome

    def delete(self, prior: Values, private: PrivateState) -> Outcome:
        private = with_create_id(private, prior)
        outcome = Outcome(prior, replace(private, deleting=True))
        with self._reporting(outcome, "delete", prior) as report:
            lifecycle = report.lifecycle = self._lifecycle("delete", prior, private)
            report.advice = {Exception: "It is still in the state."}
            if not is_placeholder(prior):
                require_unprotected(self._type_name, prior, "delete")
                takeovers.delete(self._run or Run(), lifecycle, prior)
            if private.unconfirmed_create_id:
                lifecycle.delete_orphans(prior | {"id": ""})
            outcome.state = None
        return outcome

    def read(self, prior: Values, private: PrivateState) -> Outcome:
        private = with_create_id(private, prior)
        outcome = Outcome(prior, replace(private, just_imported=False))
        if self._client is None:
            return outcome
        with self._reporting(outcome, "read", prior) as report:
            lifecycle = report.lifecycle = self._lifecycle(private=private)
            report.advice = {
                Forbidden: "It is still in the state. A user who is not an administrator also gets this error for "
                "an object that was deleted. In that case, remove it with `terraform state rm`.",
                Exception: "It is still in the state.",
            }
            if not is_placeholder(prior) and (document := lifecycle.find(prior)) is not None:
                outcome.state = lifecycle.read_state(document, prior, read_only=private.just_imported)
                outcome.private = replace(outcome.private, uid=uid_of(document))
            elif private.unconfirmed_create_id:
                outcome.state = look_again(lifecycle, prior)
            else:
                if private.deleting:  # A failed delete has finished since, but may have left a token behind.
                    lifecycle.after_delete(prior)
                outcome.state = None
            if outcome.state and private.owned_paths:
                outcome.private = replace(
                    outcome.private, owned_paths=pruned(self._shape, private.owned_paths, outcome.state)
                )
        if outcome.state and not is_placeholder(outcome.state):
            self._deletions().note_refresh(outcome.state)
        return outcome

    def import_(self, import_id: str) -> Outcome:
        outcome = Outcome(None, PrivateState(just_imported=True))
        with self._reporting(outcome, "import", {"id": import_id}) as report:
            report.lifecycle = self._lifecycle()
            id, options = split_options(import_id)
            outcome.state = with_options(self._shape, report.lifecycle.import_(id), options)
        return outcome

    def _deletions(self) -> Deletions:
        return Deletions(self._type_name, self._lifecycle_type, self._client, self._run or Run())

    def _plan(self, prior: Values | None, config: Values, private: PrivateState) -> Values:
        config = self._lifecycle_type.modify_config(prior, config)
        return self._lifecycle_type.modify_plan(prior, config, plan(self._shape, prior, config, private.owned_paths))

    def _add_impact(self, outcome: Outcome, prior: Values | None, planned: Values | None) -> None:
        change = PlannedChange(prior, planned, bool(outcome.replace), self._run or Run())
        found = list(self._lifecycle_type.impact(self._client, change))
        outcome.impact += (effects := [each for each in found if isinstance(each, Effect)])
        outcome.diagnostics += impact_warnings(effects)
        outcome.diagnostics += guard_errors((each for each in found if isinstance(each, Guard)), planned or {})

    def _finish(
        self,
        outcome: Outcome,
        lifecycle: Lifecycle,
        written: ApiObject,
        prior: Values | None,
        config: Values,
        planned: Values,
    ) -> None:
        """Waits for a write to take effect, and reads the result. The object is in the state even if this fails."""
        outcome.state = lifecycle.from_document(written, planned)
        lifecycle.after_write(written, prior, config, planned)
        ready = lifecycle.await_ready(outcome.state, prior)
        observed = lifecycle.read_state(ready, planned | {"id": outcome.state["id"]}, read_only=True)
        remaining = differences(self._shape, observed, self._plan(observed, config, outcome.private))
        # `ignore_changes` is not applied to this configuration, so also compare with the plan.
        unplanned = {path for _, path in differences(self._shape, observed, resolve(planned, observed))}
        if not_kept := [format_path(path) for _, path in remaining if path in unplanned]:
            outcome.state = observed
            lifecycle.warn(
                "Rancher did not keep a value",
                f"After the write, Rancher's value differs from the configuration for: {', '.join(not_kept)}. "
                "The next plan shows the difference.",
            )
        else:
            # Other resources were planned with these values. The next refresh reads what the server added.
            outcome.state = resolve(planned, observed)

    def _lifecycle(
        self, operation: str | None = None, values: Values | None = None, private: PrivateState | None = None
    ) -> Lifecycle:
        if self._client is None:
            raise DiagnosticError(
                "Rancher is not known yet",
                "The provider's configuration depends on values that are known only after apply.",
            )
        client = self._client.expecting_rights() if operation == "create" else self._client
        if operation is None:
            deadline = Deadline.of_provider(self._client)
        else:
            timeout = single(values, "timeouts").get(operation) or self.spec.default_timeouts[operation]
            deadline = Deadline(self._client, timeout, f"timeouts.{operation}")
        lifecycle = self._lifecycle_type(self.spec, client, deadline)
        if private and private.unconfirmed_create_id:
            lifecycle.tracker.resume(private.unconfirmed_create_id)
        return lifecycle
