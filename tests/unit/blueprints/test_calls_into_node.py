"""Each call into Node is a round trip, and together they are most of a synth."""

import json
from unittest.mock import patch

import pytest
from cdktf import App, TerraformStack
from jsii._kernel.providers.process import _NodeProcess

from constructs_rancher import HardenedRKECluster, Project, RancherProvider, TeamProject
from constructs_rancher.tree import path_of


def test_a_blueprint_makes_at_most_six_calls_for_each_resource(tmp_path):
    with patch.object(_NodeProcess, "send", autospec=True, side_effect=_NodeProcess.send) as calls:
        app = App(outdir=str(tmp_path))
        stack = TerraformStack(app, "fleet")
        RancherProvider(stack, "rancher", api_url="https://rancher.example.test")
        for number in range(10):
            cluster = HardenedRKECluster(stack, f"c{number}", kubernetes_version="v1.33.5+rke2r1", baseline=2)
            for team in ("a", "b", "c"):
                cluster.add_project(team, namespaces=[f"{team}-api", f"{team}-jobs"]).grant("read-only", user_id="u-1")
        app.synth()

    resources = json.loads((tmp_path / "stacks/fleet/cdk.tf.json").read_bytes())["resource"]
    count = sum(map(len, resources.values()))
    assert count <= calls.call_count <= 6 * count


@pytest.mark.parametrize("id", ["plain", "with/slash", "two\nlines", "ünï cödé"])
def test_a_remembered_path_is_cdktfs_own(stack, id):
    team = TeamProject(stack, id, name="team", cluster="local")

    assert [path_of(each) for each in (team, team.resource)] == [team.node.path, team.resource.node.path]


def test_a_meta_argument_that_is_set_later_is_seen(stack):
    project = Project(stack, "project", name="team", cluster_id="local")
    assert project.id

    project.count = 2

    with pytest.raises(TypeError, match="has count or for_each"):
        _ = project.id


def test_a_child_that_was_removed_can_be_added_again(stack):
    team = TeamProject(stack, "team", cluster="local")
    first = team.add_namespace("api")
    team.node.try_remove_child(first.node.id)

    assert team.add_namespace("api") is team.node.find_child("namespace-api")
