"""Runs Terraform or OpenTofu, cut off from the user's own settings and credentials."""

import os
import shutil
import subprocess
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

_WITHHELD = ("RANCHER_", "TF_", "TOFU_")
_KEPT = "TF_CLI_CONFIG_FILE"  # It may name the mirror that has the other providers.
_SETTINGS = {"CHECKPOINT_DISABLE": "1", "TF_IN_AUTOMATION": "1", "TF_INPUT": "0", "TF_CLI_ARGS": "-no-color"}


class TerraformError(AssertionError):
    """A command failed. The message is what it printed."""


@dataclass(frozen=True)
class Result:
    status: int
    output: str


@dataclass(repr=False)
class Terraform:
    binary: str
    folder: Path
    environment: Mapping[str, str]
    scrub: Callable[[str], str]

    def run(self, *arguments: str, expect: tuple[int, ...] = (0,)) -> Result:
        __tracebackhide__ = True
        if not (program := shutil.which(self.binary)):
            raise TerraformError(f"{self.binary} is not installed. Put it on PATH, or set TERRAFORM_BINARY_NAME.")
        inherited = {name: text for name, text in os.environ.items() if name == _KEPT or not name.startswith(_WITHHELD)}
        done = subprocess.run(
            [Path(program).absolute(), *arguments],
            cwd=self.folder,
            env={**inherited, **_SETTINGS, **self.environment},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            umask=0o077,  # The state and a saved plan hold secrets.
        )
        if done.returncode not in expect:
            printed = self.scrub(f"{done.stdout}{done.stderr}".strip())
            raise TerraformError(f"{self.binary} {arguments[0]} failed in the stack {self.folder.name}:\n\n{printed}")
        return Result(done.returncode, done.stdout)
