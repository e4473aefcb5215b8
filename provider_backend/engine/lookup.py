"""Data sources: the one object that matches."""

from ..rancher import paths
from ..rancher.client import Client
from ..schema import LookupSpec, Norman, Values
from .decode import decode
from .diagnostics import Failure


def look_up(client: Client, spec: type[LookupSpec], config: Values) -> Values:
    assert isinstance(spec.api, Norman)
    shape = spec.shape()
    given = {field: config[field.name] for field in shape if field.wire and config[field.name] and not field.is_output}
    filters = {field.wire[0][0]: value for field, value in given.items()}
    found = list(client.items(paths.norman(spec.api.collection), **filters)) if filters else []
    wanted = " and ".join(f"{field.name} {value!r}" for field, value in given.items()) or "an empty name"
    if not found:
        raise Failure("Nothing found", f"None of the {spec.api.collection} that this user can see has {wanted}.")
    if len(found) > 1:
        ids = ", ".join(item["id"] for item in found)
        raise Failure("Several found", f"These all have {wanted}: {ids}. Use one id directly, or rename the others.")
    return decode(shape, found[0], {field.name: value for field, value in given.items()}) | {"id": found[0]["id"]}
