"""Sends requests, retries those that are safe to send again, and turns each failure into a `RancherError`."""

import re
import ssl
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import copy
from functools import cached_property, partial
from itertools import count
from typing import Any, Self

import httpx2

from .. import limits
from . import paths, replies
from .errors import (
    Conflict,
    Forbidden,
    Interrupted,
    RancherError,
    Refusal,
    UnexpectedReply,
    Unreachable,
    Untrusted,
    refusal,
    status_line,
)
from .listings import Listing
from .status import Document
from .stopping import unless_stopped

REQUEST_TIMEOUT = httpx2.Timeout(60, connect=10)
MAX_PAUSE = 3.0
_FEW_ATTEMPTS = 4
"""For what seldom passes: a proxy's page, or Rancher's own 5xx for a disconnected cluster or a bug."""
_SECONDS_FOR_RIGHTS = 10
_SHORTEST_TOKEN = 8
_NEVER_SENT = (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.PoolTimeout, httpx2.ProxyError)


class Client:
    """Safe to share between threads. It follows no redirect and no link, so the token goes to one host only."""

    def __init__(
        self,
        url: str,
        token: str,
        *,
        patience: float,
        stop: threading.Event,
        verify: ssl.SSLContext | bool = True,
        proxy: httpx2.Proxy | None = None,
        transport: httpx2.BaseTransport | None = None,
    ) -> None:
        """`patience` is for how many seconds to keep trying while Rancher is unreachable or busy."""
        headers = {"Accept": "application/json", "User-Agent": "constructs-rancher"}
        self._http = httpx2.Client(
            base_url=url,
            headers=headers,
            timeout=REQUEST_TIMEOUT,
            verify=verify,
            proxy=proxy,
            trust_env=False,
            transport=transport,
        )
        self.url, self.patience, self._stop, self._token = url, patience, stop, token
        self._grace, self._can_stall = 0.0, transport is None
        self._listings: dict[tuple[str, str], Listing] = {}
        # Shared by all requests, so that a dead server costs one wait and not one for each resource.
        self._unreachable_since: float | None = None

    def close(self) -> None:
        """Also ends the clients that were derived from this one."""
        self._http.close()

    def with_token(self, token: str) -> Self:
        """Another user's client on the same connections. An empty token is nobody's."""
        other = copy(self)
        other._token = token
        return other

    def forbid_writes(self) -> None:
        """From now on only a GET goes out on these connections, whichever code or copy of the client asks."""
        self._http.event_hooks["request"].append(_refuse_write)

    @property
    def token_id(self) -> str:
        return self._token.partition(":")[0]

    def get(self, path: str) -> Document:
        return self._request("GET", path)

    def glance(self, collection: str, id: str) -> Document:
        """An object of Norman's, which may be a minute old if many are asked for. So it is no base for a plan."""
        key = (self._token, collection)
        if not ((listing := self._listings.get(key)) and listing.is_fresh):
            listing = self._listings[key] = Listing()

        def load() -> list[Document]:
            impatient = copy(self)
            impatient.patience = 0
            with suppress(RancherError):
                return list(impatient.items(paths.norman(collection)))
            return []

        return listing.find(id, load) or self.get(paths.norman(collection, id))

    def expecting_rights(self) -> Self:
        """A client that outlasts a brief 403. Rancher grants the rights to a new object a moment after making it."""
        other = copy(self)
        other._grace = min(self.patience, _SECONDS_FOR_RIGHTS)
        return other

    def without_grace(self) -> Self:
        """For a request that many users may not make, and that we can do without."""
        other = copy(self)
        other._grace = 0.0
        return other

    def text(self, path: str) -> str:
        """For the few answers that are not JSON, such as logs."""
        return str(self._request("GET", path, as_text=True)["text"])

    def post(self, path: str, body: Document, *, repeatable: bool = False) -> Document:
        """Unless a second one does no harm, it is not sent again once it may have arrived."""
        return self._request("POST", path, repeatable=repeatable, json=body)

    def put(self, path: str, body: Document | Callable[[], Document]) -> Document:
        """A function is called for each attempt, so that a late one does not undo what others did meanwhile."""
        return self._request("PUT", path, json=body)

    def merge_patch(self, path: str, body: Document) -> Document:
        return self._request("PATCH", path, json=body, headers={"Content-Type": "application/merge-patch+json"})

    def apply(self, path: str, body: Document, manager: str, force: bool) -> Document:
        """Server-side apply. JSON is YAML too, and leaves no doubt what is a string."""
        query = {"fieldManager": manager, "fieldValidation": "Strict", "force": force}
        headers = {"Content-Type": "application/apply-patch+yaml"}
        return self._request("PATCH", path, params=query, json=body, headers=headers)

    def delete(self, path: str) -> None:
        self._request("DELETE", path)

    def action(self, path: str, name: str, body: Document | None = None, *, repeatable: bool = False) -> Document:
        try:
            return self._request("POST", path, repeatable=repeatable, params={"action": name}, json=body or {})
        except Refusal as error:
            # Norman stops offering an action such as `activate` once it is done.
            if error.may_have_happened and error.code == "InvalidAction":
                return {}
            raise

    def items(self, path: str, **filters: str) -> Iterator[Document]:
        """The objects on all pages. Norman ignores a filter that it does not know, so they are applied here too."""
        query = httpx2.QueryParams(filters)
        seen, ids, sizes = set(), set[str](), list[int]()
        while str(query) not in seen:
            seen.add(str(query))
            if len(seen) > limits.MAX_LIST_PAGES:
                raise UnexpectedReply(f"The list {path} has more than the limit of {limits.MAX_LIST_PAGES:,} pages")
            page = self._request("GET", path, params=query, sizes=sizes)
            if sum(sizes) > limits.MAX_LIST_BYTES:
                raise UnexpectedReply(f"The list {path} {limits.too_large(limits.MAX_LIST_BYTES)}")
            # Norman starts again from the top if the object that was to begin this page has gone.
            new = [item for item in page.get("data") or () if item.get("id") not in ids]
            ids.update(item["id"] for item in new if "id" in item)
            yield from (item for item in new if all(item.get(k) == v for k, v in filters.items()))
            if not (following := (page.get("pagination") or {}).get("next")):
                return
            query = httpx2.URL(following).params
        raise UnexpectedReply(f"The pages of {path} run in a circle")

    @cached_property
    def version(self) -> str:
        return str(self.get(paths.norman("settings", "server-version")).get("value") or "")

    def is_at_least(self, version: str) -> bool:
        """A build without a version number counts as the newest."""
        ours, wanted = (re.match(r"v?(\d+)\.(\d+)", text) for text in (self.version, version))
        return not (ours and wanted) or [*map(int, ours.groups())] >= [*map(int, wanted.groups())]

    def pause(self, attempt: int, at_least: float = 0) -> None:
        """Sleeps longer with each attempt, and ends at once when the user interrupts."""
        if self._stop.wait(max(at_least, min(0.01 * 2 ** min(attempt, 10), MAX_PAUSE))):
            raise Interrupted("The run was interrupted")

    def _request(
        self,
        method: str,
        path: str,
        *,
        as_text: bool = False,
        repeatable: bool = True,
        json: Any = None,
        sizes: list[int] | None = None,
        **options: Any,
    ) -> Document:
        """The size of the reply is added to `sizes`."""
        if self._token:
            options["headers"] = options.get("headers", {}) | {"Authorization": f"Bearer {self._token}"}
        if method != "GET":
            self._listings.clear()
        started, may_have_happened, few = time.monotonic(), False, count(1)
        for attempt in count(1):
            try:
                exchange = partial(self._exchange, method, path, as_text, json() if callable(json) else json, options)
                response, body = unless_stopped(exchange, self._stop) if self._can_stall else exchange()
            except httpx2.RequestError as error:
                self._unreachable_since = self._unreachable_since or started
                failure, delay = self._connection_failure(error), 0.0
                failure.may_have_happened &= not isinstance(error, _NEVER_SENT)
                again = isinstance(failure, Unreachable)
                started = min(started, self._unreachable_since or started)
            else:
                self._unreachable_since = None
                if response.is_success and body is not None:
                    if sizes is not None:
                        sizes.append(len(response.content))
                    return body
                failure, delay = self._reply_failure(response, body), _retry_after(response)
                failure.may_have_happened &= not _was_turned_away(response)
                if isinstance(failure, Forbidden):
                    again = time.monotonic() - started < self._grace
                else:
                    again = _passes(response, failure) or (_may_pass(method, failure) and next(few) < _FEW_ATTEMPTS)
            may_have_happened |= failure.may_have_happened
            if not again or (may_have_happened and not repeatable):
                break
            if time.monotonic() + delay - started >= self.patience:
                break
            self.pause(attempt + 2, at_least=delay)
        failure.may_have_happened = may_have_happened
        raise failure

    def _exchange(
        self, method: str, path: str, as_text: bool, json: Any, options: dict[str, Any]
    ) -> tuple[httpx2.Response, Document | None]:
        try:
            with self._http.stream(method, path, json=json, **options) as streaming:
                response = replies.read(streaming)
            return response, _text(response) if as_text and response.is_success else _json_object(response)
        except limits.PastLimit as error:
            raise UnexpectedReply(f"The reply of {self.url} to {method} {path} {error}") from None

    def _connection_failure(self, error: httpx2.RequestError) -> RancherError:
        cause: BaseException = error
        while not isinstance(cause, ssl.SSLError) and (deeper := cause.__cause__ or cause.__context__):
            cause = deeper
        if isinstance(cause, ssl.SSLCertVerificationError):
            return Untrusted(f"The TLS certificate of {self.url} is not trusted: {cause.verify_message}")
        if isinstance(cause, ssl.SSLError) and cause.reason in ("WRONG_VERSION_NUMBER", "RECORD_LAYER_FAILURE"):
            return UnexpectedReply(f"{self.url} does not speak TLS")
        return Unreachable(f"Cannot reach {self.url}: {str(error) or type(error).__name__}")

    def _reply_failure(self, response: httpx2.Response, body: Document | None) -> RancherError:
        status, request = response.status_code, f"{response.request.method} {response.request.url.path}"
        body = body or {}
        # A 404 counts only in Rancher's own words: a proxy's, or Steve's for a type that this user may not see,
        # says nothing about the object.
        if body.get("type") == "error" or body.get("kind") == "Status" or status in (401, 403):
            field = f" (field {body['fieldName']})" if body.get("fieldName") else ""
            message = f"{body.get('message', '')}{field}"
            if len(secret := self._token.rpartition(":")[2]) >= _SHORTEST_TOKEN:  # A gateway may quote the header.
                message = message.replace(secret, "(sensitive)")
            return refusal(status, str(body.get("reason") or body.get("code") or ""), message)
        if status in (429, 502, 503, 504):
            return Unreachable(f"Cannot reach Rancher behind {self.url}: {request} gave {status_line(status)}")
        target = f", a redirect to {response.headers['Location']}" if response.has_redirect_location else ""
        return UnexpectedReply(
            f"{self.url} answered {request} with {status_line(status)}{target}, which is not a reply of Rancher's API",
            status,
        )


def _refuse_write(request: httpx2.Request) -> None:
    if request.method != "GET":
        raise RancherError(f"{request.method} {request.url.path} was not sent, since this run may only read")


def _text(response: httpx2.Response) -> Document | None:
    return None if response.text.lstrip().lower().startswith(("<html", "<!doctype")) else {"text": response.text}


def _json_object(response: httpx2.Response) -> Document | None:
    if not response.content and response.request.method in ("POST", "DELETE"):
        return {}
    try:
        body = limits.json_reply(response.content)
    except limits.PastLimit:
        raise
    except ValueError:
        return None
    return {} if body is None and response.request.method == "POST" else body if isinstance(body, dict) else None


def _retry_after(response: httpx2.Response) -> float:
    seconds = response.headers.get("Retry-After", "")
    return float(seconds) if seconds.isdecimal() else 0


def _was_turned_away(response: httpx2.Response) -> bool:
    """A 404 with no body is Steve's, for a type that it does not serve."""
    status = response.status_code
    return response.is_redirect or (response.is_client_error and status != 404) or (status == 404 and not response.text)


def _passes(response: httpx2.Response, failure: RancherError) -> bool:
    """Whether to keep trying for as long as the client's patience lasts."""
    is_busy = response.status_code == 429 or (response.request.method == "DELETE" and isinstance(failure, Conflict))
    return is_busy or isinstance(failure, Unreachable)


def _may_pass(method: str, failure: RancherError) -> bool:
    """Whether a few more attempts are worth it. The conflict of an update is for its caller to resolve."""
    return failure.may_have_happened or (isinstance(failure, Conflict) and method in ("GET", "POST"))
