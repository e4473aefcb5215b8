"""Where an irregular resource has a say in its plan. None of these writes, and the regular resource needs none."""

from collections.abc import Iterable

from ...rancher.client import Client
from ...schema import Path, Values
from ..diagnostics import Diagnostic


class Planning:
    @classmethod
    def adjust_config(cls, prior: Values | None, config: Values) -> Values:
        """What to plan for, where the configuration leaves a value to someone else."""
        return config

    @classmethod
    def adjust_plan(cls, prior: Values | None, config: Values, planned: Values) -> Values:
        return planned

    @classmethod
    def replacements(cls, prior: Values, planned: Values) -> Iterable[Path]:
        """The changes that need a new object, beside those of fields marked so."""
        return ()

    @classmethod
    def was_ignored(cls, planned: Values, path: Path) -> bool:
        """Whether upstream would never have sent this value, beside those of fields marked so."""
        return False

    @classmethod
    def fulfilled(cls, client: Client | None, prior: Values, planned: Values) -> dict[str, str]:
        """For a state that we have not applied: where it holds Rancher's answer to the planned value, with a reason."""
        return {}

    @classmethod
    def check_destroy(cls, prior: Values) -> Iterable[Diagnostic]:
        """What to know before approving a destroy."""
        return ()

    @classmethod
    def check(cls, prior: Values | None, config: Values) -> Iterable[Diagnostic]:
        """The faults that the configuration alone does not show, such as what only a create needs."""
        return ()

    @classmethod
    def check_server(
        cls, client: Client, prior: Values | None, config: Values, planned: Values
    ) -> Iterable[Diagnostic]:
        """The faults that only this Rancher can tell. It may still change before the apply."""
        return ()
