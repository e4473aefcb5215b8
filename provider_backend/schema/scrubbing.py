"""Takes known secrets out of a text that someone else wrote."""

import base64
import json
from collections.abc import Iterable, Iterator

HIDDEN = "(sensitive)"
_SHORTEST_SECRET = 4
"""Hiding anything shorter would garble the message, and give the secret away by where the gaps fall."""
_GO_ESCAPES = {ord(character): f"\\u{ord(character):04x}" for character in "<>&\u2028\u2029"}


def scrubbed(text: str, secrets: Iterable[str]) -> str:
    found = {form for secret in secrets if len(secret.strip()) >= _SHORTEST_SECRET for form in _spellings(secret)}
    for spelling in sorted(found, key=len, reverse=True):
        text = text.replace(spelling, HIDDEN)
    return text


def _spellings(secret: str) -> Iterator[str]:
    """Plain, in base64, and as Python and Go write it in JSON."""
    for text in {secret, secret.strip()}:
        quoted = json.dumps(text, ensure_ascii=False)[1:-1]
        yield from (text, quoted, quoted.translate(_GO_ESCAPES), json.dumps(text)[1:-1])
        yield base64.b64encode(text.encode(errors="replace")).decode()
