"""The provider as a service that outlives Terraform's runs, which attach to it through `TF_REATTACH_PROVIDERS`.

Terraform opens one connection where it would have started one process, so each connection gets its own `Service`.
"""

import asyncio
import json
import os
import threading
from collections.abc import Awaitable, Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from grpclib.const import Handler
from grpclib.server import Stream

from .. import specs
from ..engine.config.connection import connect
from ..engine.diagnostics import DiagnosticError
from ..engine.lifecycles import lifecycle_of
from ..launcher import SOURCE
from ..rancher.client import Client
from ..schema import Values
from ..specs.provider import ProviderSpec
from .http2 import Connection
from .main import PROTOCOL, private_folder
from .provider import Connect, OnImpact
from .schema_cache import encoded_schema
from .service import STDIO_CALL, Service

_DRAIN_CHECK_SECONDS = 0.01

Call = Callable[[Stream[Any, Any]], Awaitable[None]]


@contextmanager
def resident(
    connect: Connect, sources: Iterable[str] = (SOURCE,), on_impact: OnImpact | None = None
) -> Iterator[dict[str, str]]:
    """Serves on another thread, and yields the environment that sends Terraform and OpenTofu here.

    Leaving interrupts the calls in progress and waits for their replies, so that what was half made reaches the state.
    """
    loop, connections = asyncio.new_event_loop(), set[_Connection]()
    thread = threading.Thread(target=loop.run_forever, name="resident-provider", daemon=True)
    with private_folder() as folder:
        socket = f"{folder}/plugin.sock"
        service = partial(Service, lambda: None, connect, on_impact)
        listening = loop.create_unix_server(lambda: _Connection(service(), connections), socket, backlog=512)
        listener = loop.run_until_complete(listening)
        thread.start()
        # `Test` tells Terraform to leave the process running.
        address = {"Network": "unix", "String": socket}
        plugin = {"Protocol": "grpc", "ProtocolVersion": int(PROTOCOL), "Pid": os.getpid(), "Test": True}
        try:
            yield {"TF_REATTACH_PROVIDERS": json.dumps(dict.fromkeys(sources, plugin | {"Addr": address}))}
        finally:
            asyncio.run_coroutine_threadsafe(_drain(listener, connections), loop).result()
            loop.call_soon_threadsafe(loop.stop)
            thread.join()
            loop.close()


class _Connection(Connection):
    def __init__(self, service: Service, connections: set["_Connection"]) -> None:
        self.calls_in_progress, self._connections = 0, connections
        self.service = service
        super().__init__(self)

    def __mapping__(self) -> dict[str, Handler]:
        handlers = self.service.__mapping__()
        counted = {name: handler._replace(func=self._counted(handler.func)) for name, handler in handlers.items()}
        return counted | {STDIO_CALL: handlers[STDIO_CALL]._replace(func=_stay_open)}

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._connections.add(self)

    def connection_lost(self, exc: BaseException | None) -> None:
        super().connection_lost(exc)
        self._connections.discard(self)
        self.service.close()

    def _counted(self, call: Call) -> Call:
        async def counted(stream: Stream[Any, Any]) -> None:
            self.calls_in_progress += 1
            try:
                await call(stream)
            finally:
                self.calls_in_progress -= 1

        return counted


async def _stay_open(stream: Stream[Any, Any]) -> None:
    """Keeps the connection in use. Go drops one after 30 idle minutes, and a new one would not be configured."""
    await stream.recv_message()
    await stream.send_initial_metadata()
    await asyncio.Future()


async def _drain(listener: asyncio.AbstractServer, connections: set[_Connection]) -> None:
    listener.close()
    while True:
        await asyncio.sleep(_DRAIN_CHECK_SECONDS if connections else 0)
        if not connections:
            break
        for connection in list(connections):
            connection.service.stopping.set()
            if not connection.calls_in_progress:
                connection.processor.close()
    await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()}, return_exceptions=True)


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
