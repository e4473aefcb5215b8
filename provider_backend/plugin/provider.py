"""The protocol's calls that reach Rancher, each a few lines between its messages and the engine."""

import threading
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from ..engine.config.connection import connect, connection_warnings
from ..engine.data_source import look_up
from ..engine.diagnostics import DiagnosticError
from ..engine.ephemeral import Ephemeral
from ..engine.impact.effects import Effect
from ..engine.resource import ResourceHandler
from ..engine.run import Run
from ..engine.state.private import PrivateState
from ..rancher.client import Client
from ..schema import Values, has_unknown
from ..specs import lookup_spec
from . import messages as m
from .codec import Rpc, attribute_path, diagnostics, pack, rpc, unpack

Connect = Callable[[Values, threading.Event], Client]
OnImpact = Callable[[list[Effect]], object]
"""Receives the impact of each resource's plan as data, since Terraform passes it on only as text."""


class Provider:
    """One provider block. Calls arrive on many threads."""

    def __init__(
        self, stopping: threading.Event, own_connect: Connect | None = None, on_impact: OnImpact | None = None
    ) -> None:
        self._stopping, self._connect, self._on_impact = stopping, own_connect or connect, on_impact
        self._client: Client | None = None
        self._run = Run()
        self._opened: dict[str, Ephemeral] = {}

    def close(self) -> None:
        """Cancels the waits of a run that has ended, and forgets its credentials."""
        self._stopping.set()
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
        """Closes the ephemeral resources that are still open, as Terraform leaves them after an error or interrupt."""
        while self._opened:
            id, ephemeral = self._opened.popitem()
            ephemeral.close(id)

    @cached_property
    def rpcs(self) -> dict[str, Rpc]:
        return {
            "ConfigureProvider": rpc(m.ConfigureRequest, m.DiagnosticsReply, self.configure_provider),
            "ReadResource": rpc(m.ReadRequest, m.StateReply, self.read_resource),
            "PlanResourceChange": rpc(m.PlanRequest, m.PlanReply, self.plan_resource_change),
            "ApplyResourceChange": rpc(m.ApplyRequest, m.ApplyReply, self.apply_resource_change),
            "ImportResourceState": rpc(m.ImportRequest, m.ImportReply, self.import_resource_state),
            "ReadDataSource": rpc(m.ConfigRequest, m.StateReply, self.read_data_source),
            "OpenEphemeralResource": rpc(m.ConfigRequest, m.OpenReply, self.open_ephemeral_resource),
            "CloseEphemeralResource": rpc(m.CloseRequest, m.DiagnosticsReply, self.close_ephemeral_resource),
        }

    def configure_provider(self, request: m.ConfigureRequest) -> m.DiagnosticsReply:
        config, self._run = unpack(request.config), Run()
        self._client = None if has_unknown(config) else self._connect(config, self._stopping)
        return m.DiagnosticsReply(diagnostics(connection_warnings(self._client) if self._client else []))

    def read_resource(self, request: m.ReadRequest) -> m.StateReply:
        resource = ResourceHandler(request.type_name, self._client, self._run)
        outcome = resource.read(unpack(request.state), PrivateState.load(request.private))
        return m.StateReply(pack(outcome.state), diagnostics(outcome.diagnostics), outcome.private.dump())

    def plan_resource_change(self, request: m.PlanRequest) -> m.PlanReply:
        resource = ResourceHandler(request.type_name, self._client, self._run)
        private = PrivateState.load(request.private)
        prior, config = unpack(request.prior), unpack(request.config)
        outcome = resource.plan_destroy(prior, private) if config is None else resource.plan(prior, config, private)
        if self._on_impact:
            self._on_impact(outcome.impact)
        paths = [attribute_path(path) for path in outcome.replace]
        return m.PlanReply(pack(outcome.state), paths, outcome.private.dump(), diagnostics(outcome.diagnostics))

    def apply_resource_change(self, request: m.ApplyRequest) -> m.ApplyReply:
        self._run.is_applying = True
        resource = ResourceHandler(request.type_name, self._client, self._run)
        private = replace(PrivateState.load(request.private), kept_as=None)
        prior, planned, config = unpack(request.prior), unpack(request.planned), unpack(request.config)
        if planned is None:
            outcome = resource.delete(prior, private)
        elif prior is None:
            outcome = resource.create(config, planned)
        else:
            outcome = resource.update(prior, config, planned, private)
        return m.ApplyReply(pack(outcome.state), outcome.private.dump(), diagnostics(outcome.diagnostics))

    def import_resource_state(self, request: m.ImportRequest) -> m.ImportReply:
        outcome = ResourceHandler(request.type_name, self._client).import_(request.id)
        found = [m.Imported(request.type_name, pack(outcome.state), outcome.private.dump())] if outcome.state else []
        return m.ImportReply(found, diagnostics(outcome.diagnostics))

    def read_data_source(self, request: m.ConfigRequest) -> m.StateReply:
        if self._client is None:
            raise DiagnosticError(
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
