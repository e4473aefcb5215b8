"""What Terraform does beside the usual path, and what an in-process test could only assume."""

import asyncio
import json
from pathlib import Path

import pytest
from grpclib.client import Channel, UnaryUnaryMethod

from provider_backend import launcher
from provider_backend.engine.create import tracker
from provider_backend.plugin import messages
from provider_backend.plugin.codec import pack
from provider_backend.plugin.daemon import resident
from provider_backend.sandbox import Sandbox
from provider_backend.sandbox.server import serve
from tests.support.engine import client_for
from tests.support.grpc import BytesCodec
from tests.support.workspace import Workspace, reaching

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
        yield Workspace(tmp_path, attached=True, **reaching(server))


def test_a_tainted_create_in_doubt_is_settled_without_its_private_state(workspace, sandbox, monkeypatch):
    monkeypatch.setattr(tracker, "_LOOKS", 2)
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


def test_opentofu_is_told_that_a_resource_cannot_change_its_type(tmp_path):
    workspace = Workspace(tmp_path, "tofu", attached=True, sandbox=tmp_path / "rancher.db")
    workspace.apply(PROJECT)
    workspace.write(
        'resource "rancher2_fleet_workspace" "this" {\n  name = "payments"\n}\n'
        "moved {\n  from = rancher2_project.this\n  to = rancher2_fleet_workspace.this\n}\n"
    )
    assert "A rancher2_project cannot become a rancher2_fleet_workspace" in workspace.run("plan", expect=(1,)).stdout


def test_a_stop_gets_past_150_calls_that_wait():
    waiting = []

    def connect(config, stop):
        waiting.append(config)
        stop.wait()

    async def run(path):
        async with Channel(path=path, codec=BytesCodec()) as channel:

            def call(name, request=b""):
                return UnaryUnaryMethod(channel, f"/tfplugin6.Provider/{name}", bytes, bytes)(request)

            await call("GetFunctions")
            configure = bytes(messages.ConfigureRequest(pack({})))
            calls = asyncio.gather(*(call("ConfigureProvider", configure) for _ in range(150)))
            while len(waiting) < 150:
                await asyncio.sleep(0.05)
            await call("StopProvider")
            return await calls

    with resident(connect) as environment:
        path = json.loads(environment["TF_REATTACH_PROVIDERS"])[launcher.SOURCE]["Addr"]["String"]
        assert asyncio.run(asyncio.wait_for(run(path), 60)) == [b""] * 150
