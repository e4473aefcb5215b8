"""Terraform's values travel as MessagePack, with an extension type for the unknown ones."""

from typing import Any

import msgpack

from ..schema import UNKNOWN, Values
from .messages import Value

_UNKNOWN = msgpack.ExtType(0, b"\x00")


def unpack(value: Value) -> Any:
    # Every extension type is an unknown value. Some carry hints about it, which a provider may ignore.
    return msgpack.unpackb(value.msgpack or b"\xc0", ext_hook=lambda code, data: UNKNOWN)


def pack(values: Values | None) -> Value:
    return Value(msgpack.packb(values, default=_pack_unknown))


def _pack_unknown(value: object) -> Any:
    if value is not UNKNOWN:
        raise TypeError(f"Terraform has no type for {type(value).__name__}")
    return _UNKNOWN
