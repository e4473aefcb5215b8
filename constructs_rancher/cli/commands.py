"""The subcommands, with what `--help` says of each before it is loaded."""

from collections.abc import Sequence

from cyclopts import App

# A summary, and then examples.
COMMANDS = {
    "adopt": (
        "Write a Python app that imports the objects of a live Rancher.",
        "adopt -o adopted",
        "adopt --cluster prod --type project --type namespace",
    ),
    "check": (
        "Check HCL or a synthesized stack against rules for security and availability.",
        "check cdktf.out",
        "check infra --rules our_rules.py --format sarif",
    ),
    "convert": (
        "Turn HCL into a Python app with the same state addresses.",
        "convert infra -o app",
        "convert clusters.tf",
    ),
    "deploy": (
        "Show the plan, ask, and apply exactly that plan.",
        "deploy",
        "deploy --plan plans --yes",
    ),
    "doctor": (
        "Check the tools, the project and the connection to Rancher.",
        "doctor",
        "doctor platform",
    ),
    "hcl": (
        "Print Terraform JSON, such as a synthesized stack, as HCL that means the same.",
        "hcl cdktf.out/stacks/prod",
        "hcl cdktf.out/stacks/prod --module modules/prod",
    ),
    "init": (
        "Start a project: a small app on the sandbox, and its test.",
        "init platform",
        "init",
    ),
    "install": (
        "Let Terraform or OpenTofu find the provider from a plain HCL folder.",
        "install",
        "install infra",
    ),
    "migrate": (
        "Move a configuration and its state from the upstream provider to this one, or back.",
        "migrate infra",
        "migrate infra --back --yes",
    ),
    "plan": (
        "Show what a deploy would do: first to machines, then to resources.",
        "plan",
        "plan prod --format markdown --out plans",
    ),
    "sandbox": (
        "Serve a simulated Rancher on this machine.",
        "sandbox",
        "sandbox --port 8443 --db rancher.db --rancher-version 2.11.3",
    ),
    "serve": (
        "Keep the provider running, so that Terraform need not start it for each command.",
        "serve",
        "serve --json",
    ),
}
_MODULES = {"deploy": "workflow.deploy", "plan": "workflow.plan"}
"""The commands that are not in a module of their own name."""


def app_for(arguments: Sequence[str]) -> App:
    app = App(
        name="rancher-cdk",
        help="Tools for managing Rancher with cdktf and Terraform.",
        help_epilogue=_epilogue("init platform", "doctor platform", "check --help"),
        version=_version,
    )
    for name, (summary, *examples) in COMMANDS.items():
        # A summary would hide the docstring, which says more.
        shown = None if name in arguments[:1] else summary
        function = f"{module_of(name)}:{name}"
        app.command(function, name=name, help=shown, help_epilogue=_epilogue(*examples))
    app.register_install_completion_command(help="Set up completion in your shell.", help_epilogue="")
    return app


def module_of(command: str) -> str:
    return f"{__package__}.{_MODULES.get(command, command)}"


def _version() -> str:
    from importlib.metadata import version  # Late, because it is slow to import.

    return version("constructs-rancher")


def _epilogue(*examples: str) -> str:
    return "  \n".join(["Examples:", *(f"`rancher-cdk {example}`" for example in examples)])
