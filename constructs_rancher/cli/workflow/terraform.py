"""Runs Terraform in one stack, with the provider attached in this process."""

import json
import os
import re
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from provider_backend.engine.config.connection import connect
from provider_backend.engine.impact.effects import Effect, impact_warnings
from provider_backend.plugin.daemon import resident
from provider_backend.rancher.client import Client
from provider_backend.schema import Values
from provider_backend.util.redact import redact
from synth.policy.masking import credentials_in, distinctive, masked_message
from synth.terraform import cli
from synth.terraform.module import configuration_files

from .changes import credentials_in_plan
from .report import Diagnostic
from .stacks import Stack
from .variables import sensitive_in_folder, sensitive_in_plan

_ONE_INIT = threading.Lock()
"""Terraform's plugin cache is not safe for two at a time."""
_DEFAULTS = {"GOGC": "200"}
"""With half as many garbage collections, Terraform takes a tenth less CPU, and a seventh more memory."""
_HAS_CHANGES = 2
_SOURCE_LINE = re.compile(r"^[│ ]*\d+: .*\n?", re.MULTILINE)


@contextmanager
def stopping_gracefully() -> Iterator[threading.Event]:
    """Turns Ctrl-C into an event, so that the provider outlives Terraform. Raises `KeyboardInterrupt` afterwards."""
    stop = threading.Event()

    def on_signal(*_: object) -> None:
        stop.set()
        with suppress(OSError):  # The terminal may be gone. `print` is not safe in a signal handler.
            os.write(2, b"\nStopping. Waiting for Terraform to save the state and release its lock.\n")

    with ExitStack() as handlers:
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(number) != signal.SIG_IGN:  # As under nohup.
                handlers.callback(signal.signal, number, signal.signal(number, on_signal))
        yield stop
    if stop.is_set():
        raise KeyboardInterrupt


@dataclass
class Terraform:
    """Use it as a context manager. A command that fails raises `CommandError`, and adds an error to `diagnostics`."""

    stack: Stack
    stop: threading.Event
    effects: list[Sequence[Effect]] = field(default_factory=list)
    """For each time that a resource was planned."""
    diagnostics: list[Diagnostic] = field(default_factory=list)
    secrets: list[str] = field(default_factory=list, repr=False)
    """The values of the sensitive variables, as far as they are known."""
    credentials: set[str] = field(default_factory=set, repr=False)
    """Those that were recognized in other values. A fleet has hundreds, so only their exact copies are looked for."""

    def __enter__(self) -> "Terraform":
        self._binary, self._provider = cli.find_binary(), resident(self._connect, on_impact=self.effects.append)
        self._environment = {**_DEFAULTS, **os.environ, "TF_IN_AUTOMATION": "1", **self._provider.__enter__()}
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> bool:
        self._provider.__exit__(None, None, None)
        if isinstance(error, cli.CommandError) and not self.has_failed:
            detail = _SOURCE_LINE.sub("", error.stderr).strip()
            self.diagnostics.append(Diagnostic(severity="error", summary=str(error), detail=detail))
        if self.has_failed:  # There may be no plan to say what the secrets are, and the errors may quote them.
            self.secrets += sensitive_in_folder(self.stack.folder, self._environment)
            files = configuration_files(self.stack.folder)
            self.credentials.update(distinctive(credentials_in([file.read_text("utf-8", "replace") for file in files])))
        for each in self.diagnostics:
            each.summary, each.detail = self.redact(each.summary), self.redact(each.detail)
        return isinstance(error, cli.CommandError)

    def redact(self, text: str) -> str:
        return masked_message(redact(text, [*self.secrets, *(each for each in self.credentials if each in text)]))

    @property
    def has_failed(self) -> bool:
        return any(diagnostic.severity == "error" for diagnostic in self.diagnostics)

    def init(self) -> None:
        with _ONE_INIT:
            self._run("init", "-no-color")

    def plan(self, file: Path, *, destroy: bool) -> bool:
        """Saves the plan, and returns whether it changes anything."""
        arguments = ["plan", "-json", "-detailed-exitcode", f"-out={file}", *["-destroy"] * destroy]
        status = self._follow(arguments, lambda _: None, expect=(0, _HAS_CHANGES), umask=0o077)
        if destroy:  # Terraform first makes an ordinary plan to refresh the state, and discards it with its warnings.
            self.effects = [effects for effects in self.effects if self._has_warned_of(effects)]
        return status == _HAS_CHANGES

    def show(self, file: Path) -> Values:
        shown: Values = json.loads(self._run("show", "-json", str(file)))
        self.secrets += sensitive_in_plan(shown)
        self.credentials.update(credentials_in_plan(shown))
        return shown

    def apply(self, file: Path, on_message: Callable[[Values], None]) -> None:
        self._follow(["apply", "-json", str(file)], on_message)

    def _has_warned_of(self, effects: Sequence[Effect]) -> bool:
        summaries = tuple(warning.summary for warning in impact_warnings(effects))
        return bool(summaries) and any(each.summary.startswith(summaries) for each in self.diagnostics)

    def _connect(self, config: Values, stop: threading.Event) -> Client:
        if (sandbox := config.get("sandbox")) and sandbox != ":memory:":  # Terraform's folder is not ours.
            config = config | {"sandbox": str(self.stack.folder / sandbox)}
        return connect(config, stop)

    def _run(self, *arguments: str) -> bytes:
        self._check_stop()
        return cli.run(self._binary, arguments, self.stack.folder, self._environment).stdout

    def _follow(
        self,
        arguments: list[str],
        on_message: Callable[[Values], None],
        expect: tuple[int, ...] = (0,),
        umask: int = -1,
    ) -> int:
        self._check_stop()
        other_lines = []

        def on_line(line: str) -> None:
            if not line.startswith('{"@'):
                other_lines.append(line)
            elif (message := json.loads(line)).get("type") == "diagnostic":
                self.diagnostics.append(self._diagnostic(message["diagnostic"]))
            else:
                on_message(message)

        folder, environment = self.stack.folder, self._environment
        status = cli.follow(self._binary, arguments, folder, environment, on_line, self.stop, umask=umask)
        if status not in expect:
            raise cli.CommandError(f"`{Path(self._binary).name} {arguments[0]}` failed", stderr="\n".join(other_lines))
        return status

    def _check_stop(self) -> None:
        if self.stop.is_set():
            raise cli.CommandError("Interrupted")

    def _diagnostic(self, given: Values) -> Diagnostic:
        """Leaves out the source lines that Terraform quotes, which may hold a secret."""
        address, place = masked_message(given.get("address", "")), given.get("range", {})
        is_in_hcl = place and place["filename"] != "cdk.tf.json"
        return Diagnostic(
            severity=given["severity"],
            summary=given["summary"] + (f" ({place['filename']}:{place['start']['line']})" if is_in_hcl else ""),
            detail=given.get("detail", ""),
            address=address or None,
            construct_path=self.stack.construct_path(address),
        )
