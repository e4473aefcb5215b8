"""The provider's arguments, against a sandbox that is served with TLS."""

import socket
import threading

import pytest

from provider_backend.engine.connection import connect
from provider_backend.engine.diagnostics import Failure, explain
from provider_backend.rancher.errors import RancherError
from provider_backend.sandbox import Sandbox
from provider_backend.sandbox.server import serve


@pytest.fixture(scope="module")
def server():
    with Sandbox() as sandbox, serve(sandbox) as server:
        yield server


def version(config, environment=None):
    return connect({"timeout": "0.1s"} | config, threading.Event(), environment or {}).version


def complaint(config, environment=None):
    with pytest.raises((Failure, RancherError)) as caught:
        version(config, environment)
    found = explain(caught.value, "")
    return f"{found.summary} {found.detail}"


def test_settings_work_as_people_paste_them(server):
    certificates = "\ufeff" + server.ca_certs.replace("\n", "\r\n")
    assert version({"api_url": f" {server.url}/v3/\n", "token_key": f"{server.token}\n", "ca_certs": certificates})


def test_upstreams_environment_variables_work(server):
    access_key, secret_key = server.token.split(":")
    base = {"RANCHER_URL": server.url}
    assert version({}, base | {"RANCHER_TOKEN_KEY": server.token, "RANCHER_CA_CERTS": server.ca_certs})
    halves = {"RANCHER_ACCESS_KEY": access_key, "RANCHER_SECRET_KEY": secret_key}
    assert version({}, base | halves | {"RANCHER_INSECURE": "true"})


def test_arguments_come_before_the_environment(server):
    access_key, secret_key = server.token.split(":")
    config = {"api_url": server.url, "access_key": access_key, "secret_key": secret_key, "insecure": True}
    assert version(config, {"RANCHER_URL": "nonsense", "RANCHER_TOKEN_KEY": "token-other:secret"})


def test_the_sandbox_ignores_the_environment_and_is_never_a_fallback(tmp_path):
    config = {"sandbox": str(tmp_path / "rancher.db"), "sandbox_rancher_version": "2.11.3"}
    assert version(config, {"RANCHER_URL": "nonsense"}) == "v2.11.3"
    assert "RANCHER_URL" in complaint({})


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"api_url": None}, "No Rancher URL"),
        ({"api_url": "rancher.example.test"}, "must look like https://"),
        ({"api_url": "https://user:marker@127.0.0.1"}, "no user or password"),
        ({"api_url": "https://127.0.0.1:port"}, "must look like https://"),
        ({"token_key": None}, "No Rancher token"),
        ({"token_key": "token-a:marker"}, "401 Unauthorized"),
        ({"token_key": "token-a: marker"}, "holds a space"),
        ({"bootstrap": True}, "takes no token"),
        ({"ca_certs": None}, "certificate of https://127.0.0.1"),
        ({"ca_certs": "ca.pem"}, "not a file name"),
    ],
)
def test_each_mistake_is_named_and_no_secret_shown(server, change, cause):
    message = complaint({"api_url": server.url, "token_key": server.token, "ca_certs": server.ca_certs} | change)
    assert cause in message
    assert "marker" not in message


def test_an_unreachable_server_is_named():
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        url = f"https://127.0.0.1:{not_listening.getsockname()[1]}"
        message = complaint({"api_url": url, "token_key": "a:b"})
    assert f"Cannot reach {url}" in message
    assert "refused" in message
