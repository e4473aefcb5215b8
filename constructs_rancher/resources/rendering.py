"""Checks a construct's arguments, and writes them as the body of a block in Terraform's JSON."""

import math
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from enum import Enum
from typing import Any, Generic, TypeVar

from provider_backend.schema import (
    AttributePath,
    ConfigurationError,
    Field,
    Json,
    Model,
    Problem,
    Shape,
    Structured,
    WriteOnly,
    Yaml,
    describe,
    document_data,
    is_token,
    validated,
)
from provider_backend.schema.write_only import has_forms
from provider_backend.util import limits

from ..tokens.block_iterator import MISPLACED, DynamicBlocks, joined, written_contents
from ..tokens.dynamic_blocks import dynamic_block
from ..tokens.expressions import expression, template
from ..tokens.templates import literal, split
from ..tokens.validation import token_problems

M = TypeVar("M", bound=Model)

_LARGEST_EXACT_INTEGER = 2**53
_SCALARS = frozenset({str, int, float, bool, type(None)})
_KEYS_LOST_IN_NODE = re.compile(r"constructor|__proto__|//|\$jsii\..*")
_LITERAL = (
    "is a literal, so it is written into cdk.tf.json and into every saved plan. Give an ephemeral variable: "
    'a TerraformVariable with add_override("ephemeral", True)'
)


def _unwritable(path: AttributePath, message: str) -> ConfigurationError:
    """An error that has no place yet. `render` gives it the construct's path."""
    return ConfigurationError("", [Problem(path, message)])


def render(spec: type[M], values: Mapping[str, Any] | M, construct_path: str) -> tuple[M, dict[str, Any]]:
    """Validates the values, and returns them as a new model and as a JSON body. Raises `ConfigurationError`."""
    raise_if_any(construct_path, _exceeded_limits(values))
    raise_if_any(construct_path, token_problems(values))
    model = validated(spec, _detached(values), construct_path)
    raise_if_any(construct_path, token_problems(model))  # Only now can the text in bytes, sets and generators be seen.
    try:
        return model, _block(model, ())
    except ConfigurationError as error:
        raise ConfigurationError(construct_path, error.problems) from None


def raise_if_any(construct_path: str, problems: Iterable[Problem]) -> None:
    if found := list(problems):
        raise ConfigurationError(construct_path, found)


def _exceeded_limits(values: Mapping[str, Any] | Model) -> Iterator[Problem]:
    for name, value in (vars(values) if isinstance(values, Model) else values).items():
        try:
            if isinstance(value, dict | list | tuple):
                limits.check_document(value)
        except limits.LimitExceeded as error:
            yield Problem((name,), str(error))


class Renderer(Generic[M]):
    """Renders a construct's arguments again only if they were edited, since cdktf asks twice in each synth."""

    def __init__(self, spec: type[M], values: Mapping[str, Any], construct_path: str) -> None:
        self._spec, self._construct_path = spec, construct_path
        self.initial, self.last_body = render(spec, values, construct_path)
        self._rendered: list[Any] | None = None

    def editable(self) -> M:
        """Returns the arguments as a model, and notes their values, so that `body` can tell whether they changed."""
        self._rendered = _fingerprint(self.initial)
        return self.initial

    def body(self, props: M) -> dict[str, Any]:
        if (current := _fingerprint(props)) != self._rendered:
            self.last_body, self._rendered = render(self._spec, props, self._construct_path)[1], current
        return self.last_body


def _fingerprint(props: Model) -> list[Any]:
    """Returns a list that changes with any edit, even from 1 to True or of key order, which `==` would miss.

    It is flat, because each construct keeps one, and the garbage collector would have to search every inner list.
    """
    parts: list[Any] = []
    _add_parts([props], parts)
    return parts


def _add_parts(values: Collection[Any], parts: list[Any]) -> None:
    parts.append(len(values))
    for value in values:
        parts.append(kind := type(value))
        if kind in _SCALARS:  # A fast path: most values are scalars, and isinstance is slow.
            parts.append(value)
        elif isinstance(value, list | tuple):
            _add_parts(value, parts)
        elif isinstance(value, Model):
            parts += sorted(value.model_fields_set)
            _add_parts(vars(value).values(), parts)
        elif isinstance(value, Mapping):
            _add_parts([*value, *value.values()], parts)
        else:
            parts.append(value)


def _detached(value: Any) -> Any:
    """Deep-copies everything but tokens. Validation keeps YAML and JSON values as given, and a caller may edit them."""
    if type(value) in _SCALARS:
        return value
    if isinstance(value, Model):
        copy = value.model_copy()
        vars(copy).update(_detached(vars(value)))  # Not `update=`, which would count every field as given.
        return copy
    if type(value) is list or type(value) is tuple:
        items = [_detached(item) for item in value]
        # Only Terraform knows how many blocks these are, so the checks between fields must see a token.
        return joined(items) if any(isinstance(item, DynamicBlocks) for item in items) else items
    if isinstance(value, Mapping) and not is_token(value):
        return {key: _detached(item) for key, item in value.items()}
    return value


def _block(model: Any, path: AttributePath) -> dict[str, Any]:
    if is_token(model):
        raise _unwritable(path, "is a token among blocks. Give its fields as tokens, or one token for the whole list")
    body: dict[str, Any] = {}
    for field, value in _written(model):
        if field.is_block and isinstance(value, DynamicBlocks):
            body.setdefault("dynamic", {})[field.name] = list(_loops(field, value, (*path, field.name)))
        elif field.is_block and is_token(value):
            body.setdefault("dynamic", {})[field.name] = dynamic_block(field, value)
        else:
            body[field.name] = _field(field, value, (*path, field.name))
    return body


def _loops(field: Field, blocks: DynamicBlocks, path: AttributePath) -> Iterator[dict[str, Any]]:
    for index, (iterator, collection, content) in enumerate(blocks.loops):
        here = (*path, index) if field.container else path
        if is_token(content) or not isinstance(content, Mapping | field.type):
            raise _unwritable(here, f"must be a dict or a {field.type.__name__}. Its fields may be tokens")
        try:
            body = render(field.type, content, "")[1]
        except ConfigurationError as error:
            raise ConfigurationError("", [problem.under(*here) for problem in error.problems]) from None
        loop = {"for_each": _attribute(_data(collection, here)), "content": body}
        yield loop if iterator == field.name else loop | {"iterator": iterator}


def _written(model: Model) -> Iterator[tuple[Field, Any]]:
    assigned = model.model_fields_set
    for field in describe(type(model)):
        value = getattr(model, field.python_name)
        # A default list or block that was edited in place was never assigned.
        if value is not None and (field.python_name in assigned or value not in (field.default, [], {})):
            yield field, value


def _field(field: Field, value: Any, path: AttributePath) -> Any:
    if type(value) is bool:
        return value
    if field.is_block and field.container:
        return [_block(item, (*path, index)) for index, item in enumerate(value)]
    if field.is_block:
        return _block(value, path)
    if isinstance(field.codec, Structured) and not isinstance(value, str):
        return _document(field.codec, value, path)
    return _attribute(_data(value, path))


def _attribute(value: Any) -> Any:
    if isinstance(value, str):
        return template(value)
    if is_token(value):
        return value
    if isinstance(value, list):
        return [_attribute(item) for item in value]
    if isinstance(value, dict):
        if any(map(_KEYS_LOST_IN_NODE.fullmatch, value)):
            return expression(value)
        return {template(key): _attribute(item) for key, item in value.items()}
    # Terraform reads the digits as the exact number, where Node would round.
    return str(value) if isinstance(value, int) and abs(value) > _LARGEST_EXACT_INTEGER else value


def _document(codec: Structured, value: Any, path: AttributePath) -> str:
    # The plain codecs, because a field's own may leave out what Rancher adds.
    encode, write = (
        ("yamlencode({0})", Yaml().decode) if isinstance(codec, Yaml) else ("jsonencode({0})", Json().decode)
    )
    if is_token(value) and not isinstance(value, dict):
        return expression(value, f"try(tostring({{0}}), {encode})")  # It may turn out to be text or data.
    data = _data(document_data(codec, value), path)
    return expression(data, encode) if contains_token(data) else literal(write(_unescaped(data)))


def yaml_text(data: Mapping[str, Any]) -> str:
    """Returns the data as YAML text, or as a token for that text if the data holds tokens."""
    return _document(Yaml(), data, ())


def _data(value: Any, path: AttributePath) -> Any:
    """The value in JSON's own types, with tokens left in place."""
    if type(value) is str:  # A fast path, as in `_fingerprint`.
        return value
    if isinstance(value, DynamicBlocks):
        raise _unwritable(path, MISPLACED)
    if isinstance(value, Enum):
        return _data(value.value, path)
    if isinstance(value, Mapping):
        return {_key(key, path): _data(item, (*path, str(key))) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_data(item, (*path, index)) for index, item in enumerate(value)]
    if isinstance(value, float) and not math.isfinite(value):
        raise _unwritable(path, "must be a finite number")
    if value is None or type(value) in (str, int, float, bool) or is_token(value):
        return value
    kind = type(value).__name__
    raise _unwritable(path, f"is a {kind}, which JSON cannot carry. Give a string, number, boolean, list or dict")


def _key(key: Any, path: AttributePath) -> str:
    key = key.value if isinstance(key, Enum) else key
    if type(key) not in (str, int):
        raise _unwritable(path, f"has a {type(key).__name__} as a key. Keys must be strings")
    return str(key)


def contains_token(data: Any) -> bool:
    if isinstance(data, dict | list):
        return any(map(contains_token, [*data, *data.values()] if isinstance(data, dict) else data))
    return is_token(data)


def _unescaped(data: Any) -> Any:
    if isinstance(data, dict):
        return {_unescaped(key): _unescaped(item) for key, item in data.items()}
    if isinstance(data, list):
        return [_unescaped(item) for item in data]
    return "".join(part.value for part in split(data)) if isinstance(data, str) else data


def literal_secrets(shape: Shape, body: Mapping[str, Any]) -> Iterator[Problem]:
    for field in shape if has_forms(shape) else ():
        for content in written_contents(body, field.name):
            yield from (problem.under(field.name) for problem in literal_secrets(field.shape, content))
        if not (value := body.get(field.name)):
            continue
        if field.has(WriteOnly) and not contains_token(value):
            yield Problem((field.name,), _LITERAL)
        elif field.is_block:
            for block in value if field.container else [value]:
                yield from (problem.under(field.name) for problem in literal_secrets(field.shape, block))
