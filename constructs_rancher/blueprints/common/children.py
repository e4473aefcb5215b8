"""How a blueprint names its children and adds them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from provider_backend.schema import ConfigurationError, Problem, is_token

from ...cdk import Construct, TerraformResource
from ...resources import Cluster, ClusterV2
from ...resources.rendering import raise_if_any
from ...tree import find_child, path_of, stack_of

CREATE_BEFORE_DESTROY = {"create_before_destroy": True}
"""The `lifecycle` of an optional child. It makes Terraform update the cluster before it deletes the child."""

# A construct's id would turn `/` into `--` and lose a line break, so that two names could share one id.
_UNSAFE_IN_AN_ID = re.compile(r"[%$/\x00-\x1f]")


def new_child_id(scope: Construct, kind: str, **names: object) -> str:
    """Returns the construct id `<kind>-<name>`. Raises a `ConfigurationError` if it is invalid or already taken."""
    problems = (problem for argument, name in names.items() for problem in id_problems(argument, name))
    raise_if_any(f"{path_of(scope)}/{kind}", problems)
    escaped = (_UNSAFE_IN_AN_ID.sub(lambda found: f"%{ord(found[0]):02X}", str(name)) for name in names.values())
    id = f"{kind}-{'_'.join(escaped)}"
    if find_child(scope, id):
        problem = Problem((), "was added before. Add it once, or give this one another name")
        raise ConfigurationError(f"{path_of(scope)}/{id}", [problem])
    return id


def id_problems(argument: str, name: object) -> Iterator[Problem]:
    if is_token(name):
        yield Problem((argument,), "becomes part of a state address, so it cannot be a token. Write it out")
    elif not (isinstance(name, str) and name):
        yield Problem((argument,), f"must be a string that is not empty, got {name!r}")


@contextmanager
def all_or_nothing(scope: Construct, id: str) -> Iterator[None]:
    """Removes the blueprint from its scope if one of its resources fails validation, so that no part is left."""
    try:
        yield
    except ConfigurationError:
        scope.node.try_remove_child(id)
        raise


def protection(is_on: bool) -> dict[str, Any]:
    """Returns the resource arguments that implement `deletion_protection`.

    The provider's argument works once an apply has stored it. Terraform's `prevent_destroy` works before that, and
    with the upstream provider, but only while the resource is in the configuration.
    """
    return {"deletion_protection": True, "lifecycle": {"prevent_destroy": True}} if is_on else {}


def require_kube_config(cluster: Cluster | ClusterV2) -> None:
    """Raises a `ConfigurationError` if the cluster makes no kubeconfig, since Terraform would pass on an empty one."""
    if cluster.props.generate_kube_config is False:
        problem = Problem(("generate_kube_config",), "is False, so there is no kube_config. Leave it out to get one")
        raise ConfigurationError(cluster.node.path, [problem])


def in_stack_of(resource: TerraformResource, scope: Construct) -> bool:
    return stack_of(resource) is stack_of(scope)
