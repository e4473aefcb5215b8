"""Finds the values of a stack's sensitive variables. Terraform does not mark their copies, as in an id or a message."""

import shlex
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any

from provider_backend.schema import Values
from provider_backend.util.data import leaves
from synth.hcl.parser import parse_expression
from synth.hcl.source import HclError
from synth.policy.files import constant, values_in
from synth.policy.loader import configuration_of
from synth.terraform.module import Module, variable_files


def sensitive_in_plan(shown: Values) -> list[str]:
    declared = shown.get("configuration", {}).get("root_module", {}).get("variables", {})
    return _texts(
        [each["value"] for name, each in shown.get("variables", {}).items() if declared[name].get("sensitive")]
    )


def sensitive_in_folder(folder: Path, environment: Mapping[str, str]) -> list[str]:
    """Reads them from where Terraform does, for a plan that failed. Values that were overridden are included."""
    given = list(_given(folder, environment))
    try:
        body = Module.load(folder).body
        in_modules = configuration_of(body, folder, dict(given)).sensitive_values
    except HclError:
        return _texts([value for _, value in given])  # Any of them may be sensitive.
    variables = [block for block in body.blocks if block.type == "variable"]
    sensitive = {
        block.labels[0]: block.body.value("default")
        for block in variables
        if (flag := block.body.value("sensitive")) and constant(flag, folder) in (True, "true")
    }
    defaults = [constant(default, folder) for default in sensitive.values() if default]
    return _texts([in_modules, defaults, [value for name, value in given if name in sensitive]])


def _given(folder: Path, environment: Mapping[str, str]) -> Iterator[tuple[str, Any]]:
    """Yields names and values. Of two for one name, Terraform takes the later."""
    for name, text in environment.items():
        if name.startswith("TF_VAR_"):
            yield from _readings(name.removeprefix("TF_VAR_"), text, folder)
    for option, text in [
        *(("var-file", str(file.absolute())) for file in variable_files(folder)),
        *_options(environment),
    ]:
        if option == "var":
            name, _, value = text.partition("=")
            yield from _readings(name.strip(), value, folder)
        elif option == "var-file":
            with suppress(HclError):  # Terraform reports it, and takes no value from it either.
                yield from values_in(folder / text, folder).items()


def _readings(name: str, text: str, folder: Path) -> Iterator[tuple[str, Any]]:
    """Yields the text, and also its value if it is written like a list or a map."""
    yield name, text
    if text.lstrip().startswith(("[", "{")):
        with suppress(HclError):
            yield name, constant(parse_expression(text), folder)


def _options(environment: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Yields the options that `terraform plan` takes from the environment, as `-name=value` or `-name value`."""
    for variable in ("TF_CLI_ARGS_plan", "TF_CLI_ARGS"):
        with suppress(ValueError):  # Terraform reports a quote that is not closed.
            for word, following in pairwise([*shlex.split(environment.get(variable, "")), ""]):
                option, has_value, value = word.partition("=")
                if option.startswith("-"):
                    yield option.lstrip("-"), value if has_value else following


def _texts(values: Any) -> list[str]:
    return [str(leaf) for leaf in leaves(values) if isinstance(leaf, str | int) and not isinstance(leaf, bool)]
