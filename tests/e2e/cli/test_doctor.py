import json
import shutil
import subprocess
import sys

import pytest

from constructs_rancher.cli.doctor import doctor
from constructs_rancher.cli.init import init
from provider_backend import launcher
from provider_backend.plugin.daemon import resident
from provider_backend.rancher.client import Client
from provider_backend.sandbox import Sandbox
from provider_backend.sandbox.kinds import SETTING
from provider_backend.sandbox.server import serve

VERSIONS = {"node": "v22.22.3", "cdktf": "0.21.0", "terraform": "Terraform v1.15.5", "python": ""}


def put(folder, name, says, status=0):
    (folder / name).write_text(f"#!/bin/sh\necho '{says}'\nexit {status}\n")
    (folder / name).chmod(0o755)


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """All of PATH: scripts that only say a version."""
    (folder := tmp_path / "bin").mkdir()
    for name, says in VERSIONS.items():
        put(folder, name, says)
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.delenv("TERRAFORM_BINARY_NAME", raising=False)
    return folder


@pytest.fixture
def project(tmp_path, capsys):
    init(tmp_path / "app")
    capsys.readouterr()
    return tmp_path / "app"


@pytest.fixture
def report(programs, project, capsys):
    def report(*, errors):
        try:
            doctor(project)
            status = 0
        except SystemExit as stop:
            status = stop.code
        printed = capsys.readouterr().out
        assert (printed.count("\nerror "), status) == (errors, min(errors, 1)), printed
        return printed

    return report


@pytest.fixture(scope="module")
def served():
    with Sandbox() as sandbox, serve(sandbox) as endpoint:
        yield sandbox, endpoint


@pytest.fixture
def endpoint(served, monkeypatch):
    _, endpoint = served
    monkeypatch.setenv("RANCHER_URL", endpoint.url)
    monkeypatch.setenv("RANCHER_TOKEN_KEY", endpoint.token)
    monkeypatch.setenv("RANCHER_CA_CERTS", endpoint.ca_certs)
    return endpoint


def test_the_real_tools_pass_and_a_pipe_gets_no_colour(project, endpoint, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "0")
    done = subprocess.run(["rancher-cdk", "doctor"], cwd=project, capture_output=True, text=True)

    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    for expected in ("Node 22.", "cdktf CLI 0.21.0", "Terraform 1.", f"Rancher v2.13.1 at {endpoint.url}", "No errors"):
        assert expected in done.stdout
    assert "\x1b" not in done.stdout
    assert endpoint.token.partition(":")[2] not in done.stdout


def test_every_missing_tool_is_named_in_one_run(report, programs):
    shutil.rmtree(programs)

    printed = report(errors=3)

    for fix in ("Install Node", "Put a current Terraform", "Activate the"):
        assert fix in printed


def test_without_the_cdktf_cli_nothing_is_missing_and_opentofu_need_not_be_named(report, programs):
    (programs / "cdktf").unlink()
    (programs / "terraform").unlink()
    put(programs, "tofu", "OpenTofu v1.11.5")

    printed = report(errors=0)

    assert "OpenTofu 1.11.5" in printed
    assert "npm" not in printed


@pytest.mark.parametrize(
    ("name", "says", "status", "expected"),
    [
        ("node", "v18.20.0", 0, "Node 18.20.0 is older"),
        ("cdktf", "0.20.12", 0, "CLI 0.20.12 is older"),
        ("cdktf", "", 1, "does not run"),
        ("cdktf", "", 1, "npm install --global cdktf-cli@0.21"),
        ("terraform", "Terraform v0.13.7", 0, "Terraform 0.13.7 is older"),
        ("terraform", "OpenTofu v1.6.0", 0, "OpenTofu 1.6.0 is older"),
        ("python", "", 1, "lacks constructs-rancher"),
    ],
)
def test_an_old_or_broken_tool(report, programs, name, says, status, expected):
    put(programs, name, says, status)
    assert expected in report(errors=1)


def test_opentofu_must_be_named_for_cdktf(report, programs, monkeypatch):
    (programs / "terraform").unlink()
    put(programs, "tofu", "OpenTofu v1.11.5")
    assert "export TERRAFORM_BINARY_NAME=tofu" in report(errors=1)

    monkeypatch.setenv("TERRAFORM_BINARY_NAME", "tofu")
    assert "OpenTofu 1.11.5" in report(errors=0)


def test_a_cli_configuration_that_hides_the_provider(report, tmp_path, monkeypatch):
    (tmp_path / "cli.tfrc").write_text("provider_installation {}")
    monkeypatch.setenv("TF_CLI_CONFIG_FILE", str(tmp_path / "cli.tfrc"))
    assert "filesystem_mirror {" in report(errors=1)


def test_an_attachment_is_a_fault_once_its_server_has_stopped(report, monkeypatch):
    with resident(None) as environment:
        monkeypatch.setenv("TF_REATTACH_PROVIDERS", environment["TF_REATTACH_PROVIDERS"])
        report(errors=0)
    assert "unset TF_REATTACH_PROVIDERS" in report(errors=1)

    for text in ("{", "[]", '{"a": {}}'):
        monkeypatch.setenv("TF_REATTACH_PROVIDERS", text)
        assert "not a setting" in report(errors=1)


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (b"{", "valid JSON"),
        (b"[]", "names no app"),
        ('{"app": "python main.py"}'.encode("utf-8-sig"), "byte order mark"),
        ('{"app": "python main.py"}'.encode("utf-16"), "UTF-8"),
        (b'{"app": "python gone.py"}', "gone.py, which is not there"),
        (b'{"app": ".venv/bin/python main.py"}', "which is not found"),
        (json.dumps({"app": "uv run main.py", "terraformProviders": [launcher.SOURCE]}).encode(), "Take it out"),
    ],
)
def test_a_wrong_cdktf_json(report, project, content, expected):
    (project / "cdktf.json").write_bytes(content)
    assert expected in report(errors=1)


def test_plain_hcl_needs_a_launcher_whose_python_is_there_and_no_node(report, project, programs, monkeypatch):
    for file in (project / "cdktf.json", programs / "node", programs / "cdktf"):
        file.unlink()
    (project / "main.tf").write_text(f'source = "{launcher.SOURCE}"')
    assert "rancher-cdk install" in report(errors=1)

    put(programs, "it's python", "")
    monkeypatch.setattr(sys, "executable", str(programs / "it's python"))
    launcher.install(project)
    report(errors=0)

    (programs / "it's python").unlink()
    assert "it's python, which is gone" in report(errors=1)


def test_a_project_that_has_moved(report, project, tmp_path):
    stack = (before := project.rename(tmp_path / "before")) / "cdktf.out/stacks/dev"
    launcher.install(stack)
    launcher.link(stack, stack / ".terraform")
    backend = {"type": "local", "config": {"path": str(before / "terraform.dev.tfstate")}}
    (stack / ".terraform/terraform.tfstate").write_text(json.dumps({"backend": backend}))
    before.rename(project)
    assert f"still looks for its state in {before}" in report(errors=1)

    (stack := project / "cdktf.out/stacks/dev").joinpath(".terraform/terraform.tfstate").unlink()
    assert f"still looks for the provider in {before}" in report(errors=1)

    launcher.link(stack, stack / ".terraform")
    report(errors=0)


def test_importing_a_construct_without_node_says_what_to_install(programs):
    (programs / "node").unlink()
    done = subprocess.run(
        [sys.executable, "-c", "from constructs_rancher import Project"], capture_output=True, text=True
    )
    said = "Error: the constructs need Node, and node is not found. Install Node 22, and put it on PATH.\n"
    assert (done.returncode, done.stderr) == (1, said)


@pytest.mark.parametrize(
    ("name", "value", "expected"),
    [
        ("RANCHER_URL", "", "No Rancher URL"),
        ("RANCHER_URL", "https://me:hunter2@127.0.0.1", "Invalid Rancher URL"),
        ("RANCHER_TOKEN_KEY", "", "No Rancher token"),
        ("RANCHER_TOKEN_KEY", "token-abcde:hunter2", "mistyped, expired or deleted"),
        ("RANCHER_CA_CERTS", "", "For a private CA"),
        ("RANCHER_CA_CERTS", "ca.pem", "not a file name"),
    ],
)
def test_a_wrong_connection_setting(report, endpoint, monkeypatch, name, value, expected):
    monkeypatch.setenv(name, value)

    printed = report(errors=1)

    assert expected in printed
    assert "hunter2" not in printed


def test_a_refusal_that_quotes_the_token_does_not_print_it(report, served, endpoint):
    served[0].fail("GET", "server-version", 403, message=f"no entry for {endpoint.token}")

    printed = report(errors=1)

    served[0].heal()
    assert "no entry for (sensitive):(sensitive)" in printed


def test_an_unchecked_certificate_and_an_unknown_version_are_noted(report, endpoint, monkeypatch):
    monkeypatch.setenv("RANCHER_INSECURE", "true")
    monkeypatch.setattr(Client, "version", "v2.9.3")

    printed = report(errors=0)

    assert "certificate is not checked" in printed
    assert "2.11 to 2.15" in printed


@pytest.mark.parametrize("name", ["synth.py", "synth/__init__.py"])
def test_a_module_that_hides_one_of_our_packages_is_named(project, report, name):
    (project / "synth").mkdir()
    report(errors=0)  # Python prefers an installed package to a folder that has no __init__.py.
    (project / name).touch()
    assert f"{name} hides the package synth" in " ".join(report(errors=1).split())


@pytest.mark.parametrize(("version", "is_noted"), [("v2.14.4", False), ("v2.15.0", False), ("v2.16.0", True)])
def test_a_newer_rancher_than_we_know_gets_only_a_note(report, served, endpoint, version, is_noted):
    with served[0].transaction() as store:
        original = store.get(SETTING, "server-version")
        store.save(SETTING, original | {"value": version})

    printed = report(errors=0)

    with served[0].transaction() as store:
        store.save(SETTING, original)
    assert ("written for Rancher 2.11 to 2.15" in printed) == is_noted
