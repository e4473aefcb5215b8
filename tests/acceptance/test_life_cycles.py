"""The cases of `tests/support/cases`, under the suite's prefix."""

import secrets
from dataclasses import replace

import pytest

from provider_backend.specs import resource_spec
from tests.support.cases import all_cases
from tests.support.cases.administration import AUTH_CONFIGS
from tests.support.engine import Managed
from tests.support.life_cycle import go_through

CASES = all_cases()
LEFT_OUT = {
    "node_pool": "starts machines",
    "fleet_git_repo": "has Fleet clone from another host",
    **dict.fromkeys(["cluster_sync", "etcd_backup"], "needs a running cluster of its own"),
    **dict.fromkeys(["feature", "oidc_client"], "changes a feature, which may restart Rancher"),
    **dict.fromkeys(["app_v2", "catalog_v2"], "needs the sandbox's charts"),
    **dict.fromkeys(["cluster_driver", "node_driver"], "has Rancher download and run a program"),
    **{f"auth_config_{name}": "needs a directory" for name in ("activedirectory", "freeipa", "openldap")},
}
OPT_IN = {"setting": "settings", "bootstrap": "bootstrap"} | dict.fromkeys(AUTH_CONFIGS, "auth")


def marked(name):
    spec = resource_spec(f"rancher2_{name}")
    since, before = (marker and marker.version for marker in (spec.added, spec.removed))
    return pytest.param(name, marks=pytest.mark.acceptance(since=since, before=before, opt_in=OPT_IN.get(name)))


def for_shared_rancher(name, fence, managed):
    """The case, with nothing in it that others hold or could use: no fixed name, known password or outside user."""
    case, password = CASES[name], secrets.token_urlsafe()
    if name == "bootstrap":  # The password stays as it is.
        same = dict.fromkeys(["initial_password", "password"], fence.target.admin_password)
        return replace(case, config=same, change={"token_ttl": 3600}, needs={})
    if name == "manifest":
        first, change = (
            {key: text.replace("applied", f"{fence.prefix}applied") for key, text in part.items()}
            for part in (case.config, case.change)
        )
        return replace(case, config=first, change=change)
    if case.outlives_destroy:
        return case

    def user():
        return managed("user").apply(username=f"{fence.prefix}someone", password=password)

    config, needs = dict(case.config), dict(case.needs)
    for key in config.keys() & {"name", "generate_name", "username", "description"}:
        config[key] = fence.prefix + config[key]
    if "password" in config:
        config["password"] = password
    if "project_id" in needs:
        needs["project_id"] = lambda _: managed("project").apply(name=f"{fence.prefix}p", cluster_id="local")["id"]
    if "username" in needs:
        needs["username"] = lambda _: user()["username"]
    if name.endswith("_binding"):
        config = {key: value for key, value in config.items() if not key.endswith("_principal_id")}
        needs["user_id"] = lambda _: user()["id"]
    if name == "cluster_proxy_config_v2":
        needs["cluster_id"] = lambda _: managed("cluster").apply(name=f"{fence.prefix}proxied")["id"]
    config.pop("default_role", None)
    return replace(case, config=config, needs=needs)


@pytest.mark.parametrize("name", [marked(name) for name in CASES if name not in LEFT_OUT])
def test_life_cycle(name, fence):
    client = fence.client()

    def managed(name):
        return Managed(client, name)

    def writes():
        found, fence.writes[:] = list(fence.writes), []
        return found

    go_through(name, for_shared_rancher(name, fence, managed), managed, writes)
