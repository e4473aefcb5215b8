"""A program that an earlier release deployed plans no change to Rancher.

Each folder is what a release left after applying its `main.py`. Never edit one.
"""

import gzip
import shutil
from contextlib import contextmanager

from constructs_rancher.testing import Deployment, load_app
from provider_backend.sandbox import Sandbox
from tests.support.folders import ROOT

REQUESTS_OF_THE_RELEASES_EMPTY_PLAN = 7


@contextmanager
def reopened(name, folder):
    stored = ROOT / "tests/released" / name
    (folder / "sandbox.db").write_bytes(gzip.decompress((stored / "sandbox.db.gz").read_bytes()))
    (folder / "stack").mkdir()
    shutil.copy(stored / "terraform.tfstate", folder / "stack")
    app = load_app(shutil.copy(stored / "main.py", folder))
    with Sandbox(folder / "sandbox.db") as sandbox, Deployment(folder, app) as deployment:
        deployment.sandbox = sandbox
        yield sandbox, deployment


def test_clusters_with_baseline_2_stay_as_they_are(tmp_path):
    with reopened("baseline_2", tmp_path) as (_, deployment):
        assert deployment.plan().changes == []


def test_an_upgrade_only_records_deletion_protection(tmp_path):
    with reopened("protected_cluster", tmp_path) as (sandbox, deployment):
        plan = deployment.plan()
        assert plan.actions == {"rancher2_cluster_v2.prod_cluster_2E1372B8": "update"}
        assert "deletion_protection" in plan.text
        assert "Warning" not in plan.text

        deployment.apply()
        assert [request for request in sandbox.requests if request.method != "GET"] == []

        sandbox.requests.clear()
        assert deployment.plan().changes == []
        assert len(sandbox.requests) <= REQUESTS_OF_THE_RELEASES_EMPTY_PLAN
