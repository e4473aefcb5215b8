"""The plan says what happens to the machines of an RKE2 or K3s cluster, and the apply waits for it."""

import json

import pytest

from provider_backend.engine.impact import reading
from provider_backend.rancher.status import condition_is_true
from provider_backend.schema import UNKNOWN, RequiresReplace
from provider_backend.schema import impact as markers
from provider_backend.specs import resource_spec
from tests.support.day2.impact import SINGLY, TEMPLATE_TYPE, exempted
from tests.support.day2.pooled import PATH, Pooled, summaries
from tests.support.engine import Managed, client_for, errors, request

SERVERS = "3 machines of the pool servers"
WORKERS = "2 machines of the pool workers"


def without_stated_effect(shape, path):
    for field in shape:
        marker, here = field.marker(markers.Impact), f"{path}.{field.name}"
        if field.is_output or field.has(RequiresReplace) or marker not in (None, markers.Resizes):
            continue
        if field.is_block:
            yield from without_stated_effect(field.shape, here)
        elif marker is None:
            yield here


@pytest.mark.parametrize(
    "name",
    ["cluster_v2", "machine_config_v2", TEMPLATE_TYPE, "cluster", "node_pool", "node_template", "cluster_template"],
)
def test_every_field_has_a_stated_effect(name):
    assert list(without_stated_effect(resource_spec(f"rancher2_{name}").shape(), name)) == []


def test_a_field_without_a_stated_effect_is_found():
    assert "user.name" in without_stated_effect(resource_spec("rancher2_user").shape(), "user")


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        ({"kubernetes_version": "v1.34.1+rke2r1"}, f"restarts {SERVERS} and {WORKERS}, {SINGLY}"),
        ({"kubernetes_version": UNKNOWN}, f"may restart {SERVERS} and {WORKERS}, {SINGLY}"),
        ({"rke_config": {"machine_global_config": "tls-san: [a.test]"}}, f"restarts {SERVERS}, {SINGLY}"),
        ({"rke_config": {"etcd": {"snapshot_retention": 9}}}, f"restarts {SERVERS}, {SINGLY}"),
        ({"local_auth_endpoint": {"enabled": True}}, f"restarts {SERVERS}, {SINGLY}"),
        ({"agent_env_vars": [{"name": "NO_PROXY", "value": "a"}]}, f"restarts {SERVERS} and {WORKERS}, {SINGLY}"),
        (
            {
                "workers": {"machine_labels": {"a": "b"}},
                "rke_config": {"upgrade_strategy": {"worker_concurrency": "0", "worker_drain_options": {}}},
            },
            f"restarts {WORKERS}, all at once, after draining",
        ),
        (
            {"workers": {"quantity": 1, "drain_before_delete": True}},
            "deletes 1 machine of the pool workers, all at once, after draining",
        ),
        ({"workers": {"machine_config": {"kind": UNKNOWN, "name": UNKNOWN}}}, f"may replace {WORKERS}, {SINGLY}"),
        ({"name": "renamed"}, f"deletes {SERVERS} and {WORKERS}"),
        ({"workers": {"quantity": 5}}, None),
        ({"labels": {"a": "b"}, "rke_config": {"chart_values": "a: {b: c}", "additional_manifest": "# a"}}, None),
        ({"rke_config": {"machine_global_config": "no-such-key: a"}}, None),
        ({"agent_env_vars": [{"name": "CATTLE_DEBUG", "value": "true"}]}, None),
    ],
)
def test_the_plan_words_what_happens(sandbox, edit, said):
    assert summaries(Pooled(sandbox).plan(**edit)) == ([f"prod: {said}"] if said else [])


def test_a_user_who_may_not_read_the_machines_is_told_what_may_happen(sandbox):
    cluster = Pooled(sandbox)
    sandbox.fail("GET", "cluster.x-k8s.io.machine|-release/", 403)
    edit = {"generate_name": "m", "digitalocean_config": {"size": "large"}}

    planned = cluster.plan(kubernetes_version="v1.34.1+rke2r1")
    assert summaries(planned) == [f"prod: may restart {SERVERS} and {WORKERS}, {SINGLY}"]
    sandbox.fail("GET", "provisioning.cattle.io.cluster", 403)
    config = cluster.machine_configs["workers"]
    assert summaries(config.plan(**edit)) == [f"any cluster that uses {config['name']}: may replace nodes"]


def test_a_plan_that_changes_nothing_asks_nothing(sandbox):
    cluster = Pooled(sandbox, default_pod_security_admission_configuration_template_name="rancher-restricted")
    resource = cluster.resource
    sandbox.requests.clear()

    assert resource.resource.plan(resource.state, resource.config(cluster.config), resource.private).diagnostics == []
    assert sandbox.requests == []


def test_a_machine_config_names_its_cluster_and_waits_for_the_new_machines(sandbox):
    cluster = Pooled(sandbox)
    config, edit = cluster.machine_configs["workers"], {"generate_name": "m", "digitalocean_config": {"size": "large"}}
    old = {machine.name for machine in reading.machines(cluster.client, "fleet-default", "prod")}

    assert summaries(config.plan(**edit)) == [f"prod: replaces {WORKERS}, {SINGLY}"]
    assert config.try_apply(**edit).diagnostics == []
    assert condition_is_true(request(sandbox, "GET", PATH), "Updated")
    assert {m.pool for m in reading.machines(cluster.client, "fleet-default", "prod") if m.name in old} == {"servers"}
    assert config.is_settled(**edit)


def test_another_machine_config_replaces_machines_only_if_its_contents_differ(sandbox):
    cluster = Pooled(sandbox)
    same, other = ({key: cluster.machine_config(size)[key] for key in ("kind", "name")} for size in ("small", "large"))

    assert summaries(cluster.plan(workers={"machine_config": same})) == []
    assert summaries(cluster.plan(workers={"machine_config": other})) == [f"prod: replaces {WORKERS}, {SINGLY}"]


def test_an_edit_from_outside_does_not_wait_for_a_cluster_that_is_offline(sandbox):
    cluster = Pooled(sandbox)
    sandbox.set_condition(cluster.resource["cluster_v1_id"], "Updated", "Unknown", "waiting for the agent")
    config, edit = cluster.machine_configs["workers"], {"generate_name": "m", "digitalocean_config": {"size": "large"}}
    cluster.restarts()

    assert summaries(config.try_apply(**edit)) == ["prod: the apply did not wait for this cluster"]
    assert config.is_settled(**edit)


def test_a_cluster_that_is_not_up_to_date_is_waited_for_only_if_its_rke_config_changes(sandbox, monkeypatch):
    cluster = Pooled(sandbox)
    monkeypatch.setattr("provider_backend.engine.waits.LASTING_ERROR_SECONDS", 0)
    sandbox.set_condition(cluster.resource["cluster_v1_id"], "Updated", False, "the agent is not connected")
    cluster.apply(labels={"a": "b"})

    cluster.config = cluster.edited(default_pod_security_admission_configuration_template_name="rancher-restricted")
    assert summaries(cluster.resource.try_apply(**cluster.config)) == ["prod: the apply did not wait for this cluster"]
    assert cluster.resource.is_settled(**cluster.config)
    charted = cluster.edited(rke_config={"chart_values": "a: {b: c}"})
    assert "the agent is not connected" in errors(cluster.resource.try_apply(**charted))


FILE = {"name": "file", "namespace": "fleet-default"}
AUTHORIZED = {"annotations": {"rke.cattle.io/object-authorized-for-clusters": "prod"}}


def data_object(text):
    return FILE | AUTHORIZED | {"cluster_id": "local", "data": {"key": text, "unused": text[0]}}


def manifest(text):
    config_map = {"apiVersion": "v1", "kind": "ConfigMap", "metadata": FILE | AUTHORIZED}
    return {"cluster_id": "local", "manifest": json.dumps(config_map | {"data": data_object(text)["data"]})}


@pytest.mark.parametrize(
    ("name", "kind", "holding"),
    [
        ("config_map_v2", "configmap", data_object),
        ("secret_v2", "secret", data_object),
        ("manifest", "configmap", manifest),
    ],
)
def test_a_file_restarts_the_nodes_that_get_it(sandbox, name, kind, holding):
    source = Managed(client_for(sandbox), name).apply(**holding("first text"))
    files = {
        "machine_label_selector": {"match_labels": {"rke.cattle.io/worker-role": "true"}},
        "file_sources": [{kind: {"name": "file", "items": [{"key": "key", "path": "/etc/file"}]}}],
    }
    cluster = Pooled(sandbox, rke_config={"machine_selector_files": [files]})

    assert summaries(source.plan(**holding("second text"))) == [f"prod: restarts {WORKERS}, {SINGLY}"]
    source.apply(**holding("second text"))
    assert sorted(cluster.restarts()) == [0, 0, 0, 1, 1]


@pytest.mark.parametrize(("name", "kind"), [("config_map_v2", "configmap"), ("secret_v2", "secret")])
def test_a_new_object_restarts_the_nodes_of_a_cluster_that_names_it_already(sandbox, name, kind):
    old, new = (Managed(client_for(sandbox), name) for _ in range(2))
    old.apply(**data_object("first text"))
    files = {"file_sources": [{kind: {"name": "file", "items": [{"key": "key", "path": "/etc/file"}]}}]}
    cluster = Pooled(sandbox, rke_config={"machine_selector_files": [files]})
    everything = f"{SERVERS} and {WORKERS}, {SINGLY}"

    assert summaries(new.plan(**data_object("first text"))) == []
    assert summaries(new.plan(**data_object("second text"))) == [f"prod: restarts {everything}"]
    old.destroy()
    assert summaries(new.plan(**data_object("second text"))) == [f"prod: may restart {everything}"]
    new.apply(**data_object("second text"))
    assert cluster.restarts() == [1] * 5


def test_a_new_s3_key_restarts_the_etcd_nodes(sandbox):
    def credential(key):
        return {"name": "s3", "s3_credential_config": {"access_key": "made-up", "secret_key": key}}

    source = Managed(client_for(sandbox), "cloud_credential").apply(**credential("first key"))
    s3 = {"endpoint": "s3.example.test", "bucket": "b", "cloud_credential_name": source["id"]}
    Pooled(sandbox, rke_config={"etcd": {"s3_config": s3}})

    assert summaries(source.plan(**credential("second key"))) == [f"prod: restarts {SERVERS}, {SINGLY}"]


def test_ranchers_default_registry_restarts_the_clusters_that_have_none_of_their_own(sandbox):
    cluster = Pooled(sandbox)
    setting, config = Managed(cluster.client, "setting"), {"name": "system-default-registry", "value": "mirror.test"}

    assert summaries(setting.plan(**config)) == [f"prod: restarts {SERVERS} and {WORKERS}, {SINGLY}"]
    cluster.apply(rke_config={"machine_selector_config": [{"config": "system-default-registry: own.test"}]})
    assert summaries(setting.plan(**config)) == []


def template(*exempt):
    return {"name": "own", "defaults": {"enforce": "restricted"}, "exemptions": {"namespaces": list(exempt)}}


@pytest.fixture
def templated(sandbox):
    source = Managed(client_for(sandbox), TEMPLATE_TYPE).apply(**template("legacy"))
    return source, Pooled(sandbox, default_pod_security_admission_configuration_template_name="own")


def test_a_template_that_failed_to_reach_its_cluster_is_delivered_by_the_next_apply(sandbox, templated):
    source, cluster = templated
    sandbox.fail("PUT", "provisioning.cattle.io.cluster", 403)
    assert "403" in errors(source.try_apply(**template("storage")))
    sandbox.heal()

    assert summaries(source.plan(**template("storage"))) == [f"prod: restarts {SERVERS}, {SINGLY}"]
    source.apply(**template("storage"))
    assert exempted(cluster.client, "prod") == ["storage"]


def test_any_write_of_a_cluster_announces_the_template_edit_that_it_delivers(sandbox, templated):
    _, cluster = templated
    path = "/v3/podsecurityadmissionconfigurationtemplates/own"
    edited = request(sandbox, "GET", path)
    edited["configuration"]["exemptions"]["namespaces"] = ["storage"]
    request(sandbox, "PUT", path, edited)

    assert summaries(cluster.plan(labels={"a": "b"})) == [f"prod: restarts {SERVERS}, {SINGLY}"]
    cluster.apply(labels={"a": "b"})
    assert sorted(cluster.restarts()) == [0, 0, 1, 1, 1]


def test_an_update_that_names_a_missing_machine_config_does_not_succeed(sandbox, monkeypatch):
    cluster = Pooled(sandbox)
    monkeypatch.setattr("provider_backend.engine.waits.LASTING_ERROR_SECONDS", 0)
    edit = cluster.edited(workers={"machine_config": {"kind": "DigitaloceanConfig", "name": "mistyped"}})

    assert "mistyped was not found" in errors(cluster.resource.try_apply(**edit))
