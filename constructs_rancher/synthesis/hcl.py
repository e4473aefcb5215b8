"""Replaces cdktf's HCL output with ours, because cdktf's HCL does not always mean the same as its JSON."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn

from provider_backend.util.atomic_files import PRIVATE, replace_files, written_in_place
from synth.hcl.printer import print_body
from synth.terraform.compiler import compile_json
from synth.terraform.schemas import Schemas

from ..cdk import Aspects, IStackSynthesizer, ISynthesisSession, TerraformStack, Testing
from .refactoring import Refactorings

_ERROR = (
    "cdktf's own HCL would not mean the same as the JSON. "
    "Test with Testing.synth, and write HCL with `cdktf synth --hcl` or `rancher-cdk hcl`."
)


def raise_hcl_unsupported() -> NoReturn:
    raise NotImplementedError(_ERROR)


def write_hcl(
    stack: TerraformStack, synthesizer: IStackSynthesizer, session: ISynthesisSession, refactorings: Refactorings
) -> dict[str, Any]:
    """Synthesizes the stack as HCL, and returns its JSON."""
    manifest = session.manifest.for_stack(stack)
    path = Path(session.outdir, manifest.synthesized_stack_path)
    try:
        # cdktf runs Aspects and validations and copies assets. It then prints HCL, where our constructs raise.
        with written_in_place(path, PRIVATE):
            synthesizer.synthesize(session)
            raise_hcl_unsupported()  # Outside the CLI, cdktf writes JSON to this path. Raising undoes that.
    except RuntimeError as error:
        if _ERROR not in str(error):
            raise
    config: dict[str, Any] = stack.to_terraform()
    _restore_nulls(config, _with_nulls(stack))
    refactorings.apply_to(config)
    texts = {stack.node.path: json.dumps(config, sort_keys=True)}  # As cdktf sorts them, for the order of blocks.
    hcl = print_body(compile_json(texts, Schemas(path.parent)))
    for_the_cli = {key: config[key] for key in ("//", "terraform") if key in config} | _construct_paths(config)
    metadata = {Path(session.outdir, manifest.stack_metadata_path): json.dumps(for_the_cli, indent=2)}
    # Terraform would read the JSON of an earlier synthesis too.
    replace_files({path: hcl, path.with_name("cdk.tf.json"): None, **metadata}, PRIVATE)
    return config


def _construct_paths(config: dict[str, Any]) -> dict[str, Any]:
    """The resources, data sources and modules with only their `//` entries, by which `rancher-cdk plan` names them."""

    def comments(blocks: dict[str, Any]) -> dict[str, Any]:
        return {name: {"//": block.get("//")} for name, block in blocks.items()}

    typed = {key: {kind: comments(each) for kind, each in config.get(key, {}).items()} for key in ("resource", "data")}
    return typed | {"module": comments(config.get("module", {}))}


def _with_nulls(stack: TerraformStack) -> Any:
    try:
        with _aspects_muted(stack):
            return json.loads(Testing.synth(stack))
    except RuntimeError as error:
        raise RuntimeError(
            f"{stack.node.path} has an Aspect from a JavaScript library that cannot visit twice, as --hcl needs. "
            "Run a plain `cdktf synth`, and then `rancher-cdk hcl` on the stack's folder."
        ) from error


@contextmanager
def _aspects_muted(stack: TerraformStack) -> Iterator[None]:
    """Disables the Python Aspects, which `Testing.synth` would run again. cdktf cannot remove an Aspect."""
    aspects = (aspect for construct in stack.node.find_all() for aspect in Aspects.of(construct).all)
    # Through `vars`, which a frozen dataclass allows too.
    before = {id(aspect): (vars(aspect), vars(aspect).get("visit")) for aspect in aspects}
    for members, _ in before.values():
        members["visit"] = lambda _: None
    try:
        yield
    finally:
        for members, own in before.values():
            del members["visit"]
            members.update({"visit": own} if own else {})


def _restore_nulls(value: Any, with_nulls: Any) -> None:
    """Copies in the nulls that jsii drops from dicts. `Testing.synth` keeps them, but lacks the construct paths."""
    if isinstance(value, dict) and isinstance(with_nulls, dict):
        for key, item in with_nulls.items():
            if item is None:
                value.setdefault(key, None)
            else:
                _restore_nulls(value.get(key), item)
    elif isinstance(value, list) and isinstance(with_nulls, list):
        for item, other in zip(value, with_nulls, strict=False):
            _restore_nulls(item, other)
