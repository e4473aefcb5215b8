"""Deploys the examples at the limits of what we support: cdktn, the oldest Terraform and OpenTofu, the newest Python.

Usage: compat.py [FOLDER]. It installs into that folder, `.compat/` by default, and only reads `.tools/`.
"""

import asyncio
import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import rattler

from constructs_rancher.cli.doctor.tools import OLDEST

ROOT = Path(__file__).resolve().parent.parent
CONDA_PACKAGES = ["python 3.15.*", f"terraform =={OLDEST['Terraform']}", f"opentofu =={OLDEST['OpenTofu']}"]
EDGES = [("cdktf", "terraform", "cdktf"), ("cdktf", "tofu", "rancher-cdk"), ("cdktn", "tofu", "cdktn")]
STARTER = "init"
LEFTOVERS = shutil.ignore_patterns("__pycache__", "cdktf.out", "*.db*", "*.tfstate*")
SECRETS = "aws_access_key aws_secret_key keycloak_client_secret s3_secret_key vsphere_cluster_password vsphere_password"
VARIABLES = {f"TF_VAR_{name}": "placeholder" for name in SECRETS.split()}


@dataclass(frozen=True)
class Edge:
    """A library and its CLI, with one of the two Terraforms, and the package installed as a user would have it."""

    prefix: Path
    library: str
    binary: str
    creator: str
    """The command that deploys first."""

    @property
    def venv(self) -> Path:
        return self.prefix / "venvs" / f"{self.library}-{self.binary}"

    def install(self) -> None:
        subprocess.run([self.prefix / "bin" / "python", "-m", "venv", "--clear", self.venv], check=True)
        packages = [f"{ROOT}[testing{',cdktn' * (self.library == 'cdktn')}]", f"{self.library}=={OLDEST[self.library]}"]
        subprocess.run([self.venv / "bin" / "pip", "install", "--quiet", *packages], check=True)

    def check(self) -> bool:
        print(self.run(self.venv, "rancher-cdk", "doctor"), flush=True)
        examples = sorted(file.parent.name for file in ROOT.glob("examples/*/main.py"))
        return all([self.passes(name) for name in (STARTER, *examples)])  # noqa: C419 - each is to be reported

    def passes(self, name: str) -> bool:
        with tempfile.TemporaryDirectory() as folder:
            try:
                self.write(name, Path(folder))
                self.deploy(Path(folder))
            except subprocess.CalledProcessError as error:
                print(f"FAILED {self.library}, {self.binary}: {name}: {error}\n{error.output}", flush=True)
                return False
        print(f"passed {self.library}, {self.binary}: {name}", flush=True)
        return True

    def write(self, name: str, folder: Path) -> None:
        if name == STARTER:
            self.run(folder, "rancher-cdk", "init")
            return
        shutil.copytree(ROOT / "examples" / name, folder, ignore=LEFTOVERS, dirs_exist_ok=True)
        for file in folder.glob("*.py"):
            file.write_bytes(file.read_bytes().replace(b"from cdktf ", f"from {self.library} ".encode()))

    def deploy(self, folder: Path) -> None:
        """The library's CLI and our commands take turns on one state. Neither may find anything left to do."""
        self.run(folder, self.creator, "deploy", "*", "--auto-approve" if self.creator == self.library else "--yes")
        for stack in folder.glob("cdktf.out/stacks/*"):
            self.run(stack, self.binary, "init")
            self.run(stack, self.binary, "plan", "-detailed-exitcode")
        self.run(folder, "rancher-cdk", "plan", "--detailed-exitcode")
        with tempfile.TemporaryDirectory() as plans:
            self.run(folder, "rancher-cdk", "plan", "--out", plans)
            self.run(folder, "rancher-cdk", "deploy", "--plan", plans)
        again = self.run(folder, self.library, "deploy", "*", "--auto-approve")
        if set(re.findall(r"Resources: (\d+) added, (\d+) changed, (\d+) destroyed", again)) != {("0", "0", "0")}:
            raise subprocess.CalledProcessError(1, f"a second `{self.library} deploy` that changes nothing", again)
        if any(folder.glob("test_*.py")):
            self.run(folder, "pytest")

    def run(self, folder: Path, *command: str) -> str:
        """Runs a command without the caller's environment, so that no example can reach a real Rancher."""
        programs = [self.venv / "bin", self.prefix / "bin", ROOT / ".tools" / "bin", os.defpath]
        environment = VARIABLES | {
            "PATH": os.pathsep.join(map(str, programs)),
            "HOME": str(self.venv),
            "TERRAFORM_BINARY_NAME": self.binary,
            "CHECKPOINT_DISABLE": "1",
            "CI": "1",
            "FORCE_COLOR": "0",
        }
        return subprocess.check_output(
            command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, stderr=subprocess.STDOUT, text=True
        )


async def install_conda_packages(prefix: Path) -> None:
    records = await rattler.solve(["conda-forge"], CONDA_PACKAGES, virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(records, prefix, show_progress=False)


def install_cdktn_cli(prefix: Path) -> None:
    flags = ["--global", f"--prefix={prefix}", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
    subprocess.run(["npm", "install", *flags, f"cdktn-cli@{OLDEST['cdktn']}"], check=True)


def main(prefix: Path) -> None:
    edges = [Edge(prefix, *edge) for edge in EDGES]
    asyncio.run(install_conda_packages(prefix))
    with ThreadPoolExecutor() as pool:
        for installation in [pool.submit(install_cdktn_cli, prefix), *(pool.submit(edge.install) for edge in edges)]:
            installation.result()
        if not all(pool.map(Edge.check, edges)):
            sys.exit("Some examples failed.")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve() if sys.argv[1:] else ROOT / ".compat")
