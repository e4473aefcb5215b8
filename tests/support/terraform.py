"""Runs the real Terraform or OpenTofu in one folder."""

import json
import os
import subprocess
from pathlib import Path

BINARIES = ["terraform", "tofu"]


class Terraform:
    def __init__(self, folder, binary="terraform", env=None):
        self.folder, self.binary, self.env = Path(folder), binary, dict(env or {})

    def write(self, text, name="main.tf"):
        (self.folder / name).write_text(text)

    def run(self, *arguments, expect=(0,)):
        """The finished process, with standard error joined to `stdout`."""
        result = subprocess.run(
            [self.binary, *arguments],
            cwd=self.folder,
            env=os.environ | {"TF_IN_AUTOMATION": "1", "TF_INPUT": "0", "TF_CLI_ARGS": "-no-color"} | self.env,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=300,
        )
        assert result.returncode in expect, result.stdout
        return result

    def json(self, *arguments):
        return json.loads(self.run(*arguments).stdout)

    def plan_is_empty(self):
        return self.run("plan", "-detailed-exitcode", expect=(0, 2)).returncode == 0
