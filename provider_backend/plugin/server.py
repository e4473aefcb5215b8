"""The plugin process: the handshake with Terraform, and how it ends."""

import asyncio
import base64
import logging
import os
import signal
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from .http2 import Connection
from .service import Service
from .tls import server_context

MAGIC_COOKIE = "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2"
PROTOCOL = "6"
_LONGEST_TEMP_FOLDER = 70
"""A socket's whole path has to fit in 104 bytes."""
_PARENT_CHECK_SECONDS = 0.5


def main() -> None:
    if os.environ.get("TF_PLUGIN_MAGIC_COOKIE") != MAGIC_COOKIE:
        sys.exit("This is a Terraform provider, which Terraform starts by itself. See `rancher-cdk --help`.")
    if PROTOCOL not in os.environ.get("PLUGIN_PROTOCOL_VERSIONS", PROTOCOL).split(","):
        sys.exit(f"This provider speaks plugin protocol {PROTOCOL}, which needs Terraform 1.0 or later.")
    if not os.environ.get("PLUGIN_CLIENT_CERT"):
        sys.exit("This provider talks to Terraform only over mutual TLS. Unset TF_DISABLE_PLUGIN_TLS.")

    # Ctrl-C reaches this process too. Terraform follows it with StopProvider, and waits for what was half made.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGHUP, signal.SIG_IGN)  # It ends Terraform, after which this process tidies up and follows.
    logging.disable()  # Libraries would log requests, and what goes to standard error ends up in Terraform's log.
    with private_folder() as folder:
        asyncio.new_event_loop().run_until_complete(_serve(Path(folder)))
    os._exit(0)  # A thread may still wait for a reply that nobody wants any more.


def private_folder() -> tempfile.TemporaryDirectory[str]:
    """For a socket that only this user can reach."""
    parent = "/tmp" if len(os.fsencode(tempfile.gettempdir())) > _LONGEST_TEMP_FOLDER else None
    return tempfile.TemporaryDirectory(prefix="rancher-cdk-", dir=parent)


async def _serve(folder: Path) -> None:
    done, parent = asyncio.Event(), os.getppid()
    context, certificate = server_context(os.environ["PLUGIN_CLIENT_CERT"], folder)

    def shut_down() -> None:
        service.close_leftovers()  # Before the reply, soon after which Terraform kills this process.
        done.set()

    service, loop = Service(shut_down), asyncio.get_running_loop()
    socket = folder / "plugin.sock"
    await loop.create_unix_server(lambda: Connection(service), socket, ssl=context)
    # SIGTERM, sent to the whole group, is a stop request too: ending now would lose what was just created.
    loop.add_signal_handler(signal.SIGTERM, service.stopping.set)
    print(f"1|{PROTOCOL}|unix|{socket}|grpc|{base64.b64encode(certificate).decode().rstrip('=')}", flush=True)

    while not done.is_set() and os.getppid() == parent:
        with suppress(TimeoutError):
            await asyncio.wait_for(done.wait(), _PARENT_CHECK_SECONDS)
    service.stopping.set()  # Terraform may have been killed.
    service.close_leftovers()
