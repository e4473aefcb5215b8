"""Finds values that look like tokens but are not: a construct, a token that Python changed, a shell's `${HOME}`."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from provider_backend.schema import AttributePath, Model, Problem, is_token
from provider_backend.schema.model import fields_with_values
from synth.terraform.templates import find_invalid_code

from ..cdk import Construct, TerraformElement, TerraformLocal, TerraformVariable, Tokenization
from .templates import NUMBER_TOKEN, STRING_TOKEN

_CHANGED = "holds a token that Python has changed. Its value is only known to Terraform: compute with cdktf's Fn or Op"
_BROKEN_TOKENS = {
    r"#\{TfToken\[": "holds a piece of a list token. Give the list whole, or use Fn.element, Fn.concat or Fn.join",
    r"&\{TfToken\[|^(?:String|Any) Map Token Value$": (
        "holds a piece of a map token. Give the map whole, or use Fn.lookup or Fn.merge"
    ),
    r"(?i:tftoken\[|\$\{tft)|\d{12}e\+(?:29\d|30\d)\b": _CHANGED,
    r"<(?:jsii|cdktf|cdktn|constructs)[\w.]* object at 0x": (
        "holds a construct or a token that was turned into text. Use an attribute such as .id, or Token.as_string"
    ),
}
_ANY_BROKEN_TOKEN = re.compile("|".join(_BROKEN_TOKENS))
_TOKENS = re.compile(f"{STRING_TOKEN}|{NUMBER_TOKEN}")
_LARGEST_NUMBER = 1e280
"""Number tokens are far larger than this, and so are the results of arithmetic on them."""


def token_problems(value: Any, path: AttributePath = ()) -> Iterator[Problem]:
    """Yields the problems at any depth of the value. No message quotes the value, which may be a secret."""
    if isinstance(value, str):
        if message := _text_message(value):
            yield Problem(path, message)
    elif isinstance(value, int | float):
        if abs(value) > _LARGEST_NUMBER and abs(value) != float("inf") and not is_token(value):
            yield Problem(path, _CHANGED)
    elif isinstance(value, Model):
        for field, item in fields_with_values(value):
            yield from token_problems(item, (*path, field.name))
    elif isinstance(value, dict):
        for key, item in () if is_token(value) else value.items():
            if problems := list(token_problems(key, path)):
                yield from problems
            elif item is not None:
                yield from token_problems(item, (*path, str(key)))
    elif isinstance(value, list | tuple):
        for index, item in enumerate(() if is_token(value) else value):
            yield from token_problems(item, (*path, index))
    elif is_token(value) and not Tokenization.is_resolvable(value):
        yield Problem(path, _object_message(value))


def _object_message(value: object) -> str:
    if not isinstance(value, Construct):
        return f"is a {type(value).__name__}, not a value. Give one of its attributes"
    example = ""
    if isinstance(value, TerraformVariable):
        example = ", such as .string_value"
    elif isinstance(value, TerraformLocal):
        example = ", such as .as_string"
    elif isinstance(value, TerraformElement):
        example = ", such as .id"
    return f"is the construct {value.node.path}, not a value. Give one of its attributes{example}"


@lru_cache(maxsize=1024)  # Clusters share their long texts, and each is looked at before and after validation.
def _text_message(text: str) -> str | None:
    if _ANY_BROKEN_TOKEN.search(rest := _TOKENS.sub(" ", text)):
        return next(message for pattern, message in _BROKEN_TOKENS.items() if re.search(pattern, rest))
    if (start := find_invalid_code(text)) is None:
        return None
    line, column = text.count("\n", 0, start) + 1, start - text.rfind("\n", 0, start)
    return (
        f"holds a {text[start : start + 2]}...}} at line {line}, column {column} that Terraform would fail to "
        "evaluate. If it is plain text, wrap the string in literal()"
    )
