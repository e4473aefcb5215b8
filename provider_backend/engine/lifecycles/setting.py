"""Settings and feature flags."""

from collections.abc import Iterator

from ...rancher import paths
from ...rancher.client import Client
from ...rancher.features import lacks_prime
from ...rancher.status import ApiObject
from ...schema import UNKNOWN, Values, suggestion
from ..diagnostics import Diagnostic, DiagnosticError
from ..impact import reading
from ..impact.effects import Effect, Source
from ..impact.guards import Guard
from ..impact.node_config import NODE_SETTINGS
from .base import Lifecycle
from .clusters.cluster_source import source_impact
from .plan_hooks import PlannedChange

_LABELLED = ("k8s-version", "k8s-versions-current", "k8s-versions-deprecated")
"""Rancher records in a label whether a user has set these."""
_NEVER_EMPTY = ("auth-user-info-max-age-seconds", "crt-default-grace-period-minutes", "crt-default-ttl-minutes")
"""Rancher refuses an empty value for these, so they are reset by writing their default."""
_NEEDS_PRIME = "The feature needs Rancher Prime"


class SettingLifecycle(Lifecycle):
    """Manages a setting. Most are built in: a create only sets the value, and a destroy resets it."""

    @classmethod
    def check_server(
        cls, client: Client, prior: Values | None, config: Values, planned: Values
    ) -> Iterator[Diagnostic]:
        if (name := planned["name"]) is UNKNOWN or (prior and prior["name"] == name):
            return
        names = reading.readable(lambda: _known_settings(client))
        if names is not None and name not in names:
            detail = (
                f"This Rancher has no setting {name!r} of its own.{suggestion(name, names)} It deletes such settings "
                "each time it starts, and the next apply then creates this one again."
            )
            yield Diagnostic("Rancher will delete this setting", detail, ("name",), is_error=False)

    @classmethod
    def impact(cls, client: Client | None, change: PlannedChange) -> Iterator[Effect | Guard]:
        name = (change.prior or change.planned or {})["name"]
        if client is None or name not in NODE_SETTINGS:
            return
        live = reading.get(client, paths.norman("settings", name)) or {}
        wanted = change.planned["value"] if change.planned and not change.is_replacement else ""
        before, after = {"value": live.get("value")}, {"value": wanted or live.get("default")}
        if before != after:
            yield from source_impact(client, change.run, (Source("setting", name), before, after))

    def to_document(self, live: ApiObject, prior: Values | None, planned: Values) -> ApiObject:
        # Rancher requires a value. The live one may be just the default, which must not be pinned.
        return super().to_document(live, prior, planned) | {"value": planned["value"] or _reset_value(live)}

    def from_document(self, document: ApiObject, prior: Values) -> Values:
        values = super().from_document(document, prior)
        asks_for_default = isinstance(prior.get("value"), str) and not prior["value"].strip()
        if asks_for_default and _is_reset(document):
            return values | {"value": prior["value"]}
        return values | {"value": values["value"] or ""}

    def rebuilt_maps(self, live: ApiObject, wanted: ApiObject) -> tuple[str, ...]:
        return ("labels",) if live["id"] in _LABELLED else ()

    def create(self, planned: Values) -> ApiObject:
        existing = planned | {"id": planned["name"]}
        if self.find(existing) is None:
            return super().create(planned)
        return self.edit(existing, lambda live: self.to_document(live, None, planned))

    def delete(self, prior: Values) -> None:
        live = self.find(prior) or {}
        if live.get("creatorId"):
            super().delete(prior)
        elif live.get("source") == "db" and not _is_reset(live):
            self.edit(prior, lambda current: current | {"value": _reset_value(current)})


def _reset_value(setting: ApiObject) -> str:
    return str(setting.get("default") or "") if setting.get("id") in _NEVER_EMPTY else ""


def _is_reset(setting: ApiObject) -> bool:
    return setting.get("source") == "default" or setting.get("value") == _reset_value(setting)


class FeatureLifecycle(Lifecycle):
    """Manages a feature flag. Flags are built in, and cannot be created or deleted."""

    @classmethod
    def check_server(
        cls, client: Client, prior: Values | None, config: Values, planned: Values
    ) -> Iterator[Diagnostic]:
        # Only a warning, because an error would also stop the plans of all other resources.
        if detail := _needs_prime(client, prior, planned):
            yield Diagnostic(_NEEDS_PRIME, f"{detail} The apply will stop here.", ("value",), is_error=False)

    def before_write(self, prior: Values | None, planned: Values) -> None:
        if detail := _needs_prime(self.client, prior, planned):
            raise DiagnosticError(_NEEDS_PRIME, detail, ("value",))

    def create(self, planned: Values) -> ApiObject:
        existing = planned | {"id": planned["name"]}
        if self.find(existing) is None:
            names = [flag["id"] for flag in self.client.items(self.path(planned, None))]
            detail = f"This Rancher has no feature flag {planned['name']!r}.{suggestion(planned['name'], names)}"
            raise DiagnosticError("No such feature", detail, ("name",))
        return self.edit(existing, lambda live: self.to_document(live, None, planned))

    def delete(self, prior: Values) -> None:
        """Leaves the flag as it is: resetting it could restart Rancher, or turn off a feature that is in use."""


def _known_settings(client: Client) -> list[str]:
    """Lists the names of Rancher's own settings. One that a user made has a creator."""
    return [found["id"] for found in client.items(paths.norman("settings")) if not found.get("creatorId")]


def _needs_prime(client: Client, prior: Values | None, planned: Values) -> str:
    """Says that the change turns on a feature that this Rancher cannot have. Empty if it does not."""
    if planned["value"] is not True or (prior and prior["value"]) or not isinstance(planned["name"], str):
        return ""
    if not lacks_prime(client, reading.get(client, paths.norman("features", planned["name"])) or {}):
        return ""
    return f"{planned['name']} is always off, because this Rancher is not Prime. Remove the resource."
