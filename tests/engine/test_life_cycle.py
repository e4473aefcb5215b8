"""Every resource through create, update, drift, import and destroy."""

from dataclasses import dataclass, field

import pytest

from provider_backend.engine.blocks import differences
from provider_backend.schema import Hidden
from provider_backend.specs import RESOURCES
from tests.support.engine import errors

EC2 = {"region": "eu-west-1", "zone": "a", "ami": "ami-0", "vpc_id": "v", "subnet_id": "s", "security_group": ["g"]}


def template(managed):
    return managed("node_template").apply(name="nodes", amazonec2_config=EC2)["id"]


def rke1(managed):
    return managed("cluster").apply(name="old", rke_config={"kubernetes_version": "v1.32.5-rancher1-1"})["id"]


@dataclass
class Case:
    config: dict
    change: dict
    rancher: str = "2.13.1"
    needs: dict = field(default_factory=dict)
    import_id: str = "{id}"


CASES = {
    "cloud_credential": Case(
        {"name": "aws", "amazonec2_credential_config": {"access_key": "access", "secret_key": "secret"}},
        {"description": "new"},
        import_id="{id}.amazonec2",
    ),
    "cluster": Case({"name": "edge"}, {"agent_env_vars": [{"name": "A", "value": "1"}]}),
    "cluster_proxy_config_v2": Case({"cluster_id": "local", "enabled": False}, {"enabled": True}),
    "cluster_v2": Case(
        {"name": "edge", "kubernetes_version": "v1.32.5+rke2r1"}, {"kubernetes_version": "v1.33.5+rke2r1"}
    ),
    "config_map_v2": Case({"cluster_id": "local", "name": "a.b", "data": {"k": " v\n"}}, {"data": {"k": " v"}}),
    "machine_config_v2": Case(
        {"generate_name": "nodes", "amazonec2_config": EC2}, {"amazonec2_config": EC2 | {"zone": "b"}}
    ),
    "namespace": Case({"name": "api", "project_id": "local"}, {"description": "new"}, import_id="local.{id}"),
    "node_pool": Case(
        {"name": "all", "hostname_prefix": "all-", "worker": True},
        {"quantity": 3, "worker": None, "etcd": True},
        rancher="2.11.3",
        needs={"cluster_id": rke1, "node_template_id": template},
    ),
    "node_template": Case({"name": "nodes", "amazonec2_config": EC2}, {"description": "new"}, rancher="2.11.3"),
    "pod_security_admission_configuration_template": Case(
        {"name": "ours", "defaults": {"enforce": "baseline"}, "exemptions": {"namespaces": ["a"]}},
        {"exemptions": {"namespaces": [], "usernames": ["b"]}},
    ),
    "project": Case({"name": "payments", "cluster_id": "local"}, {"container_resource_limit": {"limits_cpu": "1"}}),
    "secret_v2": Case({"cluster_id": "local", "name": "db", "data": {"a": "é"}}, {"data": {"b": ""}}),
}


def test_every_resource_with_an_object_has_a_case():
    assert {f"rancher2_{name}" for name in CASES} == set(RESOURCES) - {"rancher2_cluster_sync"}


@pytest.mark.parametrize(("name", "rancher_version"), [(name, case.rancher) for name, case in CASES.items()])
def test_life_cycle(name, managed, writes):
    case = CASES[name]
    first = case.config | {key: make(managed) for key, make in case.needs.items()}
    second = first | case.change
    resource = managed(name).apply(**first)
    identity = resource["id"]
    assert not resource.is_settled(**second)
    assert resource.apply(**second)["id"] == identity

    writes()
    twin = managed(name)
    assert twin.import_(case.import_id.format(id=identity)).diagnostics == []
    assert writes() == []
    imported = twin.plan(**second)
    assert imported.replace == []
    changed = differences(twin.resource.spec.shape(), twin.state, imported.state)
    assert [path for changed_field, path in changed if not changed_field.has(Hidden)] == []

    twin.apply(**first)
    assert not resource.is_settled(**second), "the drift went unseen"
    resource.apply(**second)

    assert (resource.destroy().diagnostics, resource.state) == ([], None)
    assert (twin.refresh().diagnostics, twin.state) == ([], None)


@pytest.mark.parametrize(
    ("name", "import_id", "form"),
    [
        ("project", "p-abc12", "<cluster id>:<project>"),
        ("project", "local:p-none0", "<cluster id>:<project>"),
        ("secret_v2", "default/db", "<cluster id>.<namespace>/<name>"),
        ("namespace", "api", "<cluster id>:<project id>.<name>"),
        ("machine_config_v2", "fleet-default/none", "<fleet namespace>/<name>"),
        ("cluster", "", "<cluster id>"),
    ],
)
def test_a_bad_import_id_shows_the_right_form(managed, name, import_id, form):
    assert form in errors(managed(name).import_(import_id))


def test_no_name_reaches_a_whole_collection(managed, sandbox):
    assert errors(managed("secret_v2").import_("local.default/.."))
    assert not [request for request in sandbox.requests if request.path.startswith("/v1")]


def test_a_namespace_moves_between_projects_but_not_between_clusters(managed, api):
    one, other = (managed("project").apply(name=name, cluster_id="local")["id"] for name in ("one", "other"))
    namespace = managed("namespace")
    for project_id, on_server in ((one, one), (other, other), ("local", None)):
        namespace.apply(name="api", project_id=project_id)
        assert (api.get("/v3/cluster/local/namespaces/api").get("projectId") or None) == on_server
    assert namespace.plan(name="api", project_id="c-other:p-abc12").replace == [("project_id",)]


def test_importing_a_namespace_under_the_wrong_project_names_the_right_id(managed):
    project = managed("project").apply(name="one", cluster_id="local")["id"]
    managed("namespace").apply(name="api", project_id=project)
    assert f"{project}.api" in errors(managed("namespace").import_("local.api"))


def test_a_removed_quota_is_gone_from_the_server(managed, api):
    quota = {"project_limit": {"pods": "10"}, "namespace_default_limit": {"pods": "2"}}
    project = managed("project").apply(name="one", cluster_id="local", resource_quota=quota)
    project.apply(name="one", cluster_id="local")
    assert api.get(f"/v3/projects/{project['id']}").get("resourceQuota") is None


def test_changing_an_immutable_secret_replaces_it(managed):
    config = {"cluster_id": "local", "name": "db", "immutable": True, "data": {"a": "1"}}
    secret = managed("secret_v2").apply(**config)
    assert secret.plan(**config | {"data": {"a": "2"}}).replace == [("data",)]
    secret.apply(**config, labels={"may": "change"})


def test_a_change_of_options_alone_writes_nothing(managed, writes):
    project = managed("project").apply(name="one", cluster_id="local")
    writes()
    project.apply(name="one", cluster_id="local", wait_for_cluster=True, timeouts={"delete": "1h"})
    assert writes() == []


def test_an_update_writes_only_what_was_planned(managed, api):
    config = {"name": "one", "cluster_id": "local", "description": "ours"}
    project = managed("project").apply(**config)
    saved_plan = project.plan(**config, labels={"team": "blue"})
    path = f"/v3/projects/{project['id']}"
    api.put(path, {"description": "changed since the plan"})
    project.carry_out(saved_plan, **config, labels={"team": "blue"})
    assert (api.get(path)["description"], api.get(path)["labels"]["team"]) == ("changed since the plan", "blue")


def test_a_key_under_ranchers_domain_can_be_set_changed_and_removed(managed, api):
    project = managed("project").apply(name="one", cluster_id="local")
    for annotations in ({"ui.cattle.io/note": "a"}, {"ui.cattle.io/note": "b"}, None):
        project.apply(name="one", cluster_id="local", annotations=annotations)
        held = api.get(f"/v3/projects/{project['id']}")["annotations"]
        assert held.get("ui.cattle.io/note") == (annotations or {}).get("ui.cattle.io/note")
