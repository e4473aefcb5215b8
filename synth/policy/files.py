"""Finds the root modules to check, and the values of their variables."""

from pathlib import Path

from provider_backend.util.data import map_leaves

from ..hcl import nodes
from ..hcl.json import parse_json
from ..hcl.parser import parse_file
from ..hcl.source import HclError, read_text
from ..terraform import json_values
from ..terraform.eval.evaluator import Scope
from ..terraform.eval.unknown import External, Value, unresolved
from ..terraform.module import configuration_files, variable_files


def roots_in(path: Path) -> list[Path]:
    """The path itself if it is a file or a module's folder, or else each stack that cdktf wrote under it."""
    if not path.is_dir() or configuration_files(path):
        return [path]
    folders = (folder for pattern in ("stacks/*", "cdktf.out/stacks/*") for folder in sorted(path.glob(pattern)))
    stacks = sorted(path.iterdir()) if path.name == "stacks" else folders
    if roots := [folder for folder in stacks if folder.is_dir() and configuration_files(folder)]:
        return roots
    raise HclError(f"{path} holds no .tf or .tf.json file. Give a module's folder, or run `cdktf synth` first.")


def variable_values(folder: Path) -> dict[str, Value]:
    """The values in the variable files that Terraform reads automatically."""
    values = {name: value for file in variable_files(folder) for name, value in values_in(file, folder).items()}
    return dict(map_leaves(values, lambda leaf: External(leaf) if isinstance(leaf, str) else leaf))


def values_in(file: Path, folder: Path) -> dict[str, Value]:
    """The values in one variable file of the module in `folder`."""
    return {name: constant(value, folder) for name, value in _assignments(file).items()}


def constant(expression: nodes.Expression, folder: Path) -> Value:
    return Scope(folder, lambda _: unresolved("a variable file cannot refer to anything")).value(expression)


def _assignments(file: Path) -> dict[str, nodes.Expression]:
    if file.suffix != ".json":
        return {name: item.value for name, item in parse_file(file).attributes.items()}
    if not isinstance(members := parse_json(read_text(file), str(file)).data, dict):
        raise HclError(f"{file} must hold an object of variables.")
    return {name: json_values.constant(value) for name, value in members.items()}
