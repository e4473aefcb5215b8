from functools import partial

import pytest

from provider_backend.sandbox import Sandbox
from tests.support.engine import Managed, client_for


@pytest.fixture
def rancher_version():
    """Parametrize this to get another Rancher."""
    return "2.13.1"


@pytest.fixture
def sandbox(rancher_version):
    with Sandbox(rancher_version=rancher_version) as sandbox:
        yield sandbox


@pytest.fixture
def api(sandbox):
    return client_for(sandbox)


@pytest.fixture
def managed(api):
    return partial(Managed, api)


@pytest.fixture
def writes(sandbox):
    """The writes since the last call."""

    def since_last_call():
        found = [request for request in sandbox.requests if request.method != "GET"]
        sandbox.requests.clear()
        return found

    return since_last_call
