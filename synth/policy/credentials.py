"""Recognizes credentials in text and in parsed YAML or JSON. It says what kind it found, and never quotes one."""

import re
from collections.abc import Iterator

from ..terraform.eval.unknown import UNKNOWN_MARK, known_text, unknown_info
from .documents import Data, dig
from .fields import plain_text

SECRET_NAME = r"(?i:password|passwd|secret|token|(?:secret|api|private)[-_]?(?:access[-_]?)?key)"
_PASSWORD = "a password or a token"
# A value that starts with one of these is a variable, a command, a placeholder, a template or a path.
_NOT_A_REFERENCE = rf"""(?![\s"'$`<{{/{UNKNOWN_MARK}]|secret://|vault:|ref\+|ENC\[)"""
_VALUE = rf"""["']?[ \t]*[:=][ \t]*["']?{_NOT_A_REFERENCE}[^\s"'{UNKNOWN_MARK}]{{8}}"""
PATTERNS = {
    "a private key": re.compile(r"(?s)-----BEGIN [A-Z ]*PRIVATE KEY(?:[A-Z ]*-----)?(?P<secret>.*?)(?:-----END|\Z)"),
    "an AWS access key": re.compile(r"\b(?P<secret>(?:AKIA|ASIA)[A-Z0-9]{16})\b"),
    "a Rancher token": re.compile(r"\b(?:token|kubeconfig)-[\w-]{5,40}:(?P<secret>[a-z0-9]{20,})"),
    "a password in a URL": re.compile(rf"://[^\s/:@]+:(?!\d+[,?])(?P<secret>[^\s/@${UNKNOWN_MARK}]+)@"),
    _PASSWORD: re.compile(
        rf"(?:(?:(?<![-\w])|(?<=_)){SECRET_NAME}(?<!secret)|(?i:password|client[-_]?secret)){_VALUE}"
    ),
}
"""The group `secret` is the part that `masking` hides."""
SECRET_OBJECT = re.compile(r"""^kind: *["']?Secret\b""", re.MULTILINE)
SECRET_DATA = re.compile(r"^(?:data|stringData):", re.MULTILINE)

# These match keys in lower case, without separators. A key that ends in `secret` alone usually names a Secret.
_PASSWORD_KEY = re.compile(r"(?!existing).*(?:password|passwd|passphrase)")
_TOKEN_KEY = re.compile(r"(?!existing).*(?:token|clientsecret|(?:secret|api|private|account)(?:access)?key)")
_SHORTEST_TOKEN = 8
# Such as `admin-password` or `tls.key`, with which charts select one key of a Secret.
_NAME_OF_A_KEY = re.compile(r"[a-z._-]*(?:password|token|secret|key)[a-z._-]*", re.IGNORECASE)


def in_text(text: str) -> Iterator[str]:
    """Yields the kinds of credential that the text contains."""
    yield from (kind for kind, pattern in PATTERNS.items() if pattern.search(text))
    if any(SECRET_OBJECT.search(part) and SECRET_DATA.search(part) for part in text.split("\n---")):
        yield "a Secret"


def in_data(data: Data) -> Iterator[str]:
    """Yields the kinds of credential in a value, at any depth. Of an unresolved string it reads the known part."""
    if isinstance(data, dict):
        if known_text(data.get("kind")) == "Secret" and data.keys() & {"data", "stringData"}:
            yield "a Secret"
        yield from (_PASSWORD for key, value in _entries(data) if _is_credential(key, value))
        yield from (kind for value in data.values() for kind in in_data(value))
    elif isinstance(data, list):
        yield from (kind for item in data for kind in in_data(item))
    else:
        yield from in_text(plain_text(data))


def unresolved_credentials(data: Data) -> Iterator[Data]:
    """Yields the unresolved values whose key is named like a credential."""
    if isinstance(data, dict):
        for key, value in _entries(data):
            if unknown_info(value) and is_credential_key(key):
                yield value
    for item in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from unresolved_credentials(item)


def _entries(data: dict[str, Data]) -> Iterator[tuple[str, Data]]:
    """The keys and values of a mapping. An environment variable, `{name: ..., value: ...}`, is one more entry."""
    for key, value in (*data.items(), (known_text(dig(data, "name")), dig(data, "value"))):
        yield plain_key(key), value


def plain_key(key: object) -> str:
    """The key in lower case, without separators."""
    return re.sub(r"[^a-z0-9]", "", str(key).lower())


def is_credential_key(key: str) -> bool:
    """Whether a `plain_key` is named like a password or a token."""
    return bool(_PASSWORD_KEY.fullmatch(key) or _TOKEN_KEY.fullmatch(key))


def _is_credential(key: str, value: Data) -> bool:
    if isinstance(value, bool) or not isinstance(value, str | int):
        return False
    text = str(value)
    if text.lower() in ("", "true", "false") or not re.match(_NOT_A_REFERENCE, text):
        return False
    if _PASSWORD_KEY.fullmatch(key):
        return True
    return bool(_TOKEN_KEY.fullmatch(key)) and len(text) >= _SHORTEST_TOKEN and not _NAME_OF_A_KEY.fullmatch(text)
