"""The words that the generated stubs are written in. They exist for type checkers only."""

from collections.abc import Iterator
from typing import Generic, Protocol, TypeAlias, TypeVar

from .cdk import IResolvable

_T = TypeVar("_T")
_Item_co = TypeVar("_Item_co", covariant=True)
_Read_co = TypeVar("_Read_co", covariant=True)
_Written_contra = TypeVar("_Written_contra", contravariant=True)

Val: TypeAlias = _T | IResolvable
Opt: TypeAlias = _T | IResolvable | None

class Many(Protocol[_Item_co]):
    """A list or a tuple. Unlike `Sequence`, not a string, whose `__contains__` takes only strings."""

    def __iter__(self) -> Iterator[_Item_co]: ...
    def __contains__(self, value: object, /) -> bool: ...
    def __getitem__(self, index: int, /) -> _Item_co: ...

class Attr(Generic[_Read_co, _Written_contra]):
    """A model's field, which takes dicts and tokens but is read as what validation makes of them."""

    def __get__(self, model: object, owner: type | None = None) -> _Read_co: ...
    def __set__(self, model: object, value: _Written_contra) -> None: ...

class Blocks(IResolvable, Protocol[_Item_co]):
    """Blocks as outputs. Terraform keeps even a single block in a list."""

    def __getitem__(self, index: Val[float]) -> _Item_co: ...
