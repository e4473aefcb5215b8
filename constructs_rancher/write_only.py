"""Finds the write-only arguments that were given as plain text, which synth would write into its files."""

from collections.abc import Iterator, Mapping
from typing import Any

from provider_backend.schema import Problem, Shape, WriteOnly

from .rendering import holds_token

_LITERAL = (
    "is a literal, so it is written into cdk.tf.json and into every saved plan. Give an ephemeral variable: "
    'a TerraformVariable with add_override("ephemeral", True)'
)


def literal_secrets(shape: Shape, body: Mapping[str, Any]) -> Iterator[Problem]:
    for field in shape:
        if not (value := body.get(field.name)):
            continue
        if field.has(WriteOnly) and not holds_token(value):
            yield Problem((field.name,), _LITERAL)
        elif field.is_block:
            for block in value if field.container else [value]:
                yield from (problem.under(field.name) for problem in literal_secrets(field.shape, block))
