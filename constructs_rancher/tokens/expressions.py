"""Renders values that contain tokens as Terraform expressions.

cdktf's own `Fn.yamlencode` and its joining of strings escape too little. So each token is resolved alone, at synth,
and the text around it is written here.
"""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any

from provider_backend.schema import is_token

from ..cdk import IResolveContext, IStringProducer, Lazy, Token, implements
from .templates import NUMBER_TOKEN, Part, join, split

Resolve = Callable[[Any], Any]

_NUMBER_OR_RETURN = re.compile(rf"{NUMBER_TOKEN}|\r(?!\n)")
_PLAIN_REFERENCE = re.compile(r"\$\{([\w.\[\]-]+)\}")


def template(text: str) -> str:
    """Returns the text as it is, or as a token that renders it at synth if cdktf would corrupt it."""
    # cdktf mistakes an escaped `${` for an interpolation, and a `-` or digit next to a number token for part of it.
    # Terraform also ignores interpolations after a lone carriage return, unless `join` escapes that.
    if ("$${" in text and "TfToken[" in text) or _NUMBER_OR_RETURN.search(text):
        return at_synth(lambda context: join(_resolved_parts(text, context.resolve)))
    return text


def as_text(value: Any) -> str:
    """Converts a string, a number or any token to a string that can be embedded in other text."""
    return f"{value}" if isinstance(value, str | int | float) else Token.as_string(value)


def expression(value: Any, form: str = "{0}") -> str:
    """Returns a token for the expression `form`, such as `yamlencode({0})`, applied to data that may hold tokens."""
    return at_synth(lambda context: f"${{{form.format(_render(value, context.resolve))}}}")


@implements(IStringProducer)
class _Producer:
    def __init__(self, write: Callable[[IResolveContext], str]) -> None:
        self._write = write

    def produce(self, context: IResolveContext) -> str:
        return self._write(context)


def at_synth(write: Callable[[IResolveContext], str]) -> str:
    """Returns a token for the text that `write` gives at synth."""
    return Lazy.string_value(_Producer(write))


def _render(value: Any, resolve: Resolve) -> str:
    if isinstance(value, str):
        return _render_text(value, resolve)
    if is_token(value) and not (isinstance(value, list) and _is_number_token(next(iter(value)))):
        return _render(resolve(value), resolve)
    if isinstance(value, dict):
        pairs = (f"{join(_resolved_parts(k, resolve), quoted=True)} = {_render(v, resolve)}" for k, v in value.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list):
        return f"[{', '.join(_render(item, resolve) for item in value)}]"
    return json.dumps(value)


def _is_number_token(value: Any) -> bool:
    return re.fullmatch(NUMBER_TOKEN, str(value)) is not None


def _render_text(text: str, resolve: Resolve) -> str:
    if _is_number_token(text):
        return f"tostring({_render(float(text), resolve)})"
    if [part.kind for part in split(text)] == ["token"]:
        return _render(resolve(text), resolve)
    parts = list(_resolved_parts(text, resolve))
    if len(parts) == 1 and parts[0].kind == "code" and (reference := _PLAIN_REFERENCE.fullmatch(parts[0].value)):
        return reference[1]
    return join(parts, quoted=True)


def _resolved_parts(text: str, resolve: Resolve) -> Iterator[Part]:
    for part in split(text):
        if part.kind == "text":
            yield part
            continue
        value = resolve(float(part.value) if _is_number_token(part.value) else part.value)
        yield from split(value) if isinstance(value, str) else [Part("code", f"${{{_render(value, resolve)}}}")]
