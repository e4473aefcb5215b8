"""Plans stacks side by side."""

import os
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import asdict
from itertools import chain
from operator import attrgetter
from pathlib import Path

from provider_backend.schema import Values
from provider_backend.util.data import map_leaves
from synth.hcl.source import HclError
from synth.policy import runner
from synth.policy.loader import read

from ..terminal import progress
from .changes import changes_and_drift
from .plan_files import plan_file
from .report import Diagnostic, Finding, Impact, Report, StackPlan
from .stacks import Stack
from .terraform import Terraform, stopping_gracefully

_AT_A_TIME = (os.cpu_count() or 1) + 1
"""The extra one fills the waits for Rancher. With more, the provider's threads get in each other's way."""


def plan_stacks(stacks: Sequence[Stack], folder: Path, *, destroy: bool) -> Report:
    """Saves each stack's plan in the folder. A stack that reads an output which is about to change gets none yet."""
    plans: dict[str, Future[StackPlan]] = {}

    def plan_or_wait(stack: Stack) -> StackPlan:
        if stack.outputs_read and not destroy:
            # These were submitted earlier, so they never wait for this thread.
            others = [plans[name].result() for name in stack.dependencies if name in plans]
            if names := [other.name for other in others if _must_wait(stack, other)]:
                return StackPlan(name=stack.name, status="waiting", waits_for=names)
        return _plan(stack, plan_file(folder, stack.name), stop, destroy)

    with stopping_gracefully() as stop, progress("Planning") as show, ThreadPoolExecutor(_AT_A_TIME) as pool:
        for stack in stacks:
            plans[stack.name] = pool.submit(plan_or_wait, stack)
        for done, (name, plan) in enumerate(plans.items()):
            show(f"Planning {name}", done, len(plans))
            plan.result()
    return Report(destroy=destroy, stacks=[plan.result() for plan in plans.values()])


def _must_wait(stack: Stack, other: StackPlan) -> bool:
    return other.status in ("waiting", "failed") or stack.reads_any(other.outputs)


def _plan(stack: Stack, file: Path, stop: threading.Event, destroy: bool) -> StackPlan:
    with ThreadPoolExecutor(1) as beside, Terraform(stack, stop) as terraform:
        terraform.init()
        has_changes = terraform.plan(file, destroy=destroy)
        results = beside.submit(lambda: [] if destroy else _check_policy(terraform))
        # Most stacks have no change. Their plan is read only for the secrets that a warning may quote.
        shown = terraform.show(file) if has_changes or terraform.diagnostics else {}
    if terraform.has_failed:
        return StackPlan(name=stack.name, status="failed", diagnostics=terraform.diagnostics)
    changes, drift = changes_and_drift(shown, stack)
    outputs = _changed_outputs(shown)
    plan = StackPlan(
        name=stack.name,
        status="changes" if changes or drift or outputs else "unchanged",
        impact=list(_impact(terraform)),
        changes=changes,
        drift=drift,
        outputs=outputs,
        diagnostics=terraform.diagnostics,
    )
    try:
        plan.findings = list(_findings(results.result(), stack, terraform.redact))
    except (HclError, runner.RuleError) as error:
        detail = terraform.redact(str(error))
        plan.diagnostics.append(Diagnostic(severity="warning", summary="Policy was not checked", detail=detail))
    return plan


def _check_policy(terraform: Terraform) -> list[runner.Result]:
    configuration = read(terraform.stack.folder)
    terraform.secrets.extend(configuration.sensitive_values)  # A finding may quote one, and the plan may go unread.
    return runner.check(configuration)


def _changed_outputs(shown: Values) -> dict[str, str]:
    actions = {name: change["actions"][0] for name, change in shown.get("output_changes", {}).items()}
    return {name: action for name, action in actions.items() if action != "no-op"}


def _impact(terraform: Terraform) -> Iterator[Impact]:
    # Terraform may plan a resource twice, as when it replaces one.
    for effect in sorted(dict.fromkeys(chain(*terraform.effects)), key=attrgetter("cluster", "pool", "effect")):
        names = {"cluster": effect.cluster, "pool": effect.pool, "causes": list(effect.causes)}
        yield Impact(**asdict(effect) | map_leaves(names, terraform.redact))


def _findings(results: Iterable[runner.Result], stack: Stack, redact: Callable[[str], str]) -> Iterator[Finding]:
    for result in results:
        if result.outcome in ("error", "warning"):
            yield Finding(
                severity=result.outcome,
                rule=result.rule.name,
                address=result.resource,
                construct_path=stack.construct_path(result.resource) or result.construct,
                message=redact(result.message),
                fix=result.fix,
            )
