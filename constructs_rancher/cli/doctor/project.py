"""Checks the files in a project's folder."""

import codecs
import json
import os
import re
import shlex
import shutil
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from provider_backend import launcher

from ...synthesis.settings import hcl_files
from .finding import Finding
from .tools import output_of

_SETTINGS = "cdktf.json"
_ACTIVATE = "Activate the virtual environment that has constructs-rancher, or name its Python in cdktf.json's app."


def app(folder: Path) -> Iterator[Finding]:
    file = folder / _SETTINGS
    try:
        content = file.read_bytes()
        settings = json.loads(content.decode("utf-8-sig", errors="replace"))
    except FileNotFoundError:
        yield Finding("note", f"There is no {file}", "Give your project's folder, or start one: rancher-cdk init")
        return
    except (OSError, ValueError) as error:
        yield Finding("error", f"{file} cannot be read: {error}", "Make it valid JSON, saved as UTF-8.")
        return
    if content.startswith(codecs.BOM_UTF8):
        yield Finding("error", f"{file} starts with a byte order mark, which cdktf refuses", "Save it without one.")
    elif not (isinstance(settings, dict) and isinstance(settings.get("app"), str) and settings["app"].strip()):
        yield Finding("error", f"{file} names no app", 'Add "app": "python main.py".')
    else:
        yield from [*_command_errors(folder, settings["app"]), *_listing_errors(file, settings)] or [
            Finding("ok", f"{file} names an app")
        ]


def _command_errors(folder: Path, command: str) -> Iterator[Finding]:
    """Checks an app command of the form `python script.py`. Errors never quote it, since it may contain a token."""
    try:
        program, *arguments = shlex.split(command)
    except ValueError:
        yield Finding("error", f"The app in {_SETTINGS} has a quote that is not closed", "Close it.")
        return
    if not re.fullmatch(r"([^=$~]*/)?python[\d.]*", program):
        return
    if not (python := shutil.which((folder / program).absolute() if os.sep in program else program)):
        yield Finding("error", f"The app runs {program}, which is not found", _ACTIVATE)
    elif output_of(python, "-P", "-c", "import constructs_rancher") is None:
        yield Finding("error", f"The app runs {python}, which lacks constructs-rancher", _ACTIVATE)
    if arguments and arguments[0].endswith(".py") and not (folder / arguments[0]).is_file():
        yield Finding("error", f"The app runs {arguments[0]}, which is not there", f"Correct app in {_SETTINGS}.")


def _listing_errors(file: Path, settings: dict[str, Any]) -> Iterator[Finding]:
    if launcher.SOURCE in json.dumps(settings.get("terraformProviders")):
        fix = "Take it out of terraformProviders: each synth installs it."
        yield Finding("error", f"{file} lists our provider, which is in no registry", fix)


def hidden_packages(folder: Path) -> Iterator[Finding]:
    """Finds modules in the app's folder that Python would import in place of our packages of the same name."""
    for package in ("constructs_rancher", "provider_backend", "synth"):
        ours = find_spec(package)
        for file in (folder / f"{package}.py", folder / package / "__init__.py"):
            if file.is_file() and not (ours and ours.origin and file.samefile(ours.origin)):
                text = f"{file.relative_to(folder)} hides the package {package}, which constructs-rancher needs"
                yield Finding("error", text, "Rename it.")


def launchers(folder: Path) -> Iterator[Finding]:
    install = f"Run: rancher-cdk install {shlex.quote(str(folder))}"
    stacks = dict.fromkeys(sorted(folder.glob("cdktf.out/stacks/*")), "Synthesize again.")
    for directory, fix in ({folder: install} | stacks).items():
        if python := launcher.installed_python(directory):
            if not shutil.which(python):
                yield Finding("error", f"The provider in {directory} runs on {python}, which is gone", fix)
            elif directory == folder:
                yield Finding("ok", f"The provider is installed, and runs on {python}")
        elif any(launcher.SOURCE.encode() in file.read_bytes() for file in hcl_files(directory)):
            yield Finding("error", f"The provider is not installed in {directory}", fix)


def earlier_location(folder: Path) -> Iterator[Finding]:
    """Finds the absolute paths that `terraform init` recorded before the folder was moved."""
    for directory in (folder, *sorted(folder.glob("cdktf.out/stacks/*"))):
        data = directory / ".terraform"
        links = (data / "providers" / launcher.SOURCE / launcher.VERSION).glob("*")
        state = _recorded_state(directory) if directory != folder else None
        if state and not state.parent.exists():
            text = f"The project has moved: {directory} still looks for its state in {state.parent}"
            fix = f"Check that {state.name} is in {folder.absolute()}. Then delete {data}, and synthesize again."
            yield Finding("error", text, fix)
        elif gone := next((link for link in links if link.is_symlink() and not link.exists()), None):
            text = f"The project has moved: {directory} still looks for the provider in {gone.readlink()}"
            yield Finding("error", text, f"Run `terraform init` in {directory}.")


def _recorded_state(stack: Path) -> Path | None:
    """The state file that the stack was initialized with, if it is cdktf's default one beside `cdktf.json`."""
    try:
        path = Path(json.loads((stack / ".terraform/terraform.tfstate").read_bytes())["backend"]["config"]["path"])
    except (OSError, ValueError, LookupError, TypeError):
        return None
    return path if path.is_absolute() and path.name == f"terraform.{stack.name}.tfstate" else None
