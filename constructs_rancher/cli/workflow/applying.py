"""Applies one stack's saved plan, and prints what Terraform and Rancher report meanwhile."""

import json
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from provider_backend.engine.progress import reporting_to
from provider_backend.schema import Values
from provider_backend.util.redact import HIDDEN
from synth.policy.masking import masked

from ..terminal import printable
from .stacks import Stack
from .terraform import Terraform, stopping_gracefully
from .text import diagnostic_lines

_STEPS = {"apply_start": "started", "apply_complete": "done", "apply_errored": "failed"}
_QUIET_SECONDS = 60
"""After this long with nothing new, a line says that the apply goes on. Some CI systems end a job that is silent."""


def apply_plan(stack: Stack, file: Path, *, needs_init: bool) -> bool:
    """Returns whether it succeeded. Terraform refuses the plan if the state has changed since it was made."""
    with stopping_gracefully() as stop:
        log = _Log(terraform := Terraform(stack, stop))
        with reporting_to(log.print), terraform:
            if needs_init:
                terraform.init()
            terraform.show(file)  # To learn which values to keep out of the log.
            terraform.apply(file, log.on_message)
        for diagnostic in terraform.diagnostics:
            lines = map(printable, diagnostic_lines(stack.name, [diagnostic]))
            print(f"{diagnostic.severity.title()}:", "\n".join(lines), file=sys.stderr)
    return not terraform.has_failed


class _Log:
    def __init__(self, terraform: Terraform) -> None:
        self._stack, self._redact = terraform.stack, terraform.redact
        self._lock, self._last = threading.Lock(), time.monotonic()

    def print(self, text: str) -> None:
        with self._lock, suppress(OSError):  # A closed pipe or terminal must not fail a resource halfway.
            self._last = time.monotonic()
            print(printable(self._redact(text)), flush=True)

    def on_message(self, message: Values) -> None:
        kind, name = message.get("type"), self._stack.name
        if kind in _STEPS:
            self._print_step(message["hook"], _STEPS[kind])
        elif kind == "apply_progress" and time.monotonic() - self._last >= _QUIET_SECONDS:
            self._print_step(message["hook"], "still running")
        elif kind == "change_summary":
            self.print(f"{name}: {message['@message']}")
        elif kind == "outputs":
            for key, output in message["outputs"].items():
                value = (
                    HIDDEN if output["sensitive"] else json.dumps(masked(output.get("value"), key), ensure_ascii=False)
                )
                self.print(f"{name}: output {key} = {value}")

    def _print_step(self, hook: Values, step: str) -> None:
        address, seconds = hook["resource"]["addr"], hook.get("elapsed_seconds")
        name = self._stack.construct_path(address) or f"{self._stack.name}: {address}"
        self.print(f"{name}: {hook['action']} {step}" + (f" after {seconds}s" if seconds else ""))
