"""The real mypy and pyright read a user's program. A line that ends in `# wrong` must be reported, and no other."""

from pathlib import Path

import pytest

from tests.constructs.test_stubs import mypy, pyright

EXAMPLE = Path(__file__).resolve().parents[2] / "examples" / "hardened_cluster" / "main.py"
PROGRAM = """
from typing import assert_type

from cdktf import App, TerraformStack, TerraformVariable

from constructs_rancher import ClusterV2, HardenedRKECluster, MachineConfigV2, Pool, models

stack = TerraformStack(App(), "prod")
machines = MachineConfigV2(stack, "machines", generate_name="prod", digitalocean_config={})
cluster = HardenedRKECluster(
    stack,
    "prod",
    kubernetes_version="v1.33.5+rke2r1",
    pools=[
        Pool(machines, name="servers", roles=["etcd", "control_plane"]),
        Pool.workers(machines, quantity=TerraformVariable(stack, "size").number_value, taints=[{"key": "batch"}]),
    ],
    cluster_agent={"override_resource_requirements": {"cpu_limit": "1"}},
    fleet_agent_affinity=models.Affinity(),
    kubelet_cipher_suites=["TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384"],
)
assert_type(cluster.cluster_id, str)
cluster.resource.props.enable_network_policy = True
if isinstance(cluster.resource, ClusterV2):
    assert_type(cluster.resource.props.kubernetes_version, str)
HardenedRKECluster(stack, "a")  # wrong
HardenedRKECluster(stack, "a", kubernetes_version="v", snapshot_retention=3)  # wrong
HardenedRKECluster(stack, "a", kubernetes_version="v", fleet_agent={"tolerations": []})  # wrong
HardenedRKECluster(stack, "a", kubernetes_version="v", kubelet_cipher_suites=["RC4"])  # wrong
Pool.workers("nc-big")  # wrong
Pool(machines, name="a", roles=["controlplane"])  # wrong
cluster.resource.props.nmae = "b"  # wrong
"""


@pytest.mark.parametrize("checker", [mypy, pyright])
def test_type_checkers_pass_the_example_and_find_each_mistake(tmp_path, checker):
    (tmp_path / "example.py").write_text(EXAMPLE.read_text())
    (tmp_path / "program.py").write_text(PROGRAM)
    found, report = checker(tmp_path)
    wrong = {("program.py", n) for n, line in enumerate(PROGRAM.splitlines(), 1) if line.endswith("# wrong")}
    assert found == wrong, report
