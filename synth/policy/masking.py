"""Hides the credentials in a value or a message, and leaves the rest readable.

It hides all that `credentials` reports, and also what only might be one, since a wrong guess costs little here.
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
    re.compile(r"""://[^\s/:@]*:(?!\d+[/,]|\$\{?[A-Z_]+\}?@)(?P<secret>[^\s"]{1,256})@"""),
    re.compile(r"://(?P<secret>[\w-]{20,})@"),
    re.compile(r"\w:(?P<secret>[^\s:]{1,256})@tcp\("),
    re.compile(r"""\bcurl\b.{0,256}? (?:-u|--user) +["']?[^\s:]*:(?P<secret>[^\s"']+)"""),
    re.compile(r"\b(?:Bearer|Basic) +(?![a-z]+\b)(?P<secret>[\w.~+/=:-]{8,})"),
    re.compile(r"\b(?P<secret>(?:gh[pousr]_|github_pat_|glpat-|xox[abp]-|hvs\.|eyJ[\w-]{8,}\.eyJ)[\w.-]{16,})"),
    re.compile(r"(?:hooks\.slack\.com/services|/v3/import)/(?P<secret>[\w/]{16,})"),
]

# These match keys in lower case, without separators. The first leaves out the keys that usually name a Secret.
_SECRET_KEY = re.compile(r"(?!.*(?:existing|pull|tls|cert)).*secret|.*authorization|.*dockerconfigjson")
_POSSIBLE_KEY = re.compile(r"(?!.*public).*(?:pass(?:word)?|pwd?|token|secret|key(?:data)?|auth|credential|salt)s?")
_GENERATED = re.compile(r"(?=[A-Za-z]{0,7}\d)(?=\d{0,7}[A-Za-z])[A-Za-z\d]{8}|[A-Za-z]{24}")
_NOT_A_SECRET = re.compile(
    rf"""(?i:true|false|yes|no|null|~|) | {re.escape(HIDDEN)} | [\[{{][\]}}]?
    | \$[A-Z_]+ | \$[{{(].* | \{{\{{.* | <[\w -]+> | (?:/[a-z._-]+)+      # a variable, a template or a path
    | (?:secret://|vault:|ref\+|ENC\[|arn:|ssh-(?:rsa|ed25519)\ |ecdsa-sha2-).*""",
    re.VERBOSE | re.DOTALL,
)

_NAME = re.compile(
    r"""(?P<start>^[ \t#-]*+(?:export[ ])?["']?)?(?<![\w.-])
    (?:(?P<name>[\w.-]++)\\?["']?[ \t]*(?:=>?|:(?!//))[ \t]* | (?P<flag>--[\w-]++)[ ]+(?!-))""",
    re.VERBOSE | re.MULTILINE,
)
_QUOTED = re.compile(r'''"((?:[^"\\]|\\.)*+)"|'((?:[^']|'')*+)'|\\"(.*?)\\"''')
_REST_OF_LINE = re.compile(r"(?:[|>][-+]?\s*\n\s*)?(.*\S)")
_WORD = re.compile(r"""(\S*[^\s"',\]}])""")
_PROSE = re.compile(r"(?:[A-Za-z_.-]+|\d{1,3})\W?")
_SHORTEST_ENCODED = 16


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

    masked_text(text, note)
    return found


def masked_message(text: str) -> str:
    """Hides the credentials that a sentence quotes. Unlike in a value, a word after `password:` is not one."""
    return _replaced(text, _spans(text, is_message=True), _hidden)


def masked_text(text: str, mask: Mask = _hidden) -> str:
    """Hides the credentials in a value, which may be YAML, JSON, a script or a URL, or one of these in base64."""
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
        parts.append(_replaced(between, _spans(between, is_message=False), mask))  # It may hold a comment.
        parts.append(_masked_scalar(scalar, written, mask, is_secret=id(scalar) in secret_ids and bool(scalar)))
    return "".join([*parts, _replaced(text[end:], _spans(text[end:], is_message=False), mask)])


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
    """Pairs keys and values. A repeated key gets a suffix that `_is_secret` ignores, so that no value is dropped."""
    mapping: dict[str, Any] = {}
    for key, value in zip(map(str, items[::2]), items[1::2], strict=True):
        while key in mapping:
            key += "_"
        mapping[key] = value
    return mapping


def _is_secret(name: object, value: object) -> bool:
    if isinstance(value, bool) or not isinstance(value, str | int) or not name:
        return False
    key = credentials.plain_key(name)
    is_likely = _POSSIBLE_KEY.fullmatch(key) and (str(name).isupper() or _GENERATED.search(str(value)))
    return bool(is_likely or _is_certain(key)) and not _NOT_A_SECRET.fullmatch(str(value))


def _is_certain(key: str) -> bool:
    return credentials.is_credential_key(key) or bool(_SECRET_KEY.fullmatch(key))


def _spans(text: str, *, is_message: bool) -> Iterator[_Span]:
    """Yields where the text has a credential of a known form, or one that is assigned to a name."""
    yield from (found.span("secret") for pattern in _PATTERNS for found in pattern.finditer(text))
    for found in _NAME.finditer(text):
        name, is_line = found["name"] or found["flag"], found["start"] is not None and not is_message
        if not _POSSIBLE_KEY.fullmatch(key := credentials.plain_key(name)) and not _is_certain(key):
            continue
        quoted = _QUOTED.match(text, found.end())
        if not (value := quoted or (_REST_OF_LINE if is_line else _WORD).match(text, found.end())):
            continue
        group = value.lastindex or 0
        is_prose = is_message and not quoted and found[0].endswith(" ") and _PROSE.fullmatch(value[group])
        if _is_secret(name, value[group]) and not is_prose:
            yield value.span(group)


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
