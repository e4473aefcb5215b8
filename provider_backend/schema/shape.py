"""A model as a plain description: what the engine, the plugin and the generators read in place of pydantic."""

import builtins
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from .codecs import Codec, Fraction
from .markers import Computed, EitherForm, Flag, Nullable, Object, ReadOnly, Sensitive, Unordered, Wire, WriteOnlyForm
from .values import has_unknown

if TYPE_CHECKING:
    from .model import Model

M = TypeVar("M")
_PLAIN = Codec()


@dataclass(frozen=True, eq=False)
class Field:
    name: str
    """The name in Terraform, or in Kubernetes for a field of a document."""
    python_name: str
    """The same in snake case, with an underscore after a Python keyword."""
    type: Any
    """The type of the value, or of each item: `str`, `bool`, `int`, `float`, `Any` or a model."""
    container: Literal["list", "map"] | None
    choices: tuple[Any, ...]
    required: bool
    """If the field has a write-only form, either form satisfies this."""
    default: Any
    markers: tuple[object, ...]
    flags: frozenset[Flag]
    codec: Codec
    wire: tuple[tuple[str, ...], ...]
    """The paths in the API's object. Empty for a `ProviderOnly` field."""
    trimmed: bool
    """The API strips the whitespace around strings."""

    def has(self, flag: Flag) -> bool:
        return flag in self.flags

    def marker(self, kind: builtins.type[M]) -> M | None:
        for marker in self.markers:
            if isinstance(marker, kind):
                return marker
        return None

    @cached_property
    def is_block(self) -> bool:
        return hasattr(self.type, "model_fields")

    @property
    def is_single(self) -> bool:
        return self.is_block and self.container is None

    @property
    def is_object(self) -> bool:
        return Object in self.flags

    @property
    def is_output(self) -> bool:
        return ReadOnly in self.flags

    @property
    def has_write_only_form(self) -> bool:
        return WriteOnlyForm in self.flags and not self.is_output

    @property
    def always_given(self) -> bool:
        return self.required and not self.has_write_only_form

    @property
    def shape(self) -> "Shape":
        """The shape of the field's block."""
        return describe(self.type, self.trimmed)

    @cached_property
    def contains_secrets(self) -> bool:
        """Whether it is sensitive, or a block with a sensitive field at any depth."""
        return self.has(Sensitive) or (self.is_block and any(field.contains_secrets for field in self.shape))

    @property
    def server_fills(self) -> bool:
        return Computed in self.flags or ReadOnly in self.flags

    @property
    def zero(self) -> Any:
        """What upstream stores when the value is not set."""
        if self.container == "map":
            return {}
        if self.container == "list" or self.is_block:
            return []
        return None if self.has(Nullable) else self.type()

    def same(self, one: Any, other: Any) -> bool:
        """Whether two values of an attribute mean the same. An unknown value never equals anything."""
        if has_unknown(one) or has_unknown(other):
            return False
        return bool(one == other or self._meaning(one) == self._meaning(other))

    def same_item(self, one: Any, other: Any) -> bool:
        """Like `same`, for one scalar of a map or a list."""
        return not has_unknown([one, other]) and bool(self._item_meaning(one) == self._item_meaning(other))

    def _meaning(self, value: Any) -> Any:
        if self.container == "map":
            return {key: self._item_meaning(item) for key, item in (value or {}).items() if item is not None}
        if self.container == "list":
            items = [self._item_meaning(item) for item in value or () if item is not None]
            return sorted(items, key=str) if self.has(Unordered) else items
        return self._item_meaning(value)

    def _item_meaning(self, value: Any) -> Any:
        if self.trimmed and isinstance(value, str) and self.codec is _PLAIN:
            value = value.strip()
        if not value:
            return value if self.has(Nullable) else None
        try:
            return self.codec.meaning(value)
        except ValueError:
            return value


@dataclass(frozen=True, eq=False)
class Shape:
    model: "type[Model]"
    fields: dict[str, Field]

    def __iter__(self) -> Iterator[Field]:
        return iter(self.fields.values())

    def __getitem__(self, name: str) -> Field:
        return self.fields[name]


def camel(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(word[:1].upper() + word[1:] for word in rest)


@cache
def describe(model: "type[Model]", trimmed: bool = False) -> Shape:
    fields = (_describe_field(model, name, info, trimmed) for name, info in model.model_fields.items())
    return Shape(model, {field.name: field for field in fields})


def _describe_field(model: "type[Model]", python_name: str, info: FieldInfo, trimmed: bool) -> Field:
    markers = list(info.metadata)
    item = _unwrap(info.annotation, markers)
    containers: dict[Any, Literal["list", "map"]] = {list: "list", dict: "map"}
    if container := containers.get(get_origin(item)):
        item = _unwrap(get_args(item)[-1], markers)
    choices = get_args(item) if get_origin(item) is Literal else ()

    snake = python_name.removesuffix("_")
    wire_name = snake.replace("_", "-") if model.kebab_case else camel(snake)
    wire = next((m for m in reversed(markers) if isinstance(m, Wire)), Wire("*"))
    return Field(
        name=info.alias or python_name,
        python_name=python_name,
        type=type(choices[0]) if choices else item,
        container=container,
        choices=choices,
        required=info.is_required() or (EitherForm in markers and ReadOnly not in markers),
        default=None if info.is_required() or info.default in ([], {}) else info.default,
        markers=tuple(markers),
        flags=frozenset(m for m in markers if isinstance(m, Flag)),
        codec=next((m for m in markers if isinstance(m, Codec)), Fraction() if item is float else _PLAIN),
        wire=tuple(tuple(filter(None, path.replace("*", wire_name).split("."))) for path in wire.paths),
        trimmed=trimmed,
    )


def _unwrap(annotation: Any, markers: list[Any]) -> Any:
    """Strips `Annotated` and `| None`, and collects the markers on the way."""
    origin, args = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        markers.extend(args[1:])
        return _unwrap(args[0], markers)
    if origin in (Union, UnionType):
        members = [arg for arg in args if arg is not NoneType]
        return _unwrap(members[0], markers) if len(members) == 1 else Any
    return annotation
