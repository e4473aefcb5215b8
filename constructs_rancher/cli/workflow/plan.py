"""`rancher-cdk plan`."""

import atexit
import gc
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from ..parameters import Flag
from .app import started_app
from .plan_files import forget_plans

_HAS_CHANGES = 2


def plan(
    *stacks: str,
    format: Literal["text", "markdown", "json"] = "text",
    detailed_exitcode: Flag = False,
    out: Path | None = None,
    destroy: Flag = False,
) -> None:
    """Show what a deploy would do: first to machines, then destroys, other changes, drift and policy findings.

    Run it in a folder with a cdktf.json, or with .tf files. Exits with 1 if a stack cannot be planned.

    Parameters
    ----------
    stacks
        Names, or patterns such as `prod-*`. By default, every stack.
    format
        How to print the plan. Markdown is for a pull request.
    detailed_exitcode
        Exit with 2 if there is a change or drift.
    out
        A folder in which to save the plans for `deploy --plan`. They hold secrets.
    destroy
        Plan to destroy the stacks.
    """
    if out:
        forget_plans(out)
    with started_app() as app:
        # These load while the app runs.
        from . import saved
        from .markdown import as_markdown
        from .planning import plan_stacks
        from .stacks import find_stacks
        from .text import as_text, print_in_utf8

        chosen = find_stacks(app, stacks, destroy=destroy)
    with TemporaryDirectory() as folder:
        report = plan_stacks(chosen, Path(folder), destroy=destroy)
        if out and not report.has_failed:
            saved.save(report, chosen, Path(folder), out)
    atexit.register(gc.freeze)  # Freeing the models would take a quarter of a second.
    print_in_utf8()
    if format == "json":
        print(report.model_dump_json(indent=2))
    else:
        print(as_text(report) if format == "text" else as_markdown(report))
    if report.has_failed:
        sys.exit(1)
    if detailed_exitcode and report.has_changes:
        sys.exit(_HAS_CHANGES)
