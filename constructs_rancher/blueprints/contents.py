"""The options of what a cluster's `add_*` methods make. Anything else can be set on the result's `props`."""

from collections.abc import Mapping, Sequence
from typing import Any, Required, TypedDict

from ..cdk import ITerraformDependable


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
