"""The base models. They check types, choices and ranges as values arrive, and let tokens through."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_validator,
)

from .codecs import Structured
from .markers import AnyCase, Sensitive, WarnOnly
from .problems import ConfigurationError, Problem, explain
from .shape import Field, camel, describe
from .values import is_token
from .write_only import add_forms

LENIENT = "lenient"
"""The validation context that accepts the values whose problems are only warnings for HCL."""

CheckMethod = TypeVar("CheckMethod", bound=Callable[[Any], Iterator[Problem]])


def check(method: CheckMethod) -> CheckMethod:
    """Marks a method that yields problems between fields. It reads values through `require_known()`."""
    method.is_check = True  # type: ignore[attr-defined]
    return method


def _block_name(python_name: str) -> str:
    return python_name.removesuffix("_")


def _document_name(python_name: str) -> str:
    return camel(python_name.removesuffix("_"))


class Model(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        defer_build=True,
        hide_input_in_errors=True,
        revalidate_instances="always",
        validate_assignment=True,
        validate_by_name=True,
        loc_by_alias=True,
    )

    kebab_case: ClassVar[bool] = False
    """The API names this block's fields `like-this`, not `likeThis`."""

    if not TYPE_CHECKING:  # Hidden from type checkers, which would otherwise accept any attribute name.

        def __init__(self, /, **values):
            with _in_our_words(type(self)):
                super().__init__(**values)

        # Otherwise pydantic would call this for nested models, and errors would lose their path.
        __init__.__pydantic_base_init__ = True

        def __setattr__(self, name, value):
            field = _by_python_name(type(self)).get(name)
            if unset := value is None and field and not field.always_given:
                value = type(self).model_fields[name].get_default(call_default_factory=True)
            before = dict(self.__dict__)
            with _in_our_words(type(self)):
                super().__setattr__(name, value)
            self.__dict__.update(before | self.__dict__)  # `_none_is_unset` has seen the other fields too.
            if unset:
                self.model_fields_set.discard(name)

    def __repr_args__(self) -> Iterator[tuple[str, Any]]:
        for field in describe(type(self)):
            if field.python_name in self.model_fields_set:
                value = getattr(self, field.python_name)
                yield field.python_name, "(sensitive)" if field.has(Sensitive) else value

    @model_validator(mode="before")
    @classmethod
    def _none_is_unset(cls, values: Any) -> Any:
        if not isinstance(values, dict):
            return values
        known_names = _names(cls)
        return {key: value for key, value in values.items() if value is not None or key not in known_names}

    @field_validator("*", mode="wrap")
    @classmethod
    def _pass_tokens(cls, value: Any, validate: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
        if isinstance(value, float) and is_token(value):
            return float(value)  # A construct's number output refuses `if` and `==`, which our own code may use.
        if value is None or is_token(value):
            return validate(value) if value is None else value
        field = _by_python_name(cls)[str(info.field_name)]
        if isinstance(field.codec, Structured) and isinstance(value, dict | Document):
            return value  # `find_problems` checks it, as it does the text form.
        value = _conform(field, value)
        if is_token(value):
            return value
        try:
            return validate(value)
        except ValidationError as error:
            lenient = info.context == LENIENT
            if not all(_excused(field, dict(detail), lenient) for detail in error.errors()):
                raise
        if field.is_block and field.container == "list":
            return [item if is_token(item) else validate([item])[0] for item in value]
        return value


class Block(Model):
    """A block of a Terraform configuration."""

    model_config = ConfigDict(alias_generator=_block_name)

    def __init_subclass__(cls, **options: Any) -> None:
        add_forms(cls)
        super().__init_subclass__(**options)


class Document(Model):
    """The typed form of YAML or JSON text. Its fields are snake case in Python, and camel case in the text."""

    model_config = ConfigDict(alias_generator=_document_name)

    @classmethod
    def recognises(cls, data: dict[str, Any]) -> bool:
        """Whether the data is meant as this document, for a field that takes several kinds."""
        return True


def fields_with_values(model: Model) -> list[tuple[Field, Any]]:
    """Returns the fields that are neither None nor an empty list, with their values."""
    fields, values = _by_python_name(type(model)).items(), vars(model)
    return [(field, value) for name, field in fields if (value := values.get(name)) is not None and value != []]


@contextmanager
def _in_our_words(model: type[Model]) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise ConfigurationError(model.__name__, explain(error, describe(model))) from None


@cache
def _by_python_name(model: type[Model]) -> dict[str, Field]:
    return {field.python_name: field for field in describe(model)}


@cache
def _names(model: type[Model]) -> frozenset[str]:
    return frozenset(name for field in describe(model) for name in (field.name, field.python_name))


def _conform(field: Field, value: Any) -> Any:
    """Accepts the forms that Terraform accepts too: a list of one for a single block, and an integer for a string."""
    if field.container == "list" and isinstance(value, set | frozenset):
        value = sorted(value, key=str)  # Sort a set, or each run of Python would write another order and plan a change.
    if field.is_block and not field.container and isinstance(value, list | tuple):
        if len(value) > 1:
            raise ValueError(f"takes one block, got {len(value)}")
        return value[0] if value else None
    if field.type is not str or isinstance(field.codec, Structured):
        return value
    if field.container == "map" and isinstance(value, dict):
        return {key: _digits(item) for key, item in value.items() if item is not None}
    if field.container == "list" and isinstance(value, list | tuple):
        return [_digits(item) for item in value if item is not None]
    return value if field.container else _digits(value)


def _digits(value: Any) -> Any:
    # Not floats: 1.30 would turn into "1.3".
    return str(value) if type(value) is int else value


def _excused(field: Field, detail: dict[str, Any], lenient: bool) -> bool:
    given, own = detail["input"], len(detail["loc"]) <= (1 if field.container else 0)
    if not own:
        return False
    if is_token(given):
        return detail["type"] not in ("extra_forbidden", "missing")
    if not lenient or field.is_block:
        return False
    any_case = field.has(AnyCase) and str(given).lower() in (str(choice).lower() for choice in field.choices)
    return any_case or field.has(WarnOnly)
