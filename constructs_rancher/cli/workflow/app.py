"""Runs the project's app as the cdktf CLI does. It imports little, so that the rest can load while the app runs."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...synthesis.settings import context_in, is_plain_hcl, settings_in

_MANIFEST = "manifest.json"


@dataclass(frozen=True)
class RunningApp:
    process: subprocess.Popen[bytes]
    output: Path

    def wait_for_stacks(self) -> dict[str, Any]:
        """Waits until the app has ended, and returns the stacks of its manifest."""
        if status := self.process.wait():
            sys.exit(f"Error: The app failed with status {status}. Nothing was planned.")
        manifest = self.output / _MANIFEST
        stacks: dict[str, Any] = json.loads(manifest.read_bytes())["stacks"] if manifest.exists() else {}
        if not stacks:
            output = os.path.relpath(self.output)
            sys.exit(f"Error: The app wrote no stack to {output}. Check that it makes one, and calls app.synth().")
        return stacks


@contextmanager
def started_app() -> Iterator[RunningApp | None]:
    """Starts the app of the working folder. Yields None if the folder holds plain HCL."""
    if is_plain_hcl(folder := Path.cwd()):
        yield None
        return
    if not (file := folder / "cdktf.json").exists():
        sys.exit(f"Error: {folder} has no cdktf.json and no .tf file. Go to your project, or run: rancher-cdk init")
    try:
        settings = settings_in(file)
        context = json.loads(os.environ.get("CDKTF_CONTEXT_JSON") or "{}") | context_in(file)
    except (ValueError, TypeError, KeyError) as error:
        sys.exit(f"Error: The project's settings cannot be read: {error}")
    if not isinstance(command := settings.get("app"), str):
        sys.exit(f'Error: {file} names no app. Add "app": "python main.py".')
    output = str(settings.get("output") or "cdktf.out")
    (folder / output / _MANIFEST).unlink(missing_ok=True)  # Or an app that writes nothing would get its last plan.
    # As under the cdktf CLI, the app cannot see Terraform's variables, and so cannot write them into a stack.
    environment = {name: text for name, text in os.environ.items() if not name.startswith("TF_VAR_")}
    environment |= {"CDKTF_OUTDIR": output, "CDKTF_CONTEXT_JSON": json.dumps(context)}
    # What the app prints goes to standard error, so that it cannot spoil the JSON or the Markdown.
    try:
        process = subprocess.Popen(command, shell=True, env=environment, stdout=sys.__stderr__)
    except ValueError as error:
        sys.exit(f"Error: The app in {file} cannot be started: {error}.")
    try:
        with process:
            yield RunningApp(process, folder / output)
    except KeyboardInterrupt:  # The app has had a moment to end, but the signal may not have reached it.
        process.kill()
        process.wait()
        raise
