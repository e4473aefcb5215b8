"""Stops a write that the server's version cannot take, before it is made."""

from collections.abc import Iterator

from ..rancher.client import Client
from ..schema import UNKNOWN, Path, Removed, ResourceSpec, Values
from ..schema.values import format_path
from .blocks import leaves
from .diagnostics import Diagnostic


def unavailable(
    client: Client, spec: type[ResourceSpec], prior: Values | None, config: Values, planned: Values
) -> Iterator[Diagnostic]:
    """Asks for the server's version only if the configuration uses something that depends on it."""
    if spec.removed and planned != prior and client.is_at_least(spec.removed.version):
        yield _diagnostic(client, "This resource", spec.removed, ())
    for field, path, value in leaves(spec.shape(), config):
        removed = field.marker(Removed)
        if removed is None or not value or value is UNKNOWN:
            continue
        changes = prior is None or prior[field_name := str(path[0])] != planned[field_name]
        if (removed.harmless or changes) and client.is_at_least(removed.version):
            yield _diagnostic(client, format_path(path), removed, path)


def _diagnostic(client: Client, what: str, removed: Removed, path: Path) -> Diagnostic:
    fault = f"{what} needs a Rancher older than {removed.version}, and this one is {client.version or 'unnumbered'}."
    if removed.harmless:
        return Diagnostic("A setting has no effect", f"{fault} {removed.advice}", path, is_error=False)
    return Diagnostic("Not available in this Rancher", f"{fault} Nothing was written. {removed.advice}", path)
