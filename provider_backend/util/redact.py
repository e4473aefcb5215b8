"""Removes known secrets from text that we did not write, such as a server's error message."""

import base64
import json
from collections.abc import Iterable, Iterator
from functools import lru_cache

HIDDEN = "(sensitive)"
_GO_ESCAPES = {ord(character): f"\\u{ord(character):04x}" for character in "<>&\u2028\u2029"}


def redact(text: str, secrets: Iterable[str], *, min_length: int = 4) -> str:
    """Hides the secrets in the text. Those below `min_length` stay, since the gaps would give them away."""
    for form in _longest_first(frozenset(secret for secret in secrets if len(secret.strip()) >= min_length)):
        text = text.replace(form, HIDDEN)
    return text


@lru_cache(maxsize=16)  # A plan hides the same secrets in each of its values.
def _longest_first(secrets: frozenset[str]) -> list[str]:
    return sorted({form for secret in secrets for form in _encodings(secret)}, key=len, reverse=True)


def _encodings(secret: str) -> Iterator[str]:
    """The secret as it is, in base64, in Python's `repr`, and as Python and Go write it in JSON."""
    for text in {secret, secret.strip()}:
        quoted = json.dumps(text, ensure_ascii=False)[1:-1]
        yield from (text, str.__repr__(text)[1:-1], quoted, quoted.translate(_GO_ESCAPES), json.dumps(text)[1:-1])
        yield base64.b64encode(text.encode(errors="replace")).decode()
