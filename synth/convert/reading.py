"""Reads the files that make up a module."""

import re
from pathlib import Path

from ..hcl import nodes
from ..hcl.parser import parse_body
from ..hcl.printer import print_body
from ..hcl.source import HclError, read_text
from .reports import Warnings, refuse

_LABEL_COUNTS = {
    **dict.fromkeys(("terraform", "locals", "moved", "import", "removed"), 0),
    **dict.fromkeys(("provider", "variable", "output", "module", "check"), 1),
    **dict.fromkeys(("resource", "data", "ephemeral"), 2),
}
_JSON = (".tf.json", ".tofu.json")
_VALUES = ("terraform.tfvars", "terraform.tfvars.json", "*.auto.tfvars", "*.auto.tfvars.json")


def read_module(path: Path, warnings: Warnings) -> nodes.Body:
    """All the blocks of a file, or of a folder's files."""
    folder = path if path.is_dir() else path.parent
    files = _files(folder) if path.is_dir() else [path]
    if not files:
        raise HclError(f"{path} holds no .tf file. Give the folder of a root module, or one file.")
    bodies = [_read(file) for file in files]
    if not any(body.items for body in bodies):
        raise HclError(f"{path} declares nothing. An app made of it would destroy all that its state holds.")
    if not path.is_dir() and path.suffix == ".tf" and (others := [f.name for f in _files(folder) if f != path]):
        warnings.append(
            f"{path}: {others[0]} lies beside it and was not converted. If they share a state, convert the folder, "
            "or the app will plan to destroy what the other files declare."
        )
    for file in sorted(file for pattern in _VALUES for file in folder.glob(pattern)):
        warnings.append(f"{file}: the stack runs in another folder. Pass --var-file {file.absolute()} to cdktf.")
    items = tuple(item for body in bodies for item in body.items)
    return nodes.Body(items, tuple(comment for body in bodies for comment in body.comments))


def _files(folder: Path) -> list[Path]:
    found = (file for file in sorted(folder.iterdir()) if file.name.endswith((".tf", ".tofu", *_JSON)))
    return [file for file in found if not file.name.startswith(".") and not file.is_dir()]


def _read(file: Path) -> nodes.Body:
    if re.search(r"(^|_)override\.(tf|tofu)(\.json)?$", file.name):
        raise HclError(f"{file}:1: an override file cannot be converted. Merge it into the blocks that it changes.")
    if file.suffix == ".tofu" and file.with_suffix(".tf").exists():
        raise HclError(f"{file}:1: OpenTofu reads this and Terraform reads {file.stem}.tf. Remove one of them.")
    if file.name.endswith(_JSON):
        from ..hcl.compiler import compile_json  # Few folders need these, and start-up is most of our time.
        from ..hcl.schemas import Schemas

        compiled = compile_json({str(file): read_text(file)}, Schemas(file.parent, None))
        body = parse_body(print_body(compiled), f"{file}, as `rancher-cdk hcl` prints it")
    else:
        text = read_text(file)
        if "\r" in text and "\n" not in text:  # A comment at its top would hide all the rest.
            raise HclError(f"{file}:1: its lines end in a lone carriage return. Save it with LF or CRLF.")
        body = parse_body(text, str(file))
    for item in body.items:
        if isinstance(item, nodes.Attribute):
            refuse(item, f"{item.name} is outside any block. Give a configuration, not a file of values.")
        if item.type not in _LABEL_COUNTS:
            refuse(item, f"a block of the type {item.type} cannot be converted. Known are {', '.join(_LABEL_COUNTS)}.")
        if len(item.labels) != _LABEL_COUNTS[item.type]:
            refuse(item, f"{item.type} takes {_LABEL_COUNTS[item.type]} label(s), got {len(item.labels)}.")
    for node in nodes.walk(body):
        if isinstance(node, nodes.Template) and "tftoken[" in str(node.parts).lower():
            refuse(node, "cdktf would take the text TfToken[ for one of its own marks. Read this from a file().")
    return body
