"""Answers the protocol's calls, as bytes.

Terraform starts the plugin once for its schema, once to validate and once to work, so each part loads when called.
"""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from enum import Enum
from functools import partial
from typing import TYPE_CHECKING

from .schema_cache import encoded_schema

if TYPE_CHECKING:
    from .provider import Connect, OnImpact, Provider

_SERVICE = "/tfplugin6.Provider/"
# The tables of handlers are `validation.RPCS` and `Provider.rpcs`.
_CHECKS = (
    "ValidateProviderConfig",
    "ValidateResourceConfig",
    "ValidateDataResourceConfig",
    "ValidateEphemeralResourceConfig",
    "UpgradeResourceState",
    "MoveResourceState",
)
_WORK = (
    "ConfigureProvider",
    "ReadResource",
    "PlanResourceChange",
    "ApplyResourceChange",
    "ImportResourceState",
    "ReadDataSource",
    "OpenEphemeralResource",
    "CloseEphemeralResource",
)
_NOTHING_TO_SAY = ("GetResourceIdentitySchemas", "GetFunctions")
_MAX_THREADS = 512
"""More than any usual `-parallelism`, since a call keeps its thread while it waits for a cluster."""


class Status(Enum):
    """gRPC's status codes."""

    OK = b"0"
    UNIMPLEMENTED = b"12"
    INTERNAL = b"13"


Reply = Callable[[Status, bytes], None]


class Calls:
    """The calls for one provider block."""

    def __init__(
        self, shut_down: Callable[[], None], connect: "Connect | None" = None, on_impact: "OnImpact | None" = None
    ) -> None:
        self.stopping = threading.Event()
        self._connect, self._on_impact = connect, on_impact
        self._provider: Provider | None = None
        self._threads = ThreadPoolExecutor(_MAX_THREADS)
        self.handlers: dict[str, Callable[[bytes, Reply], None]] = {
            **{_SERVICE + name: partial(_answer, partial(_check, name)) for name in _CHECKS},
            **{_SERVICE + name: partial(self._work, name) for name in _WORK},
            **{_SERVICE + name: _without_arguments(bytes) for name in _NOTHING_TO_SAY},
            _SERVICE + "GetProviderSchema": _without_arguments(encoded_schema),
            _SERVICE + "StopProvider": _without_arguments(self.stopping.set),
            "/plugin.GRPCController/Shutdown": _without_arguments(shut_down),
        }

    def start(self, path: str, request: bytes, reply: Reply) -> None:
        """Answers a call: at once, or on another thread if it may wait for Rancher."""
        if path in self.handlers:
            self.handlers[path](request, reply)
        else:
            reply(Status.UNIMPLEMENTED, b"")

    def close(self) -> None:
        if self._provider:
            self._threads.submit(self._provider.close)  # It may wait for a sandbox's lock.
        self._threads.shutdown(wait=False)

    def close_leftovers(self) -> None:
        if self._provider:
            self._provider.close_leftovers()

    def _work(self, name: str, request: bytes, reply: Reply) -> None:
        if not self._provider:
            from .provider import Provider

            self._provider = Provider(self.stopping, self._connect, self._on_impact)
        self._threads.submit(_answer, self._provider.rpcs[name], request, reply)


def _answer(call: Callable[[bytes], bytes], request: bytes, reply: Reply) -> None:
    status, message = Status.INTERNAL, b""
    with suppress(Exception):  # A handler turns its own errors into diagnostics, so this is a fault of the plugin.
        status, message = Status.OK, call(request)
    reply(status, message)


def _check(name: str, request: bytes) -> bytes:
    from .validation import RPCS

    return RPCS[name](request)


def _without_arguments(act: Callable[[], bytes | None]) -> Callable[[bytes, Reply], None]:
    return partial(_answer, lambda request: act() or b"")
