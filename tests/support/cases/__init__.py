"""One small valid configuration for each resource, and a change that it takes in place. A module holds a family."""

import pkgutil
from dataclasses import dataclass, field
from importlib import import_module


@dataclass
class Case:
    config: dict
    change: dict
    rancher: str = "2.13.1"
    needs: dict = field(default_factory=dict)
    """Arguments that take another object: each a function of `managed` that makes it and gives the value."""
    import_id: str | None = "{id}"
    """None for a resource that has no object of its own to import."""
    outlives_destroy: bool = False
    """Rancher keeps the object, and a destroy only resets or forgets it."""

    def first(self, managed):
        return self.config | {key: make(managed) for key, make in self.needs.items()}


def all_cases():
    modules = (import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__))
    return {name: case for module in modules for name, case in module.CASES.items()}
