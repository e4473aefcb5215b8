"""Opens a stored state: attributes that it lacks are unset, and those that the schema lacks are dropped."""

from typing import Any

from ..schema import Field, Path, ResourceSpec, Shape, Values
from ..schema.values import format_path
from .diagnostics import Failure


def upgrade(spec: type[ResourceSpec], version: int, stored: Values) -> Values:
    if version > spec.schema_version:
        raise Failure(
            "The state is too new",
            f"It has schema version {version}, and this release reads up to {spec.schema_version}. "
            "Upgrade constructs-rancher.",
        )
    return conform(spec.shape(), stored)


def conform(shape: Shape, values: Values, path: Path = ()) -> Values:
    return {field.name: _value(field, values.get(field.name), (*path, field.name)) for field in shape}


def _value(field: Field, value: Any, path: Path) -> Any:
    if value is None:
        return [] if field.is_block and not field.is_object else None
    if not _fits(field, value):
        raise Failure(
            "The state is too old",
            f"{format_path(path)} is stored in a form that only upstream's early releases wrote. "
            "Run `terraform apply -refresh-only` once with upstream 7.11 or later, which converts it.",
        )
    if field.is_object:
        return conform(field.shape, value, path)
    if field.is_block:
        return [conform(field.shape, block or {}, (*path, index)) for index, block in enumerate(value)]
    return value


def _fits(field: Field, value: Any) -> bool:
    if field.container == "map" or field.is_object:
        return isinstance(value, dict)
    if field.container == "list" or field.is_block:
        return isinstance(value, list)
    return not isinstance(value, dict | list)
