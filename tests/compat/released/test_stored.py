"""What a release has stored opens, whole, in every later one.

Each folder in `stored/` is what one release left after applying its `main.tf`. Never edit one: add another when a
release stores something new. Their tokens and passwords open nothing but the sandbox beside them.
"""

import gzip
import shutil
import sqlite3
from contextlib import closing

import pytest

from provider_backend import launcher
from provider_backend.sandbox import Sandbox
from tests.support.folders import ROOT
from tests.support.terraform import Terraform

RELEASES = sorted((ROOT / "tests/released/stored").iterdir())


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def folder(request, tmp_path):
    shutil.copytree(request.param, tmp_path, dirs_exist_ok=True)
    (tmp_path / "sandbox.db").write_bytes(gzip.decompress((tmp_path / "sandbox.db.gz").read_bytes()))
    return tmp_path


def objects(folder):
    with closing(sqlite3.connect(folder / "sandbox.db")) as database:
        return set(database.execute("SELECT cluster, kind, namespace, name FROM objects"))


def test_the_sandbox_keeps_every_object(folder):
    before = objects(folder)
    Sandbox(folder / "sandbox.db").close()
    assert objects(folder) >= before


def test_the_lock_file_the_state_and_its_private_record_still_hold(folder):
    lock = (folder / launcher.LOCK_FILE).read_bytes()
    launcher.install(folder)
    terraform = Terraform(folder)
    terraform.run("init", "-lockfile=readonly")
    assert (folder / launcher.LOCK_FILE).read_bytes() == lock
    assert terraform.plan_is_empty()

    # Only the private record tells that this label was ours, and so is to go.
    terraform.write("labels = null", "terraform.tfvars")
    assert "Plan: 0 to add, 1 to change, 0 to destroy" in terraform.run("plan").stdout


@pytest.mark.parametrize("folder", [ROOT / "tests/released/stored/3"], indirect=True, ids=["3"])
def test_the_state_still_protects_what_leaves_the_configuration(folder):
    launcher.install(folder)
    terraform = Terraform(folder)
    terraform.run("init")
    terraform.write((folder / "main.tf").read_text().partition('resource "rancher2_namespace"')[0])

    assert "deletion_protection" in terraform.run("plan", expect=(1,)).stdout
