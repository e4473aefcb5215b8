"""`HardenedRKECluster` keeps the project's own policy."""

import pytest
from cdktf import App, TerraformStack, TerraformVariable

from constructs_rancher import HardenedRKECluster, RancherProvider, policy
from tests.blueprints.samples import ACI, RKE1, VERSIONS, operating_options
from tests.blueprints.test_deployments import all_options


@pytest.fixture
def app(tmp_path):
    policy.enforce(app := App(outdir=str(tmp_path)))
    return app


def stack_in(app, **provider):
    stack = TerraformStack(app, "stack")
    RancherProvider(stack, "rancher", **provider)
    return stack


@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize("implementation", ["python", "upstream"])
def test_no_rule_finds_an_error_with_the_defaults_or_with_all_options(app, version, implementation):
    release = {"upstream_release": "7.11"} if (version, implementation) == (RKE1, "upstream") else {}
    stack = stack_in(app, implementation=implementation, **release)
    options = all_options(stack, version) | {"enable_cluster_proxy": not release}  # 7.11 has no such resource.
    policy.waive(stack.node.find_child("cloud"), "no-literal-secrets", reason="Made up, and no part of the blueprint")
    if version == RKE1:
        secret = TerraformVariable(stack, "apic", sensitive=True).string_value
        options["aci"] = ACI | dict.fromkeys(["token", "apic_user_key", "apic_user_crt"], secret)
    operated = operating_options(stack, version, secret=None)  # A variable's default counts as a literal.
    for id, arguments in {"plain": {}, "prod": options, "run": operated}.items():
        HardenedRKECluster(stack, id, kubernetes_version=version, **arguments)
    app.synth()


def test_a_waived_flag_is_still_a_finding(app):
    HardenedRKECluster(
        stack_in(app),
        "prod",
        kubernetes_version=RKE1,
        extra_args={"kube_apiserver": {"profiling": True}},
        extra_args_waivers={"kube_apiserver.profiling": "Tracing a leak"},
    )
    with pytest.raises(Exception, match=r"stack/prod/cluster: .*profiling"):
        app.synth()
