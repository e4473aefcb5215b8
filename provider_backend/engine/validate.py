"""The checks that need no server. They are those of the constructs, but warn where Python is stricter than Rancher."""

from ..schema import UNKNOWN, Deprecated, Model, Values, describe, find_problems
from ..schema.values import format_path
from .blocks import leaves
from .diagnostics import Diagnostic, from_problem


def validate(model: type[Model], config: Values) -> list[Diagnostic]:
    shape = describe(model)
    found = [from_problem(problem, shape) for problem in find_problems(model, config)]
    for field, path, value in leaves(shape, config):
        if (deprecated := field.marker(Deprecated)) and value not in (None, [], UNKNOWN):
            detail = f"{format_path(path)} is deprecated. {deprecated.advice}"
            found.append(Diagnostic("Deprecated argument", detail, path, is_error=False))
    return found
