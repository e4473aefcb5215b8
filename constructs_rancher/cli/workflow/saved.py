"""Keeps plans in a folder, from `plan --out` until `deploy --plan`."""

import hashlib
import sys
from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel, ValidationError

from provider_backend.util.atomic_files import PRIVATE, replace_files
from synth.terraform.module import configuration_files, variable_files

from .plan_files import INDEX, plan_file
from .report import Report
from .stacks import Stack


class Saved(BaseModel):
    report: Report
    checksums: dict[str, str]
    """For each stack with a plan: of that file, and of the configuration that it was made from."""


def save(report: Report, stacks: Sequence[Stack], source: Path, folder: Path) -> None:
    planned = [stack for stack in stacks if plan_file(source, stack.name).exists()]
    saved = Saved(report=report, checksums={stack.name: _checksum(stack, source) for stack in planned})
    for stack in stacks:
        plan_file(folder, stack.name).unlink(missing_ok=True)  # A file that is replaced keeps its mode.
    plans = {plan_file(folder, stack.name): plan_file(source, stack.name).read_bytes() for stack in planned}
    replace_files(plans | {folder / INDEX: saved.model_dump_json().encode()}, PRIVATE)


def load(folder: Path) -> Saved:
    try:
        return Saved.model_validate_json((folder / INDEX).read_bytes())
    except (FileNotFoundError, ValidationError):
        sys.exit(f"Error: {folder} holds no plans that can be read. Make them with: rancher-cdk plan --out {folder}")


def report_for(saved: Saved, stacks: Sequence[Stack], folder: Path) -> Report:
    """Returns the saved plans of these stacks. Exits if one is missing, or was made from another configuration."""
    plans = {plan.name: plan for plan in saved.report.stacks}
    for stack in stacks:
        if stack.name not in plans:
            sys.exit(f"Error: {folder} holds no plan of the stack {stack.name}. Plan it first.")
        if stack.name in saved.checksums and saved.checksums[stack.name] != _checksum(stack, folder):
            sys.exit(
                f"Error: The saved plan of {stack.name} is stale: the configuration or the plan's file has changed "
                "since. Nothing was applied. Plan again."
            )
    return Report(destroy=saved.report.destroy, stacks=[plans[stack.name] for stack in stacks])


def _checksum(stack: Stack, folder: Path) -> str:
    files = [plan_file(folder, stack.name), *configuration_files(stack.folder), *variable_files(stack.folder)]
    return hashlib.sha256(b"".join(hashlib.sha256(file.read_bytes()).digest() for file in files)).hexdigest()
