"""The protocol's calls, each a few lines between its messages and the engine."""

import json
import threading
from collections.abc import Callable, Iterable

from ..engine.connection import connect
from ..engine.diagnostics import Diagnostic, Failure
from ..engine.ephemeral import Ephemeral
from ..engine.lookup import look_up
from ..engine.ownership import Private
from ..engine.resource import Resource
from ..engine.upgrade import upgrade
from ..engine.validate import validate
from ..engine.write_only import unsupported
from ..rancher.client import Client
from ..schema import Path, Values, has_unknown
from ..specs import ephemeral_spec, lookup_spec, resource_spec
from ..specs.provider import ProviderSpec
from . import messages as m
from .schema_cache import cached
from .schemas import provider_schema
from .values import pack, unpack

Connect = Callable[[Values, threading.Event], Client]


class Provider:
    """One provider block. Calls arrive on many threads."""

    def __init__(self, connect: Connect = connect) -> None:
        self.stopping = threading.Event()
        self._connect = connect
        self._client: Client | None = None
        self._opened: dict[str, Ephemeral] = {}

    def close(self) -> None:
        """Ends the waits of a run that has gone, and forgets its credentials."""
        self.stopping.set()
        client, self._client = self._client, None
        if not client:
            return

        def finish() -> None:
            self.close_leftovers()
            client.close()

        if self._opened:  # Other runs share the caller's thread.
            threading.Thread(target=finish).start()
        else:
            finish()

    def close_leftovers(self) -> None:
        """After an error or an interrupt, Terraform ends without closing its ephemeral resources."""
        while self._opened:
            id, ephemeral = self._opened.popitem()
            ephemeral.close(id)

    def get_provider_schema(self, request: m.Empty) -> m.SchemaReply:
        return m.SchemaReply.loads(cached(lambda: bytes(provider_schema())))

    def validate_provider_config(self, request: m.ValidateProviderRequest) -> m.ValidateProviderReply:
        return m.ValidateProviderReply(diagnostics(validate(ProviderSpec, unpack(request.config))))

    def validate_resource_config(self, request: m.ValidateResourceRequest) -> m.DiagnosticsReply:
        spec, config = resource_spec(request.type_name), unpack(request.config)
        too_new = [] if request.client and request.client.write_only else list(unsupported(spec.shape(), config))
        return m.DiagnosticsReply(diagnostics(too_new or validate(spec, config)))

    def validate_data_resource_config(self, request: m.ConfigRequest) -> m.DiagnosticsReply:
        return m.DiagnosticsReply(diagnostics(validate(lookup_spec(request.type_name), unpack(request.config))))

    def validate_ephemeral_resource_config(self, request: m.ConfigRequest) -> m.DiagnosticsReply:
        return m.DiagnosticsReply(diagnostics(validate(ephemeral_spec(request.type_name), unpack(request.config))))

    def configure_provider(self, request: m.ConfigureRequest) -> m.DiagnosticsReply:
        config = unpack(request.config)
        self._client = None if has_unknown(config) else self._connect(config, self.stopping)
        return m.DiagnosticsReply([])

    def upgrade_resource_state(self, request: m.UpgradeRequest) -> m.StateReply:
        stored = json.loads(request.state.json or "null")
        return m.StateReply(pack(upgrade(resource_spec(request.type_name), request.version, stored)))

    def read_resource(self, request: m.ReadRequest) -> m.StateReply:
        outcome = Resource(request.type_name, self._client).read(unpack(request.state), Private.load(request.private))
        return m.StateReply(pack(outcome.state), diagnostics(outcome.diagnostics), outcome.private.dump())

    def plan_resource_change(self, request: m.PlanRequest) -> m.PlanReply:
        resource, private = Resource(request.type_name, self._client), Private.load(request.private)
        prior, config = unpack(request.prior), unpack(request.config)
        outcome = resource.plan_destroy(prior, private) if config is None else resource.plan(prior, config, private)
        replace = [_path(path) for path in outcome.replace]
        return m.PlanReply(pack(outcome.state), replace, request.private, diagnostics(outcome.diagnostics))

    def apply_resource_change(self, request: m.ApplyRequest) -> m.ApplyReply:
        resource, private = Resource(request.type_name, self._client), Private.load(request.private)
        prior, planned, config = unpack(request.prior), unpack(request.planned), unpack(request.config)
        if planned is None:
            outcome = resource.delete(prior, private)
        elif prior is None:
            outcome = resource.create(config, planned)
        else:
            outcome = resource.update(prior, config, planned, private)
        return m.ApplyReply(pack(outcome.state), outcome.private.dump(), diagnostics(outcome.diagnostics))

    def import_resource_state(self, request: m.ImportRequest) -> m.ImportReply:
        outcome = Resource(request.type_name, self._client).import_(request.id)
        found = [m.Imported(request.type_name, pack(outcome.state), outcome.private.dump())] if outcome.state else []
        return m.ImportReply(found, diagnostics(outcome.diagnostics))

    def read_data_source(self, request: m.ConfigRequest) -> m.StateReply:
        if self._client is None:
            raise Failure(
                "Rancher is not known yet", "Give this data source a depends_on for what configures the provider."
            )
        values, warnings = look_up(self._client, lookup_spec(request.type_name), unpack(request.config))
        return m.StateReply(pack(values), diagnostics(warnings))

    def open_ephemeral_resource(self, request: m.ConfigRequest) -> m.OpenReply:
        ephemeral = Ephemeral(request.type_name, self._client)
        opened = ephemeral.open(unpack(request.config))
        if opened.id:
            self._opened[opened.id] = ephemeral
        return m.OpenReply(diagnostics(opened.diagnostics), pack(opened.result), opened.id.encode())

    def close_ephemeral_resource(self, request: m.CloseRequest) -> m.DiagnosticsReply:
        self._opened.pop(id := request.private.decode(), None)
        return m.DiagnosticsReply(diagnostics(Ephemeral(request.type_name, self._client).close(id)))


def diagnostics(found: Iterable[Diagnostic]) -> list[m.Diagnostic]:
    return [
        m.Diagnostic(
            m.Severity.ERROR if item.is_error else m.Severity.WARNING,
            item.summary,
            item.detail,
            _path(item.path) if item.path else None,
        )
        for item in found
    ]


def _path(path: Path) -> m.AttributePath:
    return m.AttributePath([m.Step(index=step) if isinstance(step, int) else m.Step(attribute=step) for step in path])
