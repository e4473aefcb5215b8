"""Role bindings, named after their role and subject so that adding or reordering others never renames one."""

import hashlib
import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal

from annotated_types import MinLen

from provider_backend.schema import Block, Check, Problem, check, is_token
from provider_backend.specs.common.validators import dns_label

from ...cdk import Annotations, Construct
from ...resources.rendering import raise_if_any, render
from ...tree import path_of
from ..props import Subject
from .children import id_problems

Level = Literal["cluster", "project"]

_SUBJECTS = ("user_id", "user_principal_id", "group_principal_id")
_REFUSES_DUPLICATES = {"cluster": "2.14", "project": "2.15"}
_USUAL_ROLES = {
    "cluster": ("cluster-owner", "cluster-member"),
    "project": ("project-owner", "project-member", "read-only"),
}


class Grant(Block):
    role: Annotated[str, MinLen(1)]
    """The id of a role template, such as `project-member` or `read-only`."""
    user_id: Annotated[str | None, MinLen(1)] = None
    """A user, such as `u-x7k2p`."""
    user_principal_id: Annotated[str | None, MinLen(1)] = None
    """A user as a principal, such as `github_user://1042`. Use this for someone who has never logged in."""
    group_principal_id: Annotated[str | None, MinLen(1)] = None
    """A group, such as `github_team://4821`."""
    name: Annotated[str | None, MinLen(1), Check(dns_label)] = None
    """The binding's name. Default: made from the role and the subject, neither of which may then be a token."""

    @property
    def subject(self) -> dict[str, str]:
        return {kind: value for kind in _SUBJECTS if (value := getattr(self, kind)) is not None}

    @property
    def binding_name(self) -> str:
        """The given name, or a readable prefix and a hash. It is stored in states, so the formula must not change."""
        if self.name:
            return self.name
        ((kind, subject),) = self.subject.items()
        words = "-".join(re.findall("[a-z0-9]+", f"{self.role} {subject}".lower()))[:54].rstrip("-")
        digest = hashlib.sha256(f"{self.role}\n{kind}\n{subject}".encode()).hexdigest()[:8]
        return f"{words}-{digest}".lstrip("-")

    def binding_arguments(self) -> dict[str, Any]:
        return {"name": self.binding_name, "role_template_id": self.role, **self.subject}

    @check
    def _can_be_named(self) -> Iterator[Problem]:
        if len(self.subject) != 1:
            yield Problem((), f"needs exactly one of {', '.join(_SUBJECTS)}")
        elif is_token(self.name):
            yield from id_problems("name", self.name)
        elif not self.name and any(map(is_token, [self.role, *self.subject.values()])):
            yield Problem(("name",), "is required when the role or the subject is a token, to name the binding")


def checked_grant(scope: Construct, level: Level, role: str, subject: Subject) -> Grant:
    construct_path = f"{path_of(scope)}/grant"
    grant = render(Grant, {"role": role, **subject}, construct_path)[0]
    raise_if_any(construct_path, wrong_level(grant, level))
    return grant


def wrong_level(grant: Grant, level: Level) -> Iterator[Problem]:
    for other, roles in _USUAL_ROLES.items():
        if other != level and grant.role in roles:
            usual = " or ".join(map(repr, _USUAL_ROLES[level]))
            yield Problem(("role",), f"is {grant.role!r}, a role in a {other}. In a {level}, give one such as {usual}")


class Grants:
    """The grants of one cluster or project. Warns of a repeated one, which only older Ranchers accept."""

    def __init__(self, scope: Construct, level: Level) -> None:
        self._scope, self._level = scope, level
        self._names: dict[tuple[str, bool, str], str] = {}

    def add(self, grant: Grant) -> None:
        ((kind, subject),) = grant.subject.items()
        key = (grant.role, kind == "group_principal_id", subject.removeprefix("local://"))
        if (first := self._names.setdefault(key, grant.binding_name)) != grant.binding_name:
            Annotations.of(self._scope).add_warning(
                f"The grants {first} and {grant.binding_name} give the same role to the same user or group. Rancher "
                f"{_REFUSES_DUPLICATES[self._level]} and later refuse the second one. Remove it."
            )
