"""The options of what a cluster's `add_*` methods make. Anything else can be set on the result's `props`."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Required, TypedDict

from provider_backend.schema import Problem
from provider_backend.specs.names import dns_label

from ..cdk import ITerraformDependable

_LONGEST_REPO_NAME = 63 - len("-c-m-wt9cd4xk")


class AppOptions(TypedDict, total=False):
    repo_name: Required[str]
    """The repository that has the chart, such as `rancher-charts`."""
    chart_name: str | None
    """The chart. Default: the app's name."""
    chart_version: str | None
    """Its exact version. Default: the newest at the time of the install."""
    values: Mapping[str, Any] | str | None
    """The chart's settings, as a dict or YAML."""
    project_id: str | None
    """The project that the namespace joins, if the install has to make it."""
    depends_on: Sequence[ITerraformDependable] | None
    """What must exist first, such as the app that brings its CRDs."""


class GitRepoOptions(TypedDict, total=False):
    repo: Required[str]
    """The address to clone, over HTTPS or SSH."""
    branch: str | None
    """The branch to follow. With no `revision` either, `master`."""
    revision: str | None
    """A commit or tag to stay at, in place of a branch."""
    paths: Sequence[str] | None
    """The folders to search for bundles. Default: the root."""
    target_namespace: str | None
    """The one namespace for all that is deployed. Default: those that the bundles name."""
    client_secret_name: str | None
    """A secret in the cluster's Fleet workspace, for cloning. Default: no login."""
    depends_on: Sequence[ITerraformDependable] | None
    """What must exist first."""


def git_repo_name(name: str) -> Iterator[Problem]:
    if len(name) > _LONGEST_REPO_NAME:
        yield Problem(("name",), f"must have at most {_LONGEST_REPO_NAME} characters: the cluster's id is added")
    elif fault := dns_label(name):
        yield Problem(("name",), fault)
