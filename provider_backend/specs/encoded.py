"""Bytes that both the configuration and the API spell in base64."""

from ..schema import Codec
from .documents.typed import from_base64


class _Encoded(Codec):
    def meaning(self, value: str) -> bytes:
        if (data := from_base64(value)) is None:
            raise ValueError("must be in base64")
        return data


Encoded = _Encoded()
"""The server drops the line breaks."""
