"""The bases of resources and data sources."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, ClassVar

from pydantic import create_model

from .api import Norman, Steve
from .codecs import Duration
from .markers import Local, Object, ReadOnly, Removed
from .model import Block
from .shape import Shape, describe


class Timeouts(Block):
    """How long each operation may take, such as `45m`."""

    create: Annotated[str | None, Duration] = None
    """The limit for creating, with all waits."""
    update: Annotated[str | None, Duration] = None
    """The limit for updating, with all waits."""
    delete: Annotated[str | None, Duration] = None
    """The limit for deleting, with all waits."""


@dataclass(frozen=True)
class Lookup:
    """Gives a resource a data source, which finds one object `by` some fields and `returns` others."""

    by: tuple[str, ...]
    returns: tuple[str, ...]


class Spec(Block):
    """What resources and data sources share."""

    api: ClassVar[Norman | Steve]

    id: Annotated[str | None, ReadOnly, Local] = None
    """The object's id."""

    @classmethod
    def shape(cls) -> Shape:
        return describe(cls, isinstance(cls.api, Norman))


class ResourceSpec(Spec):
    """One resource type. Its construct, schema, wire mapping and data source all come from this."""

    lifecycle_name: ClassVar[str | None] = None
    """The module of `engine.lifecycles` that handles an irregular resource."""
    schema_version: ClassVar[int] = 0
    default_timeouts: ClassVar[dict[str, str]] = {"create": "10m", "update": "10m", "delete": "10m"}
    removed: ClassVar[Removed | None] = None
    lookup: ClassVar[Lookup | None] = None

    timeouts: Annotated[Timeouts | None, Object, Local] = None
    """Limits on how long to wait for Rancher."""


class LookupSpec(Spec):
    """A data source."""

    source: ClassVar[type[ResourceSpec]]


@cache
def lookup_of(resource: type[ResourceSpec]) -> type[LookupSpec]:
    if resource.lookup is None:
        raise TypeError(f"{resource.__name__} declares no lookup")
    fields: dict[str, Any] = {}
    for name in (*resource.lookup.by, *resource.lookup.returns):
        info = resource.model_fields[name]
        if name in resource.lookup.by:
            fields[name] = (info.annotation, info)
        else:
            fields[name] = (Annotated[info.annotation, *info.metadata, ReadOnly], None)
    name = resource.__name__.removesuffix("Spec")
    doc = f"Finds an existing `{name}` by its {' and '.join(resource.lookup.by)}."
    model = create_model(
        f"{name}LookupSpec", __base__=LookupSpec, __doc__=doc, __module__=resource.__module__, **fields
    )
    model.api = resource.api
    model.source = resource
    return model
