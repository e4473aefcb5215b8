"""What each kind of parent takes along, and `deletion_protection`."""

import json

import pytest

from provider_backend.sandbox.kinds import KINDS, MACHINE_CONFIGS
from provider_backend.schema import UNKNOWN
from tests.support import parents as p
from tests.support.cases.workloads import APP
from tests.support.configuration import Configuration, Failed
from tests.support.engine import client_for

LOCAL = "/k8s/clusters/local"
MACHINES = p.CREDENTIAL | p.machine_config("m")
SHOP = p.project("a") | p.namespace("shop", "project.a")
WORKSPACE = {"fleet_workspace.w": {"name": "edge"}}
USER = {"user.u": {"username": "ann", "password": "made-up-password"}}
DEFINITION = {
    "apiVersion": "apiextensions.k8s.io/v1",
    "kind": "CustomResourceDefinition",
    "metadata": {"name": "widgets.example.test"},
    "spec": {
        "group": "example.test",
        "scope": "Cluster",
        "names": {"kind": "Widget", "plural": "widgets"},
        "versions": [{"name": "v1", "served": True, "storage": True}],
    },
}


@pytest.fixture
def api(sandbox):
    return client_for(sandbox)


@pytest.fixture
def terraform(api):
    return Configuration(api)


def obj(kind, name, api_version="v1", **metadata):
    return {"apiVersion": api_version, "kind": kind, "metadata": {"name": name, **metadata}}


def manifest(address, body):
    return {f"manifest.{address}": {"cluster_id": "local", "manifest": json.dumps(body)}}


def manifest_with(address, parent, attribute, body_of):
    def arguments(values):
        value = values[parent][attribute]
        return {"cluster_id": "local", "manifest": UNKNOWN if value is UNKNOWN else json.dumps(body_of(value))}

    return {f"manifest.{address}": arguments}


def owners(api, terraform, name="m"):
    path = f"/v1/rke-machine-config.cattle.io.digitaloceanconfig/{terraform[f'machine_config_v2.{name}']['id']}"
    return [owner["name"] for owner in api.get(path)["metadata"].get("ownerReferences", [])]


def writes(sandbox):
    return [(served.method, served.path) for served in sandbox.requests if served.method != "GET"]


# Projects


def test_rancher_deletes_only_the_namespaces_that_name_their_creator(terraform, api):
    terraform.apply(SHOP)
    id = terraform["project.a"]["id"]
    api.post(f"{LOCAL}/api/v1/namespaces", obj("Namespace", "plain", annotations={"field.cattle.io/projectId": id}))

    api.delete(f"/v3/projects/{id}")
    for _ in range(6):
        left = {found["id"]: found.get("projectId") for found in api.items("/v3/cluster/local/namespaces")}

    assert "shop" not in left
    assert not left["plain"]


@pytest.mark.parametrize("is_closed", [False, True], ids=["", "kubernetes API closed"])
def test_a_project_leaves_the_namespaces_of_others_behind_and_says_so(terraform, api, sandbox, is_closed):
    terraform.apply(p.project("a"))
    api.post("/v3/cluster/local/namespaces", {"name": "theirs", "projectId": terraform["project.a"]["id"]})
    if is_closed:
        sandbox.fail("PATCH", "/k8s/", status=403, times=None)

    terraform.apply({})

    assert "left namespaces behind" in terraform.warnings
    assert "theirs" in terraform.warnings
    assert {api.get("/v3/cluster/local/namespaces/theirs")["state"] for _ in range(6)} == {"active"}


def test_a_project_stays_while_its_namespaces_cannot_be_seen(terraform, sandbox):
    terraform.apply(p.project("a"))
    sandbox.fail("GET", "/namespaces", status=403, times=None)
    sandbox.requests.clear()

    with pytest.raises(Failed, match="still in the state"):
        terraform.apply({})

    assert writes(sandbox) == []


def test_a_project_in_an_offline_cluster_stays_and_the_error_gives_the_next_step(terraform, sandbox):
    cluster = {"cluster.c": {"name": "edge"}}
    terraform.apply(cluster)
    sandbox.connect(id := terraform["cluster.c"]["id"], "v1.33.5+k3s1")
    terraform.apply(cluster | p.project("a", "cluster.c"))
    sandbox.set_condition(id, "Ready", False)
    sandbox.requests.clear()

    with pytest.raises(Failed, match=f"503.*was not deleted.*{id} is connected.*terraform state rm"):
        terraform.apply(cluster)
    assert writes(sandbox) == []

    sandbox.set_condition(id, "Ready", True)
    assert terraform.apply(cluster) == {"project.a": "delete"}


@pytest.mark.parametrize(("own", "pods"), [(None, "2"), ({"limit": {"pods": "3"}}, "3")])
def test_a_namespace_moves_between_projects_with_quotas(terraform, own, pods):
    smaller = p.QUOTA | {"namespace_default_limit": {"pods": "2"}}
    projects = p.project("a", resource_quota=p.QUOTA) | p.project("b", resource_quota=smaller)
    terraform.apply(projects | p.namespace("shop", "project.a", resource_quota=own))

    assert terraform.apply(projects | p.namespace("shop", "project.b", resource_quota=own)) == {
        "namespace.shop": "update"
    }
    assert terraform["namespace.shop"]["resource_quota"][0]["limit"][0]["pods"] == pods


def test_a_namespace_is_replaced_with_a_project_that_goes_to_another_cluster(terraform):
    other = MACHINES | p.cluster("k", "m")
    terraform.apply(other | SHOP)

    actions = terraform.apply(other | SHOP | p.project("a", "cluster_v2.k"))

    assert actions == {"project.a": "replace", "namespace.shop": "replace"}


def test_a_namespace_is_not_replaced_on_a_guess(terraform, api):
    terraform.apply(SHOP)
    moved = MACHINES | p.cluster("k", "m") | SHOP | p.project("a", "cluster_v2.k")

    with pytest.raises(Failed, match="needs a replacement that the plan did not show"):
        terraform.apply(moved)

    assert api.get("/v3/cluster/local/namespaces/shop")["state"] == "active"
    assert terraform.apply(moved) == {"namespace.shop": "replace"}


# Children of a replaced parent

IN_SHOP = {"cluster_id": "local", "namespace": "shop", "name": "x"}
FAMILIES = {
    "namespace": (
        SHOP,
        p.secret("s", "namespace.shop")
        | {"config_map_v2.c": IN_SHOP | {"data": {"a": "b"}}}
        | {
            "secret.s": lambda v: {
                "name": "t",
                "project_id": v["project.a"]["id"],
                "namespace_id": "shop",
                "data": {"a": "Yg=="},
            }
        }
        | {"app_v2.a": APP | {"namespace": "shop"}}
        | manifest("m", obj("ConfigMap", "m", namespace="shop")),
    ),
    "namespace as a manifest": (
        manifest("n", obj("Namespace", "shop")),
        {"secret_v2.s": IN_SHOP | {"data": {"a": "b"}}},
    ),
    "definition": (manifest("d", DEFINITION), manifest("w", obj("Widget", "w", "example.test/v1"))),
    "owner": (
        manifest("o", obj("ConfigMap", "o")),
        manifest_with(
            "c",
            "manifest.o",
            "uid",
            lambda uid: obj(
                "ConfigMap", "c", ownerReferences=[{"apiVersion": "v1", "kind": "ConfigMap", "name": "o", "uid": uid}]
            ),
        ),
    ),
    "project whose id is in a name": (
        p.project("a"),
        manifest_with("c", "project.a", "id", lambda id: obj("ConfigMap", f"for-{id.partition(':')[2]}")),
    ),
    "workspace": (
        WORKSPACE,
        {"fleet_git_repo.r": {"name": "r", "fleet_namespace": "edge", "repo": "https://a.test/r"}},
    ),
    "user": (USER, {"custom_user_token.t": USER["user.u"]}),
}


@pytest.mark.parametrize("is_tainted", [False, True], ids=["-replace", "tainted"])
@pytest.mark.parametrize("family", FAMILIES)
def test_children_are_replaced_with_their_parent(terraform, family, is_tainted):
    parents, children = FAMILIES[family]
    *_, parent = parents
    if family == "user":
        role = {"global_role_binding.b": lambda v: {"global_role_id": "user", "user_id": v["user.u"]["id"]}}
        children = role | children
    terraform.apply(parents | children)
    terraform.instances[parent].tainted = is_tainted

    actions = terraform.apply(parents | children, replace=() if is_tainted else [parent])

    assert actions == dict.fromkeys([parent, *children], "replace")
    assert "Replaced along with" in terraform.warnings


def test_a_namespace_of_the_same_name_in_another_cluster_is_not_a_parent(terraform):
    there = MACHINES | p.cluster("k", "m") | p.project("b", "cluster_v2.k") | p.namespace("n", "project.b", name="shop")
    resources = there | SHOP | p.secret("s", "namespace.shop")
    terraform.apply(resources)

    assert terraform.plan(resources, replace=["namespace.n"]) == {"namespace.n": "replace"}


def test_a_workspace_is_not_replaced_under_a_cluster(terraform):
    terraform.apply(resources := WORKSPACE | p.cluster("k", fleet_namespace="edge"))

    with pytest.raises(Failed, match='"cluster-k" would be deleted with the namespace edge'):
        terraform.plan(resources, replace=["fleet_workspace.w"])


def test_a_node_driver_is_not_replaced_under_its_machine_configs(terraform, api, sandbox):
    url = "https://a.test/docker-machine-driver-nutanix"
    resources = {
        "node_driver.d": {"name": "nutanix", "active": True, "builtin": False, "url": url},
        "machine_config_v2.m": {"generate_name": "m", "driver_config": {"driver": "nutanix"}},
    }
    terraform.apply(resources)

    with pytest.raises(Failed, match="would be deleted with the node driver nutanix"):
        terraform.plan(resources, replace=["node_driver.d"])

    api.delete(f"/v3/nodedrivers/{terraform['node_driver.d']['id']}")
    with sandbox.transaction() as store:
        while store.db.is_busy():
            store.advance()
        assert store.all(MACHINE_CONFIGS["NutanixConfig"]) == []


# What Terraform did not make

CLAIM = obj("PersistentVolumeClaim", "data")
OTHERS = {
    "persistent volume claim data": (
        SHOP | p.secret("ours", "namespace.shop"),
        lambda id: (f"{LOCAL}/api/v1/namespaces/shop/persistentvolumeclaims", CLAIM),
    ),
    "secret theirs": (
        manifest("n", obj("Namespace", "shop")),
        lambda id: (f"{LOCAL}/api/v1/namespaces/shop/secrets", obj("Secret", "theirs")),
    ),
    "Widget w": (
        manifest("d", DEFINITION),
        lambda id: (f"{LOCAL}/apis/example.test/v1/widgets", obj("Widget", "w", "example.test/v1")),
    ),
    "config map c": (WORKSPACE, lambda id: (f"{LOCAL}/api/v1/namespaces/edge/configmaps", obj("ConfigMap", "c"))),
    "secret shared": (p.project("a"), lambda id: (f"/v3/project/{id}/secrets", {"name": "shared", "projectId": id})),
    "project theirs": ({"cluster.i": {"name": "i"}}, lambda id: ("/v3/projects", {"name": "theirs", "clusterId": id})),
    "role binding ann": (
        USER,
        lambda id: ("/v3/globalrolebindings", {"name": "ann", "userId": id, "globalRoleId": "user"}),
    ),
    "role binding admin": (
        {"global_role.r": {"name": "r"}},
        lambda id: ("/v3/globalrolebindings", {"name": "admin", "userId": "user-admin", "globalRoleId": id}),
    ),
}


@pytest.mark.parametrize("name", OTHERS)
def test_a_plan_names_what_else_a_delete_takes_along(terraform, api, name):
    resources, post = OTHERS[name]
    terraform.apply(resources)
    api.post(*post(terraform[next(iter(resources))]["id"]))

    terraform.plan({})

    assert [said.detail for said in terraform.said if "did not make" in said.summary] == [f"{name}."]


def test_a_plan_names_the_definitions_that_an_app_takes_along(terraform, sandbox):
    terraform.apply({"app_v2.a": APP})
    with sandbox.transaction() as store:  # The sandbox renders no chart.
        (app,) = store.all(KINDS["catalog.cattle.io.app"])
        app["spec"]["resources"] = [{"kind": "CustomResourceDefinition", "name": "widgets.example.test"}]
        store.save(KINDS["catalog.cattle.io.app"], app)

    terraform.plan({})

    assert "all widgets.example.test" in terraform.warnings


@pytest.mark.parametrize("status", [403, 500])
def test_a_plan_that_cannot_list_the_contents_goes_on(terraform, sandbox, status):
    terraform.apply(SHOP)
    sandbox.fail("GET", "/k8s/|bindings|secrets", status=status, times=None)

    assert terraform.plan({}) == {"project.a": "delete", "namespace.shop": "delete"}


def test_a_replacement_warns_as_a_destroy_does(terraform, api):
    terraform.apply(SHOP)
    api.post(f"{LOCAL}/api/v1/namespaces/shop/persistentvolumeclaims", CLAIM)

    terraform.plan(SHOP | p.namespace("shop", "project.a", name="store"))

    assert "persistent volume claim data" in terraform.warnings


def test_an_empty_plan_reads_each_object_once(terraform, sandbox):
    terraform.apply(SHOP)
    sandbox.requests.clear()

    assert terraform.plan(SHOP) == {}
    assert len(sandbox.requests) == 2


# Machine configs


def test_rancher_deletes_a_machine_config_with_its_cluster(terraform, api):
    terraform.apply(MACHINES | p.cluster("a", "m"))

    api.delete("/v1/provisioning.cattle.io.cluster/fleet-default/cluster-a")
    for _ in range(12):
        api.get("/v3/clusters")

    assert terraform.plan(MACHINES) == {"machine_config_v2.m": "create"}


def test_a_machine_config_outlasts_a_cluster_that_had_stopped_using_it(terraform, api):
    configs = MACHINES | p.machine_config("n")
    terraform.apply(configs | p.cluster("a", "m", "n"))
    terraform.apply(configs | p.cluster("a", "m"))

    terraform.apply(configs)

    assert owners(api, terraform, "m") == owners(api, terraform, "n") == []


@pytest.mark.parametrize("stays", [False, True], ids=["destroyed", "kept"])
def test_a_machine_config_moves_to_another_cluster(terraform, api, stays):
    configs = MACHINES | p.machine_config("n")
    terraform.apply(configs | p.cluster("a", "n", "m"))

    actions = terraform.apply(configs | (p.cluster("a", "n") if stays else {}) | p.cluster("b", "m"))

    assert "machine_config_v2.m" not in actions
    assert owners(api, terraform) == ["cluster-b"]


@pytest.mark.parametrize("order", ["ab", "ba"])
def test_a_second_cluster_on_a_machine_config_fails_the_plan(terraform, order):
    terraform.apply(MACHINES | p.cluster("a", "m"))

    with pytest.raises(Failed, match="cannot share a machine config"):
        terraform.plan(MACHINES | p.cluster(order[0], "m") | p.cluster(order[1], "m"))


def test_of_two_new_clusters_on_a_new_machine_config_the_second_is_not_made(terraform, api):
    with pytest.raises(Failed, match="cannot share a machine config"):
        terraform.apply(MACHINES | p.cluster("a", "m") | p.cluster("b", "m"))

    assert "cluster_v2.b" not in terraform.instances


def test_a_machine_config_of_another_configurations_cluster_stops_the_write(terraform, api, sandbox):
    terraform.apply(MACHINES | p.cluster("a", "m"))
    del terraform.instances["cluster_v2.a"]
    sandbox.requests.clear()

    terraform.plan(second := MACHINES | p.cluster("b", "m"))
    assert "The cluster cluster-a uses nc-m-" in terraform.warnings
    with pytest.raises(Failed, match="cannot share a machine config"):
        terraform.carry_out(second)

    assert writes(sandbox) == []


# deletion_protection

PROTECTED = {
    "cluster.i": lambda **more: {"cluster.i": {"name": "i", **more}},
    "cluster_v2.k": lambda **more: MACHINES | p.cluster("k", "m", **more),
    "project.a": lambda **more: p.project("a", **more),
    "namespace.shop": lambda **more: p.project("a") | p.namespace("shop", "project.a", **more),
}


@pytest.mark.parametrize("address", PROTECTED)
def test_protection_is_only_recorded_and_holds_until_an_apply_lifts_it(terraform, api, sandbox, address):
    plain, protected = PROTECTED[address](), PROTECTED[address](deletion_protection=True)
    terraform.apply(plain)
    sandbox.requests.clear()
    assert terraform.apply(protected) == {address: "update"}

    with pytest.raises(Failed, match=r"protected from deletion.* would destroy it.* deletion_protection = false"):
        terraform.plan({})
    with pytest.raises(Failed, match="would replace it"):
        terraform.plan(plain, replace=[address])
    (instance := terraform.instances[address]).tainted = True
    with pytest.raises(Failed, match="would replace it"):
        terraform.plan(plain)
    instance.tainted, terraform.actions = False, {address: "delete"}
    with pytest.raises(Failed, match="would delete it"):
        terraform.carry_out({})
    assert terraform.apply(plain) == {address: "update"}
    assert writes(sandbox) == []

    assert terraform.apply({})[address] == "delete"


def test_a_protected_namespace_stops_the_replacement_of_its_cluster(terraform):
    contents = p.project("a", "cluster_v2.k") | p.namespace("shop", "project.a", deletion_protection=True)
    terraform.apply(MACHINES | p.cluster("k", "m") | contents)

    with pytest.raises(Failed, match='rancher2_namespace "shop" is protected'):
        terraform.plan(MACHINES | p.cluster("k", "m", name="lab") | contents)
