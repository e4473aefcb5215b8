"""Our gRPC server, against grpclib's client."""

import asyncio
import errno
import json
import socket
import threading
from contextlib import asynccontextmanager

import pytest
from grpclib import GRPCError, Status
from grpclib.client import Channel, UnaryUnaryMethod
from grpclib.config import Configuration

from provider_backend.plugin import calls, messages
from provider_backend.plugin.calls import Calls
from provider_backend.plugin.codec import pack
from provider_backend.plugin.daemon import resident
from provider_backend.plugin.grpc import Connection
from provider_backend.plugin.main import private_folder
from tests.support.grpc import BytesCodec

CONFIGURE = bytes(messages.ConfigureRequest(pack({})))
SMALLEST_WINDOWS = Configuration(http2_connection_window_size=2**16, http2_stream_window_size=2**16)


@asynccontextmanager
async def connected(served):
    """Yields a function that makes a call. The server's thread must end with the connection."""
    with private_folder() as folder, socket.create_server(f"{folder}/s", family=socket.AF_UNIX) as listener:
        thread = threading.Thread(target=lambda: Connection(listener.accept()[0], served).serve(), daemon=True)
        thread.start()
        async with Channel(path=f"{folder}/s", codec=BytesCodec(), config=SMALLEST_WINDOWS) as channel:
            yield lambda name, request=b"": UnaryUnaryMethod(channel, f"/tfplugin6.Provider/{name}", bytes, bytes)(
                request
            )
        await asyncio.to_thread(thread.join)
        served.close()


def waiting_calls():
    """Calls whose `ConfigureProvider` waits for a stop, and the list of those that have begun."""
    waiting = []

    def connect(config, stop):
        waiting.append(config)
        stop.wait()

    return Calls(lambda: None, connect), waiting


async def until(condition):
    while not condition():
        await asyncio.sleep(0.01)


def test_messages_larger_than_the_flow_control_windows_arrive_whole_side_by_side():
    served = Calls(lambda: None)
    served.handlers["/tfplugin6.Provider/Echo"] = lambda request, reply: reply(calls.Status.OK, request)
    requests = [b"", b"a" * 17 * 2**20, bytes(range(256)) * 1000, b"c"]

    async def run():
        async with connected(served) as call:
            return await asyncio.gather(*(call("Echo", request) for request in requests))

    assert asyncio.run(run()) == requests


def test_a_stop_gets_past_150_calls_that_wait():
    served, waiting = waiting_calls()

    async def run():
        async with connected(served) as call:
            await call("GetFunctions")
            replies = asyncio.gather(*(call("ConfigureProvider", CONFIGURE) for _ in range(150)))
            await until(lambda: len(waiting) == 150)
            await call("StopProvider")
            return await replies

    assert asyncio.run(run()) == [b""] * 150


def test_a_cancelled_call_does_not_disturb_the_others():
    served, waiting = waiting_calls()

    async def run():
        async with connected(served) as call:
            cancelled, kept = (asyncio.create_task(call("ConfigureProvider", CONFIGURE)) for _ in range(2))
            await until(lambda: len(waiting) == 2)
            cancelled.cancel()
            await asyncio.wait([cancelled])
            return [await call("StopProvider"), await kept, await call("GetFunctions")]

    assert asyncio.run(run()) == [b""] * 3


@pytest.mark.parametrize(("name", "status"), [("Unknown", Status.UNIMPLEMENTED), ("Broken", Status.INTERNAL)])
def test_a_call_that_cannot_be_answered_fails_alone(name, status):
    served = Calls(lambda: int("s3cret"))
    served.handlers["/tfplugin6.Provider/Broken"] = served.handlers["/plugin.GRPCController/Shutdown"]

    async def run():
        async with connected(served) as call:
            with pytest.raises(GRPCError) as raised:
                await call(name)
            return raised.value.status, raised.value.message, await call("GetFunctions")

    assert asyncio.run(run()) == (status, None, b"")


def test_the_attached_provider_goes_on_after_it_ran_out_of_files(monkeypatch):
    failures, accept = [OSError(errno.EMFILE, "Too many open files")], socket.socket.accept

    def accept_after_the_failures(listener):
        if failures:
            raise failures.pop()
        return accept(listener)

    async def run(path):
        async with Channel(path=path, codec=BytesCodec()) as channel:
            return await UnaryUnaryMethod(channel, "/tfplugin6.Provider/GetFunctions", bytes, bytes)(b"", timeout=10)

    monkeypatch.setattr(socket.socket, "accept", accept_after_the_failures)
    with resident(None) as environment:
        (plugin,) = json.loads(environment["TF_REATTACH_PROVIDERS"]).values()
        assert asyncio.run(run(plugin["Addr"]["String"])) == b""
