"""Our provider as a resident service, to which Terraform attaches.

Terraform starts a plugin about a dozen times for each step, and those starts would be most of a scenario's time.
The launcher and its handshake have tests of their own.
"""

import asyncio
import json
import os
import threading
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from grpclib.server import Server

from provider_backend.plugin import launcher
from provider_backend.plugin.provider import Provider
from provider_backend.plugin.service import MessageCodec, Service


@contextmanager
def resident_provider():
    """Yields the environment that sends Terraform and OpenTofu to it."""
    loop = asyncio.new_event_loop()
    # Not under pytest's folder, whose path is too long for a socket.
    with TemporaryDirectory(dir="/tmp") as folder:
        socket = f"{folder}/plugin.sock"
        server = loop.run_until_complete(_listen(socket))
        thread = threading.Thread(target=loop.run_until_complete, args=[server.wait_closed()], daemon=True)
        thread.start()
        address = {"Network": "unix", "String": socket}
        plugin = {"Protocol": "grpc", "ProtocolVersion": 6, "Pid": os.getpid(), "Test": True, "Addr": address}
        try:
            yield {"TF_REATTACH_PROVIDERS": json.dumps({launcher.SOURCE: plugin})}
        finally:
            loop.call_soon_threadsafe(server.close)
            thread.join()
            loop.close()


async def _listen(socket):
    server = Server([Service(Provider(), shut_down=lambda: None)], codec=MessageCodec())
    await server.start(path=socket)
    return server
