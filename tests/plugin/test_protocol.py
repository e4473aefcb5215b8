"""What Terraform does beside the usual path, and what an in-process test could only assume."""

from pathlib import Path

import pytest

from provider_backend.engine import creation
from provider_backend.sandbox import Sandbox
from provider_backend.sandbox.server import serve
from tests.support.engine import client_for
from tests.support.workspace import Workspace

PROJECT = 'resource "rancher2_project" "this" {\n  name = "payments"\n  cluster_id = "local"\n}\n'
FRACTIONS = """
resource "rancher2_cluster" "this" {
  name = "edge"
  rke_config {
    dns {
      linear_autoscaler_params {
        cores_per_replica = 0.1
        nodes_per_replica = 4 / 3
      }
    }
  }
}
"""


@pytest.fixture
def sandbox():
    with Sandbox(rancher_version="2.11.3") as sandbox:
        yield sandbox


@pytest.fixture
def workspace(tmp_path, sandbox):
    with serve(sandbox) as server:
        yield Workspace(tmp_path, attached=True, api_url=server.url, token_key=server.token, ca_certs=server.ca_certs)


def test_a_tainted_create_in_doubt_is_settled_without_its_private_state(workspace, sandbox, monkeypatch):
    monkeypatch.setattr(creation, "_LOOKS", 2)
    workspace.write(PROJECT)
    sandbox.fail("POST", "/v3/projects", 500)
    assert "tainted" in workspace.run("apply", "-auto-approve", expect=(1,)).stdout
    sandbox.heal()
    workspace.apply()
    made = [project["id"] for project in client_for(sandbox).items("/v3/projects", name="payments")]
    assert made == [workspace.state("rancher2_project.this")["attributes"]["id"]]


def test_a_fraction_that_arrives_as_text_is_sent_as_a_number(workspace, sandbox):
    assert "did not keep" not in workspace.apply(FRACTIONS)
    (sent,) = (served.body for served in sandbox.requests if (served.method, served.path) == ("POST", "/v3/clusters"))
    given = sent["rancherKubernetesEngineConfig"]["dns"]["linearAutoscalerParams"]
    assert (given["coresPerReplica"], given["nodesPerReplica"]) == (0.1, 4 / 3)


def test_a_value_may_be_larger_than_a_grpc_message_and_a_flow_control_window_of_4_mib(workspace):
    Path(workspace.folder, "large.txt").write_text("x" * 5 * 2**20)
    workspace.write(
        'resource "rancher2_secret_v2" "this" {\n  cluster_id = "local"\n  name = "large"\n'
        '  data = { key = file("large.txt") }\n}\n'
    )
    assert "1 to add" in workspace.run("plan").stdout
