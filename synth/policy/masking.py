"""Hides the credentials in a value or a message, and leaves the rest readable.

It hides all that `credentials` reports, and also what only might be one: a leak costs more than a hidden value.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

import yaml

from provider_backend.schema.yaml.events import events
from provider_backend.specs.common.encoded import from_base64
from provider_backend.util.data import leaves, map_leaves
from provider_backend.util.redact import HIDDEN

from . import credentials

Mask = Callable[[str], str]
"""Is given each credential, and returns the text to show in its place."""
_Span = tuple[int, int]

_PATTERNS = [
    *(pattern for pattern in credentials.PATTERNS.values() if "secret" in pattern.groupindex),
    re.compile(r"""://[^\s/:@]*:(?!\d+[/,?]|\$\{?[A-Z_]+\}?@)(?P<secret>[^\s"]{1,256})@"""),
    re.compile(r"://(?P<secret>[\w-]{20,})@"),
    re.compile(r"\w:(?P<secret>[^\s:]{1,256})@tcp\("),
    re.compile(r"""\bcurl\b.{0,256}? (?:-u|--user) +["']?[^\s:]*:(?P<secret>[^\s"']+)"""),
    re.compile(r"""\b(?:login|sshpass)\b.{0,256}? -p +["']?(?!\$)(?P<secret>[^\s"']+)"""),
    re.compile(r"""\becho +["']?[\w-]+:(?!\$)(?P<secret>[^\s"']{1,256})["']? *\| *(?:sudo +)?chpasswd"""),
    re.compile(r"\b(?:Bearer|Basic) +(?![A-Z]?[a-z]+\b)(?P<secret>[\w.~+/=:-]{8,})"),
    re.compile(r"\b(?P<secret>(?:gh[pousr]_|github_pat_|glpat-|xox[abp]-|hvs\.)[\w.-]{16,})"),
    re.compile(r"(?<![\w-])(?P<secret>eyJ[\w-]{8,}\.eyJ[\w.-]{16,})"),
    re.compile(r"(?:hooks\.slack\.com/services/|/v3/import/|[?&]sig=)(?P<secret>[\w/%]{16,})"),
    re.compile(r"""\bK10[\da-f]{64}::[a-z]+:(?P<secret>[^\s"']+)"""),
]

# These three match keys in lower case, without separators. The first is for those that hold the name of a secret.
_NAMING_KEY = re.compile(r"(?:existing.{0,40}|pull|registry|tls|cert.{0,40})secrets?$|public|(?:kms|ssh|host)key$")
_SECRET_KEY = re.compile(r".*(?:secret|authorization|dockerconfigjson)")
_POSSIBLE_KEY = re.compile(r".*(?:pass(?:word)?|pwd?|token|secret|key(?:data)?|auth|credential|salt)s?")
_VARIABLE = re.compile(r"(?:[A-Z\d_]*_)?(?:PASS|PWD?|KEY|AUTH|SALT|(?:PASSWORD|TOKEN|SECRET|CREDENTIAL)S?)")
_GENERATED = re.compile(r"(?=[A-Za-z]{0,7}\d)(?=\d{0,7}[A-Za-z])[A-Za-z\d]{8}|[A-Za-z]{24}")
_LONG_AND_GENERATED = re.compile(r"(?=.{0,15}[A-Z])(?=.{0,15}\d)[A-Za-z\d+/]{16}|[A-Za-z\d]{24}")
_NOT_A_SECRET = re.compile(
    rf"""(?i:true|false|yes|no|null|~|) | {re.escape(HIDDEN)} | [\[{{][\]}}]?
    | \$[A-Z_]+ | \$[{{(].* | \{{\{{.* | <[\w -]+> | (?:/[a-z._-]+)+      # a variable, a template or a path
    | (?:secret://|cattle-global-data:|vault:|ref\+|ENC\[|arn:|ssh-(?:rsa|ed25519)\ |ecdsa-sha2-).*""",
    re.VERBOSE | re.DOTALL,
)

_NAME = re.compile(
    r"""(?P<start>^[ \t#-]*+(?:export[ ])?["']?)?(?<![\w.-])
    (?:(?P<name>[\w.-]++)\\?["']?[ \t]*(?:=>?|:(?!//))[ \t]* | (?P<flag>--[\w-]++)[ ]+(?!-))""",
    re.VERBOSE | re.MULTILINE,
)
_QUOTED = re.compile(r'''"((?:[^"\\]|\\.)*+)"|'((?:[^']|'')*+)'|\\"(.*?)\\"''')
_BLOCK = re.compile(r"[|>][-+]?\s*\n([ \t]++)(\S.*(?:\n\1.*)*+)")
_REST_OF_LINE = re.compile(r"(.*\S)")
_WORD = re.compile(r"""((?:(?!"\])\S)*[^\s"',\]}])""")
_PROSE = re.compile(r"(?:[A-Za-z_.-]+|\d{1,3})\W?")
_SHORTEST_ENCODED = 16
_LONGEST_JUDGED = 256


def _hidden(_: str) -> str:
    return HIDDEN


def map_credentials(data: Any, change: Callable[[Any], Any], name: object = "") -> Any:
    """Returns a copy in which `change` has been applied to each leaf that is a credential because of where it is."""
    if isinstance(data, list):
        flags = (item if isinstance(item, str) and re.fullmatch(r"--[\w-]+", item) else name for item in [None, *data])
        return [map_credentials(item, change, flag) for item, flag in zip(data, flags, strict=False)]
    if not isinstance(data, dict):
        return change(data) if _is_secret(name, data) else data
    # An environment variable, and Helm's `set`, have the name beside the value.
    names = {"value": data.get("name") or data.get("key") or name}
    if name == "chpasswd":  # cloud-init's, which has a line of `user:password` for each user.
        names["list"] = "password"
    return {
        key: map_leaves(item, change)
        if data.get("kind") == "Secret" and key in ("data", "stringData")
        else map_credentials(item, change, names.get(key, key))
        for key, item in data.items()
    }


def masked(data: Any, name: str = "") -> Any:
    """Returns a copy of the value of that name without its credentials."""
    rest = map_credentials(data, _hidden, name)
    return map_leaves(rest, lambda leaf: masked_text(leaf) if isinstance(leaf, str) else leaf)


def credentials_in(data: Any) -> set[str]:
    """Returns the text of each credential in a value, at any depth."""
    found: list[Any] = []
    rest = map_credentials(data, found.append)
    inner = (each for leaf in leaves(rest) if isinstance(leaf, str) for each in _credentials_in_text(leaf))
    return {*(str(each) for each in found if each is not None), *inner}


def distinctive(secrets: Iterable[str]) -> list[str]:
    """Returns those to hide wherever they are quoted. A password such as `admin` may also be a cluster's name."""
    return [each for each in secrets if _GENERATED.search(each) or (len(each) >= 8 and re.search(r"[^\w ./-]", each))]


@lru_cache(maxsize=1024)  # Many clusters share the same YAML, and parsing is slow.
def _credentials_in_text(text: str) -> set[str]:
    found: set[str] = set()

    def note(secret: str) -> str:
        found.add(secret)
        return HIDDEN

    _masked_text(text, note)
    return found


def masked_message(text: str) -> str:
    """Hides the credentials that a sentence quotes. Unlike in a value, a word after `password:` is not one."""
    return _replaced(text, _spans(text, is_message=True), _hidden)


def masked_text(text: str, mask: Mask = _hidden) -> str:
    """Hides the credentials in a value, which may be YAML, JSON, a script or a URL, or one of these in base64."""
    return _masked_text(text, mask) if _credentials_in_text(text) else text


def _masked_text(text: str, mask: Mask) -> str:
    if len(text) >= _SHORTEST_ENCODED and (encoded := from_base64(text)):
        with suppress(UnicodeDecodeError):
            if _credentials_in_text(encoded.decode()):
                return mask(text)
    return "".join(_masked_document(part, mask) for part in re.split(r"(?m)(^\ufeff|^---(?=\s))", text))


def _masked_document(text: str, mask: Mask) -> str:
    data, scalars = _parsed(text)
    if not isinstance(data, dict | list):
        whole_secret = credentials.SECRET_OBJECT.search(text) and credentials.SECRET_DATA.search(text)
        rest = [(whole_secret.end(), len(text.rstrip()))] if whole_secret else []
        return _replaced(text, [*_spans(text, is_message=False), *rest], mask)
    secrets: list[_Scalar] = []
    map_credentials(data, secrets.append)
    secret_ids, parts, end = set(map(id, secrets)), [], 0
    for scalar in scalars:
        start, stop = scalar.span
        between, written, end = text[end:start], text[start:stop], stop
        parts.append(_masked_comments(between, mask))
        parts.append(_masked_scalar(scalar, written, mask, is_secret=id(scalar) in secret_ids and bool(scalar)))
    return "".join([*parts, _masked_comments(text[end:], mask)])


def _masked_comments(text: str, mask: Mask) -> str:
    return _replaced(text, _spans(text, is_message=False), mask) if "#" in text else text


class _Scalar(str):
    """A string of a YAML document, which knows where and how it is written."""

    span: _Span
    style: str


def _masked_scalar(scalar: _Scalar, written: str, mask: Mask, *, is_secret: bool) -> str:
    if scalar.style in ("'", '"'):
        shown = mask(str(scalar)) if is_secret else masked_text(scalar, mask)
        return written if shown == scalar else json.dumps(shown, ensure_ascii=False)
    if is_secret:
        return mask(str(scalar)) + written[len(written.rstrip()) :]
    if scalar.style:
        header, line_break, block = written.partition("\n")
        return header + line_break + masked_text(block, mask)
    return masked_text(written, mask)


def _parsed(text: str) -> tuple[Any, list[_Scalar]]:
    """Returns the data and its scalars in the order of the text. The data is None if the text is not YAML or JSON."""
    open_lists: list[list[Any]] = [[]]
    anchors: dict[str | None, Any] = {}
    open_anchors, scalars = [], []
    try:
        for event in events(text) if re.search(r":\s|^\s*[-\[{]", text) else ():
            if isinstance(event, yaml.CollectionStartEvent):
                open_lists.append([])
                open_anchors.append(event.anchor)
            elif isinstance(event, yaml.CollectionEndEvent):
                items = open_lists.pop()
                anchors[open_anchors.pop()] = node = (
                    _mapping(items) if isinstance(event, yaml.MappingEndEvent) else items
                )
                open_lists[-1].append(node)
            elif isinstance(event, yaml.ScalarEvent) and event.start_mark and event.end_mark:
                anchors[event.anchor] = scalar = _Scalar(event.value)
                scalar.span, scalar.style = (event.start_mark.index, event.end_mark.index), event.style or ""
                scalars.append(scalar)
                open_lists[-1].append(scalar)
            elif isinstance(event, yaml.AliasEvent):
                open_lists[-1].append(anchors[event.anchor])
    except (yaml.YAMLError, ValueError):
        return None, []
    return next(iter(open_lists[0]), None), scalars


def _mapping(items: list[Any]) -> dict[str, Any]:
    """Pairs keys and values. A repeated key gets a list, so that no value is dropped."""
    mapping: dict[str, list[Any]] = {}
    for key, value in zip(map(str, items[::2]), items[1::2], strict=True):
        mapping.setdefault(key, []).append(value)
    return {key: values if values[1:] else values[0] for key, values in mapping.items()}


def _is_secret(name: object, value: object) -> bool:
    if isinstance(value, bool) or not isinstance(value, str | int) or not name:
        return False
    is_like_one = _test_for(str(name))
    return bool(is_like_one and is_like_one(str(value)) and not _NOT_A_SECRET.fullmatch(str(value)))


@lru_cache(maxsize=4096)
def _test_for(name: str) -> Callable[[str], object] | None:
    """Returns what tells whether a value of this name is a credential, or None if none is."""
    key = credentials.plain_key(name)
    if credentials.is_credential_key(key):
        return bool
    if _NAMING_KEY.search(key):
        return None
    if _SECRET_KEY.fullmatch(key) or _VARIABLE.fullmatch(name):
        return bool
    if key == "key":  # Mostly that of a label, a taint or a file.
        return _LONG_AND_GENERATED.search
    return _GENERATED.search if _POSSIBLE_KEY.fullmatch(key) else None


def _spans(text: str, *, is_message: bool) -> Iterator[_Span]:
    """Yields where the text has a credential of a known form, or one that is assigned to a name."""
    yield from (found.span("secret") for pattern in _PATTERNS for found in pattern.finditer(text))
    end = 0
    for found in _NAME.finditer(text):
        name, start = found["name"] or found["flag"], found.end()
        if start < end or not _test_for(name):
            continue
        forms = [_BLOCK, _REST_OF_LINE] if found["start"] is not None and not is_message else [_WORD]
        # A long line may hold many names, so a value is read to its end only once its start has proved secret.
        first, last = _value_at(text, start, start + _LONGEST_JUDGED, forms)
        is_prose = is_message and text[first - 1] == " " and _PROSE.fullmatch(text[first:last])
        if _is_secret(name, text[first:last]) and not is_prose:
            start, end = _value_at(text, start, len(text), forms)
            yield start, end


def _value_at(text: str, start: int, stop: int, forms: list[re.Pattern[str]]) -> _Span:
    """Returns where the value is, without its quotes. The span is empty if there is no value."""
    found = next(filter(None, (form.match(text, start, stop) for form in (_QUOTED, *forms))), None)
    return found.span(found.lastindex or 0) if found else (start, start)


def _replaced(text: str, spans: Iterable[_Span], mask: Mask) -> str:
    merged: list[list[int]] = []
    for start, stop in sorted(spans):
        if merged and start <= merged[-1][1]:
            merged[-1][1] = max(stop, merged[-1][1])
        else:
            merged.append([start, stop])
    parts, end = [], 0
    for start, stop in merged:
        parts += [text[end:start], mask(text[start:stop])]
        end = stop
    return "".join([*parts, text[end:]])
