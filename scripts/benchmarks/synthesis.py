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

from _bench import Row, cdktf_project, interleaved, report

# The bindings take a dict for a block too, but keep its keys as they are, so both get each block as a class.
_IMPORTS = {
    "ours": """
from constructs_rancher import ClusterV2, RancherProvider
from constructs_rancher.models import {ours}
""",
    "peer": """
from imports.rancher2.provider import Rancher2Provider as RancherProvider
from imports.rancher2.cluster_v2 import ClusterV2, {peer}
""",
}
_BLOCKS = {
    "Config": ("ClusterV2RkeConfig", "ClusterV2RkeConfig"),
    "Etcd": ("ClusterV2Etcd", "ClusterV2RkeConfigEtcd"),
    "Pool": ("MachinePool", "ClusterV2RkeConfigMachinePools"),
    "Machines": ("MachineConfigReference", "ClusterV2RkeConfigMachinePoolsMachineConfig"),
}
_PROGRAM = """
import sys
from cdktf import App, TerraformStack

app = App(outdir=sys.argv[2])
stack = TerraformStack(app, "fleet")
RancherProvider(stack, "rancher", api_url="https://rancher.example.test")
for number in range(int(sys.argv[1])):
    machines = Machines(kind="Amazonec2Config", name=f"machines-{number}")
    pools = [
        Pool(name="control", machine_config=machines, quantity=3, control_plane_role=True, etcd_role=True),
        Pool(name="workers", machine_config=machines, quantity=5, worker_role=True, labels={"tier": "web"}),
    ]
    settings = f"cni: calico\\ntls-san: [c{number}]\\n"
    etcd = Etcd(snapshot_schedule_cron="0 */6 * * *", snapshot_retention=14)
    ClusterV2(
        stack,
        f"c{number}",
        name=f"c{number}",
        kubernetes_version="v1.33.5+rke2r1",
        labels={"site": str(number)},
        rke_config=Config(machine_global_config=settings, machine_pools=pools, etcd=etcd),
    )
app.synth()
"""


def synthesize(folder: Path, side: str, clusters: int) -> tuple[float, float]:
    """Seconds with start-up, and the peak megabytes of the larger of Python and Node."""
    started = time.perf_counter()
    process = subprocess.Popen([sys.executable, f"{side}.py", str(clusters), side], cwd=folder)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{side}.py failed.")
    return time.perf_counter() - started, usage.ru_maxrss / 1024


def synthesized(folder: Path, side: str) -> object:
    return json.loads((folder / side / "stacks/fleet/cdk.tf.json").read_text())["resource"]


def rows(folder: Path) -> Iterator[Row]:
    for index, (side, imports) in enumerate(_IMPORTS.items()):
        classes = ", ".join(f"{names[index]} as {alias}" for alias, names in _BLOCKS.items())
        (folder / f"{side}.py").write_text(imports.format_map({side: classes}) + _PROGRAM)
        synthesize(folder, side, 1)  # Python compiles the bindings once, and jsii unpacks them.
    work = (("ours", 100), ("ours", 1000), ("peer", 1000))
    few, ours, peer = interleaved(3, *(partial(synthesize, folder, *each) for each in work))
    if synthesized(folder, "ours") != synthesized(folder, "peer"):
        sys.exit("The two programs did not synthesize the same resources.")
    yield Row("synth, 1,000 clusters", ours[0], peer[0], "s", 0.45)
    yield Row("synth, 1,000 clusters against 100", ours[0], few[0], "s", 10)
    yield Row("peak memory, likewise", ours[1], few[1], "MB", 10)


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        env = cdktf_project(Path(name), "python")
        subprocess.run(["cdktf", "get"], cwd=name, env=env, check=True, stdout=subprocess.DEVNULL)
        report(rows(Path(name)))
