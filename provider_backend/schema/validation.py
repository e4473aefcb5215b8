"""Finds every problem in a configuration. Constructs and the provider share it, so both make the same checks."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any, TypeVar

from pydantic import ValidationError

from .codecs import Codec, Structured
from .markers import Check, Key, ReadOnly, Sensitive
from .model import LENIENT, Document, Model, fields_with_values
from .problems import ConfigurationError, Problem, explain
from .shape import Field, describe
from .values import AttributePath, UnknownValue, is_token
from .write_only import as_written, form_problems, in_plain_form, with_forms

M = TypeVar("M", bound=Model)


def validated(model: type[M], values: Mapping[str, Any] | M, construct_path: str) -> M:
    """The values as a new model. Any problem, even a `warn_only` one, raises a `ConfigurationError`."""
    instance, problems = _examine(model, values if isinstance(values, Model) else dict(values))
    if instance is None or problems:
        raise ConfigurationError(construct_path, problems)
    return instance


def find_problems(model: type[Model], values: Mapping[str, Any]) -> list[Problem]:
    """Returns all problems. Those that upstream and Rancher both accept are marked `warn_only`."""
    instance, strict = _examine(model, dict(values))
    if instance is not None:
        return strict
    instance, lenient = _examine(model, dict(values), context=LENIENT)
    return [*lenient, *(replace(problem, warn_only=True) for problem in strict if problem not in lenient)]


def document_data(codec: Structured, value: Any) -> Any:
    """A dict or a document as the plain data that its text would hold, with tokens left in place."""
    if isinstance(value, dict) and value and not is_token(value) and (document := codec.document_for(value)):
        value = document.model_validate(value)
    return _plain(value)


def _plain(value: Any) -> Any:
    if isinstance(value, Model):
        given = {field.name: getattr(value, field.python_name) for field in describe(type(value))}
        was_set = {field.name for field in describe(type(value)) if field.python_name in value.model_fields_set}
        kept = {name: item for name, item in given.items() if item not in ([], {}) or name in was_set}
        return {name: _plain(item) for name, item in kept.items() if item is not None}
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list | tuple) else value


def _examine(model: type[M], values: Any, is_secret: bool = False, **options: Any) -> tuple[M | None, list[Problem]]:
    try:
        instance = model.model_validate(values, **options)
    except ValidationError as error:
        return None, list(explain(error, describe(model), is_secret))
    # A resource may repeat a shared block's `warn_only` problem as an error. Its checks run later, so it wins.
    return instance, list({(problem.path, problem.message): problem for problem in _model_problems(instance)}.values())


def _model_problems(model: Model) -> Iterator[Problem]:
    sound = True
    for field, value in fields_with_values(model):
        for problem in _field_problems(field, value) if _has_checks(field) else ():
            sound = sound and problem.warn_only
            yield problem.under(field.name)
    for field in with_forms(type(model)):
        for problem in form_problems(model, field):
            sound = False
            yield problem
    model, written = in_plain_form(model)
    # Checks between fields may rely on each field being well formed.
    for method in _checks(type(model)) if sound else ():
        with suppress(UnknownValue):
            yield from (as_written(problem, written) for problem in method(model))


@cache
def _checks(model: type[Model]) -> list[Callable[[Any], Iterator[Problem]]]:
    members = {name: member for base in reversed(model.__mro__) for name, member in vars(base).items()}
    return [member for member in members.values() if callable(member) and "is_check" in getattr(member, "__dict__", ())]


@cache
def _has_checks(field: Field) -> bool:
    """Whether there is more to check than the type, which pydantic has done. For most fields there is not."""
    has_markers = field.has(ReadOnly) or any(isinstance(marker, Check | Key) for marker in field.markers)
    return has_markers or field.is_block or type(field.codec) is not Codec


def _field_problems(field: Field, value: Any) -> Iterator[Problem]:
    if field.has(ReadOnly):
        yield Problem((), "is set by Rancher, and cannot be given")
    elif not is_token(value):
        for path, item in _items(field, value):
            if not is_token(item):
                yield from (problem.under(*path) for problem in _item_problems(field, item))
        if key := field.marker(Key):
            yield from _repeated_keys(key, value)


def _items(field: Field, value: Any) -> Iterator[tuple[AttributePath, Any]]:
    if field.container == "list":
        yield from (((index,), item) for index, item in enumerate(value))
    elif field.container == "map":
        yield from (((key,), item) for key, item in value.items())
    else:
        yield (), value


def _item_problems(field: Field, item: Any) -> Iterator[Problem]:
    if field.is_block:
        yield from _model_problems(item)
    elif item != "":
        try:
            if isinstance(field.codec, Structured):
                yield from _document_problems(field.codec, item, field.has(Sensitive))
            else:
                field.codec.meaning(item)
        except ValueError as error:
            yield Problem((), str(error))
            return
        for marker in field.markers:
            if isinstance(marker, Check) and (message := marker.find_error(item)):
                yield Problem((), message, marker.warn_only)


def _document_problems(codec: Structured, value: str | dict[str, Any] | Document, is_secret: bool) -> Iterator[Problem]:
    if isinstance(value, Document):
        if not isinstance(value, codec.documents):
            takes = "".join(f"{document.__name__}, " for document in codec.documents)
            raise ValueError(f"takes {takes}a dict or text, got {type(value).__name__}")
        yield from _examine(type(value), value, is_secret)[1]
        return
    data = codec.encode(value) if isinstance(value, str) else value
    if data and (document := codec.document_for(data)):
        # Text reaches the server as it is, so there Python's names and loose types are mistakes.
        options = {"by_name": False, "by_alias": True, "strict": True} if isinstance(value, str) else {}
        for problem in _examine(document, data, is_secret, **options)[1]:
            yield replace(problem, warn_only=not (codec.typed and problem.wrong_type))


def _repeated_keys(key: Key, items: list[Any]) -> Iterator[Problem]:
    seen = set()
    for index, item in enumerate(items):
        name = None if is_token(item) else getattr(item, key.field)
        if name and not is_token(name):
            if name in seen:
                yield Problem((index, key.field), f"repeats {name!r}. Each must be different.")
            seen.add(name)
