"""The `rancher-cdk` command. Each subcommand is one module, loaded when it is asked for."""

import sys
from importlib.metadata import version

from cyclopts import App

_COMMANDS = {
    "adopt": "Write a Python app that imports what a live Rancher holds.",
    "check": "Judge HCL or a synthesized stack by rules for security and availability.",
    "convert": "Turn HCL into a Python app with the same state addresses.",
    "hcl": "Print Terraform JSON, such as a synthesized stack, as HCL that means the same.",
    "install": "Let Terraform or OpenTofu find the provider from a plain HCL folder.",
    "migrate": "Move a configuration and its state from the upstream provider to this one, or back.",
    "sandbox": "Serve a simulated Rancher on this machine.",
    "serve": "Keep the provider running, so that Terraform need not start it for each command.",
}

app = App(
    name="rancher-cdk",
    help="Tools for managing Rancher with cdktf and Terraform.",
    version=lambda: version("constructs-rancher"),
)
for _name, _summary in _COMMANDS.items():
    app.command(f"{__name__}.{_name}:{_name}", name=_name, help=_summary)


def main() -> None:
    try:
        app()
    except OSError as error:
        sys.exit(f"Error: {error.filename}: {error.strerror}." if error.filename else f"Error: {error}")
