"""Takes a scenario through its steps, as HCL or as constructs, with the checks that hold for every step.

A step is a set of keywords: the variables of `hcl/<scenario>`, or the parameters of the stack in `examples/<scenario>`.
"""

import json
import runpy
import shutil
from pathlib import Path

from tests.support.attached import attachment
from tests.support.terraform import Terraform
from tests.support.workspace import Workspace

HCL = Path(__file__).parent / "hcl"
EXAMPLES = Path(__file__).parents[2] / "examples"


class Deployment:
    def __init__(self, scenario, server, folder, binary):
        self.scenario, self.server, self.folder, self.binary = scenario, server, folder, binary
        self.provider = {
            "api_url": server.endpoint.url,
            "token_key": server.endpoint.token,
            "ca_certs": server.endpoint.ca_certs,
        }
        self.secrets = {"example-secret-key"}
        """What no run may print, beside the server's tokens."""
        self.workspace = None
        self._at_first = server.inventory()

    def write(self, **step):
        """Puts the step's configuration into `workspace`."""
        raise NotImplementedError

    def apply(self, **step):
        """Applies a saved plan, insists that the next plan is empty, and returns the changes by address."""
        self.write(**step)
        text, changes = self.workspace.plan()
        text += self.workspace.run("apply", "saved.plan").stdout
        text += self.workspace.run("plan", "-detailed-exitcode").stdout
        assert "Warning" not in text, text
        self._assert_no_secret_in(text)
        return {address: change for address, change in changes.items() if change["actions"] != ["no-op"]}

    def update(self, *addresses, **step):
        """Applies a step that must change these resources in place, and no others."""
        changes = self.apply(**step)
        assert actions(changes) == {address: ["update"] for address in addresses}, actions(changes)
        return changes

    def complaints(self, **step):
        """What the user is told about a step before anything is applied."""
        self.write(**step)
        lines = self.workspace.run("plan", "-json").stdout.splitlines()
        return [event["diagnostic"]["detail"] for event in map(json.loads, lines) if "diagnostic" in event]

    def destroy(self):
        self._assert_no_secret_in(self.workspace.run("destroy", "-auto-approve").stdout)
        difference = self.server.inventory() ^ self._at_first
        assert not difference, difference

    def _assert_no_secret_in(self, text):
        self.secrets |= self.server.tokens()
        assert [secret for secret in self.secrets if secret in text] == [], text


class AsHcl(Deployment):
    def write(self, **step):
        if self.workspace is None:
            shutil.copytree(HCL / self.scenario, self.folder, dirs_exist_ok=True)
            self.workspace = Workspace(self.folder, self.binary, attached=True, **self.provider)
        self.workspace.write(json.dumps(step), "terraform.tfvars.json")


class AsConstructs(Deployment):
    def write(self, **step):
        from cdktf import App, LocalBackend, TerraformStack  # Starts Node, which the HCL runs do without.

        from constructs_rancher import RancherProvider

        members = runpy.run_path(str(EXAMPLES / self.scenario / "main.py")).values()
        (stack_class,) = [member for member in members if TerraformStack in getattr(member, "__bases__", ())]
        app = App(outdir=str(self.folder))
        stack = stack_class(app, "scenario", **step)
        RancherProvider(stack, "rancher", **self.provider)
        LocalBackend(stack, path="terraform.tfstate")
        app.synth()
        if self.workspace is None:
            self.workspace = _Synthesized(self.folder / "stacks" / "scenario", self.binary)

    def complaints(self, **step):
        from constructs_rancher import ConfigurationError

        try:
            return super().complaints(**step)
        except ConfigurationError as error:  # Python refuses some of what HCL is only warned of.
            return [str(error)]


class _Synthesized(Workspace):
    """Adds no file of its own: synth must have installed and configured the provider."""

    def __init__(self, folder, binary):
        self.log = folder / "terraform.log"
        Terraform.__init__(self, folder, binary, {"TF_LOG": "warn", "TF_LOG_PATH": str(self.log)})
        self.run("init")
        self.env |= attachment()


def actions(changes):
    return {address: change["actions"] for address, change in changes.items()}
