"""Builds a Rancher client from the provider block and the environment."""

import os
import re
import ssl
import threading
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from ipaddress import ip_address
from textwrap import fill
from typing import TYPE_CHECKING, cast
from urllib.parse import urlsplit

import httpx2

from ...rancher.client import Client
from ...schema import Values, parse_duration
from ...specs.provider import ProviderSpec
from ...util.lazy_import import load
from ..diagnostics import Diagnostic, DiagnosticError
from .proxies import proxy_for

if TYPE_CHECKING:
    from ...sandbox import Sandbox

SANDBOX_URL = "https://rancher.sandbox.invalid"
_TRUTH = {"1": True, "t": True, "true": True, "0": False, "f": False, "false": False, "": False}
_PEM = re.compile(r"-----BEGIN ((?:[A-Z0-9]+ )?CERTIFICATE)-----([^-]*)-----END \1-----")


def connect(config: Values, stop: threading.Event, environment: Mapping[str, str] = os.environ) -> Client:
    """Returns a client without making a request, because this run may still have to create Rancher."""
    settings = _Settings(config, environment)
    retry_timeout = parse_duration(config.get("timeout") or ProviderSpec.model_fields["timeout"].default)
    if config.get("sandbox") is not None:
        return _connect_to_sandbox(config, retry_timeout, stop)
    url, token = settings.url(), settings.token()
    with ThreadPoolExecutor(1) as other_core:
        trust = other_core.submit(settings.trust)  # OpenSSL reads the system's CAs without Python's lock.
        load("httpcore2")  # It takes about as long, and the client would import it next.
    return Client(url, token, retry_timeout=retry_timeout, stop=stop, verify=trust.result(), proxy=proxy_for(url))


def connection_warnings(client: Client) -> list[Diagnostic]:
    """Warns if the connection to Rancher is not encrypted."""
    url = httpx2.URL(client.url)
    if url.scheme == "https" or _is_loopback(url.host):
        return []
    detail = (
        f"Anyone on the network path to {client.url} can read the token and every secret. "
        "Use https:// in api_url (or RANCHER_URL)."
    )
    return [Diagnostic("The connection to Rancher is not encrypted", detail, is_error=False)]


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _connect_to_sandbox(config: Values, retry_timeout: float, stop: threading.Event) -> Client:
    from ...sandbox import Sandbox, SandboxError  # Runs against a real Rancher should not pay for this import.

    if not config["sandbox"]:
        raise DiagnosticError(
            "No sandbox file", "sandbox is empty. Name a file, or leave the argument out.", ("sandbox",)
        )
    try:
        sandbox = Sandbox(config["sandbox"], config.get("sandbox_rancher_version") or None)
    except SandboxError as error:
        raise DiagnosticError("Cannot open the sandbox", str(error), ("sandbox",)) from None
    if config.get("bootstrap"):
        sandbox.await_bootstrap()
    # Only arguments count here: a token in the environment is for a real Rancher.
    given = any(config.get(name) for name in ("bootstrap", "token_key", "access_key", "secret_key"))
    token = _Settings(config, {}).token() if given else sandbox.token
    return Client(SANDBOX_URL, token, retry_timeout=retry_timeout, stop=stop, transport=_SandboxTransport(sandbox))


class _SandboxTransport(httpx2.WSGITransport):
    def close(self) -> None:
        cast("Sandbox", self.app).close()


@lru_cache(maxsize=16)
def _tls_context(certificates: str, _system_roots: ssl.DefaultVerifyPaths) -> ssl.SSLContext:
    """Builds the TLS context. Cached for the daemon, where loading the system's CAs would dominate a small plan."""
    # Not the default context, which writes its keys to SSLKEYLOGFILE, and from Python 3.13 on refuses certificates
    # that Rancher generates.
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN  # As in Go, a trusted certificate need not be a root.
    context.load_default_certs()
    if certificates:
        context.load_verify_locations(cadata=_normalized_pem(certificates))
    return context


def _normalized_pem(pem: str) -> str:
    """Repairs PEM text whose line breaks are indented, lost, or still escaped as in JSON."""
    blocks = [(label, re.sub(r"\\[rn]|[^A-Za-z0-9+/=]", "", body)) for label, body in _PEM.findall(pem)]
    if len(blocks) < len(re.findall("BEGIN [A-Z0-9 ]*CERTIFICATE-", pem)):
        raise ValueError("A certificate is cut off.")
    return "".join(f"-----BEGIN {label}-----\n{fill(body, 64)}\n-----END {label}-----\n" for label, body in blocks)


class _Settings:
    def __init__(self, config: Values, environment: Mapping[str, str]) -> None:
        self._config, self._environment = config, environment

    def url(self) -> str:
        text = self._text("api_url", "RANCHER_URL")
        if not text:
            raise DiagnosticError(
                "No Rancher URL",
                "Set api_url in the provider, or RANCHER_URL in the environment. "
                "To work against a simulated Rancher, set sandbox instead.",
            )
        try:
            parts = urlsplit(text)
            is_valid = (
                parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and "@" not in parts.netloc
            )
            url = str(httpx2.URL(f"{parts.scheme}://{parts.netloc}"))
        except (ValueError, httpx2.InvalidURL):
            is_valid = False
        if not is_valid or any(character.isspace() for character in text):
            # The value is not quoted, because it may contain a password.
            raise DiagnosticError(
                "Invalid Rancher URL",
                "api_url (or RANCHER_URL) must look like https://rancher.example.com, with no user or password in it.",
            )
        return url

    def token(self) -> str:
        # Arguments come before the environment, whose token may be for another Rancher.
        has_key_pair = self._config.get("access_key") or self._config.get("secret_key")
        token = self._text("token_key", "" if has_key_pair else "RANCHER_TOKEN_KEY")
        token = re.sub(r"(?i)^(?:authorization:\s*)?bearer\s+", "", token)
        key_pair = self._text("access_key", "RANCHER_ACCESS_KEY"), self._text("secret_key", "RANCHER_SECRET_KEY")
        if not token and all(key_pair):
            token = ":".join(key_pair)
        if self._flag("bootstrap", "RANCHER_BOOTSTRAP"):
            if token:
                raise DiagnosticError(
                    "Both a token and bootstrap are set",
                    "With bootstrap = true the provider takes no token. Remove one of the two.",
                )
        elif not token:
            raise DiagnosticError(
                "No Rancher token",
                "Set token_key (or RANCHER_TOKEN_KEY), or both access_key and secret_key "
                "(or RANCHER_ACCESS_KEY and RANCHER_SECRET_KEY).",
            )
        if not all("!" <= character <= "~" for character in token):
            raise DiagnosticError(
                "Invalid Rancher token", "The token contains a space or a character outside ASCII. Copy it again."
            )
        return token

    def trust(self) -> ssl.SSLContext | bool:
        if self._flag("insecure", "RANCHER_INSECURE"):
            return False
        try:
            return _tls_context(self._text("ca_certs", "RANCHER_CA_CERTS"), ssl.get_default_verify_paths())
        except (ssl.SSLError, ValueError):
            raise DiagnosticError(
                "Invalid CA certificates",
                "ca_certs (or RANCHER_CA_CERTS) must contain the PEM text itself, from -----BEGIN CERTIFICATE----- "
                "to -----END CERTIFICATE-----, and not a file name.",
            ) from None

    def _text(self, name: str, variable: str) -> str:
        return str(self._config.get(name) or self._environment.get(variable, "")).removeprefix("\ufeff").strip()

    def _flag(self, name: str, variable: str) -> bool:
        if self._config.get(name) is not None:
            return bool(self._config[name])
        text = self._environment.get(variable, "").strip()
        if text.lower() not in _TRUTH:
            raise DiagnosticError(f"Invalid {variable}", f"It must be true or false, but is {text!r}.")
        return _TRUTH[text.lower()]
