"""Tells a plan's intended changes from drift, and takes the secrets out of both."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from provider_backend import launcher, specs
from provider_backend.engine.diagnostics import secrets_in
from provider_backend.schema import Values
from provider_backend.schema.values import format_path
from provider_backend.util.data import leaves, map_leaves
from provider_backend.util.redact import HIDDEN, redact
from synth.policy.masking import credentials_in, distinctive, map_credentials, masked_message, masked_text
from synth.terraform.plans import UNKNOWN, Change, changes_in

from .report import Attribute, ResourceChange
from .stacks import Stack
from .variables import sensitive_in_plan

Differences = dict[str, tuple[Any, Any]]
_CHANGED = "(sensitive, changed)"


@dataclass(frozen=True)
class _Sensitive:
    value: Any = field(repr=False)


def credentials_in_plan(shown: Values) -> list[str]:
    """Returns those in the resources that the plan changes, since a message about one may quote them."""
    changed = (each for each in shown.get("resource_changes", ()) if each["change"]["actions"] != ["no-op"])
    return [secret for resource in changed for secret in _credentials_of(resource)]


def _credentials_of(resource: Values) -> list[str]:
    return distinctive(credentials_in([resource["change"]["before"], resource["change"]["after"]]))


def changes_and_drift(shown: Values, stack: Stack) -> tuple[list[ResourceChange], list[ResourceChange]]:
    """Returns the intended changes, and what changed outside Terraform that the plan would overwrite.

    What the plan leaves alone, such as a status that moved on, is not drift.
    """
    variables = sensitive_in_plan(shown)
    resources = {resource["address"]: resource for resource in shown.get("resource_changes", ())}
    outside = {change.address: change for change in _changes(shown, stack, "resource_drift")}
    changes, drift = [], []

    def entry(change: Change, differences: Differences) -> ResourceChange:
        resource, address = resources[change.address], masked_message(change.address)
        secrets = [*variables, *_secrets_of(resource)] if differences else []
        copies = _credentials_of(resource) if differences else []
        return ResourceChange(
            address=address,
            construct_path=stack.construct_path(address),
            action=change.action,
            attributes=[_attribute(path, *values, secrets, copies) for path, values in sorted(differences.items())],
            replace_paths=[masked_message(format_path(path)) for path in resource["change"].get("replace_paths", ())],
            is_tainted=resource.get("action_reason") == "replace_because_tainted",
        )

    for change in _changes(shown, stack, "resource_changes"):
        found = outside.get(change.address)
        if found and found.action == "delete" and change.action == "create":
            drift.append(entry(change, {}))
            continue
        edits = found.attributes if found else {}
        written = {path for path, (_, after) in change.attributes.items() if after != UNKNOWN}
        drifted = _overlapping(edits, written)
        intended = {path: values for path, values in change.attributes.items() if edits.get(path) != values[::-1]}
        if drifted:
            drift.append(entry(change, drifted))
        if not drifted or change.action != "update" or intended.keys() & written:
            changes.append(entry(change, intended))
    return changes, drift


def _changes(shown: Values, stack: Stack, section: str) -> Iterable[Change]:
    """Marks the credentials before the two sides are compared, while a value still has its name beside it."""

    def marked(resource: Values) -> Values:
        change = resource["change"]
        sides = ["before", "after"] if change["before"] and change["after"] and change["actions"] != ["no-op"] else []
        return resource | {"change": change | {side: map_credentials(change[side], _hide) for side in sides}}

    return changes_in({section: map(marked, shown.get(section, ()))}, stack.name, _hide, section)


def _secrets_of(resource: Values) -> set[str]:
    """Returns what our provider knows to be secret, which includes parts of values that Terraform prints."""
    if resource["provider_name"] != launcher.SOURCE:
        return set()
    shape = specs.resource_spec(resource["type"]).shape()
    return secrets_in(shape, resource["change"]["before"], resource["change"]["after"])


def _hide(value: Any) -> _Sensitive | None:
    if value is None:
        return None
    return _Sensitive(map_leaves(value, lambda leaf: leaf.value if isinstance(leaf, _Sensitive) else leaf))


def _overlapping(edits: Differences, paths: set[str]) -> Differences:
    """Returns the edits at one of the paths, or inside or around one."""
    around = {outer for path in paths for outer in _with_outer(path)}
    return {path: values for path, values in edits.items() if path in around or paths & _with_outer(path)}


def _with_outer(path: str) -> set[str]:
    return {path[: found.start()] for found in re.finditer(r"[.\[]|$", path)}


def _attribute(path: str, before: Any, after: Any, secrets: list[str], copies: list[str]) -> Attribute:
    """`secrets` are hidden first, while they are whole. `copies` are hidden last, where nothing else has found them."""
    # A value that is sensitive on only one side may be the same secret on the other.
    is_secret = isinstance(before, _Sensitive) or isinstance(after, _Sensitive)
    hidden = [leaf.value for leaf in leaves([before, after]) if isinstance(leaf, _Sensitive)]
    secrets = [*secrets, *(leaf for leaf in leaves(hidden) if isinstance(leaf, str))]
    old = credentials_in(before)
    copies = [*copies, *distinctive(old | credentials_in(after))]

    def safe(value: Any, mask: Callable[[str], str]) -> Any:
        if isinstance(value, dict):
            return {masked_message(key): safe(item, mask) for key, item in value.items()}
        if isinstance(value, list):
            return [safe(item, mask) for item in value]
        if value is None or value == UNKNOWN:
            return value
        if is_secret or isinstance(value, _Sensitive):
            return HIDDEN
        return redact(masked_text(redact(value, secrets), mask), copies) if isinstance(value, str) else value

    return Attribute(
        path=masked_message(path),
        before=safe(before, lambda _: HIDDEN),
        # Otherwise a new password would not show among the lines that differ.
        after=safe(after, lambda secret: _CHANGED if old and secret not in old else HIDDEN),
    )
