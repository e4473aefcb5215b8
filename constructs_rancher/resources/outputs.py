"""A construct's attributes, as tokens of the type that the spec gives them."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, NoReturn

from provider_backend.schema import Field, Shape, is_token, suggestion
from provider_backend.schema.values import UnknownValue

from ..cdk import Fn, IResolvable, TerraformDataSource, TerraformResource, Token
from ..tokens.templates import join, split


class NotKnownYet(TypeError, UnknownValue):
    """Python tried to read a token. Inside a spec's check, this skips the check."""


@dataclass(frozen=True)
class Reference:
    """A path into a resource."""

    owner: TerraformResource | TerraformDataSource
    static: str = ""
    """The fixed start of the path. It is as long as possible, since a cross-stack reference exports all under it."""
    dynamic: tuple[Any, ...] = ()
    """The rest of the path, from the first map key or token."""

    def attribute(self, name: str) -> "Reference":
        if self.dynamic:
            return Reference(self.owner, self.static, (*self.dynamic, name))
        return Reference(self.owner, f"{self.static}.{name}".removeprefix("."))

    def item(self, key: Any) -> "Reference":
        if type(key) is int and key >= 0:
            if self.static and not self.dynamic:
                return Reference(self.owner, f"{self.static}[{key}]")
            step = Token.as_any(key)  # Or cdktf would write the old form, `.0`.
        elif is_token(key):
            step = key
        elif isinstance(key, str):
            # cdktf puts no escapes into a key, but passes a token's text as it is.
            step = Token.as_any(join(split(key), quoted=True))
        else:
            raise TypeError(f"An output takes a key, a token or an index of 0 or more, got {key!r}.")
        return Reference(self.owner, self.static, (*self.dynamic, step))

    def token(self) -> Any:
        start = self.owner.interpolation_for_attribute(self.static) if self.static else self.owner.fqn
        return Fn.lookup_nested(start, list(self.dynamic)) if self.dynamic else start


def output(parent: Reference, field: Field) -> Any:
    reference = parent.attribute(field.name)
    if field.is_block:
        return Block(reference, field.shape) if field.is_object else _Blocks(reference, field.shape)
    if field.container == "map":
        return _Map(reference, field.type)
    if field.container == "list":
        return _List(reference, field.type)
    return _scalar(reference, field.type)


def _scalar(reference: Reference, kind: type) -> Any:
    if kind is str and reference.static and not reference.dynamic:
        return _string(reference.owner, reference.static)
    if kind is str:
        return Token.as_string(reference.token())
    return _Boolean(reference) if kind is bool else _Number(Token.as_number(reference.token()))


@cache
def _string(owner: TerraformResource | TerraformDataSource, path: str) -> str:
    """Cached, because cdktf fixes a resource's address when it makes the first reference to it."""
    return owner.get_string_attribute(path)


def _raise_not_known(*_: object) -> NoReturn:
    raise NotKnownYet("This value is only known to Terraform. Compute with cdktf's Fn and Op, not in Python.")


class _Number(float):
    """A number token that raises on arithmetic. A token is a huge float, so `+ 1` would silently change nothing."""

    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __mod__ = __rmod__ = _raise_not_known
    __truediv__ = __rtruediv__ = __floordiv__ = __rfloordiv__ = __pow__ = __neg__ = __int__ = _raise_not_known
    __lt__ = __le__ = __gt__ = __ge__ = __bool__ = _raise_not_known
    __hash__ = float.__hash__

    def __eq__(self, other: object) -> bool:
        """Raises when compared with a real number, which would always be false. Other comparisons work as usual."""
        if isinstance(other, int | float) and not is_token(other):
            _raise_not_known()
        return super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other


class _List(list[Any]):
    """A list token that can be indexed."""

    def __init__(self, reference: Reference, kind: type) -> None:
        encode = Token.as_list if kind is str else Token.as_number_list
        super().__init__(encode(reference.token()))
        self._reference, self._kind = reference, kind

    def __getitem__(self, index: Any) -> Any:
        return _scalar(self._reference.item(index), self._kind)


class _Map(dict[str, Any]):
    """A map token that can be indexed."""

    def __init__(self, reference: Reference, kind: type) -> None:
        super().__init__(Token.as_string_map(reference.token()))
        self._reference, self._kind = reference, kind

    def __missing__(self, key: str) -> Any:
        return _scalar(self._reference.item(key), self._kind)

    get = _raise_not_known


class _Resolvable:
    """An output that jsii passes to cdktf as the token that it wraps."""

    __jsii_type__ = "Object"
    __iter__ = _raise_not_known

    def __init__(self, reference: Reference) -> None:
        self._reference = reference

    @cached_property
    def _token(self) -> IResolvable:
        return Token.as_any(self._reference.token())

    @property
    def __jsii_ref__(self) -> Any:
        return self._token.__jsii_ref__  # type: ignore[attr-defined]

    def to_string(self) -> str:
        return Token.as_string(self._token)

    __str__ = to_string


class _Boolean(_Resolvable):
    __bool__ = _raise_not_known


class _Shaped(_Resolvable):
    def __init__(self, reference: Reference, shape: Shape) -> None:
        super().__init__(reference)
        self._shape = shape


class Block(_Shaped):
    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        fields = {field.python_name: field for field in self._shape}
        if name not in fields:
            raise AttributeError(f"{self._shape.model.__name__} has no output {name!r}.{suggestion(name, fields)}")
        return output(self._reference, fields[name])


class _Blocks(_Shaped):
    def __getitem__(self, index: Any) -> Block:
        return Block(self._reference.item(index), self._shape)

    def __getattr__(self, name: str) -> NoReturn:
        raise AttributeError(f"Terraform keeps even a single block in a list. Write [0].{name}, not .{name}.")
