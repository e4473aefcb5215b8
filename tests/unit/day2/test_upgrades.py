"""An upgrade is followed to its end, over several runs if need be, and can take a snapshot first."""

import time
from copy import deepcopy

import pytest

from provider_backend.engine.lifecycles.clusters.upgrades import is_at_least
from provider_backend.engine.wire.decode import UPGRADING_TO
from tests.support.clock import Clock
from tests.support.day2.orders import Lab
from tests.support.engine import Managed, errors, request
from tests.support.orders import PATH, RESTORE, SNAPSHOT, let_time_pass

OLD, NEW = "v1.33.5+rke2r1", "v1.34.1+rke2r1"
SHORT = {"timeouts": {"update": "40s"}}
MANAGEMENT_CLUSTERS = "/k8s/clusters/local/apis/management.cattle.io/v3/clusters"


class Upgradable:
    """A running cluster of one kind. `at(version)` is its configuration."""

    def __init__(self, sandbox, monkeypatch, kind):
        clock, self.sandbox, self.old, self.new = Clock(monkeypatch), sandbox, OLD, NEW
        if kind in ("pools", "custom"):
            self.resource = lab = Lab(sandbox, clock, is_custom=kind == "custom")
            self.at = lambda version: lab.holding() | SHORT | {"kubernetes_version": version}
        elif kind == "imported":
            self.resource = Managed(clock.client(sandbox), "cluster").apply(name="lab")
            sandbox.connect(self.resource["id"], OLD)
            self.at = lambda version: SHORT | {"name": "lab", "rke2_config": {"version": version}}
        else:
            keys = {"access_key": "a", "secret_key": "s"}
            credential = Managed(clock.client(sandbox), "cloud_credential")
            credential.apply(name="aws", amazonec2_credential_config=keys)
            eks = {"cloud_credential_id": credential["id"], "node_groups": [{"name": "workers"}]}
            self.resource, self.old, self.new = Managed(clock.client(sandbox), "cluster"), "1.32", "1.33"
            self.at = lambda version: SHORT | {"name": "lab", "eks_config_v2": eks | {"kubernetes_version": version}}
        self.resource.apply(**self.at(self.old))
        self.id = self.resource.state.get("cluster_v1_id") or self.resource["id"]

    def node_versions(self):
        nodes = request(self.sandbox, "GET", f"/v3/nodes?clusterId={self.id}")["data"]
        return [node["info"]["kubernetes"]["kubeletVersion"] for node in nodes]

    def requests_of_a_plan(self, version):
        self.sandbox.requests.clear()
        assert self.resource.is_settled(**self.at(version))
        return [(each.method, each.path) for each in self.sandbox.requests]


@pytest.fixture(params=["pools", "custom", "imported", "eks"])
def cluster(sandbox, monkeypatch, request):
    return Upgradable(sandbox, monkeypatch, request.param)


@pytest.fixture
def lab(sandbox, monkeypatch):
    return Lab(sandbox, Clock(monkeypatch))


def test_a_stuck_upgrade_fails_every_apply_until_it_has_finished(cluster, sandbox):
    resource, upgraded = cluster.resource, cluster.at(cluster.new)
    ordinary = cluster.requests_of_a_plan(cluster.old)
    sandbox.hold_upgrade(cluster.id)

    assert errors(resource.try_apply(**upgraded)).startswith("The upgrade of lab has not finished")
    again = resource.plan(**upgraded)
    assert [each.summary for each in again.diagnostics] == [f"lab: the upgrade to {cluster.new} was not seen to finish"]
    assert (resource["unfinished_upgrade"], again.impact) == (cluster.new, [])
    assert UPGRADING_TO not in resource["annotations"]
    assert "Waited 40s for the upgrade" in errors(resource.carry_out(again, **upgraded))

    sandbox.release_upgrade(cluster.id)
    assert resource.try_apply(**upgraded).diagnostics == []
    assert {is_at_least(version, cluster.new) for version in cluster.node_versions()} == {True}
    assert cluster.requests_of_a_plan(cluster.new) == ordinary


def test_the_run_after_a_killed_one_waits_for_the_upgrade(cluster, sandbox):
    resource, upgraded = cluster.resource, cluster.at(cluster.new)
    stored = deepcopy((resource.state, resource.private))
    sandbox.hold_upgrade(cluster.id)
    resource.try_apply(**upgraded)
    resource.state, resource.private = stored

    assert "has not finished" in errors(resource.try_apply(**upgraded))


def test_a_label_can_be_changed_while_the_cluster_is_offline(cluster, sandbox):
    cluster.resource.apply(**cluster.at(cluster.new))
    for condition in ("Ready", "Connected", "Updated"):
        sandbox.set_condition(cluster.id, condition, False, "the agent is not connected")

    cluster.resource.apply(**cluster.at(cluster.new), labels={"team": "pay"})


def test_a_stuck_upgrade_lets_a_label_through_and_holds_nothing_back_once_its_annotation_is_deleted(cluster, sandbox):
    resource, labelled = cluster.resource, cluster.at(cluster.new) | {"labels": {"team": "pay"}}
    path = PATH if isinstance(resource, Lab) else f"{MANAGEMENT_CLUSTERS}/{cluster.id}"
    sandbox.hold_upgrade(cluster.id)
    resource.try_apply(**cluster.at(cluster.new))

    assert "has not finished" in errors(resource.try_apply(**labelled))
    [warning] = resource.plan(**labelled).diagnostics
    assert UPGRADING_TO in warning.detail
    live = request(sandbox, "GET", path)
    assert live["metadata"]["labels"]["team"] == "pay"

    del live["metadata"]["annotations"][UPGRADING_TO]
    request(sandbox, "PUT", path, live)
    resource.apply(**labelled | {"labels": {"team": "shop"}})


def test_a_cluster_that_has_never_run_takes_a_new_version_without_a_wait_or_a_snapshot(sandbox, monkeypatch):
    custom = Managed(Clock(monkeypatch).client(sandbox), "cluster_v2")
    config = {"name": "lab", "snapshot_before_upgrade": True}
    monkeypatch.setattr(
        "provider_backend.sandbox.resources.rke2.machines.reconcile", lambda *_: False
    )  # No node joins.

    custom.apply(**config, kubernetes_version=OLD).apply(**config, kubernetes_version=NEW)
    assert (sandbox.machines(custom["cluster_v1_id"]), sandbox.orders(custom["cluster_v1_id"])) == ([], [])


def test_an_upgrade_that_is_taken_back_in_the_ui_fails(lab, sandbox):
    def ui():
        let_time_pass(sandbox)
        live = request(sandbox, "GET", PATH)
        let_time_pass(sandbox)
        request(sandbox, "PUT", PATH, live | {"spec": live["spec"] | {"kubernetesVersion": OLD}})

    sandbox.hold_upgrade(lab["cluster_v1_id"])
    sandbox.race("PUT", PATH, lambda: sandbox.race("GET", PATH, ui))
    assert f"was set to {OLD} in Rancher" in errors(lab.try_apply(**lab.holding() | {"kubernetes_version": NEW}))


def test_setting_a_stuck_upgrade_back_has_finished_only_when_the_nodes_have_gone_back(lab, sandbox):
    back = lab.holding() | SHORT | {"acknowledge": [f"downgrade to {OLD}"]}
    sandbox.hold_upgrade(lab["cluster_v1_id"])
    lab.try_apply(**back | {"kubernetes_version": NEW})
    sandbox.set_condition(lab["cluster_v1_id"], "Updated", "Unknown", "configuring the first node")

    for _ in range(2):  # The second apply changes no argument, and only waits.
        error = errors(lab.try_apply(**back))
        assert ("configuring the first node" in error, lab["unfinished_upgrade"]) == (True, OLD)
    assert lab.status()["appliedSpec"]["kubernetesVersion"] == OLD  # It never had the new version.
    sandbox.set_condition(lab["cluster_v1_id"], "Updated", True)
    lab.apply(**back)


def test_an_upgrade_is_followed_by_a_user_who_may_not_read_the_control_plane(lab, sandbox):
    upgraded = lab.holding() | SHORT | {"kubernetes_version": NEW}
    sandbox.fail("GET", "rkecontrolplane", 403)
    sandbox.hold_upgrade(lab["cluster_v1_id"])
    assert "waiting for probes" in errors(lab.try_apply(**upgraded))

    sandbox.release_upgrade(lab["cluster_v1_id"])
    lab.apply(**upgraded)
    assert lab.status()["appliedSpec"]["kubernetesVersion"] == NEW


@pytest.mark.parametrize(
    ("running", "wanted", "expected"),
    [
        ("v1.33.5-eks-5308cf7", "1.33", True),
        ("v1.9.9-eks-9", "1.33", False),
        ("v1.32.5", "v1.32.5-rancher1-1", True),
        ("v1.33.5+k3s1", "v1.33.5+k3s2", False),
        (None, "1.33", False),
    ],
)
def test_versions_are_compared_as_each_kind_of_cluster_reports_them(running, wanted, expected):
    assert is_at_least(running, wanted) is expected


# The snapshot before an upgrade


def upgrade(lab, **rke_config):
    return lab.holding(**rke_config) | {"kubernetes_version": NEW, "snapshot_before_upgrade": True}


def live_version(lab):
    return request(lab.sandbox, "GET", PATH)["spec"]["kubernetesVersion"]


def test_one_snapshot_has_finished_before_the_version_is_written(lab, sandbox):
    lab.apply(**upgrade(lab) | {"kubernetes_version": OLD})
    assert lab.started() == []
    seen = []

    def at_each_write():
        seen.append((lab.status()["etcdSnapshotCreate"]["generation"], lab.status()["etcdSnapshotCreatePhase"]))

    sandbox.race("PUT", PATH, at_each_write, times=20)
    sandbox.requests.clear()
    lab.apply(**upgrade(lab))

    versions = [each.body["spec"]["kubernetesVersion"] for each in sandbox.requests if each.method == "PUT"]
    assert seen[versions.index(NEW)] == (2, "Finished")
    assert lab.started() == [(SNAPSHOT, 2)]


def test_a_failed_snapshot_upgrades_nothing_and_the_next_run_takes_another(lab, sandbox):
    sandbox.fail_order(lab["cluster_v1_id"], "etcdSnapshotCreate")

    error = errors(lab.try_apply(**upgrade(lab)))
    assert (error.startswith("The snapshot of lab failed"), "Nothing was upgraded" in error) == (True, True)
    assert (lab["kubernetes_version"], live_version(lab)) == (OLD, OLD)
    lab.apply(**upgrade(lab))
    assert lab.started() == [(SNAPSHOT, 2), (SNAPSHOT, 3)]


@pytest.mark.parametrize(("minutes_later", "generations"), [(5, [2]), (90, [2, 3])])
def test_after_ctrl_c_the_snapshot_is_taken_again_only_if_it_is_old(lab, monkeypatch, minutes_later, generations):
    lab.sandbox.race("PUT", PATH, lab.clock.set)
    assert "interrupted" in errors(lab.try_apply(**upgrade(lab)))
    assert live_version(lab) == OLD

    lab.clock.clear()
    monkeypatch.setattr(time, "time", lambda now=time.time(): now + 60 * minutes_later)  # noqa: B008
    lab.apply(**upgrade(lab))
    assert lab.started() == [(SNAPSHOT, generation) for generation in generations]


def test_a_lost_reply_does_not_repeat_the_snapshot(lab):
    lab.sandbox.disrupt("PUT", PATH, "reset", times=3, after=True)

    lab.apply(**upgrade(lab))
    assert lab.started() == [(SNAPSHOT, 2)]


def test_a_snapshot_from_the_ui_is_not_taken_for_ours(lab, sandbox):
    sandbox.race("PUT", PATH, lambda: sandbox.race("GET", PATH, lambda: lab.order_in_ui(SNAPSHOT)))

    assert "was replaced" in errors(lab.try_apply(**upgrade(lab)))
    assert live_version(lab) == OLD


def test_the_run_that_finishes_a_stuck_upgrade_takes_no_second_snapshot(lab, sandbox):
    sandbox.hold_upgrade(lab["cluster_v1_id"])
    assert "has not finished" in errors(lab.try_apply(**upgrade(lab) | SHORT))
    sandbox.release_upgrade(lab["cluster_v1_id"])

    lab.apply(**upgrade(lab))
    assert lab.started() == [(SNAPSHOT, 2)]


def test_nothing_is_upgraded_if_the_snapshot_cannot_be_followed(lab, sandbox):
    sandbox.fail("GET", "rkecontrolplane", 403)

    assert "Cannot follow the snapshot" in errors(lab.try_apply(**upgrade(lab)))
    assert (live_version(lab), lab.started()) == (OLD, [])


def test_a_rollback_takes_no_snapshot(lab):
    lab.apply(**upgrade(lab))
    rollback = lab.holding(**{RESTORE: lab.block(RESTORE, 1) | {"restore_rke_config": "kubernetesVersion"}})
    rollback["acknowledge"].append(f"downgrade to {OLD}")

    lab.apply(**rollback, snapshot_before_upgrade=True)
    assert (live_version(lab), lab.started()) == (OLD, [(SNAPSHOT, 2), (RESTORE, 1)])
