"""Finds the stacks in the working folder: those that its app synthesizes, or the folder itself if it holds HCL."""

import json
import os
import re
import sys
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from functools import cached_property
from graphlib import TopologicalSorter
from pathlib import Path

from provider_backend.plugin.daemon import preload
from provider_backend.schema import Values, suggestion
from provider_backend.util.data import dig
from synth.hcl.json import COMMENT
from synth.terraform.module import configuration_files

from ..terminal import printable, warn
from .app import RunningApp

_ADDRESS = re.compile(r"(data\.)?([\w-]+)\.([\w-]+)(.*)", re.DOTALL)
_TYPE = re.compile(r'"(rancher2_\w+)"')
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


def find_stacks(app: RunningApp | None, patterns: Sequence[str], *, destroy: bool) -> list[Stack]:
    """Returns the stacks that match, or all if there is no pattern, in the order in which to apply them."""
    stacks = _synthesized(app) if app else [Stack(Path.cwd().name or "root", Path.cwd())]
    names = [stack.name for stack in stacks]
    for pattern in patterns:
        if not any(_matches(name, pattern) for name in names):
            hint = suggestion(pattern, names) or f" The stacks are {', '.join(names)}."
            sys.exit(f"Error: There is no stack {pattern!r}.{hint}")
    chosen = [stack for stack in stacks if any(_matches(stack.name, pattern) for pattern in patterns or ["*"])]
    if not destroy:
        return list(_with_indirect_dependencies(stacks, {stack.name for stack in chosen}))
    for kept in (stack for stack in stacks if stack not in chosen):
        if needed := [stack.name for stack in chosen if stack.name in kept.dependencies]:
            sys.exit(f"Error: The stack {kept.name} depends on {', '.join(needed)}. Name it too, to destroy both.")
    return chosen[::-1]


def _with_indirect_dependencies(ordered: list[Stack], chosen: set[str]) -> Iterator[Stack]:
    """Yields the chosen stacks. A dependency that is not chosen is replaced by its own dependencies."""
    left_out: dict[str, tuple[str, ...]] = {}
    for stack in ordered:
        names = tuple(dict.fromkeys(each for name in stack.dependencies for each in left_out.get(name, [name])))
        if stack.name in chosen:
            yield replace(stack, dependencies=names)
        else:
            left_out[stack.name] = names


def _matches(name: str, pattern: str) -> bool:
    return name == pattern or fnmatchcase(name, pattern)


def _synthesized(app: RunningApp) -> list[Stack]:
    # Meanwhile, load what the last synth used. This one will mostly use the same.
    earlier = (file.read_text("utf-8", "replace") for file in app.output.glob("stacks/*/cdk.tf*"))
    with suppress(OSError):  # The app may be deleting those files.
        preload({name for text in earlier for name in _TYPE.findall(text)})
    entries = app.wait_for_stacks()
    order = TopologicalSorter({name: entry["dependencies"] for name, entry in entries.items()}).static_order()
    stacks = [_stack(entries[name], app.output) for name in order]
    for left in sorted({*app.output.glob("stacks/*/")} - {stack.folder for stack in stacks}):
        text = f"The stack {left.name} is no longer in the app, so what it deployed is neither planned nor destroyed."
        warn(printable(f"{text} If that is intended, delete {os.path.relpath(left)}."))
    return stacks


def _stack(entry: Values, output: Path) -> Stack:
    file = output / entry["synthesizedStackPath"]
    if file.suffix != ".json":
        file = output / entry["stackMetadataPath"]
    config = json.loads(file.read_bytes()) if file.exists() else {}
    return Stack(entry["name"], output / entry["workingDirectory"], tuple(entry["dependencies"]), config)
