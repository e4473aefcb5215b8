"""`rancher-cdk adopt`."""

import json
import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter
from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn

from provider_backend.engine.connection import connect
from provider_backend.engine.diagnostics import Failure, explain
from provider_backend.rancher.errors import RancherError
from synth import adopt as adopter
from synth.hcl.source import HclError

_PATIENCE = "10s"
"""For an outage. The provider's own default would hold the run for minutes at each cluster that is down."""

_Filter = Annotated[tuple[str, ...], Parameter(negative=(), show_default=False)]


def adopt(
    *,
    output: Annotated[Path | None, Parameter(alias="-o")] = None,
    cluster: _Filter = (),
    type: _Filter = (),
    label: _Filter = (),
    secrets_file: Path | None = None,
) -> None:
    """Write a Python app that imports what a live Rancher holds. It sends only reads.

    The Rancher is the one in RANCHER_URL and RANCHER_TOKEN_KEY.

    Parameters
    ----------
    output
        A folder for main.py and cdktf.json, or a file that ends in .py. Default: standard output.
    cluster
        Only this cluster, by name or id, and what belongs to it. May be repeated.
    type
        Only this type, such as project. May be repeated.
    label
        Only objects with this label, as key=value or key. If repeated, they must have all.
    secrets_file
        Save the secrets that Rancher returns in this .json file, for --var-file. Only you can read it.
    """
    program = output and (output if output.suffix == ".py" else output / "main.py")
    project = output / "cdktf.json" if output and program != output else None
    if secrets_file and secrets_file.suffix != ".json":
        sys.exit(f"Error: {secrets_file} must end in .json, or Terraform will not read it as JSON.")
    for path in filter(None, (program, secrets_file)):
        if os.path.lexists(path):
            sys.exit(f"Error: {path} exists. Remove it, or choose another place.")
    try:
        selection = adopter.Selection(cluster, type, label)
        with _progress() as progress:
            adoption = adopter.adopt(connect({"timeout": _PATIENCE}, threading.Event()), selection, progress)
    except (Failure, RancherError) as error:
        sys.exit(f"Error: {_printable(explain(error, '').detail)}")
    except HclError as error:
        sys.exit(f"Error: an object cannot be written in Python: {_printable(str(error))} Leave it out with a filter.")

    with ExitStack() as undo:
        if program:
            _create(program, adoption.program, undo)
        if project and os.path.lexists(project):
            _say(f"Warning: {project} is kept. Check that its app is `python main.py`.")
        elif project:
            settings = {"language": "python", "app": "python main.py", "projectId": adoption.stack}
            _create(project, json.dumps(settings | {"sendCrashReports": False}, indent=2) + "\n", undo)
        if secrets_file:
            known = {each.name: each.value for each in adoption.variables if each.value is not None}
            _create(secrets_file, json.dumps(known, indent=2) + "\n", undo, mode=0o600)
        undo.pop_all()
    if not program:
        sys.stdout.buffer.write(adoption.program.encode())  # Python reads source as UTF-8 in any locale.
        sys.stdout.flush()
    for line in _report(adoption, secrets_file):
        _say(line)


@contextmanager
def _progress() -> Iterator[Callable[[str, int, int], None]]:
    columns = BarColumn(), TextColumn("Reading {task.description}", markup=False)
    with Progress(*columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
        task = bar.add_task("Rancher", total=None)
        yield lambda what, done, total: bar.update(task, description=what, completed=done, total=total)


def _create(path: Path, text: str, undo: ExitStack, mode: int = 0o666) -> None:
    """Fails on a file that has appeared meanwhile."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
        undo.callback(path.unlink)
        file.write(text.encode())


def _report(adoption: adopter.Adoption, secrets_file: Path | None) -> Iterator[str]:
    yield from (f"Not adopted: {gap}" for gap in adoption.gaps)
    returned = [variable for variable in adoption.variables if variable.value is not None]
    hidden = [variable for variable in adoption.variables if variable.value is None]
    if returned and secrets_file:
        yield f"Pass --var-file {secrets_file.absolute()} to cdktf. It holds secrets: keep it out of version control."
    elif returned:
        yield "Set these to what Rancher holds now, or run again with --secrets-file FILE.json to have them saved:"
        yield from (f"  TF_VAR_{variable.name} ({variable.type})" for variable in returned)
    if hidden:
        yield "Rancher never returns these. Set them to their present values, since the first apply sends them:"
        yield from (f"  TF_VAR_{variable.name}" for variable in hidden)
    count = len(adoption.objects)
    yield f"The app imports {count} object{'s' * (count != 1)}. Nothing was written to Rancher."


def _say(line: str) -> None:
    print(_printable(line), file=sys.stderr)


def _printable(text: str) -> str:
    """Rancher's messages must not steer the terminal."""
    return "".join(char if char.isprintable() else " " for char in text)
