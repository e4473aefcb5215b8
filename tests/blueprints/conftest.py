import pytest
from cdktf import App, TerraformStack

from constructs_rancher import RancherProvider


@pytest.fixture
def stack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    stack = TerraformStack(App(outdir=str(tmp_path / "out")), "stack")
    RancherProvider.sandbox(stack)
    return stack
