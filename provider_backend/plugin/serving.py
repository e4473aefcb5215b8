"""Serves the Terraform that started this process, until it asks for a shutdown or exits."""

import base64
import logging
import os
import signal
import socket
import ssl
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from .calls import Calls
from .grpc import Connection
from .tls import server_context

_PARENT_CHECK_SECONDS = 0.5


def serve(protocol: str, folder: str, client_certificate: str, own_certificate: str) -> None:
    logging.disable()  # Libraries would log requests, and what goes to standard error ends up in Terraform's log.
    done, parent = threading.Event(), os.getppid()

    def shut_down() -> None:
        calls.close_leftovers()  # Clean up before replying, since Terraform kills this process soon after the reply.
        done.set()

    calls, path = Calls(shut_down), Path(folder, "plugin.sock")
    context, certificate = server_context(client_certificate, own_certificate, path.parent)
    listener = socket.create_server(str(path), family=socket.AF_UNIX)
    # SIGTERM, sent to the whole group, is a stop request too: ending now would lose what was just created.
    signal.signal(signal.SIGTERM, lambda *_: calls.stopping.set())
    print(f"1|{protocol}|unix|{path}|grpc|{base64.b64encode(certificate).decode().rstrip('=')}", flush=True)
    _in_background(_accept, listener, context, calls)

    while not done.is_set() and os.getppid() == parent:
        done.wait(_PARENT_CHECK_SECONDS)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # Its handler would wait for the lock that the next line holds.
    calls.stopping.set()  # Terraform may have been killed.
    calls.close_leftovers()


def _accept(listener: socket.socket, context: ssl.SSLContext, calls: Calls) -> None:
    def serve_peer(peer: socket.socket) -> None:
        with suppress(OSError):  # The peer does not have Terraform's certificate, or has gone.
            Connection(context.wrap_socket(peer, server_side=True), calls).serve()

    while True:
        with suppress(ConnectionError):
            _in_background(serve_peer, listener.accept()[0])


def _in_background(work: Callable[..., None], *arguments: object) -> None:
    threading.Thread(target=work, args=arguments, daemon=True).start()
