"""`rancher-cdk plan` and `deploy` with real Terraform. Only two tests pay for Node."""

import io
import json
import os
import signal
import stat
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from constructs_rancher.cli.commands import app_for
from constructs_rancher.cli.workflow.app import started_app
from provider_backend import launcher
from provider_backend.sandbox import Sandbox
from tests.support.cdktf import Cdktf
from tests.support.engine import request
from tests.support.http_backend import http_backend

REQUIRED = {"required_providers": {"rancher2": {"source": launcher.SOURCE}}}
HCL = f"""
terraform {{
  required_providers {{
    rancher2 = {{ source = "{launcher.SOURCE}" }}
  }}
}}
provider "rancher2" {{
  sandbox = "rancher.db"
}}
"""
POOL = """
variable "size" {}
variable "password" { sensitive = true }
resource "rancher2_machine_config_v2" "all" {
  generate_name = "all"
  digitalocean_config { size = var.size }
}
resource "rancher2_cluster_v2" "prod" {
  name               = "prod"
  kubernetes_version = "v1.33.5+rke2r1"
  rke_config {
    machine_pools {
      name               = "all"
      quantity           = 3
      etcd_role          = true
      control_plane_role = true
      worker_role        = true
      machine_config {
        kind = rancher2_machine_config_v2.all.kind
        name = rancher2_machine_config_v2.all.name
      }
    }
  }
}
resource "rancher2_project" "pay" {
  name        = "pay"
  cluster_id  = "local"
  description = "ours"
}
resource "rancher2_secret_v2" "login" {
  name       = "login"
  cluster_id = "local"
  data       = { password = var.password }
}
output "project" { value = rancher2_project.pay.id }
output "password" {
  value     = var.password
  sensitive = true
}
"""


@pytest.fixture
def run(tmp_path, monkeypatch, capfd):
    """Runs the command in this process and in `tmp_path`, and checks its exit status."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0, answers=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(answers))
        with pytest.raises(SystemExit) as ended:
            app_for(arguments)(arguments)
        (out, err), code = capfd.readouterr(), ended.value.code
        if isinstance(code, str):
            err, code = err + code, 1
        assert (code or 0) == status, out + err
        return SimpleNamespace(out=out, err=err)

    return run


def rancher(method, path, body=None):
    with Sandbox("rancher.db") as sandbox:
        return request(sandbox, method, path, body)


def projects():
    return {project["name"] for project in rancher("GET", "/v3/projects")["data"]} - {"Default", "System"}


def test_a_folder_of_hcl_from_the_first_deploy_to_a_reviewed_plan(run, monkeypatch):
    Path("main.tf").write_text(HCL + POOL)
    monkeypatch.setenv("TF_VAR_size", "small")
    monkeypatch.setenv("TF_VAR_password", "first-hunter22")
    deployed = run("deploy", answers="yes\n").out
    assert "output password = (sensitive)" in deployed
    assert "hunter22" not in deployed

    project = json.loads(Path("terraform.tfstate").read_text())["outputs"]["project"]["value"]
    rancher("PUT", f"/v3/projects/{project}", {"description": "theirs"})
    monkeypatch.setenv("TF_VAR_size", "large")
    monkeypatch.setenv("TF_VAR_password", "second-hunter22")
    printed = run("plan", "--format", "json", "--detailed-exitcode", "--out", "plans", status=2).out

    (plan,) = json.loads(printed)["stacks"]
    assert [(each["cluster"], each["pool"], each["effect"], each["machines"]) for each in plan["impact"]] == [
        ("prod", "all", "replace", 3)
    ]
    assert {each["address"] for each in plan["changes"]} == {
        "rancher2_machine_config_v2.all",
        "rancher2_secret_v2.login",
    }
    assert [each["attributes"] for each in plan["drift"]] == [
        [{"path": "description", "before": "ours", "after": "theirs"}]
    ]
    assert plan["findings"]
    assert "hunter22" not in printed
    assert {stat.S_IMODE(file.stat().st_mode) for file in Path("plans").iterdir()} == {0o600}

    assert "pass --yes" in run("deploy", "--plan", "plans", status=1).err
    assert "was not yes" in run("deploy", "--plan", "plans", answers="y\n", status=1).err
    assert "made without --destroy" in run("deploy", "--plan", "plans", "--destroy", "--yes", status=1).err
    Path("more.tf").write_text("locals {}")
    assert "is stale" in run("deploy", "--plan", "plans", "--yes", status=1).err
    Path("more.tf").unlink()
    assert rancher("GET", f"/v3/projects/{project}")["description"] == "theirs"

    monkeypatch.setenv("TF_VAR_size", "never-reviewed")
    assert run("deploy", "--plan", "plans", "--yes").out.startswith("Machines:")
    assert "Saved plan is stale" in run("deploy", "--plan", "plans", "--yes", status=1).err
    monkeypatch.setenv("TF_VAR_size", "large")
    assert run("plan", "--detailed-exitcode").out.endswith("No changes.\n")


@pytest.mark.parametrize("binary", ["terraform", "tofu"])
def test_a_destroy_does_not_announce_an_edit_that_was_never_deployed(run, monkeypatch, binary):
    Path("main.tf").write_text(HCL + POOL)
    Path("terraform.tfvars").write_text('size = "small"\npassword = "hunter22"')
    monkeypatch.setenv("TERRAFORM_BINARY_NAME", binary)
    run("deploy", "--yes")
    run("plan", "--detailed-exitcode")
    Path("main.tf").write_text(HCL + POOL.replace("var.size", '"large"').replace("= 3", "= 5"))

    (plan,) = json.loads(run("plan", "--destroy", "--format", "json").out)["stacks"]

    assert [(each["effect"], each["machines"]) for each in plan["impact"]] == [("delete", 3)]


def test_names_in_other_scripts_are_printed_in_any_locale(run, monkeypatch):
    Path("main.tf").write_text('resource "terraform_data" "支払い" {}', encoding="utf-8")

    for command in (["plan", "--format", "markdown"], ["deploy", "--yes"]):
        monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(printed := io.BytesIO(), "ascii", write_through=True))
        run(*command)
        assert "terraform_data.支払い" in printed.getvalue().decode()
    run("plan", "--detailed-exitcode")


def write_app(**stacks):
    """Makes an app that only copies these stacks, each given as its dependencies and its one project."""
    entries = {}
    for name, (dependencies, project) in stacks.items():
        config = {
            "terraform": REQUIRED,
            "provider": {"rancher2": {"sandbox": str(Path("rancher.db").absolute())}},
            "resource": {"rancher2_project": {"it": {"name": name, "cluster_id": "local"} | project}},
            "output": {"id": {"value": "${rancher2_project.it.id}"}},
        }
        if "terraform_remote_state" in str(project):
            state = {"backend": "local", "config": {"path": "../base/terraform.tfstate"}}
            config["data"] = {"terraform_remote_state": {"base": state}}
        (folder := Path("written/stacks", name)).mkdir(parents=True, exist_ok=True)
        (folder / "cdk.tf.json").write_text(json.dumps(config))
        paths = {"workingDirectory": f"stacks/{name}", "synthesizedStackPath": f"stacks/{name}/cdk.tf.json"}
        entries[name] = {"name": name, "dependencies": dependencies, **paths}
    Path("written/manifest.json").write_text(json.dumps({"stacks": entries}))
    app = 'echo noise && mkdir -p "$CDKTF_OUTDIR" && cp -R written/. "$CDKTF_OUTDIR"'
    Path("cdktf.json").write_text(json.dumps({"app": app, "output": "built"}))


READS_BASE = {"description": "${data.terraform_remote_state.base.outputs.id}"}


def test_a_failed_stack_stops_those_that_depend_on_it_and_no_other(run):
    failing = {"cluster_id": "c-absent", "timeouts": {"create": "1s"}}
    write_app(apps=(["between"], {}), between=(["base"], {}), base=([], failing), other=([], {}))

    errors = run("deploy", "apps", "base", "other", "--yes", status=1).err

    assert "base is not done, because its apply failed" in errors
    assert "apps is not done, because it has to follow base" in errors
    assert projects() == {"other"}


def test_a_stack_that_needs_outputs_is_applied_only_after_its_own_plan_was_shown(run):
    write_app(apps=(["base"], READS_BASE), base=([], {}))
    report = json.loads(run("plan", "--format", "json", "--out", "plans").out)
    assert [(each["name"], each["status"]) for each in report["stacks"]] == [("base", "changes"), ("apps", "waiting")]

    assert "no plan yet to review" in run("deploy", "--plan", "plans", "--yes", status=1).err
    assert projects() == {"base"}

    assert "apps depends on base" in run("deploy", "base", "--destroy", "--yes", status=1).err
    run("deploy", "--destroy", "--yes")
    assert projects() == set()

    declined = run("deploy", answers="yes\nno\n", status=1)
    assert "+ create apps: rancher2_project.it" in declined.out.partition("This is its plan.")[2]
    assert projects() == {"base"}


def test_a_plan_that_fails_says_why_and_leaves_no_earlier_plan_to_deploy(run):
    Path("main.tf").write_text(HCL)
    run("plan", "--out", "plans")
    Path("main.tf").write_text(HCL + 'resource "rancher2_project" "pay" {}')

    assert "Missing required argument (main.tf:10)" in run("plan", "--out", "plans", status=1).out
    assert "holds no plans" in run("deploy", "--plan", "plans", "--yes", status=1).err


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ('output "a" { value = tonumber(nonsensitive(var.key)) }', 'cannot convert "(sensitive)"'),
        ('locals { db = { password = "hunter22" } }\noutput "a" { value = tonumber(local.db.password) }', "convert"),
        ('locals { a = "hunter22" b }', "`terraform init` failed"),
    ],
)
def test_an_error_quotes_no_secret(run, text, error):
    Path("main.tf").write_text('variable "key" { sensitive = true }\n' + text)
    Path("terraform.tfvars").write_text('key = "hunter22"' if "output" in text else "")

    printed = run("plan", status=1).out

    assert error in printed
    assert "hunter22" not in printed


def test_a_finding_quotes_no_secret_when_there_is_no_change(run):
    Path("main.tf").write_text(HCL + POOL.replace('name               = "all"', "name = var.password"))
    Path("terraform.tfvars").write_text('size = "s-2vcpu-4gb"\npassword = "hunter22"')
    run("deploy", "--yes")

    printed = run("plan", "--detailed-exitcode").out

    assert "the pool (sensitive) has no cloud credential" in printed
    assert "hunter22" not in printed


HCL_APP = """
from cdktf import App, TerraformStack
from constructs_rancher import Namespace, Project, RancherProvider

app = App(hcl_output=True)
base, apps = TerraformStack(app, "base"), TerraformStack(app, "apps")
for stack in (base, apps):
    RancherProvider.sandbox(stack, path="rancher.db")
project = Project(base, "pay", name="pay", cluster_id="local")
Namespace(apps, "api", name="api", project_id=project.id)
app.synth()
"""


def test_an_app_that_writes_hcl_has_construct_paths_and_waits_for_outputs(run, tmp_path):
    Cdktf(tmp_path).write(HCL_APP)
    Path("cdktf.out/stacks/earlier").mkdir(parents=True)

    printed = run("plan")

    assert "+ create base/pay (rancher2_project)" in printed.out
    assert "apps needs outputs of base" in printed.out
    assert "The stack earlier is no longer in the app" in printed.err


def test_an_interrupt_that_reaches_only_the_command_ends_the_app_too(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("cdktf.json").write_text('{"app": "exec sleep 5"}')

    with pytest.raises(KeyboardInterrupt), started_app() as app:
        raise KeyboardInterrupt

    assert app.process.wait() == -signal.SIGKILL


def test_a_file_of_the_last_synth_may_vanish_while_the_app_runs(run):
    Path("cdktf.json").write_text('{"app": "exit 3"}')
    Path("cdktf.out/stacks/base").mkdir(parents=True)
    Path("cdktf.out/stacks/base/cdk.tf").symlink_to("deleted")

    assert "The app failed with status 3" in run("plan", status=1).err


@pytest.mark.parametrize(
    ("files", "arguments", "message"),
    [
        ({}, [], "has no cdktf.json and no .tf file"),
        ({"cdktf.json": "{"}, [], "is not valid JSON"),
        ({"cdktf.json": "{}"}, [], "names no app"),
        ({"cdktf.json": '{"app": "exit 3"}'}, [], "The app failed with status 3"),
        ({"cdktf.json": r'{"app": "a\u0000"}'}, [], "cannot be started"),
        ({"cdktf.json": '{"app": "true"}'}, [], "wrote no stack"),
        ({"main.tf": HCL}, ["nowhere"], "There is no stack 'nowhere'"),
        ({"main.tf": HCL}, [], "no-terraform is not installed"),
    ],
)
def test_bad_input_gets_a_message(run, monkeypatch, files, arguments, message):
    monkeypatch.setenv("TERRAFORM_BINARY_NAME", "no-terraform")
    for name, text in files.items():
        Path(name).write_text(text)

    printed = run("plan", *arguments, status=1)

    assert message in printed.out + printed.err


NEVER_READY = """
resource "rancher2_cluster" "edge" {
  name = "edge"
}
resource "rancher2_cluster_sync" "edge" {
  cluster_id = rancher2_cluster.edge.id
  timeouts { create = "1m" }
}
"""


def test_a_long_wait_shows_ranchers_status_and_ctrl_c_loses_nothing(tmp_path):
    (tmp_path / "main.tf").write_text(HCL + NEVER_READY)
    with subprocess.Popen(
        ["rancher-cdk", "deploy", "--yes"],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A background job inherits it as ignored.
    ) as process:
        status = next(line for line in process.stdout if line.startswith("rancher2_cluster_sync"))
        os.killpg(process.pid, signal.SIGINT)  # As a terminal does.
        rest = process.stdout.read()

    assert "waiting for" in status
    assert process.returncode == 130
    assert "Traceback" not in rest
    state = json.loads((tmp_path / "terraform.tfstate").read_text())
    assert {resource["type"]: resource["instances"][0].get("status") for resource in state["resources"]} == {
        "rancher2_cluster": None,
        "rancher2_cluster_sync": "tainted",
    }
    assert not (tmp_path / ".terraform.tfstate.lock.info").exists()


APP = """
from cdktf import App, HttpBackend, TerraformProvider, TerraformResource, TerraformStack
from constructs_rancher import Project, RancherProvider

class RandomProvider(TerraformProvider):
    pass

app = App()
stack = TerraformStack(app, "prod")
HttpBackend(stack, address={address!r})
RancherProvider.sandbox(stack, path="rancher.db")
RandomProvider(
    stack,
    "random",
    terraform_resource_type="random",
    terraform_provider_source="registry.terraform.io/hashicorp/random",
    terraform_generator_metadata={{"provider_name": "random", "provider_version": "3.9.0"}},
)
pet = TerraformResource(stack, "pet", terraform_resource_type="random_pet").get_string_attribute("id")
Project(stack, "pay", name=pet, cluster_id="local", description=app.node.get_context("description"))
app.synth()
"""


@pytest.mark.parametrize("binary", ["terraform", "tofu"])
def test_it_takes_turns_with_the_cdktf_cli_on_a_remote_state_with_a_second_provider(run, tmp_path, monkeypatch, binary):
    cdktf = Cdktf(tmp_path, binary)
    for name, value in cdktf.env.items():
        monkeypatch.setenv(name, value)
    with http_backend() as backend:
        cdktf.write(APP.format(address=backend.block.split('"')[3]))
        settings = json.loads(Path("cdktf.json").read_text()) | {"context": {"description": "first"}}
        Path("cdktf.json").write_text(json.dumps(settings))
        assert "+ create prod/pay (rancher2_project)" in run("deploy", "--yes").out
        (name,) = projects()

        Path("cdktf.json").write_text(json.dumps(settings | {"context": {"description": "second"}}))
        assert "0 added, 1 changed, 0 destroyed" in cdktf.run("deploy", "--auto-approve").stdout

        assert run("plan", "--detailed-exitcode").out.endswith("No changes.\n")
        assert projects() == {name}
        assert b'"second"' in backend.state
