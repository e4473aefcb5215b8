"""Binds a `Provider` to gRPC."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, get_type_hints

from grpclib.const import Cardinality, Handler
from grpclib.encoding.base import CodecBase
from grpclib.server import Stream

from ..engine.diagnostics import Failure, explain, unexpected
from ..rancher.errors import RancherError
from .messages import Empty
from .provider import Provider, diagnostics

STDIO_CALL = "/plugin.GRPCStdio/StreamStdio"
_SERVICE = "/tfplugin6.Provider/"
_CALLS = (
    "GetProviderSchema",
    "ValidateProviderConfig",
    "ValidateResourceConfig",
    "ValidateDataResourceConfig",
    "ValidateEphemeralResourceConfig",
    "ConfigureProvider",
    "UpgradeResourceState",
    "ReadResource",
    "PlanResourceChange",
    "ApplyResourceChange",
    "ImportResourceState",
    "ReadDataSource",
    "OpenEphemeralResource",
    "CloseEphemeralResource",
)
_NOTHING_TO_SAY = (
    _SERVICE + "GetResourceIdentitySchemas",
    _SERVICE + "GetFunctions",
)
"""Optional calls. grpclib's own "unimplemented" lacks a header that Go insists on, so each gets an empty reply."""
_MAX_THREADS = 512
"""Above any `-parallelism` in use, since a call holds its thread while it waits for a cluster."""


class MessageCodec(CodecBase):
    __content_subtype__ = "proto"

    def encode(self, message: Any, message_type: Any) -> bytes:
        return bytes(message)

    def decode(self, data: bytes, message_type: Any) -> Any:
        return message_type.loads(data)


class Service:
    def __init__(self, provider: Provider, shut_down: Callable[[], None]) -> None:
        self._provider, self._shut_down = provider, shut_down
        self._threads = ThreadPoolExecutor(_MAX_THREADS)

    def close(self) -> None:
        self._threads.submit(self._provider.close)  # It may wait for a sandbox's lock.
        self._threads.shutdown(wait=False)

    def __mapping__(self) -> dict[str, Handler]:
        return {_SERVICE + name: self._handler(name) for name in _CALLS} | {
            _SERVICE + "StopProvider": _signal(self._provider.stopping.set),
            "/plugin.GRPCController/Shutdown": _signal(self._shut_down),
            STDIO_CALL: Handler(_empty_stream, Cardinality.UNARY_STREAM, Empty, Empty),
            **dict.fromkeys(_NOTHING_TO_SAY, _signal(lambda: None)),
        }

    def _handler(self, name: str) -> Handler:
        method = getattr(self._provider, "".join(f"_{c.lower()}" if c.isupper() else c for c in name)[1:])
        request_type, reply_type = get_type_hints(method).values()

        def answer(request: Any) -> Any:
            try:
                return method(request)
            except Exception as error:
                known = error if isinstance(error, Failure | RancherError) else unexpected(error)
                return reply_type(diagnostics=diagnostics([explain(known, "Cannot read from Rancher")]))

        async def call(request: Any) -> Any:
            return await asyncio.get_running_loop().run_in_executor(self._threads, answer, request)

        return _unary(call, request_type, reply_type)


def _signal(act: Callable[[], None]) -> Handler:
    async def call(request: Empty) -> Empty:
        act()
        return Empty()

    return _unary(call, Empty, Empty)


async def _empty_stream(stream: Stream[Any, Any]) -> None:
    await stream.recv_message()
    await stream.send_initial_metadata()


def _unary(call: Callable[[Any], Awaitable[Any]], request_type: type, reply_type: type) -> Handler:
    async def handle(stream: Stream[Any, Any]) -> None:
        await stream.send_message(await call(await stream.recv_message()))

    return Handler(handle, Cardinality.UNARY_UNARY, request_type, reply_type)
