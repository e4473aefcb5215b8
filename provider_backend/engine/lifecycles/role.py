from ...schema import Values
from .base import Lifecycle


class RoleLifecycle(Lifecycle):
    def delete(self, prior: Values) -> None:
        if prior["builtin"]:
            self.warn("A built-in role stays", f"{prior['id']} is no longer managed, and keeps its present settings.")
        else:
            super().delete(prior)
