"""One program, synthesized with our constructs and with the bindings that `cdktf get` makes of upstream's schema."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from _bench import Row, generate_bindings, interleaved, report
from cdktf import App, TerraformStack, Testing
from jsii._kernel.providers.process import _NodeProcess

from constructs_rancher import CloudCredential, HardenedRKECluster, MachineConfigV2, Pool, RancherProvider

_OURS = "from constructs_rancher import ClusterV2, RancherProvider"
_PEER = """
from _bindings import add_provider, add_resource

def RancherProvider(stack, id, **arguments):
    add_provider(stack, arguments)

def ClusterV2(stack, id, **body):
    add_resource(stack, "rancher2_cluster_v2", id, body)
"""
# The least that any construct can cost: it checks nothing, and hands cdktf a finished body.
_FLOOR = """
import cdktf

class RancherProvider(cdktf.TerraformProvider):
    def __init__(self, scope, id, **arguments):
        super().__init__(scope, id, terraform_resource_type="rancher2")

class ClusterV2(cdktf.TerraformResource):
    def __init__(self, scope, id, **body):
        super().__init__(scope, id, terraform_resource_type="rancher2_cluster_v2")
        self.body = body

    def _synthesize_attributes(self):
        return self.body
"""
_PROGRAM = """
import json, sys
from cdktf import App, TerraformStack

app, body = App(), json.load(open(sys.argv[1]))
stack = TerraformStack(app, "fleet")
RancherProvider(stack, "rancher", api_url="https://rancher.example.test")
for number in range(int(sys.argv[2])):
    ClusterV2(stack, f"c{number}", **body | {"name": f"c{number}"})
app.synth()
"""
_VERSION = "v1.33.5+rke2r1"
_BARE = {"kubernetes_version": _VERSION}


def hardened() -> object:
    """The arguments that the blueprint gives a production cluster."""
    stack = TerraformStack(Testing.app(), "sample")
    RancherProvider(stack, "rancher", api_url="https://rancher.example.test")
    machines = MachineConfigV2(stack, "machines", generate_name="m", digitalocean_config={"size": "s-4vcpu-8gb"})
    credential = CloudCredential(stack, "cloud", name="c", digitalocean_credential_config={"access_token": "x"})
    HardenedRKECluster(
        stack,
        "prod",
        kubernetes_version=_VERSION,
        cloud_credential=credential,
        pools=[Pool.control_plane(machines), Pool.workers(machines, quantity=5)],
        upgrade_strategy={"worker_concurrency": "20%", "drain": True},
    )
    (body,) = json.loads(Testing.synth(stack))["resource"]["rancher2_cluster_v2"].values()
    return body


def synthesize(folder: Path, side: str, kind: str, clusters: int) -> tuple[float, float]:
    """Seconds with start-up, and the peak megabytes of the larger of Python and Node."""
    started = time.perf_counter()
    command = [sys.executable, f"{side}.py", f"{kind}.json", str(clusters)]
    process = subprocess.Popen(command, cwd=folder, env=os.environ | {"CDKTF_OUTDIR": side})  # As `cdktf synth` does.
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{side}.py failed.")
    return time.perf_counter() - started, usage.ru_maxrss / 1024


def synthesized(folder: Path, side: str) -> Any:
    return json.loads((folder / side / "stacks/fleet/cdk.tf.json").read_text())["resource"]


def calls_into_node(folder: Path) -> Row:
    """Counts the calls of a whole app, in which each cluster has three projects with two namespaces and a member."""
    with patch.object(_NodeProcess, "send", autospec=True, side_effect=_NodeProcess.send) as calls:
        app = App(outdir=str(folder / "teams"))
        stack = TerraformStack(app, "fleet")
        RancherProvider(stack, "rancher", api_url="https://rancher.example.test")
        for number in range(50):
            cluster = HardenedRKECluster(stack, f"c{number}", kubernetes_version=_VERSION, baseline=2)
            for team in ("a", "b", "c"):
                cluster.add_project(team, namespaces=[f"{team}-api", f"{team}-jobs"]).grant("read-only", user_id="u-1")
        app.synth()
    resources = sum(map(len, synthesized(folder, "teams").values()))
    return Row("calls into Node against resources, with projects and namespaces", calls.call_count, resources, "", 6)


def rows(folder: Path) -> Iterator[Row]:
    yield calls_into_node(folder)
    for name, body in (("hardened", hardened()), ("bare", _BARE)):
        (folder / f"{name}.json").write_text(json.dumps(body))
    for side, head in (("ours", _OURS), ("peer", _PEER), ("floor", _FLOOR)):
        (folder / f"{side}.py").write_text(head + _PROGRAM)
        synthesize(folder, side, "bare", 1)  # Python compiles the bindings once, and jsii unpacks them.
    for kind in ("bare", "hardened"):
        work = (("ours", kind, 100), ("ours", kind, 1000), ("peer", kind, 1000), ("floor", kind, 1000))
        few, ours, peer, floor = interleaved(7, *(partial(synthesize, folder, *each) for each in work))
        if synthesized(folder, "ours") != synthesized(folder, "peer"):
            sys.exit("The two programs did not synthesize the same resources.")
        yield Row(f"synth, 1,000 {kind} clusters", ours[0], peer[0], "s", 0.9 if kind == "hardened" else None)
        yield Row(f"an empty construct, 1,000 {kind} clusters", floor[0], peer[0], "s", None)
    yield Row("synth, 1,000 clusters against 100", ours[0], few[0], "s", 10)
    yield Row("its peak memory", ours[1], few[1], "MB", 10)


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        generate_bindings(Path(name))
        report(rows(Path(name)))
