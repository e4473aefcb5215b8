"""The specs in the form of the protocol's schema."""

import json
from functools import cache
from typing import Any

from ..schema import Deprecated, Field, Model, Sensitive, Uncapped, describe
from ..schema.descriptions import description, summary
from ..specs import LOOKUPS, RESOURCES, lookup_spec, resource_spec
from ..specs.provider import ProviderSpec
from . import messages
from .messages import NamedSchema, Nesting, Schema

_TYPES = {str: "string", bool: "bool", int: "number", float: "number"}


def provider_schema() -> messages.SchemaReply:
    resources = {name: resource_spec(name) for name in RESOURCES}
    return messages.SchemaReply(
        provider=Schema(0, _block(ProviderSpec)),
        resources=[NamedSchema(name, Schema(spec.schema_version, _block(spec))) for name, spec in resources.items()],
        data_sources=[NamedSchema(name, Schema(0, _block(lookup_spec(name)))) for name in LOOKUPS],
        # Terraform then asks once for each command, and the plugin's other starts load only the specs in use.
        capabilities=messages.Capabilities(schema_call_is_optional=True),
    )


@cache
def _block(model: type[Model]) -> bytes:
    attributes, blocks = [], []
    for field in describe(model):
        # A block cannot be computed only, so such a one is an attribute that holds objects.
        if field.is_block and not field.is_output:
            blocks.append(_nested_block(field))
        else:
            attributes.append(_attribute(field, description(model, field.python_name)))
    return bytes(messages.Block(attributes, blocks, summary(model)))


def _nested_block(field: Field) -> messages.NestedBlock:
    if field.is_object:
        return messages.NestedBlock(field.name, _block(field.type), Nesting.SINGLE)
    max_items = int(field.is_single and not field.has(Uncapped))
    return messages.NestedBlock(field.name, _block(field.type), Nesting.LIST, int(field.required), max_items)


def _attribute(field: Field, text: str) -> messages.Attribute:
    return messages.Attribute(
        name=field.name,
        type=json.dumps(_type(field)).encode(),
        description=text,
        required=field.required or None,
        optional=not (field.required or field.is_output) or None,
        computed=field.server_fills or None,
        sensitive=field.has(Sensitive) or None,
        deprecated=field.marker(Deprecated) is not None or None,
    )


def _type(field: Field) -> Any:
    if field.is_block:
        return ["list", ["object", {inner.name: _type(inner) for inner in field.shape}]]
    return [field.container, _TYPES[field.type]] if field.container else _TYPES[field.type]
