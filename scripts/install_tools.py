"""Installs the programs that the demo and the tests run into `.tools/`, with nothing but Python to start from."""

import asyncio
import os
import subprocess
from pathlib import Path

import rattler

TOOLS = Path(__file__).resolve().parent.parent / ".tools"
CONDA_PACKAGES = [
    "terraform ==1.15.5",
    "opentofu ==1.11.5",
    "nodejs 22.*",
    "terraform-provider-rancher2 ==13.1.4",
    "terraform-provider-random ==3.9.0",
    "kubernetes-server ==1.34.3",
    "etcd ==3.4.16",
]
NPM_PACKAGES = ["cdktf-cli@0.21.0", "pyright@1.1.414"]


async def install_conda_packages() -> None:
    records = await rattler.solve(["conda-forge"], CONDA_PACKAGES, virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(records, TOOLS, show_progress=False)


def install_npm_packages() -> None:
    # Install scripts would download or compile a terminal library whose binaries the package already holds.
    flags = ["--global", f"--prefix={TOOLS}", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
    path = f"{TOOLS / 'bin'}{os.pathsep}{os.environ['PATH']}"
    subprocess.run(
        [TOOLS / "bin" / "npm", "install", *flags, *NPM_PACKAGES], check=True, env=os.environ | {"PATH": path}
    )


if __name__ == "__main__":
    print(f"Installing Terraform, OpenTofu, Node, the cdktf CLI and kube-apiserver into {TOOLS.name}/", flush=True)
    asyncio.run(install_conda_packages())
    install_npm_packages()
