"""Real Terraform takes each distribution to the sandbox, finds nothing left to do, and destroys it."""

import json

import pytest
import yaml
from cdktf import App, TerraformOutput, TerraformStack, TerraformVariable

from constructs_rancher import HardenedRKECluster, Pool, Project, literal
from provider_backend.sandbox import Sandbox
from tests.blueprints.samples import (
    ACI,
    CIPHERS,
    K3S,
    NOT_WINDOWS,
    RATE_LIMIT,
    REQUIRED,
    RKE1,
    RKE2,
    SECRETS_RULE,
    credential,
    in_zone,
    machines,
    pod_security,
    requiring,
)
from tests.support.engine import request
from tests.support.workspace import Workspace

TEMPLATE = "defaultPodSecurityAdmissionConfigurationTemplateName"
TEMPLATES = "/v3/podsecurityadmissionconfigurationtemplates"
SUITE = "TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384"
TAINT = {"key": "tier", "value": "batch", "effect": "NoSchedule"}
AWKWARD_USER = 'system:"${ci}"'


class Deployment:
    def __init__(self, folder, version, binary="terraform"):
        self.version, self.file = version, folder / "rancher.db"
        rancher = "2.11.3" if version == RKE1 else "2.13.1"
        self.terraform = Workspace(folder, binary, sandbox=self.file, sandbox_rancher_version=rancher)

    def apply(self, **changes):
        """Two clusters, since each run costs seconds: `plain` has the defaults, and `prod` has all options."""
        stack = TerraformStack(App(outdir=str(self.file.parent / "out")), "stack")
        for id, arguments in {"plain": {}, "prod": all_options(stack, self.version) | changes}.items():
            cluster = HardenedRKECluster(stack, id, kubernetes_version=self.version, **arguments)
            Project(stack, f"{id}-payments", name="payments", cluster_id=cluster.cluster_id)
            outputs = {name: getattr(cluster, name) for name in ("cluster_id", "kube_config", "join_command")}
            TerraformOutput(stack, f"{id}_outputs", value=outputs, sensitive=True)
        config = {key: value for key, value in stack.to_terraform().items() if key != "terraform"}
        self.terraform.write(json.dumps(config), "main.tf.json")
        self.terraform.apply()

    def outputs(self, id):
        state = json.loads((self.terraform.folder / "terraform.tfstate").read_text())
        return state["outputs"][f"{id}_outputs"]["value"]

    def get(self, path):
        with Sandbox(self.file) as sandbox:
            return request(sandbox, "GET", path)

    def ids(self, path):
        return [item["id"] for item in self.get(path)["data"]]

    def cluster(self, id="prod"):
        return self.get(f"/v3/clusters/{self.outputs(id)['cluster_id']}")

    def spec(self, id="prod"):
        return self.get(f"/v1/provisioning.cattle.io.clusters/fleet-default/{id}")["spec"]

    def admission_plugins(self, id="prod"):
        api_server = self.cluster(id)["rancherKubernetesEngineConfig"]["services"]["kubeApi"]
        return {plugin["name"]: plugin["configuration"] for plugin in api_server["admissionConfiguration"]["plugins"]}

    def destroy(self):
        self.terraform.run("destroy", "-auto-approve")
        assert self.ids("/v3/clusters") == ["local"]
        assert sorted(self.ids(TEMPLATES)) == ["rancher-privileged", "rancher-restricted"]
        assert not any("audit-policy" in id for id in self.ids("/v1/configmaps"))


def all_options(stack, version):
    """With a token wherever the blueprint has to put a value inside another."""

    def variable(name, value):
        return TerraformVariable(stack, name, default=value)

    cloud = credential(stack)
    if version == RKE1:
        kind, worker_labels = machines(stack, version, cloud_credential_id=cloud.id), None
        own = {"aci": ACI, "admission_configuration": {"plugins": [RATE_LIMIT]}}
    else:
        kind, worker_labels = machines(stack, version), {"tier": "batch"}
        own = {"cloud_credential": cloud, "pod_security_template": "rancher-restricted"}
    workers = Pool.workers(kind, quantity=variable("size", 2).number_value, labels=worker_labels, taints=[TAINT])
    quiet = {"level": "None", "users": [variable("robot", "robot").string_value, literal(AWKWARD_USER)]}
    return own | {
        "name": variable("name", "prod").string_value,
        "pools": [Pool.control_plane(kind), workers],
        "fleet_workspace": "fleet-default",
        "labels": {"team": "pay"},
        "annotations": {"example.test/owner": "pay"},
        "audit_policy": {"rules": [quiet, SECRETS_RULE, {"level": "Request"}]},
        "snapshot_retention_count": variable("snapshots", 14).number_value,
        "always_pull_images": True,
        "protect_kernel_defaults": True,
        "pod_max_pids": variable("pids", 4096).number_value,
        "kubelet_cipher_suites": variable("suites", [SUITE]).list_value,
        "cluster_agent": {"override_resource_requirements": {"memory_limit": "1Gi"}},
        "cluster_agent_affinity": requiring(in_zone(variable("zone", "a").string_value)),
        "fleet_agent": {"append_tolerations": [TAINT], "override_affinity": requiring(in_zone("b"))},
        "enable_auth_endpoint": True,
        "enable_cluster_proxy": True,
    }


def required_expressions(agent):
    (term,) = agent["overrideAffinity"]["nodeAffinity"][REQUIRED]["nodeSelectorTerms"]
    return [{key: item[key] for key in NOT_WINDOWS} for item in term["matchExpressions"]]


def check_shared_options(deployment, audit_policy):
    check_outputs(deployment, "prod")
    cluster = deployment.cluster()
    assert (cluster["labels"]["team"], cluster["annotations"]["example.test/owner"]) == ("pay", "pay")
    assert cluster["localClusterAuthEndpoint"]["enabled"]
    ours, fleets = cluster["clusterAgentDeploymentCustomization"], cluster["fleetAgentDeploymentCustomization"]
    assert (required_expressions(ours), required_expressions(fleets)) == ([NOT_WINDOWS, in_zone("a")], [in_zone("b")])
    assert ours["overrideResourceRequirements"]["limits"] == {"memory": "1Gi"}
    assert fleets["appendTolerations"][0]["key"] == "tier"
    assert deployment.get(f"/v1/management.cattle.io.clusterproxyconfigs/{cluster['id']}/clusterproxyconfig")["enabled"]
    assert [rule["level"] for rule in audit_policy["rules"]] == ["None", "Metadata", "Request"]
    assert audit_policy["rules"][0]["users"] == ["robot", AWKWARD_USER]


def check_outputs(deployment, id):
    outputs = deployment.outputs(id)
    (token,) = deployment.get(f"/v3/clusterregistrationtokens?clusterId={outputs['cluster_id']}")["data"]
    assert outputs["join_command"] == token["nodeCommand"]
    assert id in [context["name"] for context in yaml.safe_load(outputs["kube_config"])["contexts"]]


def check_defaults(deployment):
    check_outputs(deployment, "plain")
    cluster = deployment.cluster("plain")
    assert (cluster["name"], cluster[TEMPLATE]) == ("plain", "rancher-restricted")
    if deployment.version == RKE1:
        services = cluster["rancherKubernetesEngineConfig"]["services"]
        assert (services["etcd"]["uid"], services["kubelet"]["extraArgs"]["tls-cipher-suites"]) == (52034, CIPHERS)
        switches = ("auditLog", "eventRateLimit", "secretsEncryptionConfig")
        assert all(services["kubeApi"][switch]["enabled"] for switch in switches)
        assert deployment.admission_plugins("plain")["PodSecurity"]["defaults"]["enforce"] == "restricted"
    else:
        config = deployment.spec("plain")["rkeConfig"]
        first, second, *_ = config["machineGlobalConfig"]["kube-apiserver-arg"]
        assert first.endswith("rancher-psact.yaml")
        assert second == "service-account-extend-token-expiration=false"
        (selected,) = config["machineSelectorConfig"]
        assert selected["config"].keys() == {"profile" if deployment.version == RKE2 else "kubelet-arg"}


@pytest.mark.parametrize(("version", "binary"), [(RKE2, "terraform"), (K3S, "tofu")])
def test_rke2_and_k3s_deploy_with_defaults_and_with_all_options(tmp_path, version, binary):
    deployment = Deployment(tmp_path, version, binary)
    deployment.apply()
    check_defaults(deployment)

    spec = deployment.spec()
    config = spec["rkeConfig"]
    server, node = config["machineGlobalConfig"], config["machineSelectorConfig"][0]["config"]
    if version == RKE2:
        policy = server["audit-policy-file"]
        assert node["profile"] == "cis"
    else:
        source = config["machineSelectorFiles"][0]["fileSources"][0]["configMap"]
        policy = deployment.get(f"/v1/configmaps/fleet-default/{source['name']}")["data"][source["items"][0]["key"]]
        assert node["protect-kernel-defaults"] is True
    check_shared_options(deployment, yaml.safe_load(policy))
    assert not server.keys() & node.keys()
    assert node["kubelet-arg"][-2:] == [f"tls-cipher-suites={SUITE}", "pod-max-pids=4096"]
    (plugins,) = (flag.partition("=")[2] for flag in server["kube-apiserver-arg"] if flag.startswith("enable-adm"))
    assert {"NodeRestriction", "AlwaysPullImages"} <= set(plugins.split(","))
    assert config["etcd"]["snapshotRetention"] == 14
    assert [spec["cloudCredentialSecretName"]] == deployment.ids("/v3/cloudcredentials")
    control_plane, workers = config["machinePools"]
    assert (control_plane["quantity"], control_plane["etcdRole"], control_plane["controlPlaneRole"]) == (3, True, True)
    assert (workers["quantity"], workers["labels"], workers["taints"]) == (2, {"tier": "batch"}, [TAINT])
    assert workers["machineConfigRef"]["kind"] == "DigitaloceanConfig"
    deployment.destroy()


def test_rke1_deploys_with_defaults_and_with_all_options_and_can_give_up_its_template(tmp_path):
    deployment = Deployment(tmp_path, RKE1)
    deployment.apply()
    check_defaults(deployment)

    config = deployment.cluster()["rancherKubernetesEngineConfig"]
    services, plugins = config["services"], deployment.admission_plugins()
    check_shared_options(deployment, services["kubeApi"]["auditLog"]["configuration"]["policy"])
    assert (config["network"]["plugin"], config["network"]["aciNetworkProvider"]["systemId"]) == ("aci", "aci")
    built_in = deployment.get(f"{TEMPLATES}/rancher-restricted")["configuration"]
    exempt = plugins["PodSecurity"]["exemptions"]["namespaces"]
    assert set(exempt) == {*built_in["exemptions"]["namespaces"], "aci-containers-system"}
    assert plugins["PodSecurity"]["defaults"]["enforce"] == "restricted"
    assert plugins["EventRateLimit"]["limits"][0]["qps"] == 50
    assert (services["kubeApi"]["alwaysPullImages"], services["etcd"]["backupConfig"]["retention"]) == (True, 14)
    flags = {"tls-cipher-suites": SUITE, "pod-max-pids": "4096", "protect-kernel-defaults": "true"}
    assert flags.items() <= services["kubelet"]["extraArgs"].items()
    pools = {pool["hostnamePrefix"]: pool for pool in deployment.get("/v3/nodepools")["data"]}
    assert {name: (p["quantity"], p["etcd"], p["controlPlane"], p["worker"]) for name, p in pools.items()} == {
        "prod-control-plane-": (3, True, True, False),
        "prod-workers-": (2, False, False, True),
    }
    assert TAINT.items() <= pools["prod-workers-"]["nodeTaints"][0].items()

    deployment.apply(admission_configuration={"plugins": [pod_security("aci-containers-system")]})
    assert not deployment.cluster().get(TEMPLATE)
    (plugin,) = deployment.admission_plugins().values()
    assert plugin["exemptions"]["namespaces"] == ["kube-system", "aci-containers-system"]
    deployment.destroy()
