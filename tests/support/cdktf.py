"""Reads synthesized stacks, and runs the real cdktf CLI on an app in one folder."""

import json
import os
import runpy
import shlex
import subprocess
import sys
import textwrap
from pathlib import Path

from tests.support.attached import attachment
from tests.support.folders import TOOLS
from tests.support.terraform import Terraform


def synthesized(stack):
    """The stack's JSON, after its Aspects and without comments."""
    from constructs_rancher.testing import Synthesized  # Starts Node, which tests of the CLI do without.

    return Synthesized(stack, validate=False).config


def stack_class_in(script):
    from cdktf import TerraformStack  # Starts Node.

    members = runpy.run_path(str(script)).values()
    (found,) = [member for member in members if TerraformStack in getattr(member, "__bases__", ())]
    return found


def body(construct):
    """What one resource or lookup synthesizes to."""
    config = synthesized(construct.cdktf_stack)
    blocks = config["data" if type(construct).__name__.endswith("Lookup") else "resource"]
    return blocks[construct.terraform_resource_type][construct.friendly_unique_id]


class Cdktf:
    def __init__(self, folder, binary="terraform", env=None):
        self.folder, self.binary = Path(folder), binary
        # Both tools take `~/.terraform.d/plugins` as a mirror, so other providers need no registry either.
        home = self.folder / ".home"
        (home / ".terraform.d").mkdir(parents=True, exist_ok=True)
        if not (home / ".terraform.d" / "plugins").exists():
            (home / ".terraform.d" / "plugins").symlink_to(TOOLS / "plugins")
        self.env = {
            "HOME": str(home),
            "JSII_RUNTIME_PACKAGE_CACHE_ROOT": str(TOOLS / "jsii-cache"),
            "TERRAFORM_BINARY_NAME": binary,
        } | dict(env or {})

    def write(self, program):
        """Makes the folder a project with this `main.py`."""
        (self.folder / "main.py").write_text(textwrap.dedent(program))
        app = f"{shlex.quote(sys.executable)} main.py"
        settings = {"language": "python", "app": app, "projectId": "test", "sendCrashReports": False}
        (self.folder / "cdktf.json").write_text(json.dumps(settings))

    def run(self, *arguments, expect=(0,)):
        """The finished process, with standard error joined to `stdout`."""
        result = subprocess.run(
            ["cdktf", *arguments],
            cwd=self.folder,
            env=os.environ | {"CI": "1", "FORCE_COLOR": "0", "TF_CLI_ARGS": "-no-color"} | self.env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=600,
        )
        assert result.returncode in expect, result.stdout
        return result

    def stacks(self):
        return list(json.loads((self.folder / "cdktf.out" / "manifest.json").read_text())["stacks"])

    def terraform(self, stack):
        return Terraform(self.folder / "cdktf.out" / "stacks" / stack, self.binary, self.env | attachment())

    def deploy(self, *options):
        """Deploys every stack, and checks that nothing is left to do in any."""
        result = self.run("deploy", "*", "--auto-approve", *options)
        for stack in self.stacks():
            self.terraform(stack).run("plan", "-detailed-exitcode")
        return result

    def destroy(self):
        return self.run("destroy", "*", "--auto-approve", "--skip-synth")

    def outputs(self, stack):
        return {name: output["value"] for name, output in self.terraform(stack).json("output", "-json").items()}
