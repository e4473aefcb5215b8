"""Binds the protocol's calls to grpclib, for the daemon."""

import asyncio
from concurrent.futures import Future
from functools import partial
from typing import Any

import grpclib
from grpclib.const import Cardinality, Handler
from grpclib.encoding.base import CodecBase
from grpclib.server import Stream

from .calls import STDIO_CALL as STDIO_CALL
from .calls import Calls, Status


class BytesCodec(CodecBase):
    """Passes messages through as bytes. Each handler decodes its own."""

    __content_subtype__ = "proto"

    def encode(self, message: bytes, message_type: Any) -> bytes:
        return message

    def decode(self, data: bytes, message_type: Any) -> bytes:
        return data


class Service(Calls):
    def __mapping__(self) -> dict[str, Handler]:
        return {
            path: Handler(partial(self._handle, path), kind, bytes, bytes)
            for path, kind in (
                dict.fromkeys(self.handlers, Cardinality.UNARY_UNARY) | {STDIO_CALL: Cardinality.UNARY_STREAM}
            ).items()
        }

    async def _handle(self, path: str, stream: Stream[bytes, bytes]) -> None:
        outcome = Future[tuple[Status, bytes]]()
        outcome.set_running_or_notify_cancel()
        self.start(path, await stream.recv_message() or b"", lambda *reply: outcome.set_result(reply))
        status, message = outcome.result() if outcome.done() else await asyncio.wrap_future(outcome)
        if status is not Status.OK:
            raise grpclib.GRPCError(grpclib.Status(int(status.value)))
        await stream.send_message(message)
