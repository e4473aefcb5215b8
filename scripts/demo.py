"""Deploys a copy of an example to a new sandbox with the real cdktf CLI, and fails unless a second plan is empty."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

TOOLS = Path(__file__).resolve().parent.parent / ".tools"
# These could choose another Rancher, provider or state, or add arguments of their own.
FOREIGN_SETTINGS = ("RANCHER_", "TF_", "TERRAFORM_", "CDKTF_")


def main(example: Path) -> None:
    # In a copy, because the example's own folder may hold the state of a real deployment.
    with tempfile.TemporaryDirectory(prefix="rancher-demo-") as name:
        folder = Path(name)
        for file in ("main.py", "cdktf.json"):
            shutil.copy(example / file, folder)
        step(f"Synthesizing {example}", folder, "cdktf", "synth")
        (stack,) = (folder / "cdktf.out" / "stacks").iterdir()
        if not uses_only_the_sandbox(stack):
            sys.exit(f"{example / 'main.py'} no longer uses the sandbox. To deploy it, run `cdktf deploy` there.")
        step("Deploying to a simulated Rancher", folder, "cdktf", "deploy", "--skip-synth", "--auto-approve")
        expect_an_empty_plan(stack)
    print("\nThe second plan is empty. The sandbox and its state were temporary, and are gone.")


def uses_only_the_sandbox(stack: Path) -> bool:
    providers = json.loads((stack / "cdk.tf.json").read_bytes()).get("provider", {}).get("rancher2", [{}])
    return all(provider.get("sandbox") for provider in providers)


def expect_an_empty_plan(stack: Path) -> None:
    step("Planning again, which must find nothing to do", stack, "terraform", "plan", "-detailed-exitcode")


def step(title: str, folder: Path, *command: str) -> None:
    print(f"\n==> {title}\n$ {' '.join(command)}", flush=True)
    if subprocess.run(command, cwd=folder, env=environment(), stdin=subprocess.DEVNULL).returncode:
        sys.exit(f"\nThe demo failed at this step: {title}.")


def environment() -> dict[str, str]:
    own = {name: value for name, value in os.environ.items() if not name.startswith(FOREIGN_SETTINGS)}
    path = os.pathsep.join([str(Path(sys.executable).parent), str(TOOLS / "bin"), *os.get_exec_path()])
    own |= {"PATH": path, "CHECKPOINT_DISABLE": "1", "TF_CLI_CONFIG_FILE": os.devnull, "TF_IN_AUTOMATION": "1"}
    return own if sys.stdout.isatty() else own | {"CI": "1", "FORCE_COLOR": "0", "TF_CLI_ARGS": "-no-color"}


if __name__ == "__main__":
    main(Path(sys.argv[1]))
