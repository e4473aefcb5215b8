"""How a blueprint reads its arguments."""

from collections.abc import Iterator, Mapping
from typing import Any

from provider_backend.schema import Block, Path, Problem, Structured, describe, document_data, is_token, known
from provider_backend.specs.names import dns_label

from ..cdk import TerraformProvider
from ..rendering import refuse


def given(arguments: Mapping[str, Any], place: str) -> tuple[dict[str, Any], TerraformProvider | None]:
    """The arguments that are set, and apart from them the provider."""
    values = {name: value for name, value in arguments.items() if value is not None}
    if not isinstance(provider := values.pop("provider", None), TerraformProvider | None):
        refuse(place, [Problem(("provider",), "must be the RancherProvider itself")])
    return values, provider


def data_of(block: Block, name: str) -> dict[str, Any]:
    """What a YAML or JSON field holds, whichever form it was given in. Raises `Undecided` if it is a token."""
    codec, value = describe(type(block))[name].codec, known(getattr(block, name))
    assert isinstance(codec, Structured)
    return dict(document_data(codec, codec.encode(value) if isinstance(value, str) else value or {}))


def tokens_that_decide(block: Block, *names: str) -> Iterator[Problem]:
    return tokens_among({(name,): getattr(block, name) for name in names})


def tokens_among(deciding: Mapping[Path, object]) -> Iterator[Problem]:
    for path, value in deciding.items():
        if is_token(value):
            yield Problem(path, "decides what is built, so it cannot be a token. Give a plain Python value")


def cluster_name(name: str) -> str | None:
    return (fault := dns_label(name)) and f"{fault}. Unless you give name=, it is the construct's id"
