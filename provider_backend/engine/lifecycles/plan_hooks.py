"""The hooks of a lifecycle that run during a plan, with their defaults."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from ...rancher.client import Client
from ...schema import AttributePath, Values
from ..delete import parents
from ..delete.parents import Parent
from ..diagnostics import Diagnostic
from ..impact.effects import Effect
from ..impact.guards import Guard
from ..run import Run


@dataclass(frozen=True)
class PlannedChange:
    """One resource's change in a plan."""

    prior: Values | None
    """None for a create."""
    planned: Values | None
    """None for a destroy."""
    is_replacement: bool = False
    """Terraform then plans the create as well, in a call of its own."""
    run: Run = field(default_factory=Run)


class PlanHooks:
    """The part of `Lifecycle` that plans. These hooks are class methods, and never write to Rancher.

    - Planning: `modify_config`, `modify_plan`, `requires_replace`, `was_ignored`, `server_overrides`, `impact`
    - Checking a plan: `check`, `check_server`, `check_run`, `check_run_destroy`, `check_destroy`, `check_replace`
    - Cascading deletes: `identity`, `as_parent`, `parents`, `deleted_along`
    """

    identified_by: tuple[str, ...] = ()
    """For a parent: the arguments that make up its `identity`."""
    not_replaced_with: tuple[str, ...] = ()
    """The kinds of parent whose deletion stops the plan. With any other parent, this object is replaced too."""

    @classmethod
    def modify_config(cls, prior: Values | None, config: Values) -> Values:
        """Returns the configuration to plan with, for values that another controller manages."""
        return config

    @classmethod
    def modify_plan(cls, prior: Values | None, config: Values, planned: Values) -> Values:
        """Adjusts the planned state, usually to mark the outputs that the change makes unknown."""
        return planned

    @classmethod
    def requires_replace(cls, prior: Values, planned: Values) -> Iterable[AttributePath]:
        """Returns the changed attributes that force a replacement, besides those marked `RequiresReplace`."""
        return ()

    @classmethod
    def was_ignored(cls, planned: Values, path: AttributePath) -> bool:
        """Tells whether the upstream provider never sent this value, besides those marked `IgnoredByUpstream`."""
        return False

    @classmethod
    def server_overrides(cls, client: Client | None, prior: Values, planned: Values) -> dict[str, str]:
        """For imported or migrated state: returns the attributes whose diff to ignore, each with a warning."""
        return {}

    @classmethod
    def check_destroy(cls, prior: Values) -> Iterable[Diagnostic]:
        """Returns the warnings for a destroy or a replacement."""
        return ()

    @classmethod
    def check_replace(cls, prior: Values) -> Iterable[Diagnostic]:
        """Returns the errors that stop `-replace` and `replace_triggered_by`, for which Terraform shows no warnings."""
        return ()

    @classmethod
    def deleted_along(cls, client: Client, prior: Values) -> Iterable[str]:
        """Names the objects that Rancher deletes with this one, and that Terraform did not create."""
        return ()

    @classmethod
    def as_parent(cls, prior: Values, planned: Values | None) -> Iterable[Parent]:
        """Returns the names by which children refer to this object. `planned` is its replacement, if any."""
        return ()

    @classmethod
    def parents(cls, prior: Values, planned: Values) -> Iterable[Parent]:
        """Returns the objects whose deletion also deletes this one."""
        return parents.named_in(prior)

    @classmethod
    def identity(cls, values: Values) -> tuple[object, ...]:
        """Returns the arguments that match a planned create with the tainted object that it replaces."""
        return tuple(values[name] for name in cls.identified_by)

    @classmethod
    def check_run(cls, client: Client | None, run: Run, prior: Values | None, planned: Values) -> Iterable[Diagnostic]:
        """Returns the conflicts with other resources of the same run."""
        return ()

    @classmethod
    def check_run_destroy(cls, run: Run, prior: Values, replacement: Values | None) -> Iterable[Diagnostic]:
        """Returns the conflicts of a destroy or a replacement with other resources of the same run."""
        return ()

    @classmethod
    def check(cls, prior: Values | None, config: Values) -> Iterable[Diagnostic]:
        """Returns the errors and warnings that depend on the prior state, such as an argument that a create needs."""
        return ()

    @classmethod
    def check_server(
        cls, client: Client, prior: Values | None, config: Values, planned: Values
    ) -> Iterable[Diagnostic]:
        """Returns the errors and warnings that need a request. Rancher may still change before the apply."""
        return ()

    @classmethod
    def impact(cls, client: Client | None, change: PlannedChange) -> Iterable[Effect | Guard]:
        """Returns a change's effects on machines, and the guards that it trips. Not called if nothing changes."""
        return ()
