import os
from pathlib import Path

import pytest

pytest_plugins = ["constructs_rancher.testing"]
pytest.register_assert_rewrite("tests.support.life_cycle")

TOOLS = Path(__file__).resolve().parent.parent / ".tools"

os.environ["PATH"] = os.pathsep.join([str(TOOLS.parent / ".venv" / "bin"), str(TOOLS / "bin"), os.environ["PATH"]])
os.environ["CHECKPOINT_DISABLE"] = "1"
os.environ["TF_CLI_CONFIG_FILE"] = os.devnull
# A developer's own settings must not send a test to a real Rancher.
_PREFIXES = ("RANCHER_", "TF_VAR_", "TF_LOG", "TF_PLUGIN_CACHE")
_TAKEN_OUT = {name: os.environ.pop(name) for name in list(os.environ) if name.startswith(_PREFIXES)}
# Terraform starts the plugin several times for each command, and each start would compile all of it again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_addoption(parser):
    parser.addoption("--named-rancher", action="store_true", help="run tests/acceptance against RANCHER_URL")
    parser.addoption(
        "--faults", type=int, default=1000, help="the least number of faults for tests/engine/test_soak.py"
    )
    parser.addoption("--fault-seed", type=int, default=0, help="chooses those faults")


def pytest_configure(config):
    config.addinivalue_line(
        "markers", "acceptance(since, before, opt_in, only_if_named): may run against a real Rancher"
    )
    config.rancher_environment = _TAKEN_OUT if config.getoption("named_rancher") else {}


@pytest.fixture
def deployment(deployment, tmp_path):
    """The kit's, which here also fails on a wrong plan that Terraform only logs."""
    from tests.support.planning_log import unintended_complaints

    (log := tmp_path / "terraform.log").touch()
    deployment.environment |= {"TF_LOG": "warn", "TF_LOG_PATH": str(log)}
    yield deployment
    assert unintended_complaints(log.read_text()) == []
