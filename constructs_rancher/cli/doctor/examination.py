"""Finds what would keep a deployment from working. It changes nothing."""

from collections.abc import Iterator
from pathlib import Path

from ...synthesis.settings import is_plain_hcl
from . import project, rancher, settings, tools
from .finding import Finding


def examine(folder: Path) -> Iterator[Finding]:
    has_app = not is_plain_hcl(folder)
    has_cdk_cli = has_app and tools.has_cdk_cli()
    yield tools.python()
    if has_app:
        yield tools.node()
    if has_cdk_cli:
        yield tools.cdk_cli()
    yield tools.terraform(for_cdk=has_cdk_cli)
    yield from settings.cli_configuration()
    yield from settings.attachments()
    if has_app:
        yield from project.app(folder)
        yield from project.hidden_packages(folder)
    yield from project.launchers(folder)
    yield from project.earlier_location(folder)
    yield from rancher.connection()
