"""Finds the stacks in the working folder: those that its app synthesizes, or the folder itself if it holds HCL."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from functools import cached_property
from graphlib import TopologicalSorter
from pathlib import Path

from provider_backend.schema import Values, suggestion
from provider_backend.util.data import dig
from synth.hcl.json import COMMENT
from synth.terraform.module import configuration_files

from ...synthesis.settings import context_in, settings_in
from ..doctor.project import is_plain_hcl
from ..terminal import printable, warn

_ADDRESS = re.compile(r"(data\.)?([\w-]+)\.([\w-]+)(.*)", re.DOTALL)
_OUTPUT = re.compile(r"terraform_remote_state\.[\w-]+\.outputs(?:\.([\w-]+))?")


@dataclass(frozen=True)
class Stack:
    name: str
    folder: Path
    dependencies: tuple[str, ...] = ()
    config: Values = field(default_factory=dict, repr=False)
    """The synthesized JSON. If the app writes HCL, only its construct paths. Empty for a folder of plain HCL."""

    @cached_property
    def outputs_read(self) -> set[str]:
        """The names of the outputs that it reads from other stacks. An empty name stands for all of them."""
        texts = (file.read_text(encoding="utf-8", errors="replace") for file in configuration_files(self.folder))
        return {name for text in texts for name in _OUTPUT.findall(text)}

    def reads_any(self, outputs: Collection[str]) -> bool:
        return any(self.outputs_read & {name, ""} for name in outputs)

    def construct_path(self, address: str) -> str | None:
        """Returns None for plain HCL, and for a resource that has left the app."""
        if not (found := _ADDRESS.match(address)):
            return None
        is_data, kind, name, rest = found.groups()
        section = [kind] if kind == "module" else ["data" if is_data else "resource", kind]
        path = dig(self.config, [*section, name, COMMENT, "metadata", "path"])
        return f"{path}{rest}" if path else None


def find_stacks(patterns: Sequence[str], *, destroy: bool) -> list[Stack]:
    """Returns the stacks that match, or all if there is no pattern, in the order in which to apply them."""
    folder = Path.cwd()
    stacks = [Stack(folder.name or "root", folder)] if is_plain_hcl(folder) else _synthesize(folder)
    names = [stack.name for stack in stacks]
    for pattern in patterns:
        if not any(_matches(name, pattern) for name in names):
            hint = suggestion(pattern, names) or f" The stacks are {', '.join(names)}."
            sys.exit(f"Error: There is no stack {pattern!r}.{hint}")
    chosen = [stack for stack in stacks if any(_matches(stack.name, pattern) for pattern in patterns or ["*"])]
    if not destroy:
        left_out = {stack.name: stack for stack in stacks if stack not in chosen}
        return [replace(stack, dependencies=tuple(dict.fromkeys(_through(stack, left_out)))) for stack in chosen]
    for kept in (stack for stack in stacks if stack not in chosen):
        if needed := [stack.name for stack in chosen if stack.name in kept.dependencies]:
            sys.exit(f"Error: The stack {kept.name} depends on {', '.join(needed)}. Name it too, to destroy both.")
    return chosen[::-1]


def _through(stack: Stack, left_out: dict[str, Stack]) -> Iterator[str]:
    """Yields the stack's dependencies, with each that is left out replaced by its own."""
    for name in stack.dependencies:
        yield from _through(left_out[name], left_out) if name in left_out else [name]


def _matches(name: str, pattern: str) -> bool:
    return name == pattern or fnmatchcase(name, pattern)


def _synthesize(folder: Path) -> list[Stack]:
    """Runs the app as the cdktf CLI does, and reads the manifest that it writes."""
    if not (file := folder / "cdktf.json").exists():
        sys.exit(f"Error: {folder} has no cdktf.json and no .tf file. Go to your project, or run: rancher-cdk init")
    try:
        settings = settings_in(file)
        context = json.loads(os.environ.get("CDKTF_CONTEXT_JSON") or "{}") | context_in(file)
    except (ValueError, TypeError, KeyError) as error:
        sys.exit(f"Error: The project's settings cannot be read: {error}")
    if not isinstance(command := settings.get("app"), str):
        sys.exit(f'Error: {file} names no app. Add "app": "python main.py".')
    output = str(settings.get("output") or "cdktf.out")
    manifest = folder / output / "manifest.json"
    manifest.unlink(missing_ok=True)  # Or an app that writes nothing would get the plan of its previous run.
    # As under the cdktf CLI, the app cannot see Terraform's variables, and so cannot write them into a stack.
    environment = {name: text for name, text in os.environ.items() if not name.startswith("TF_VAR_")}
    environment |= {"CDKTF_OUTDIR": output, "CDKTF_CONTEXT_JSON": json.dumps(context)}
    # What the app prints goes to standard error, so that it cannot spoil the JSON or the Markdown.
    if status := subprocess.run(command, shell=True, env=environment, stdout=sys.__stderr__).returncode:
        sys.exit(f"Error: The app failed with status {status}. Nothing was planned.")
    if not (entries := json.loads(manifest.read_bytes())["stacks"] if manifest.exists() else {}):
        sys.exit(f"Error: The app wrote no stack to {output}. Check that it makes one, and calls app.synth().")
    order = TopologicalSorter({name: entry["dependencies"] for name, entry in entries.items()}).static_order()
    stacks = [_stack(entries[name], manifest.parent) for name in order]
    for left in sorted({*manifest.parent.glob("stacks/*/")} - {stack.folder for stack in stacks}):
        text = f"The stack {left.name} is no longer in the app, so what it deployed is neither planned nor destroyed."
        warn(printable(f"{text} If that is intended, delete {os.path.relpath(left)}."))
    return stacks


def _stack(entry: Values, output: Path) -> Stack:
    file = output / entry["synthesizedStackPath"]
    if file.suffix != ".json":
        file = output / entry["stackMetadataPath"]
    config = json.loads(file.read_bytes()) if file.exists() else {}
    return Stack(entry["name"], output / entry["workingDirectory"], tuple(entry["dependencies"]), config)
