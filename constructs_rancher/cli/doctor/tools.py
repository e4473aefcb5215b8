"""Checks the programs that a deployment runs, and their versions."""

import os
import platform
import re
import shutil
import subprocess
import sys
from importlib.metadata import version

from synth.terraform import cli

from ...library import chosen_library
from .finding import Finding

OLDEST = {"Terraform": "1.3.9", "OpenTofu": "1.9.1", "cdktf": "0.21.0", "cdktn": "0.24.0"}
"""The oldest supported versions, which `make compat` tests."""
_OLDEST_NODE = {"cdktf": "20.0.0", "cdktn": "22.19.0"}
_VERSION = re.compile(r"^(?:Terraform |OpenTofu )?v?(\d+\.\d+\.\d+)", re.MULTILINE)
_TIMEOUT_SECONDS = 60


def python() -> Finding:
    text = f"Python {platform.python_version()}, with constructs-rancher {version('constructs-rancher')}"
    if os.name != "posix":
        return Finding("error", f"{text}, runs on Windows", "The provider needs Linux or macOS. Use WSL.")
    return Finding("ok", f"{text} ({sys.executable})")


def node() -> Finding:
    program = os.environ.get("JSII_NODE") or "node"
    return _check_version("Node", program, _OLDEST_NODE[chosen_library()], "Install Node 22, and put it on PATH.")


def has_cdk_cli() -> bool:
    """Whether the cdktf or cdktn CLI is installed. `rancher-cdk plan` and `deploy` do not need it."""
    return bool(shutil.which(chosen_library()))


def cdk_cli() -> Finding:
    library = chosen_library()
    fix = f"Run: npm install --global {library}-cli@{version(library)}"
    return _check_version(f"The {library} CLI", library, OLDEST[library], fix)


def terraform(*, for_cdk: bool) -> Finding:
    program = cli.find_binary()
    if for_cdk and program == "tofu" and not cli.configured_binary():
        return Finding("error", "terraform is not on PATH, but tofu is", "Run: export TERRAFORM_BINARY_NAME=tofu")
    name = "OpenTofu" if "OpenTofu" in (output_of(program, "--version") or "") else "Terraform"
    fix = "Put a current Terraform on PATH. For OpenTofu, put that there and set TERRAFORM_BINARY_NAME=tofu."
    return _check_version(name, program, OLDEST[name], fix)


def _check_version(name: str, program: str, oldest: str, fix: str) -> Finding:
    if not (path := shutil.which(program)):
        return Finding("error", f"{name} is missing: there is no {program} on PATH", fix)
    if not (found := _VERSION.search(output_of(path, "--version") or "")):
        return Finding("error", f"{name} does not run: `{path} --version` gives no version", fix)
    if _numbers(found[1]) < _numbers(oldest):
        return Finding("error", f"{name} {found[1]} is older than {oldest} ({path})", fix)
    return Finding("ok", f"{name} {found[1]} ({path})")


def _numbers(text: str) -> list[int]:
    return [*map(int, text.split("."))]


def output_of(*command: str) -> str | None:
    """Runs a command and returns its output, or `None` if it fails."""
    # A broken TF_REATTACH_PROVIDERS is reported separately, and would make every Terraform command fail.
    environment = os.environ | {"CHECKPOINT_DISABLE": "1", "TF_REATTACH_PROVIDERS": ""}
    try:
        done = subprocess.run(
            command, env=environment, stdin=subprocess.DEVNULL, capture_output=True, timeout=_TIMEOUT_SECONDS
        )
    except (OSError, subprocess.TimeoutExpired):
        return None
    return None if done.returncode else done.stdout.decode(errors="replace")
