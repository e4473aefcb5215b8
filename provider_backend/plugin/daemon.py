"""The provider as a service that outlives Terraform's runs, which attach to it through `TF_REATTACH_PROVIDERS`.

Terraform opens one connection where it would have started one process, so each connection gets its own `Calls`.
"""

import json
import os
import socket
import threading
import time
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from .. import specs
from ..engine.config.connection import connect
from ..engine.diagnostics import DiagnosticError
from ..engine.lifecycles import lifecycle_of
from ..launcher import SOURCE
from ..rancher.client import Client
from ..schema import Values
from ..specs.provider import ProviderSpec
from .calls import Calls
from .grpc import Connection
from .main import PROTOCOL, private_folder
from .provider import Connect, OnImpact
from .schema_cache import encoded_schema

_CHECK_SECONDS = 0.01


@contextmanager
def resident(
    connect: Connect, sources: Iterable[str] = (SOURCE,), on_impact: OnImpact | None = None
) -> Iterator[dict[str, str]]:
    """Serves on other threads, and yields the environment that sends Terraform and OpenTofu here.

    Leaving interrupts the calls in progress and waits for their replies, so that what was half made reaches the state.
    """
    with private_folder() as folder:
        path = f"{folder}/plugin.sock"
        server = _Server(path, partial(Calls, lambda: None, connect, on_impact))
        # `Test` tells Terraform to leave the process running.
        address = {"Network": "unix", "String": path}
        plugin = {"Protocol": "grpc", "ProtocolVersion": int(PROTOCOL), "Pid": os.getpid(), "Test": True}
        try:
            yield {"TF_REATTACH_PROVIDERS": json.dumps(dict.fromkeys(sources, plugin | {"Addr": address}))}
        finally:
            server.stop()


class _Server:
    def __init__(self, path: str, new_calls: Callable[[], Calls]) -> None:
        self._path, self._new_calls, self._is_stopping = path, new_calls, False
        self._connections: dict[Connection, threading.Thread] = {}
        self._listener = socket.create_server(path, family=socket.AF_UNIX, backlog=512)
        self._accepting = threading.Thread(target=self._accept, name="resident-provider", daemon=True)
        self._accepting.start()

    def stop(self) -> None:
        self._is_stopping = True
        with socket.socket(socket.AF_UNIX) as own, suppress(OSError):
            own.connect(self._path)  # Closing the listener would not end the wait in `accept`.
            self._accepting.join()
        self._listener.close()
        while connections := self._connections.copy():
            for connection in connections:
                connection.stop()
            next(iter(connections.values())).join(_CHECK_SECONDS)

    def _accept(self) -> None:
        while not self._is_stopping:
            try:
                peer = self._listener.accept()[0]
            except OSError:  # Such as too many open files, which passes when a run ends.
                time.sleep(_CHECK_SECONDS)
                continue
            connection = Connection(peer, calls := self._new_calls())
            thread = threading.Thread(target=self._serve, args=(connection, calls), daemon=True)
            self._connections[connection] = thread
            thread.start()

    def _serve(self, connection: Connection, calls: Calls) -> None:
        try:
            connection.serve()
        finally:
            calls.close()
            del self._connections[connection]


def connect_by_arguments(config: Values, stop: threading.Event) -> Client:
    """Connects using only the provider block. The daemon's environment and folder may not be those of the run."""
    if config.get("sandbox") is None:
        has_token = config.get("token_key") or (config.get("access_key") and config.get("secret_key"))
        for name, given in (("api_url", config.get("api_url")), ("token_key", has_token or config.get("bootstrap"))):
            if not given:
                raise DiagnosticError(
                    f"No {name} in the provider block",
                    "This run is attached to `rancher-cdk serve`, which cannot see the run's RANCHER_* variables and "
                    f"ignores its own. Set {name} in the block, as from a variable, or unset TF_REATTACH_PROVIDERS.",
                )
    elif config["sandbox"] not in ("", ":memory:") and not Path(config["sandbox"]).is_absolute():
        raise DiagnosticError(
            "A relative sandbox path",
            "This run is attached to `rancher-cdk serve`, which works in another folder. "
            "Give the whole path, as with abspath().",
            ("sandbox",),
        )
    return connect(config, stop, environment={})


def preload(types: Collection[str] = (*specs.RESOURCES, *specs.LOOKUPS)) -> None:
    """Loads now what the first run with these types of resources and data sources would otherwise wait for."""
    encoded_schema()
    ProviderSpec.model_rebuild()
    for spec in filter(None, (specs.find_spec(block, name) for block in ("resource", "data") for name in types)):
        spec.shape()
        spec.model_rebuild()
        lifecycle_of(spec)
