"""Acting as a local user, for as long as one operation takes."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from . import paths
from .client import Client
from .errors import NotFound, RancherError, UnexpectedReply


def log_in(client: Client, username: str, password: str) -> Client:
    """Raises `Unauthorized` for a wrong name or password, and `Forbidden` for a disabled user."""
    anonymous = client.with_token("")
    body = {"username": username, "password": password, "description": "constructs-rancher"}
    try:
        reply = anonymous.action("/v3-public/localProviders/local", "login", body, repeatable=True)
    except (NotFound, UnexpectedReply) as error:
        if error.status != 404:
            raise
        # This one takes over from the other.
        reply = anonymous.post("/v1-public/login", body | {"type": "localProvider"}, repeatable=True)
    if not reply.get("token"):
        raise UnexpectedReply(f"{client.url} answered a login with no token")
    return client.with_token(reply["token"])


@contextmanager
def logging_out(session: Client) -> Iterator[Client]:
    try:
        yield session
    finally:
        with suppress(RancherError):  # It then ends with its lifetime, which is no reason to fail what it did.
            session.action(paths.norman("tokens"), "logout", repeatable=True)
