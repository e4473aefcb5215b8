"""The plan warns if it deletes a machine config, secret or config map that one of its clusters still names."""

import json

import pytest

from provider_backend.engine.resource import ResourceHandler
from provider_backend.engine.run import Run
from provider_backend.engine.state.private import PrivateState
from provider_backend.schema import UNKNOWN
from tests.support.day2.pooled import VERSION, Pooled, summaries
from tests.support.engine import Managed, client_for, errors

PLACE = {"name": "used", "namespace": "fleet-default"}
DATA = PLACE | {"cluster_id": "local", "data": {"key": "text"}}
LOGIN = {"registries": {"configs": [{"hostname": "r.test", "auth_config_secret_name": "used"}]}}
CLOUD = {"machine_selector_config": [{"config": "cloud-provider-config: secret://fleet-default:used"}]}


def manifest(**metadata):
    secret = {"apiVersion": "v1", "kind": "Secret", "metadata": PLACE | metadata}
    return {"cluster_id": "local", "manifest": json.dumps(secret)}


def file_from(kind):
    items = [{"key": "key", "path": "/etc/file", "dynamic": True}]
    return {"machine_selector_files": [{"file_sources": [{kind: {"name": "used", "items": items}}]}]}


def step(resource, config):
    """Returns a function that plans the resource in a run. With no configuration, it plans a destroy."""

    def plan(run):
        handler = ResourceHandler(resource.resource._type_name, resource.resource._client, run)
        if config is None:
            return handler.plan_destroy(resource.state, resource.private)
        return handler.plan(resource.state, resource.config(config), resource.private)

    return plan


def new_cluster(sandbox, rke_config):
    config = {"name": "prod", "kubernetes_version": VERSION, "rke_config": rke_config}
    return step(Managed(client_for(sandbox), "cluster_v2"), config)


def warned(*steps):
    """Plans the steps in both orders, which have to agree, and returns the warnings of a source that is still used."""
    said = []
    for order, run in ((steps, Run()), (steps[::-1], Run())):
        outcomes = [plan(run) for plan in order]
        assert not any(map(errors, outcomes))
        said.append([text for outcome in outcomes for text in summaries(outcome) if "still uses" in text])
    assert said[0] == said[1]
    return said[0]


def still_uses(what):
    return [f"prod: still uses the {what}, which this plan deletes"]


@pytest.mark.parametrize(
    ("name", "config", "noun", "uses", "others"),
    [
        ("secret_v2", DATA, "secret", [LOGIN, CLOUD, file_from("secret")], [file_from("configmap"), UNKNOWN]),
        ("config_map_v2", DATA, "config map", [file_from("configmap")], [LOGIN]),
        ("manifest", manifest(), "secret", [LOGIN], [None]),
        ("secret_v2", DATA | {"namespace": "default"}, "secret", [], [LOGIN]),
    ],
)
def test_a_destroy_warns_only_if_the_cluster_names_that_object(sandbox, name, config, noun, uses, others):
    destroy = step(Managed(client_for(sandbox), name).apply(**config), None)

    for rke_config in uses:
        assert warned(destroy, new_cluster(sandbox, rke_config)) == still_uses(f"{noun} used")
    for rke_config in others:
        assert warned(destroy, new_cluster(sandbox, rke_config)) == []


def test_a_replacement_warns_only_if_it_has_another_name(sandbox):
    config, cluster = DATA | {"immutable": True}, new_cluster(sandbox, LOGIN)
    secret = Managed(client_for(sandbox), "secret_v2").apply(**config)

    assert warned(step(secret, config | {"name": "other"}), cluster) == still_uses("secret used")
    for edit in ({"data": {"key": "other"}}, {"name": UNKNOWN}):
        assert step(secret, config | edit)(Run()).replace
        assert warned(step(secret, config | edit), cluster) == []


def test_a_tainted_manifest_comes_back_and_a_renamed_one_does_not(sandbox):
    secret, cluster = Managed(client_for(sandbox), "manifest").apply(**manifest()), new_cluster(sandbox, LOGIN)

    def tainted(run):
        handler = ResourceHandler("rancher2_manifest", client_for(sandbox), run)
        handler.read(secret.state, secret.private)
        return handler.plan(None, secret.config(manifest()), PrivateState())

    assert warned(tainted, cluster) == []
    assert warned(step(secret, manifest(name="other")), cluster) == still_uses("secret used")


def test_a_machine_config_goes_in_silence_with_its_pool_or_its_cluster(sandbox):
    cluster = Pooled(sandbox)
    machines, servers = cluster.machine_configs["workers"], cluster.config["rke_config"]["machine_pools"][:1]
    destroy = step(machines, None)
    sandbox.requests.clear()

    assert warned(destroy, step(cluster.resource, cluster.config)) == still_uses(f"machine config {machines['name']}")
    assert sandbox.requests == []
    assert warned(destroy, step(cluster.resource, cluster.edited(rke_config={"machine_pools": servers}))) == []
    assert warned(destroy, step(cluster.resource, None)) == []
