"""Synthesizes given stacks with the bindings that `cdktf get` generates from upstream. Runs beside its `imports`."""

from importlib import import_module
from types import ModuleType
from typing import Any

from cdktf import App, TerraformStack


def add_provider(stack: TerraformStack, body: dict[str, Any]) -> None:
    import_module("imports.rancher2.provider").Rancher2Provider(stack, "rancher", **body)


def add_resource(stack: TerraformStack, type: str, name: str, body: dict[str, Any]) -> None:
    short = type.removeprefix("rancher2_")
    module, kind = import_module(f"imports.rancher2.{short}"), _pascal(short)
    getattr(module, kind)(stack, name, **_arguments(module, kind, body))


def add_stack(app: App, name: str, config: dict[str, Any]) -> None:
    """Adds a stack with the provider and the resources of a `cdk.tf.json`."""
    stack = TerraformStack(app, name)
    add_provider(stack, *config["provider"]["rancher2"])
    for type, resources in config["resource"].items():
        for id, body in resources.items():
            add_resource(stack, type, id, {key: value for key, value in body.items() if key != "//"})


def _arguments(module: ModuleType, parent: str, body: dict[str, Any]) -> dict[str, Any]:
    return {key: _block(module, parent + _pascal(key), value) for key, value in body.items()}


def _block(module: ModuleType, kind: str, value: Any) -> Any:
    """The bindings would keep the keys of a nested dict as they are, so each block has to be given as its class."""
    if not hasattr(module, kind):
        return value
    if isinstance(value, list):
        return [_block(module, kind, item) for item in value]
    return getattr(module, kind)(**_arguments(module, kind, value))


def _pascal(name: str) -> str:
    return name.title().replace("_", "")
