"""Shows the plans, asks, and applies them in the stacks' order."""

import sys
from collections.abc import Sequence
from pathlib import Path

from ..terminal import printable
from .applying import apply_plan
from .plan_files import plan_file
from .planning import plan_stacks
from .report import Report
from .stacks import Stack
from .text import as_text, print_in_utf8


def deploy_stacks(stacks: Sequence[Stack], report: Report, folder: Path, *, yes: bool, is_saved: bool) -> None:
    print_in_utf8()
    if refusal := _review(report, yes):
        sys.exit(f"Error: Nothing was applied, because {refusal}.")
    not_deployed: dict[str, str] = {}
    for stack, plan in zip(stacks, report.stacks, strict=True):
        reason = None
        if blockers := [other.name for other in stacks if other.name in not_deployed and _follows(stack, other)]:
            reason = f"it has to follow {', '.join(blockers)}"
        elif plan.status == "waiting" and is_saved:
            reason = "it had no plan yet to review. Plan again, now that the outputs it needs exist"
        elif plan.status == "waiting":
            print(printable(f"The outputs that {stack.name} needs now exist. This is its plan."), end="\n\n")
            reason = _review(plan_stacks([stack], folder, destroy=False), yes)
        if not reason and not apply_plan(stack, plan_file(folder, stack.name), needs_init=is_saved):
            reason = "its apply failed. What it had done by then is in the state"
        if reason:
            not_deployed[stack.name] = reason
    if not_deployed:
        lines = (f"Error: The stack {name} is not done, because {why}." for name, why in not_deployed.items())
        sys.exit("\n".join(map(printable, lines)))


def _follows(stack: Stack, earlier: Stack) -> bool:
    """Whether one depends on the other. In a destroy, the dependent stack is the earlier one."""
    return earlier.name in stack.dependencies or stack.name in earlier.dependencies


def _review(report: Report, yes: bool) -> str | None:
    """Shows the plan and asks. Returns the reason if it is not to be applied."""
    print(as_text(report), end="\n\n", flush=True)
    if report.has_failed:
        return "the plan failed"
    if yes or not report.has_changes:
        return None
    try:
        return None if input("Apply this plan? Type yes: ").strip() == "yes" else "the answer was not yes"
    except EOFError:
        print()
        return "there was no answer. To apply without being asked, pass --yes"
