"""`rancher-cdk deploy`."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from ..parameters import Flag
from .app import started_app


def deploy(*stacks: str, yes: Flag = False, plan: Path | None = None, destroy: Flag = False) -> None:
    """Show the plan, ask, and apply exactly that plan, one stack after another.

    A stack that needs another's new outputs is planned and shown once they exist. If a stack fails, those that depend
    on it are not applied, and the command exits with 1. After Ctrl-C, it waits until the state is saved.

    Parameters
    ----------
    stacks
        Names, or patterns such as `prod-*`. By default, every stack.
    yes
        Do not ask.
    plan
        Apply the plans that `plan --out` saved in this folder, and no others.
    destroy
        Destroy the stacks.
    """
    with started_app() as app:
        # These load while the app runs.
        from . import saved
        from .deploying import deploy_stacks
        from .planning import plan_stacks
        from .stacks import find_stacks

        if earlier := saved.load(plan) if plan else None:
            if destroy != earlier.report.destroy:
                made, fix = ("without", "Leave it out") if destroy else ("with", "Give it here too")
                sys.exit(f"Error: The plans in {plan} were made {made} --destroy. {fix}, or plan again.")
            stacks = stacks or tuple(each.name for each in earlier.report.stacks)
        chosen = find_stacks(app, stacks, destroy=destroy)
    if plan and earlier:
        deploy_stacks(chosen, saved.report_for(earlier, chosen, plan), plan.absolute(), yes=yes, is_saved=True)
        return
    with TemporaryDirectory() as folder:
        deploy_stacks(chosen, plan_stacks(chosen, Path(folder), destroy=destroy), Path(folder), yes=yes, is_saved=False)
