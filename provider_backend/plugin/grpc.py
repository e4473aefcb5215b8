"""Serves gRPC's unary calls on one connection from Terraform. h2 does the HTTP/2."""

import selectors
import threading
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from socket import SHUT_RDWR, socket

from h2 import events
from h2.config import H2Configuration
from h2.connection import H2Connection
from h2.exceptions import ProtocolError
from h2.settings import SettingCodes

from .calls import Calls, Status

_STDIO_CALL = "/plugin.GRPCStdio/StreamStdio"
"""Left unanswered, to keep the connection in use. Go drops one after 30 idle minutes, and a new one would not be
configured."""
_HEADERS = ((b":status", b"200"), (b"content-type", b"application/grpc"))
_PREFIX_BYTES = 5
"""A message follows one byte that is 0 without compression, and four with its length."""
_READ_BYTES = 2**16
"""More than a TLS record, so that a read leaves nothing behind where the selector cannot see it."""
_WINDOW_BYTES = 2**24
_MAX_CALLS = 2**16
"""h2 allows 100 at once. With that many waiting for clusters, Terraform could not send the call that stops them."""
# Of the headers we read only the path, and send only constants.
_CONFIGURATION = H2Configuration(
    client_side=False,
    validate_inbound_headers=False,
    normalize_inbound_headers=False,
    validate_outbound_headers=False,
    normalize_outbound_headers=False,
)


class Connection:
    """One thread reads the requests, and any thread may reply."""

    def __init__(self, peer: socket, calls: Calls) -> None:
        self._peer, self._calls, self._h2 = peer, calls, H2Connection(_CONFIGURATION)
        self._lock = threading.Lock()  # Neither h2 nor a TLS socket is thread-safe.
        self._requests: dict[int, tuple[str, bytearray]] = {}
        self._replies: dict[int, tuple[Status, memoryview]] = {}
        self._unanswered: set[int] = set()

    def serve(self) -> None:
        """Starts each call that arrives, until the connection ends. Then closes the socket."""
        try:
            with selectors.DefaultSelector() as selector, suppress(OSError, ProtocolError):
                selector.register(self._peer, selectors.EVENT_READ)
                self._greet()
                while selector.select():
                    with self._lock:
                        if not (data := self._peer.recv(_READ_BYTES)):
                            return
                        complete = list(self._receive(data))
                        self._send()
                    for stream, path, request in complete:
                        self._calls.start(path, request, partial(self._reply, stream))
        finally:
            with self._lock:
                self._peer.close()

    def stop(self) -> None:
        """Interrupts the calls in progress. If every call has its reply, ends the connection."""
        self._calls.stopping.set()
        with self._lock, suppress(OSError):  # It may have ended already.
            if not self._unanswered:
                self._peer.shutdown(SHUT_RDWR)

    def _greet(self) -> None:
        self._h2.initiate_connection()
        self._h2.update_settings(
            {SettingCodes.MAX_CONCURRENT_STREAMS: _MAX_CALLS, SettingCodes.INITIAL_WINDOW_SIZE: _WINDOW_BYTES}
        )
        self._h2.increment_flow_control_window(_WINDOW_BYTES)
        self._send()

    def _receive(self, data: bytes) -> Iterator[tuple[int, str, bytes]]:
        """Yields the stream, path and message of each request that the data completes."""
        for event in self._h2.receive_data(data):
            if isinstance(event, events.RequestReceived):
                path = dict(event.headers).get(b":path", b"")
                self._requests[event.stream_id] = path.decode("latin-1"), bytearray()
            elif isinstance(event, events.DataReceived):
                self._requests[event.stream_id][1].extend(event.data)
                self._h2.acknowledge_received_data(event.flow_controlled_length, event.stream_id)
            elif isinstance(event, events.StreamEnded):
                name, body = self._requests.pop(event.stream_id)
                if name != _STDIO_CALL:
                    self._unanswered.add(event.stream_id)
                    yield event.stream_id, name, bytes(body[_PREFIX_BYTES:])
            elif isinstance(event, events.StreamReset):
                self._requests.pop(event.stream_id, None)
                self._replies.pop(event.stream_id, None)
                self._unanswered.discard(event.stream_id)

    def _reply(self, stream: int, status: Status, message: bytes) -> None:
        body = len(message).to_bytes(_PREFIX_BYTES) + message if status is Status.OK else b""
        with self._lock, suppress(OSError, ProtocolError):  # Terraform may have cancelled the call, or gone.
            self._h2.send_headers(stream, _HEADERS)
            self._replies[stream] = status, memoryview(body)
            self._send()

    def _send(self) -> None:
        """Sends as much of each reply as flow control allows."""
        for stream, (status, rest) in list(self._replies.items()):
            while rest and (window := self._h2.local_flow_control_window(stream)) > 0:
                size = min(window, self._h2.max_outbound_frame_size)
                self._h2.send_data(stream, bytes(rest[:size]))
                rest = rest[size:]
            if rest:
                self._replies[stream] = status, rest
            else:
                del self._replies[stream]
                self._unanswered.discard(stream)
                self._h2.send_headers(stream, [(b"grpc-status", status.value)], end_stream=True)
        if data := self._h2.data_to_send():
            self._peer.sendall(data)
