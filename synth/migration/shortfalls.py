"""What a configuration uses that a release of the upstream provider lacks."""

import re
from collections.abc import Iterator

from provider_backend.specs.releases import DEFAULT_RELEASE, ONLY_IN, RELEASES, Release

from .modules import Module
from .outline import Node
from .requirements import NAME

_PLUGINS = "rke_config.services.kube_api.admission_configuration.plugins"


def release_for(version: str | None, root: Module) -> Release:
    """The line nearest to a version or a constraint. With neither, the one that lacks the least."""
    if major := re.search(r"\d+", version or ""):
        return min(RELEASES.values(), key=lambda release: abs(int(release.line.partition(".")[0]) - int(major[0])))
    return min([DEFAULT_RELEASE, *RELEASES.values()], key=lambda release: len(shortfalls(root, release)))


def shortfalls(root: Module, release: Release) -> list[str]:
    found = []
    for module in root.walk():
        prefix = f"{module}." if module.key else ""
        for address, kind, block in _blocks(module):
            found += [f"{prefix}{address}{what}" for what in _lacking(kind, block, release)]
    return list(dict.fromkeys(found))


def _blocks(module: Module) -> Iterator[tuple[str, str, Node]]:
    for block in module.find("provider", NAME):
        yield f"provider.{NAME}", "provider", block
    for mode, prefix in (("resource", ""), ("data", "data.")):
        for kind in module.find(mode, "*"):
            for block in kind.children if kind.name.startswith(f"{NAME}_") else ():
                yield f"{prefix}{kind.name}.{block.name}", prefix + kind.name.removeprefix(f"{NAME}_"), block


def _lacking(kind: str, block: Node, release: Release) -> Iterator[str]:
    if not release.has(kind):
        yield ""
        return
    for path in ONLY_IN:
        for prefix in {f"{kind}.", f"{kind.removeprefix('data.')}."}:
            if path.startswith(prefix) and not release.has(path) and _at(block, path.removeprefix(prefix)):
                yield f": {path.removeprefix(prefix)}"
    if any(name.literal not in (None, "PodSecurity") for name in _at(block, f"{_PLUGINS}.name")):
        yield f": {_PLUGINS} other than PodSecurity"


def _at(block: Node, path: str) -> list[Node]:
    nodes = [block]
    for name in path.split("."):
        nodes = [found for node in nodes for found in (*node.find(name), *node.find("dynamic", name, "content"))]
    return nodes
