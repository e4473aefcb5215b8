"""RKE1, hosted and imported clusters: the plan announces what the sandbox does, and guards stop what wrecks one."""

import json
import random
from collections import Counter
from copy import deepcopy

import pytest

from provider_backend.engine.resource import ResourceHandler
from provider_backend.engine.run import Run
from provider_backend.sandbox.kinds import CLUSTER, NODE
from provider_backend.sandbox.resources.clusters import node_objects
from provider_backend.schema import UNKNOWN
from tests.support.applying import Applied
from tests.support.engine import client_for, errors

OLD, CURRENT, NEW = "v1.30.13-rancher1-1", "v1.31.9-rancher1-1", "v1.32.5-rancher1-1"
TEMPLATE = "default_pod_security_admission_configuration_template_name"
ROLES = ("etcd", "control_plane", "worker")
EC2 = {"region": "r", "zone": "a", "ami": "ami-1", "vpc_id": "v", "subnet_id": "s", "security_group": ["nodes"]}
LAYOUT = {"db": (3, "etcd"), "api": (2, "control_plane"), "work": (3, "worker")}


@pytest.fixture
def rancher_version():
    return "2.11.3"


class Site:
    """One cluster and the resources around it, each with its configuration."""

    def __init__(self, sandbox):
        self.sandbox, self.api = sandbox, client_for(sandbox, retry_timeout=5)
        self.resources, self.configs = {}, {}

    def add(self, key, type_name, **config):
        self.resources[key] = resource = Applied(self.api, type_name)
        assert resource.run(config) == ""
        self.configs[key] = config
        return resource

    def pool(self, name, quantity, *roles):
        ids = {"cluster_id": self.id, "node_template_id": self.resources["node template"]["id"]}
        return ids | {"name": name, "hostname_prefix": f"{name}-", "quantity": quantity} | dict.fromkeys(roles, True)

    def build(self, layout=LAYOUT, **cluster):
        credential = self.add("credential", "cloud_credential", **CREDENTIALS["eks_config_v2"])
        self.add("node template", "node_template", name="t", cloud_credential_id=credential["id"], amazonec2_config=EC2)
        self.add("cluster", "cluster", name="old", generate_kube_config=False, **cluster)
        for name, (quantity, *roles) in layout.items():
            self.add(name, "node_pool", **self.pool(name, quantity, *roles))
        self.settle()
        return self

    @property
    def id(self):
        return self.resources["cluster"]["id"]

    def settle(self):
        for _ in range(4):
            self.api.get(f"/v3/clusters/{self.id}")

    def machines(self):
        return {machine.name: machine for machine in self.sandbox.machines(self.id)}

    def stored_nodes(self):
        """Unlike `machines`, this does not let the controllers finish first."""
        with self.sandbox.transaction() as store:
            return store.all(NODE, self.id), node_objects.running(store, store.get(CLUSTER, self.id))["restarts"]

    def edited(self, key, edits):
        config = deepcopy(self.configs[key])
        for path, value in edits.items():
            *names, last = path.split(".")
            holder = config
            for name in names:
                holder = holder[int(name)] if name.isdigit() else holder.setdefault(name, {})
            holder[last] = deepcopy(value)
        return config

    def plan(self, key, edits):
        return self.resources[key].plan(**self.edited(key, edits))

    def change(self, key, edits):
        """Applies the edits, checks the plan against the sandbox, and gives what happened."""
        config, resource = self.edited(key, edits), self.resources[key]
        planned = resource.plan(**config)
        assert not errors(planned)
        done = self.judge(planned, lambda: resource.run(config), edits)
        self.configs[key] = config
        assert resource.is_settled(**config), edits
        return done

    def judge(self, planned, apply, context=None):
        before = self.machines()
        assert apply() == ""
        at_the_end_of_the_apply = self.stored_nodes()
        after, done = self.machines(), Counter()
        assert self.stored_nodes() == at_the_end_of_the_apply or not planned.diagnostics, f"no wait for {context}"
        for name, machine in before.items():
            if name not in after or after[name].restarts > machine.restarts:
                done[machine.pool or "", "restart" if name in after else "delete"] += 1
        certain, possible = Counter(), Counter()
        for effect in planned.impact:
            if effect.effect != "add":
                key = effect.pool, effect.effect.replace("replace", "delete")
                possible[key] += effect.machines
                certain[key] += effect.machines * effect.is_certain
        assert certain <= done <= possible, (context, planned.impact)
        assert bool(+possible) == bool(planned.diagnostics), context
        return dict(done)


@pytest.fixture
def site(sandbox):
    return Site(sandbox)


@pytest.fixture
def rke1(site):
    return site.build(rke_config={"kubernetes_version": CURRENT})


def summaries(outcome):
    return [found.summary for found in outcome.diagnostics]


def line_of(outcome):
    return json.loads(errors(outcome).rpartition("acknowledge = ")[2])


def order(site, action, body=None):
    site.api.post(f"/v3/clusters/{site.id}?action={action}", body or {})


# Random edits

POLICY = "apiVersion: audit.k8s.io/v1\nkind: Policy\nrules:\n- level: %s\n"
LIMIT = """apiVersion: eventratelimit.admission.k8s.io/v1alpha1
kind: Configuration
limits: [{type: Server, qps: %d, burst: 9}]
"""
SERVICES = ("etcd", "kube_api", "kube_controller", "scheduler", "kubelet", "kubeproxy")
RKE_EDITS = {
    "kubernetes_version": [CURRENT, "v1.31.10-rancher1-1"],
    **{f"services.{name}.extra_args": [{"v": "2"}, {"v": "3"}, None] for name in SERVICES},
    **{f"services.{name}.extra_env": [["A=1", "B=2"], ["B=2", "A=1"], None] for name in SERVICES},
    **{f"services.{name}.extra_binds": [["/a:/a"], None] for name in SERVICES},
    "services.etcd.uid": [0, 52, 53],
    "services.etcd.gid": [0, 52],
    "services.etcd.backup_config": [{"retention": 3}, {"interval_hours": 1}],
    "services.kube_api.always_pull_images": [True, False],
    "services.kube_api.service_node_port_range": ["30000-32767", "20000-32767"],
    "services.kube_api.service_cluster_ip_range": ["10.43.0.0/16"],
    "services.kube_api.secrets_encryption_config": [{"enabled": True}, None],
    "services.kube_api.event_rate_limit": [
        None,
        *({"enabled": on, "configuration": LIMIT % n} for on in (True, False) for n in (1, 2)),
    ],
    "services.kube_api.audit_log": [
        None,
        {"enabled": True},
        {"enabled": True, "configuration": {"max_age": 7}},
        {"enabled": True, "configuration": {"policy": POLICY % "Request"}},
    ],
    "services.kube_controller.cluster_cidr": ["10.42.0.0/16"],
    "services.kubelet.cluster_domain": ["cluster.local", "corp.local"],
    "services.kubelet.cluster_dns_server": ["10.43.0.10", "10.43.0.11"],
    "services.kubelet.generate_serving_certificate": [True, False],
    "services.kubelet.fail_swap_on": [True, False],
    "authentication.sans": [["a.test"], ["b.test"]],
    "authorization.mode": ["rbac", "none"],
    "cloud_provider.name": ["external", "external-aws"],
    "dns.nodelocal": [{"ip_address": "169.254.20.10"}, None],
    "dns.upstream_nameservers": [["192.0.2.1"], ["192.0.2.2"]],
    "private_registries": [
        None,
        *([{"url": "r.test", "user": user, "is_default": on}] for user in "ab" for on in (True, False)),
    ],
    "network.mtu": [0, 1400],
    "network.plugin": ["canal"],
    "ingress.provider": ["nginx", "none"],
    "monitoring.replicas": [1, 2],
    "addons": ["kind: List", None],
    "upgrade_strategy": [{"drain": True}, {"max_unavailable_worker": "2"}],
    "ignore_docker_version": [True, False],
}
CLUSTER_EDITS = {f"rke_config.{path}": values for path, values in RKE_EDITS.items()} | {
    "description": ["a", "b"],
    "labels": [{"a": "1"}, {"a": "2"}],
    "cluster_auth_endpoint": [{"enabled": True}, {"enabled": False}, {"enabled": True, "fqdn": "k.test"}],
    "agent_env_vars": [[{"name": "A", "value": "1"}], None],
    "enable_network_policy": [True, False],
    TEMPLATE: ["own", "own", "rancher-privileged", None],
}
POOL_EDITS = {
    "quantity": [1, 2, 3, 4],
    "etcd": [True, False],
    "control_plane": [True, False],
    "worker": [True, False],
    "hostname_prefix": ["x", "y09"],
    "node_taints": [[{"key": "a", "value": "b"}], None],
    "drain_before_delete": [True, False],
}
EDITS = {
    "cluster": CLUSTER_EDITS,
    "node template": {"amazonec2_config.ami": ["ami-1", "ami-2"], "engine_env": [{"A": "1"}, None]},
    "pod security": {"defaults.enforce": ["baseline", "restricted"], "description": ["a", "b"]},
}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_random_edits_do_to_nodes_what_the_plan_announced(site, seed):
    chance, seen = random.Random(seed), Counter()
    site.add("pod security", "pod_security_admission_configuration_template", name="own", defaults={})
    layout = LAYOUT if seed % 2 else {"db": (3, *ROLES), "api": (1, "control_plane"), "work": (2, "worker")}
    site.build(layout, rke_config={"kubernetes_version": CURRENT}, **{TEMPLATE: "own"})
    for _ in range(45):
        key = chance.choice(["cluster"] * 8 + [*layout, *EDITS])
        table = EDITS.get(key, POOL_EDITS | {"name": [f"{key}-a", f"{key}-b"]})
        edits = {path: chance.choice(table[path]) for path in chance.sample(sorted(table), chance.choice([1, 1, 2]))}
        pools = [site.edited(name, edits if name == key else {}) for name in layout]
        if not all(any(pool.get(role) for pool in pools) for role in ROLES):
            continue
        if "acknowledge" not in errors(site.plan(key, edits)):
            seen.update({effect for _, effect in site.change(key, edits)} or ["nothing"])
    assert seen.keys() >= {"restart", "nothing"}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_random_revisions_do_to_nodes_what_the_plan_announced(site, seed):
    chance, seen = random.Random(seed), Counter()
    site.configs["revision"] = {"kubernetes_version": CURRENT}
    variable = "rancherKubernetesEngineConfig.services.kubelet.failSwapOn"
    revisions = []
    for number in range(9):
        path = chance.choice(sorted(RKE_EDITS))
        site.configs["revision"] = config = site.edited("revision", {path: chance.choice(RKE_EDITS[path])})
        question = {"variable": variable, "type": "boolean", "default": "false"}
        settings = {"cluster_config": {"rke_config": config}, "questions": [question]}
        revisions.append(settings | {"name": f"r{number}", "default": not number})
    template = site.add("template", "cluster_template", name="base", template_revisions=revisions)
    first, *ids = (revision["id"] for revision in template["template_revisions"])
    site.build(cluster_template_revision_id=first)
    edits = [{"cluster_template_revision_id": id} for id in (*ids, *chance.sample(ids, 3))]
    for edit in (*edits, {"description": "a"}, {"cluster_template_answers.values": {variable: "true"}}):
        seen.update({effect for _, effect in site.change("cluster", edit)} or ["nothing"])
    assert seen.keys() == {"restart", "nothing"}
    assert site.change("template", {"description": "a", "template_revisions.0.enabled": False}) == {}


# RKE1


def test_the_warning_names_the_cluster_the_pools_and_the_pace(rke1):
    planned = rke1.plan("cluster", {"rke_config.services.kube_api.always_pull_images": True})
    assert summaries(planned) == ["old: restarts 2 machines of the pool api, one at a time, without draining"]


def test_a_scale_down_deletes_the_highest_host_names_and_a_new_template_replaces_none(rke1):
    assert rke1.change("work", {"quantity": 11}) == {}
    assert rke1.change("work", {"quantity": 9, "hostname_prefix": "a"}) == {("work", "delete"): 2}
    assert rke1.change("node template", {"amazonec2_config.ami": "ami-2"}) == {}
    hostnames = {node["hostname"] for node in rke1.api.items("/v3/nodes", nodePoolId=f"{rke1.id}:work")}
    assert hostnames == {f"work-{number}" for number in range(1, 10)}


def test_a_new_control_plane_node_restarts_every_other_node(rke1):
    assert rke1.change("api", {"quantity": 3}) == {("db", "restart"): 3, ("api", "restart"): 2, ("work", "restart"): 3}
    more, config = Applied(rke1.api, "node_pool"), rke1.pool("more", 1, "etcd")
    assert rke1.judge(more.plan(**config), lambda: more.run(config)) == {("db", "restart"): 3, ("api", "restart"): 3}
    done = rke1.judge(more.resource.plan_destroy(more.state, more.private), lambda: more.run(None))
    assert done == {("more", "delete"): 1, ("db", "restart"): 3, ("api", "restart"): 3}


def test_an_edit_of_a_pod_security_template_reaches_its_cluster_in_one_apply(site):
    site.add("pod security", "pod_security_admission_configuration_template", name="own", defaults={})
    site.build(rke_config={"kubernetes_version": CURRENT}, **{TEMPLATE: "own"})
    assert site.change("pod security", {"defaults.enforce": "restricted"}) == {("api", "restart"): 2}
    applied = site.api.get(f"/v3/clusters/{site.id}")["appliedSpec"]["rancherKubernetesEngineConfig"]
    (plugin,) = applied["services"]["kubeApi"]["admissionConfiguration"]["plugins"]
    assert plugin["configuration"]["defaults"]["enforce"] == "restricted"
    assert site.resources["cluster"].is_settled(**site.configs["cluster"])

    # An edit in the UI goes along with the next write of the cluster, whatever that is about.
    edit = {"configuration": {"defaults": {"enforce": "baseline"}}}
    site.api.put("/v3/podsecurityadmissionconfigurationtemplates/own", edit)
    assert site.change("cluster", {"description": "harmless"}) == {("api", "restart"): 2}


def test_unknown_values_and_unreadable_nodes_say_may(rke1):
    (summary,) = summaries(rke1.plan("cluster", {"rke_config.services.etcd.extra_env": UNKNOWN}))
    assert summary.startswith("old: may restart 3 machines of the pool db")
    (summary,) = summaries(rke1.plan("work", {"quantity": UNKNOWN}))
    assert summary.startswith("old: may delete machines of the pool work")
    rke1.sandbox.fail("GET", "/v3/nodes", 403)
    assert summaries(rke1.plan("cluster", {"rke_config.kubernetes_version": NEW})) == ["old: may restart nodes"]
    (summary,) = summaries(rke1.plan("work", {"quantity": 1}))
    assert summary.startswith("old: may delete 2 machines of the pool work")
    assert rke1.resources["work"].run(rke1.edited("work", {"quantity": 1})) == ""


def test_an_empty_plan_makes_no_request(rke1):
    rke1.sandbox.requests.clear()
    for key, each in rke1.resources.items():
        assert each.resource.plan(each.state, each.config(rke1.configs[key]), each.private).state == each.state
    assert rke1.sandbox.requests == []


@pytest.mark.parametrize("action", ["restoreFromEtcdBackup", "rotateCertificates", "rotateEncryptionKey"])
def test_an_order_from_the_ui_is_neither_replayed_nor_erased(site, action):
    site.build(rke_config={"services": {"kube_api": {"secrets_encryption_config": {"enabled": True}}}})
    body = {"etcdBackupId": site.add("backup", "etcd_backup", cluster_id=site.id)["id"]}
    path, start = f"/v3/clusters/{site.id}", site.machines()

    def restarts():
        site.settle()
        return {m.restarts - start[name].restarts for name, m in site.machines().items() if m.pool == "api"}

    def write_despite(writer, addons):
        cluster, config = site.resources["cluster"], site.edited("cluster", {"rke_config.addons": addons})
        planned = cluster.plan(**config)
        site.sandbox.race("PUT", path, writer)
        return lambda: errors(cluster.carry_out(planned, **config))

    assert write_despite(lambda: order(site, action, body), "a")() == ""  # It arrives between our read and write.
    assert restarts() == {1}

    def finish():
        site.sandbox.heal()
        site.settle()

    # This one is under way when we read the cluster, and over when we write it.
    apply = write_despite(finish, "b")
    live = site.api.get(path)
    site.sandbox.race("GET", f"{path}$", lambda: order(site, action, body))
    assert apply() == ""
    assert (restarts(), live["state"]) == ({2}, "active")


# Guards

GUARDS = {
    "a downgrade": ("cluster", "rke_config.kubernetes_version", OLD, "v1.29.9-rancher1-1"),
    "a skipped minor": ("cluster", "rke_config.kubernetes_version", "v1.33.1-rancher1-1", "v1.34.1-rancher1-1"),
    "the network plugin": ("cluster", "rke_config.network.plugin", "calico", "flannel"),
    "the pods' range": ("cluster", "rke_config.services.kube_controller.cluster_cidr", "10.1.0.0/16", "10.2.0.0/16"),
    "the services' range": (
        "cluster",
        "rke_config.services.kube_api.service_cluster_ip_range",
        "10.1.0.0/16",
        "10.2.0.0/16",
    ),
    "etcd's folder": ("cluster", "rke_config.prefix_path", "/opt/rke", "/srv/rke"),
}


@pytest.mark.parametrize("name", GUARDS)
def test_a_guard_stops_the_plan_and_its_line_allows_only_that_change(rke1, name):
    key, path, value, other = GUARDS[name]
    line = {"acknowledge": line_of(rke1.plan(key, {path: value}))}
    assert errors(rke1.plan(key, {path: other} | line))
    rke1.change(key, {path: value} | line)


@pytest.mark.parametrize(
    ("key", "edit", "other", "fault"),
    [
        ("db", {"quantity": 1}, {"name": "other"}, "quorum"),
        ("db", {"name": "other"}, {"quantity": 1}, "no etcd machine"),
        ("db", {"etcd": False, "worker": True}, {"quantity": 1}, "no etcd machine"),
        ("api", {"name": "other"}, None, "no control plane machine"),
        ("api", {"control_plane": False, "worker": True}, None, "no control plane machine"),
    ],
)
def test_a_pool_that_would_lose_etcd_or_the_control_plane_is_stopped(rke1, key, edit, other, fault):
    stopped = rke1.plan(key, edit)
    assert fault in errors(stopped)
    line = {"acknowledge": line_of(stopped)}
    assert errors(rke1.plan("db", (other or edit | {"etcd": False, "worker": True}) | line))
    assert rke1.resources[key].run(rke1.edited(key, edit | line)) == ""
    rke1.settle()
    is_wrecked = rke1.api.get(f"/v3/clusters/{rke1.id}")["state"] != "active"
    assert is_wrecked == (fault != "quorum" and (key, *edit) != ("api", "name"))


def test_nodes_that_have_not_joined_hold_no_part_of_etcd(rke1):
    rke1.add("new", "node_pool", **rke1.pool("new", 3, "etcd"))
    assert errors(rke1.plan("db", {"etcd": False, "worker": True})) == ""
    with rke1.sandbox.transaction() as world:
        for node in world.all(NODE, rke1.id):
            if node["status"]["nodeName"].startswith("new-"):
                world.save(NODE, node | {"status": {}})

    assert "no etcd machine" in errors(rke1.plan("db", {"etcd": False, "worker": True}))


def test_the_pools_of_one_plan_are_judged_together(rke1):
    rke1.add("more", "node_pool", **rke1.pool("more", 3, "etcd"))
    rke1.resources["db"].resource = rke1.resources["more"].resource = ResourceHandler(
        "rancher2_node_pool", rke1.api, Run()
    )

    assert errors(rke1.plan("db", {"quantity": 1})) == ""
    assert line_of(rke1.plan("more", {"quantity": 1})) == ["leave 1 etcd machine in more"]


def test_a_saved_plan_deletes_no_node_that_was_added_since(rke1):
    pool, config = rke1.resources["work"], rke1.edited("work", {"quantity": 4})
    saved = pool.plan(**config)
    rke1.api.put(f"/v3/nodepools/{pool['id']}", {"quantity": 6})

    assert "The plan is out of date" in errors(pool.carry_out(saved, **config))
    assert sum(machine.pool == "work" for machine in rke1.machines().values()) == 6


def test_a_tainted_etcd_pool_is_stopped(rke1):
    rke1.resources["db"].tainted = True
    assert "no etcd machine" in rke1.resources["db"].run(rke1.configs["db"])


@pytest.mark.parametrize("step", [1, -1])
def test_a_destroyed_and_a_created_etcd_pool_are_a_rename_in_either_order(rke1, step):
    old = rke1.resources["db"]

    def plan(**more):
        resource, config = ResourceHandler("rancher2_node_pool", rke1.api, Run()), rke1.pool("new", 3, "etcd") | more
        calls = [
            lambda: resource.plan_destroy(old.state, old.private),
            lambda: resource.plan(None, old.config(config), old.private),
        ]
        return "".join(errors(call()) for call in calls[::step])

    assert plan().endswith('acknowledge = ["leave 0 etcd machines in db"]')
    assert plan(acknowledge=["leave 0 etcd machines in other"])
    assert plan(acknowledge=["leave 0 etcd machines in db"]) == ""


def test_the_safe_way_to_rename_a_pool_needs_no_acknowledgement(rke1):
    rke1.add("new", "node_pool", **rke1.pool("new", 3, "etcd"))
    old = rke1.resources["db"]
    rke1.judge(old.resource.plan_destroy(old.state, old.private), lambda: old.run(None))
    assert rke1.api.get(f"/v3/clusters/{rke1.id}")["state"] == "active"


def test_a_destroy_of_everything_is_announced_and_never_stopped(rke1):
    each = [rke1.resources[key] for key in (*LAYOUT, "cluster")]
    planned = [one.resource.plan_destroy(one.state, one.private) for one in each]
    assert not any(map(errors, planned))
    assert "old: no etcd machine would be left" in summaries(planned[0])
    assert sum(effect.machines for effect in planned[-1].impact) == 8
    assert [one.run(None) for one in each] == [""] * 4


def test_an_upgrade_in_the_ui_is_not_undone(rke1):
    rke1.api.put(
        f"/v3/clusters/{rke1.id}", {"name": "old", "rancherKubernetesEngineConfig": {"kubernetesVersion": NEW}}
    )
    assert line_of(rke1.plan("cluster", {})) == [f"downgrade to {CURRENT}"]


def test_a_revision_meets_the_guards_too(site):
    configs = [{"kubernetes_version": CURRENT}, {"kubernetes_version": "1.30.13", "network": {"plugin": "calico"}}]
    revisions = [
        {"name": f"r{n}", "default": not n, "cluster_config": {"rke_config": c}} for n, c in enumerate(configs)
    ]
    first, second = site.add("template", "cluster_template", name="t", template_revisions=revisions)[
        "template_revisions"
    ]
    site.build(cluster_template_revision_id=first["id"])
    line = line_of(site.plan("cluster", {"cluster_template_revision_id": second["id"]}))
    assert line == ["change network.plugin to calico", f"downgrade to {OLD}"]
    assert "may restart" in summaries(site.plan("cluster", {"cluster_template_revision_id": UNKNOWN}))[0]


# Imported clusters


@pytest.fixture
def imported(site):
    site.add("cluster", "cluster", name="edge")
    site.sandbox.connect(site.id, "v1.32.5+k3s1")
    return site


def test_an_imported_cluster_restarts_only_for_an_upgrade_that_rancher_manages(imported):
    managed = "rancher.io/imported-cluster-version-management"
    assert imported.change("cluster", {"k3s_config.upgrade_strategy.drain_worker_nodes": True}) == {}
    assert imported.change("cluster", {"k3s_config.version": "v1.32.4+k3s1"}) == {}
    assert imported.change("cluster", {"k3s_config.version": "v1.33.5+k3s1"}) == {("", "restart"): 1}
    assert imported.change("cluster", {"k3s_config.version": "v1.33.6+k3s1", "annotations": {managed: "false"}}) == {}
    assert imported.change("cluster", {"annotations": {managed: "true"}}) == {("", "restart"): 1}
    cluster = imported.resources["cluster"]
    assert cluster.resource.plan_destroy(cluster.state, cluster.private).impact == []


@pytest.mark.parametrize(
    ("path", "version", "other", "entry"),
    [
        ("k3s_config.version", "v1.31.5+k3s1", "v1.30.5+k3s1", "downgrade to"),
        ("k3s_config.version", "v1.34.5+k3s1", "v1.35.5+k3s1", "skip to"),
        ("rke2_config.version", "v1.32.5+rke2r1", "v1.32.6+rke2r1", "switch to"),
    ],
)
def test_an_imported_clusters_version_is_guarded(imported, path, version, other, entry):
    line = {"acknowledge": [f"{entry} {version}"]}
    assert line_of(imported.plan("cluster", {path: version})) == line["acknowledge"]
    assert errors(imported.plan("cluster", {path: other} | line))
    assert not errors(imported.plan("cluster", {path: version} | line))


# Hosted clusters

CREDENTIALS = {
    "eks_config_v2": {"name": "c", "amazonec2_credential_config": {"access_key": "a", "secret_key": "s"}},
    "aks_config_v2": {
        "name": "c",
        "azure_credential_config": {"client_id": "a", "client_secret": "s", "subscription_id": "i"},
    },
    "gke_config_v2": {"name": "c", "google_credential_config": {"auth_encoded_json": '{"type": "service_account"}'}},
}
GKE_POOL = {"version": "1.32.5-gke.1", "initial_node_count": 2, "config": {"image_type": "COS_CONTAINERD"}}
HOSTED = {
    "eks_config_v2": {
        "kubernetes_version": "1.31",
        "node_groups": [{"name": "a", "min_size": 1, "max_size": 9}, {"name": "b", "launch_template": {"id": "lt-1"}}],
    },
    "aks_config_v2": {
        **dict.fromkeys(("resource_group", "resource_location", "dns_prefix"), "x"),
        "kubernetes_version": "1.31.5",
        "network_plugin": "kubenet",
        "node_pools": [{"name": "a", "count": 3}, {"name": "b", "count": 2, "orchestrator_version": "1.31.5"}],
    },
    "gke_config_v2": {
        **dict.fromkeys(("name", "project_id", "zone"), "x"),
        "kubernetes_version": "1.32.5-gke.1",
        "locations": ["x", "y"],
        "node_pools": [deepcopy(GKE_POOL) | {"name": name} for name in "ab"],
    },
}
HOSTED_EDITS = {
    "eks_config_v2": [
        ({"tags": {"a": "b"}, "node_groups.0.labels": {"a": "b"}, "node_groups.0.desired_size": 4}, {}),
        ({"node_groups.0.desired_size": 3}, {"a": 1}),
        ({"node_groups.0.instance_type": "m5.large", "node_groups.1.disk_size": 50}, {"a": 3}),
        ({"kubernetes_version": "1.32"}, {"a": 3}),
        ({"node_groups.1.launch_template.version": 2}, {"b": 2}),
        ({"node_groups.0.resource_tags": {"a": "b"}, "node_groups.0.desired_size": 2}, {"a": 3}),
        ({"node_groups.0.name": "c"}, {"a": 2}),
    ],
    "aks_config_v2": [
        ({"kubernetes_version": "1.32.5", "node_pools.0.labels": {"a": "b"}}, {}),
        ({"node_pools.0.orchestrator_version": "1.32.5"}, {"a": 3}),
        ({"node_pools.1.orchestrator_version": "1.32.5", "node_pools.0.count": 2}, {"a": 1, "b": 2}),
        ({"node_pools.1.enable_auto_scaling": True, "node_pools.1.max_count": 1}, {"b": 1}),
        ({"node_pools.1.name": "c"}, {"b": 1}),
    ],
    "gke_config_v2": [
        ({"kubernetes_version": "1.33.1-gke.1", "node_pools.0.config.image_type": "cos_containerd"}, {}),
        ({"node_pools.0.version": "1.33.1-gke.1"}, {"a": 4}),
        ({"node_pools.1.initial_node_count": 1}, {"b": 2}),
        ({"locations": ["x"]}, {"a": 2, "b": 1}),
        ({"network_policy_enabled": True}, {"a": 2, "b": 1}),
    ],
}


def hosted(site, kind):
    field = "google_credential_secret" if kind == "gke_config_v2" else "cloud_credential_id"
    credential = site.add("credential", "cloud_credential", **CREDENTIALS[kind])
    site.add("cluster", "cluster", name="cloud", **{kind: HOSTED[kind] | {field: credential["id"]}})
    return site


@pytest.mark.parametrize("kind", HOSTED)
def test_a_hosted_cluster_loses_the_nodes_that_the_plan_announced(site, kind):
    hosted(site, kind)
    for edits, lost in HOSTED_EDITS[kind]:
        done = site.change("cluster", {f"{kind}.{path}": value for path, value in edits.items()})
        assert done == {(pool, "delete"): count for pool, count in lost.items()}, edits


@pytest.mark.parametrize(
    ("kind", "pools", "setting", "value"),
    [
        ("aks_config_v2", "node_pools", "vm_size", "Standard_D8s_v5"),
        ("gke_config_v2", "node_pools", "config.machine_type", "e2-standard-8"),
        ("eks_config_v2", "node_groups", "gpu", True),
    ],
)
def test_a_setting_that_reaches_only_new_pools_warns_on_an_existing_one(site, kind, pools, setting, value):
    edit, before = {f"{kind}.{pools}.0.{setting}": value}, hosted(site, kind).machines()

    assert summaries(site.plan("cluster", edit)) == [f"cloud: the pool a does not take the change of {setting}"]
    assert "does not take" not in str(summaries(site.plan("cluster", edit | {f"{kind}.{pools}.0.name": "c"})))
    guarded = site.plan("cluster", edit | {f"{kind}.kubernetes_version": "1.29.1"})
    assert line_of(guarded) == ["downgrade to 1.29.1"]

    cluster, config = site.resources["cluster"], site.edited("cluster", edit)
    assert (cluster.run(config), cluster.is_settled(**config), site.machines()) == ("", True, before)


@pytest.mark.parametrize(
    ("path", "value", "other"),
    [
        ("eks_config_v2.kubernetes_version", "1.30", "1.29"),
        ("eks_config_v2.kubernetes_version", "1.33", "1.34"),
        ("aks_config_v2.network_plugin", "azure", None),
    ],
)
def test_a_hosted_cluster_is_guarded(site, path, value, other):
    kind = path.partition(".")[0]
    line = {"acknowledge": line_of(hosted(site, kind).plan("cluster", {path: value}))}
    assert errors(site.plan("cluster", ({path: other} if other else {f"{kind}.kubernetes_version": "1.29.1"}) | line))
    assert not errors(site.plan("cluster", {path: value} | line))
