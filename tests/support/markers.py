"""A secret that can be told in any text, and the fields that hold secrets."""

import re

from provider_backend.schema import Sensitive

MARKER = 'marker <"é"> &\nmarker'
# In base64 the word has three spellings, by where it starts.
_IN_BASE64 = ["bWFya2Vy", "1hcmtlc", "tYXJrZX"]


def leaks(text):
    """Each place with the marker: plain, escaped or in base64."""
    return re.findall(rf".{{0,80}}(?:{'|'.join(['marker(?!s)', *_IN_BASE64])}).{{0,40}}", text)


def secret_paths(shape):
    """The fields on the way to each sensitive argument."""
    for field in shape:
        if field.is_block and not field.is_output:
            yield from ((field, *rest) for rest in secret_paths(field.shape))
        elif field.has(Sensitive) and not field.is_output:
            yield (field,)
