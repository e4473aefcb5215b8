"""Finds what would keep a deployment from working. It changes nothing."""

from collections.abc import Iterator
from pathlib import Path

from . import project, rancher, settings, tools
from .finding import Finding


def examine(folder: Path) -> Iterator[Finding]:
    is_plain_hcl = project.is_plain_hcl(folder)
    has_cdk_cli = not is_plain_hcl and tools.has_cdk_cli()
    yield tools.python()
    if not is_plain_hcl:
        yield tools.node()
    if has_cdk_cli:
        yield tools.cdk_cli()
    yield tools.terraform(for_cdk=has_cdk_cli)
    yield from settings.cli_configuration()
    yield from settings.attachments()
    if not is_plain_hcl:
        yield from project.app(folder)
        yield from project.hidden_packages(folder)
    yield from project.launchers(folder)
    yield from project.earlier_location(folder)
    yield from rancher.connection()
