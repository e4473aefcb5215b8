"""The calls that rename a blueprint, or move it to another parent or stack, without changing it in Rancher."""

from typing import NoReturn

from provider_backend.schema import ConfigurationError, Problem, is_token

from ...cdk import Construct, TerraformStack
from ...synthesis.hooks import refactorings_of
from ...synthesis.refactoring.moves import Move
from ...tree import remember


class Movable(Construct):
    _is_named_by_id = False
    """Whether Rancher knows the object by the construct's id, so that another id would replace it."""

    def __init__(self, scope: Construct, id: str) -> None:
        super().__init__(scope, id)
        remember(self, scope, id)

    def moved_from(self, old_path: str) -> None:
        """Keeps this blueprint and all its children after a rename, or a move into another construct.

        `old_path` is the construct's earlier path in the same stack, such as `edge` or `platform/edge`.
        """
        moved_from(self, old_path)

    def forget(self, *others: Construct) -> None:
        """Removes this blueprint from its stack's state, and leaves it in Rancher for another stack to import.

        Its children and machine configs go with it, and so do the `others`.
        """
        refactorings_of(TerraformStack.of(self)).forgotten += self._paths_with(others)

    def import_existing(self, *others: Construct) -> None:
        """Imports this blueprint, its children, its machine configs and the `others`, instead of creating them.

        All of them must exist in Rancher under the same names. Remove the call after the apply.
        """
        refactorings_of(TerraformStack.of(self)).imported += self._paths_with(others)

    def _paths_with(self, others: tuple[Construct, ...]) -> list[str]:
        stack = TerraformStack.of(self)
        if not all(isinstance(other, Construct) and TerraformStack.of(other) is stack for other in others):
            _fail(self, "others", "must be constructs of the same stack")
        return [each.node.path for each in (self, *others)]


def moved_from(construct: Construct, old_path: str) -> None:
    """Keeps every resource in any construct after a rename, or a move into another construct.

    `old_path` is the construct's earlier path in the same stack, such as `edge` or `platform/edge`.
    """
    stack = TerraformStack.of(construct)
    if construct is stack:
        _fail(construct, "construct", "is a stack, whose id is not part of any address. Give a construct in it")
    if any(name in vars(base) for base in _own_classes(stack) for name in ("get_logical_id", "_allocate_logical_id")):
        _fail(construct, "old_path", "does not tell the old addresses, as the stack makes its own. Use move_from_id")
    move = Move(_full_path(construct, stack, old_path), construct.node.path)
    if move.old_path == move.path:
        _fail(construct, "old_path", "is the present path. Give the one that it had before")
    old_id = move.old_path.rpartition("/")[2]
    if isinstance(construct, Movable) and construct._is_named_by_id and old_id != construct.node.id:
        advice = f"Pass the name that it has in Rancher, such as name={old_id!r}"
        _fail(construct, "name", f"defaults to the new id, and another name replaces the cluster. {advice}")
    refactorings_of(stack).moved.append(move)


def _own_classes(stack: TerraformStack) -> list[type]:
    return [base for base in type(stack).__mro__ if base not in TerraformStack.__mro__]


def _full_path(construct: Construct, stack: TerraformStack, old_path: str) -> str:
    """Returns the old path as `node.path` had it. It may be given with or without the stack."""
    if not isinstance(old_path, str) or is_token(old_path) or not all(old_path.split("/")):
        _fail(construct, "old_path", f"must be a construct's path, such as 'platform/edge', got {old_path!r}")
    if old_path.startswith("rancher2_") and "." in old_path:
        _fail(construct, "old_path", "is a Terraform address. Give the construct's path, such as 'platform/edge'")
    prefix, (first, _, rest) = f"{stack.node.path}/", old_path.partition("/")
    if rest and not stack.node.try_find_child(first):
        if old_path.startswith(prefix):
            return old_path
        if isinstance(stack.node.root.node.try_find_child(first), TerraformStack):
            advice = f"Call forget() there and import_existing() here. For a path in this stack, begin with {prefix}"
            _fail(construct, "old_path", f"is in the stack {first}. {advice}")
    elif old_path.startswith(prefix):  # The stack has a child with the stack's own id.
        if rest.partition("/")[0] == first:
            return old_path
        _fail(construct, "old_path", f"may begin with the stack or its child. Write {rest!r} or {prefix + old_path!r}")
    return prefix + old_path


def _fail(construct: Construct, argument: str, message: str) -> NoReturn:
    raise ConfigurationError(construct.node.path, [Problem((argument,), message)])
