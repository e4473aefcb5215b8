"""Remembers where constructs are. Each question to Node takes a round trip, and a construct never moves."""

import re

from .cdk import Construct, TerraformStack

_REWRITTEN_IN_PATHS = re.compile(r"[/\n]")

_paths: dict[Construct, str] = {}
_stacks: dict[Construct, TerraformStack] = {}
_children: dict[Construct, dict[str, Construct]] = {}


def construct_path_of(scope: Construct, id: str) -> str:
    """The path that a new construct will have."""
    if not isinstance(scope, Construct) or not isinstance(id, str):
        raise TypeError("A construct's first two arguments are its scope, such as a stack, and its id, a string.")
    return f"{path_of(scope)}/{id}"


def remember(construct: Construct, scope: Construct, id: str) -> None:
    """Records a construct of ours that has just been added to its scope."""
    _children.setdefault(scope, {})[id] = construct
    if scope in _stacks:
        _stacks[construct] = _stacks[scope]
    if _paths.get(scope) and not _REWRITTEN_IN_PATHS.search(id):
        _paths[construct] = construct_path_of(scope, id)


def path_of(construct: Construct) -> str:
    if construct not in _paths:
        _paths[construct] = construct.node.path
    return _paths[construct]


def stack_of(construct: Construct) -> TerraformStack:
    if construct not in _stacks:
        _stacks[construct] = TerraformStack.of(construct)
    return _stacks[construct]


def children_of(scope: Construct) -> list[Construct]:
    """Returns the constructs of ours that were added to the scope, even if they have been removed since."""
    return list(_children.get(scope, {}).values())


def find_child(scope: Construct, id: str) -> object:
    """Returns the construct of ours that the scope has under this id, or None."""
    return scope.node.try_find_child(id) if id in _children.get(scope, ()) else None
