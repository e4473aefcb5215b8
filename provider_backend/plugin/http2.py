"""One connection from Terraform. This is the only module that touches private members of grpclib."""

import asyncio
from typing import TYPE_CHECKING

from grpclib.protocol import H2Protocol
from grpclib.server import Server
from h2.settings import SettingCodes

from .service import BytesCodec

if TYPE_CHECKING:
    from grpclib._typing import IServable

_MAX_CALLS = 2**16
"""h2 allows 100 at once. With that many waiting for clusters, Terraform could not send the call that stops them."""


class Connection(H2Protocol):
    def __init__(self, service: "IServable") -> None:
        # grpclib shares its handlers among a server's connections, so each connection has a server that never listens.
        plain = Server([service], codec=BytesCodec())._protocol_factory()
        super().__init__(plain.handler, plain.config, plain.h2_config)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.connection._connection.update_settings({SettingCodes.MAX_CONCURRENT_STREAMS: _MAX_CALLS})
        self.connection.flush()
