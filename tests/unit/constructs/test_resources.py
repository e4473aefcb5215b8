import subprocess
import sys

import jsii
import pytest
from cdktf import (
    Aspects,
    IAspect,
    LocalExecProvisioner,
    TerraformIterator,
    TerraformStack,
    TerraformVariable,
    Testing,
)
from constructs import Construct

import constructs_rancher
from constructs_rancher import (
    CloudCredentialLookup,
    ClusterV2,
    ConfigurationError,
    Namespace,
    Project,
    RancherProvider,
    RoleTemplate,
    models,
)
from constructs_rancher.resources import catalog
from provider_backend.schema import describe
from tests.support.cdktf import body, synthesized

VERSION = "v1.33.5+rke2r1"
RULE = {"api_groups": [""], "resources": ["pods"], "verbs": ["get"]}


def project(scope, id="pay", **arguments):
    return Project(scope, id, **{"name": "pay", "cluster_id": "local"} | arguments)


def refusal(scope, **arguments):
    with pytest.raises(ConfigurationError) as caught:
        project(scope, **arguments)
    return str(caught.value)


@pytest.mark.parametrize("name", catalog.CONSTRUCTS)
def test_no_field_hides_a_member_of_the_construct(name):
    construct = getattr(constructs_rancher, name)
    base, _outputs = construct.__bases__
    fields = {field.python_name for field in describe(catalog.CONSTRUCTS[name].spec)}
    assert fields & {*dir(base), *base._meta_names, "props"} == set()


def test_the_package_exports_only_what_it_promises():
    assert set(constructs_rancher.__all__) >= {"ClusterV2", "CloudCredentialLookup", "RancherProvider", "literal"}
    assert all(getattr(constructs_rancher, name) for name in constructs_rancher.__all__)
    assert not hasattr(constructs_rancher, "Projcet")


def test_errors_models_and_literal_need_no_node():
    program = "from constructs_rancher import ConfigurationError, literal, models; import sys; print(*sys.modules)"
    assert "jsii" not in subprocess.check_output([sys.executable, "-c", program], text=True).split()


def test_only_what_the_user_wrote_is_written(stack):
    assert body(project(stack, description=None)) == {"name": "pay", "cluster_id": "local"}


def test_a_default_that_the_user_wrote_is_written(stack):
    assert body(project(stack, wait_for_cluster=False))["wait_for_cluster"] is False


@pytest.mark.parametrize("limit", [{"limits_cpu": "2"}, models.ContainerResourceLimit(limits_cpu="2")])
def test_a_block_is_a_dict_or_a_model(stack, limit):
    assert body(project(stack, container_resource_limit=limit))["container_resource_limit"] == {"limits_cpu": "2"}


def test_keys_of_several_words_survive_inside_a_list_block(stack):
    pool = {"name": "a", "machine_config": {"kind": "Amazonec2Config", "name": "m"}, "worker_role": True}
    cluster = ClusterV2(stack, "c", name="prod", kubernetes_version=VERSION, rke_config={"machine_pools": (pool,)})
    assert body(cluster)["rke_config"] == {"machine_pools": [pool]}


def test_a_mistake_names_the_construct_and_leaves_nothing_in_the_tree(stack):
    team = Construct(stack, "team")
    assert refusal(team, container_resource_limit={"limit_cpu": "2"}) == (
        "prod/team/pay: container_resource_limit.limit_cpu is not a known field. Did you mean 'limits_cpu'?"
    )
    assert team.node.children == []


def test_a_forgotten_scope_is_named():
    with pytest.raises(TypeError, match="first two arguments are its scope"):
        Project("pay", "pay")


def test_props_can_be_edited_in_place_until_synth(stack):
    cluster = ClusterV2(stack, "c", name="prod", kubernetes_version=VERSION, timeouts={"create": "45m"})
    cluster.props.agent_env_vars.append({"name": "A", "value": "1"})
    cluster.props.timeouts.delete = "5m"
    assert body(cluster)["agent_env_vars"] == [{"name": "A", "value": "1"}]
    assert body(cluster)["timeouts"] == {"create": "45m", "delete": "5m"}


def test_a_model_given_to_two_constructs_is_not_shared(stack):
    limit = models.ContainerResourceLimit(limits_cpu="2")
    one, other = (project(stack, id, container_resource_limit=limit) for id in "ab")
    one.props.container_resource_limit.limits_cpu = "3"
    assert body(other)["container_resource_limit"] == {"limits_cpu": "2"}


def test_a_document_that_a_loop_edits_is_taken_as_it_was(stack):
    values, clusters = {"calico": {}}, []
    for mtu in (1400, 1500):
        values["calico"]["mtu"] = mtu
        settings = {"chart_values": values}
        clusters.append(ClusterV2(stack, f"c{mtu}", name="prod", kubernetes_version=VERSION, rke_config=settings))
    assert body(clusters[0])["rke_config"] == {"chart_values": "calico:\n  mtu: 1400\n"}


def test_an_aspect_edits_props(stack):
    @jsii.implements(IAspect)
    class Owner:
        def visit(self, node):
            if isinstance(node, Project):
                node.props.labels = {"owner": "platform"}

    Aspects.of(stack).add(Owner())
    assert body(project(stack))["labels"] == {"owner": "platform"}


def test_edited_props_are_checked_again_at_synth(stack):
    pay = project(stack, container_resource_limit={"limits_cpu": "1"})
    pay.props.container_resource_limit.requests_cpu = "2"
    with pytest.raises(RuntimeError, match=r"prod/pay: container_resource_limit\.requests_cpu"):
        Testing.synth(stack)


def test_setting_an_output_points_to_props(stack):
    with pytest.raises(AttributeError, match=r"set props\.name"):
        project(stack).name = "other"


def test_a_lookup_is_a_data_source(stack):
    found = CloudCredentialLookup(stack, "aws", name="aws")
    assert body(found) == {"name": "aws"}
    assert body(project(stack, description=found.id))["description"] == "${data.rancher2_cloud_credential.aws.id}"


def test_meta_arguments_reach_terraform(stack):
    first = project(stack, "first")
    written = body(
        project(
            stack,
            depends_on=(first,),
            count=2,
            provider=RancherProvider(stack, "east", alias="east"),
            lifecycle={"prevent_destroy": True, "precondition": [{"condition": "${true}", "error_message": "No."}]},
            connection={"type": "ssh", "host": "h", "private_key": "k"},
            provisioners=[
                {"type": "local-exec", "command": "a", "working_dir": "w"},
                LocalExecProvisioner(type="local-exec", command="b"),
            ],
        )
    )
    assert written == {
        "name": "pay",
        "cluster_id": "local",
        "depends_on": ["rancher2_project.first"],
        "count": 2,
        "provider": "rancher2.east",
        "lifecycle": {"prevent_destroy": True, "precondition": [{"condition": "${true}", "error_message": "No."}]},
        "connection": {"type": "ssh", "host": "h", "private_key": "k"},
        "provisioner": [{"local-exec": {"command": "a", "working_dir": "w"}}, {"local-exec": {"command": "b"}}],
    }


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ({"lifecycle": {"prevent_destory": True}}, "lifecycle.prevent_destory is not a known field. Did you mean"),
        ({"provisioners": [{"type": "local"}]}, "provisioners[0].type must be one of 'file', 'local-exec'"),
        ({"provisioners": [{"type": "local-exec"}]}, "provisioners[0].command is required."),
        ({"depends_on": ["rancher2_project.a"]}, "depends_on must be a list of resources"),
        ({"for_each": ["a"]}, "for_each must be an iterator"),
        ({"count": "2"}, "count must be a number"),
        ({"count": 1, "for_each": TerraformIterator.from_list(["a"])}, "count cannot be combined with for_each."),
        ({"provider": "rancher2.east"}, "provider must be the RancherProvider itself."),
    ],
)
def test_a_wrong_meta_argument_is_named(stack, arguments, expected):
    assert refusal(stack, **arguments).startswith(f"prod/pay: {expected}")


def test_an_override_merges_into_a_block(stack):
    pay = project(stack, container_resource_limit={"limits_cpu": "2"})
    pay.add_override("container_resource_limit.limits_memory", "1Gi")
    assert body(pay)["container_resource_limit"] == {"limits_cpu": "2", "limits_memory": "1Gi"}


def test_moves_and_imports_are_written(stack):
    project(stack, "old").move_to("target")
    project(stack, "new").add_move_target("target")
    project(stack, "found").import_from("local:p-1")
    config = synthesized(stack)
    assert config["moved"] == [{"from": "rancher2_project.old", "to": "rancher2_project.new"}]
    assert config["import"] == [{"id": "local:p-1", "to": "rancher2_project.found"}]


def test_cdktf_s_assertions_know_the_constructs(stack):
    project(stack)
    assert Testing.to_have_resource_with_properties(Testing.synth(stack), Project.TF_RESOURCE_TYPE, {"name": "pay"})


def test_a_construct_can_be_subclassed(stack):
    class TeamProject(Project):
        def __init__(self, scope, team):
            super().__init__(scope, team, name=team, cluster_id="local")

    assert body(TeamProject(stack, "pay"))["name"] == "pay"


def test_a_construct_in_place_of_its_id_is_refused(stack):
    with pytest.raises(ConfigurationError) as caught:
        Namespace(stack, "api", name="api", project_id=project(stack))
    assert str(caught.value) == (
        "prod/api: project_id is the construct prod/pay, not a value. Give one of its attributes, such as .id."
    )


def test_other_objects_of_cdktf_are_no_values(app, stack):
    assert "such as .string_value" in refusal(stack, labels={"a": TerraformVariable(stack, "v")})
    assert "is the construct other" in refusal(stack, name=TerraformStack(app, "other"))
    assert "not a value" in refusal(stack, name=TerraformIterator.from_list(["a"]))
    assert "turned into text" in refusal(stack, name=f"x-{project(stack, 'other')}")


def test_a_set_is_written_in_one_order(stack):
    verbs = ["create", "delete", "get", "list", "patch", "update", "watch"]
    role = RoleTemplate(stack, "role", name="role", rules=[RULE | {"verbs": set(verbs)}])
    assert body(role)["rules"] == [RULE | {"verbs": verbs}]


@pytest.mark.parametrize("resources", [{"${HOME}"}, iter(["${HOME}"]), [b"${HOME}"]])
def test_text_is_screened_in_whatever_it_arrives(stack, resources):
    with pytest.raises(ConfigurationError, match=r"rules\[0\]\.resources\[0\] .* literal"):
        RoleTemplate(stack, "role", name="role", rules=[RULE | {"resources": resources}])


def test_an_edit_is_written_even_if_python_takes_it_for_equal(stack):
    cluster = ClusterV2(stack, "c", name="prod", kubernetes_version=VERSION, rke_config={"chart_values": {"a": 1}})
    assert body(cluster)["rke_config"] == {"chart_values": "a: 1\n"}
    cluster.props.rke_config.chart_values["a"] = True
    assert body(cluster)["rke_config"] == {"chart_values": "a: true\n"}


def test_an_unknown_field_is_not_met_with_outputs(stack):
    assert "container_resource_limit, deletion_protection, description, labels" in refusal(stack, zzz=1)
