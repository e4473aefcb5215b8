"""What happens once for each stack: the checks against its provider, and the provider's installation."""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path

from provider_backend.schema import ConfigurationError, Problem
from provider_backend.specs.upstream_releases import UpstreamRelease
from provider_backend.util.atomic_files import PRIVATE, written_in_place

from ..cdk import (
    LIBRARY,
    Construct,
    IStackSynthesizer,
    ISynthesisSession,
    IValidation,
    TerraformDataSource,
    TerraformProvider,
    TerraformResource,
    TerraformStack,
    implements,
)
from ..tree import path_of, remember, stack_of
from . import installation, upstream
from .hcl import write_hcl
from .refactoring import Refactorings, moves
from .warnings import print_warnings


def track(element: TerraformResource | TerraformDataSource | TerraformProvider, scope: Construct, id: str) -> None:
    """Registers one of our constructs with its stack's hooks."""
    hooks = _hooks(stack_of(scope))
    remember(element, scope, id)
    if isinstance(element, TerraformProvider):
        hooks.providers.append(element)
    else:
        hooks.consumers.append(element)


def choose_release(stack: TerraformStack, release: UpstreamRelease | None, construct_path: str) -> None:
    """Sets the upstream release that a stack uses. None is our own provider."""
    hooks = _hooks(stack)
    if hooks.release != release:
        hooks.forget_removed()
    if hooks.providers and hooks.release != release:
        message = (
            f"and upstream_release must be those of {hooks.providers[0].node.path}: a stack has one rancher2 provider"
        )
        raise ConfigurationError(construct_path, [Problem(("implementation",), message)])
    hooks.release = release
    hooks.run_for_upstream()


def release_of(construct: Construct) -> UpstreamRelease | None:
    """Returns the upstream release that the construct's stack uses, or None for our own provider."""
    return _hooks(stack_of(construct)).release


def when_upstream(construct: Construct, action: Callable[[], None]) -> None:
    """Runs the action once the construct's stack uses the upstream provider, which may be now, later or never."""
    hooks = _hooks(stack_of(construct))
    hooks.for_upstream.append(action)
    hooks.run_for_upstream()


def refactorings_of(stack: TerraformStack) -> Refactorings:
    return _hooks(stack).refactorings


@implements(IStackSynthesizer, IValidation)
class _StackHooks:
    def __init__(self, stack: TerraformStack) -> None:
        self.providers: list[TerraformProvider] = []
        self.consumers: list[TerraformResource | TerraformDataSource] = []
        self.release: UpstreamRelease | None = None
        self.for_upstream: list[Callable[[], None]] = []
        self.refactorings = Refactorings(path_of(stack))
        self._stack, self._synthesizer = stack, stack.synthesizer

    def run_for_upstream(self) -> None:
        while self.release and self.for_upstream:
            self.for_upstream.pop(0)()

    def validate(self) -> list[str]:
        self.forget_removed()
        return [*self._missing_provider(), *self._unsupported_by_upstream()]

    def forget_removed(self) -> None:
        """Stops tracking the constructs that `try_remove_child` has taken out of the stack."""
        present = set(self._stack.node.find_all())
        self.providers = [provider for provider in self.providers if provider in present]
        self.consumers = [consumer for consumer in self.consumers if consumer in present]

    def _unsupported_by_upstream(self) -> list[str]:
        if not self.release:
            return []
        elements = (*self.providers, *self.consumers)
        return [error for element in elements for error in upstream.errors(self.release, element)]

    def _missing_provider(self) -> list[str]:
        # With only aliases, Terraform would make up a provider from the environment, which may be another Rancher.
        if any(provider.alias is None for provider in self.providers):
            return []
        orphan = next((consumer for consumer in self.consumers if consumer.provider is None), None)
        if orphan is None:
            return []
        fix = (
            "Each RancherProvider in its stack has an alias: pass one as provider=, or add one without an alias."
            if self.providers
            else 'Add RancherProvider(stack, "rancher", api_url=...) or RancherProvider.sandbox(stack) to its stack.'
        )
        return [f"{orphan.node.path} has no provider. {fix}"]

    def synthesize(self, session: ISynthesisSession) -> None:
        manifest = session.manifest
        path = Path(session.outdir, manifest.for_stack(self._stack).synthesized_stack_path)
        if manifest.hcl_output:
            config = write_hcl(self._stack, self._synthesizer, session, self.refactorings)
        else:
            with written_in_place(path, PRIVATE):
                self._synthesizer.synthesize(session)
                config = json.loads(path.read_bytes())
                if self.refactorings.apply_to(config):
                    path.write_text(json.dumps(config, indent=2))
            path.with_name("cdk.tf").unlink(missing_ok=True)  # Terraform would read an earlier synthesis too.
        print_warnings(manifest.for_stack(self._stack).annotations)
        for warning in moves.warnings(config, self.refactorings.moved, path.parent):
            _warn_once(warning)
        if self.release:
            return
        required = config.get("terraform", {}).get("required_providers", {})
        for warning in installation.install(path.parent, required.values()):
            _warn_once(warning)


@cache
def _hooks(stack: TerraformStack) -> _StackHooks:
    if not isinstance(stack, TerraformStack):  # Mixing the two libraries passes tests, but crashes in app.synth().
        raise TypeError(
            f"The stack {stack.node.path} is not {LIBRARY}'s, but constructs_rancher was loaded for {LIBRARY}. "
            "Use only one of cdktf and cdktn, and import it before constructs_rancher."
        )
    hooks = _StackHooks(stack)
    stack.synthesizer = hooks
    stack.node.add_validation(hooks)
    return hooks


@cache
def _warn_once(warning: str) -> None:
    print(f"Warning: {warning}", flush=True)  # The cdktf CLI would label standard error as an error.
