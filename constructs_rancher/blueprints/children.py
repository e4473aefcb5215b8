"""How a blueprint reads its arguments, names its children and adds them."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from provider_backend.schema import (
    Block,
    ConfigurationError,
    Problem,
    Structured,
    describe,
    document_data,
    is_token,
    known,
)
from provider_backend.specs.names import dns_label

from ..cdk import Construct, TerraformProvider, TerraformResource, TerraformStack
from ..rendering import refuse

# A construct's id would turn `/` into `--` and lose a line break, so that two names could share one id.
_UNSAFE_IN_AN_ID = re.compile(r"[%$/\x00-\x1f]")


def new_child_id(scope: Construct, kind: str, **names: object) -> str:
    """`<kind>-<name>`, from the names alone. Raises a `ConfigurationError` if they make no id, or one that is taken."""
    place = f"{scope.node.path}/{kind}"
    refuse(place, (problem for argument, name in names.items() for problem in _unfit_for_an_id(argument, name)))
    escaped = (_UNSAFE_IN_AN_ID.sub(lambda found: f"%{ord(found[0]):02X}", str(name)) for name in names.values())
    id = f"{kind}-{'_'.join(escaped)}"
    if scope.node.try_find_child(id):
        refuse(f"{scope.node.path}/{id}", [Problem((), "was added before. Add it once, or give this one another name")])
    return id


def _unfit_for_an_id(argument: str, name: object) -> Iterator[Problem]:
    if is_token(name):
        yield Problem((argument,), "becomes part of a state address, so it cannot be a token. Write it out")
    elif not (isinstance(name, str) and name):
        yield Problem((argument,), f"must be a string that is not empty, got {name!r}")


@contextmanager
def all_or_nothing(scope: Construct, id: str) -> Iterator[None]:
    """A resource makes checks of its own, and half a blueprint must not stay behind when one fails."""
    try:
        yield
    except ConfigurationError:
        scope.node.try_remove_child(id)
        raise


def given(arguments: Mapping[str, Any], place: str) -> tuple[dict[str, Any], TerraformProvider | None]:
    """The arguments that are set, and apart from them the provider."""
    values = {name: value for name, value in arguments.items() if value is not None}
    if not isinstance(provider := values.pop("provider", None), TerraformProvider | None):
        refuse(place, [Problem(("provider",), "must be the RancherProvider itself")])
    return values, provider


def in_stack_of(resource: TerraformResource, scope: Construct) -> bool:
    return resource.cdktf_stack is TerraformStack.of(scope)


def data_of(block: Block, name: str) -> dict[str, Any]:
    """What a YAML or JSON field holds, whichever form it was given in. Raises `Undecided` if it is a token."""
    codec, value = describe(type(block))[name].codec, known(getattr(block, name))
    assert isinstance(codec, Structured)
    return dict(document_data(codec, codec.encode(value) if isinstance(value, str) else value or {}))


def tokens_that_decide(block: Block, *names: str) -> Iterator[Problem]:
    for name in names:
        if is_token(getattr(block, name)):
            yield Problem((name,), "decides what is built, so it cannot be a token. Give a plain Python value")


def cluster_name(name: str) -> str | None:
    return (fault := dns_label(name)) and f"{fault}. Unless you give name=, it is the construct's id"
