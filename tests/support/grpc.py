"""Lets grpclib's client call the provider."""

from grpclib.encoding.base import CodecBase


class BytesCodec(CodecBase):
    """Passes messages through as bytes."""

    __content_subtype__ = "proto"

    def encode(self, message, message_type):
        return message

    def decode(self, data, message_type):
        return data
