"""The construct that says which Rancher a stack talks to."""

from __future__ import annotations

from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NoReturn, Self, Unpack

from provider_backend import launcher
from provider_backend.schema import ConfigurationError, Problem
from provider_backend.specs.provider import ProviderSpec
from provider_backend.specs.upstream_releases import UPSTREAM_SOURCE

from ..cdk import Construct, TerraformProvider
from ..synthesis import upstream
from ..synthesis.hcl import raise_hcl_unsupported
from ..synthesis.hooks import choose_release, track
from ..tokens.templates import literal
from ..tree import construct_path_of, stack_of
from .rendering import Renderer

if TYPE_CHECKING:
    from .. import models

_NAME = "rancher2"


class RancherProvider(TerraformProvider):
    """Connects a stack to a Rancher. Arguments that are not given come from the `RANCHER_*` environment variables.

    With `implementation="upstream"` the stack uses the provider `rancher/rancher2` in place of ours, so that it can be
    applied where there is no Python. `upstream_release` is then a release line, `"7.11"`, `"13.1"` (the default) or
    `"15"`, or an exact version in one. Synth fails on anything that this release line does not support.
    """

    TF_RESOURCE_TYPE: ClassVar[str] = _NAME

    props: models.ProviderSpec
    """The arguments, which may be edited until synth."""

    def __init__(
        self,
        scope: Construct,
        id: str,
        /,
        *,
        alias: str | None = None,
        implementation: Literal["python", "upstream"] = "python",
        upstream_release: str | None = None,
        **arguments: Unpack[models._ProviderSpecDict],
    ) -> None:
        self._construct_path = construct_path_of(scope, id)
        self.alias = alias
        self._renderer: Renderer[Any] = Renderer(ProviderSpec, arguments, self._construct_path)
        self.props = self._renderer.editable()
        release = upstream.chosen(implementation, upstream_release, self._construct_path)
        source, version = (UPSTREAM_SOURCE, release.version) if release else (launcher.SOURCE, launcher.VERSION)
        choose_release(stack_of(scope), release, self._construct_path)
        super().__init__(
            scope,
            id,
            terraform_resource_type=_NAME,
            terraform_provider_source=source,
            terraform_generator_metadata={"provider_name": _NAME, "provider_version": version},
        )
        track(self, scope, id)

    @classmethod
    def sandbox(
        cls,
        scope: Construct,
        id: str | None = None,
        *,
        rancher_version: str = "2.13.1",
        alias: str | None = None,
        path: str | PathLike[str] | None = None,
    ) -> Self:
        """Connects the stack to a simulated Rancher, which lives in one SQLite file.

        By default that is `rancher-sandbox-<version>.db` in the working folder, beside cdktf's local state.
        It outlives `cdktf.out`, and the app's stacks share it.
        """
        file = Path(f"rancher-sandbox-{rancher_version}.db" if path is None else path).expanduser().absolute()
        return cls(
            scope,
            id or (f"rancher-{alias}" if alias else "rancher"),
            alias=alias,
            sandbox=literal(str(file)),
            sandbox_rancher_version=rancher_version,
        )

    @property
    def alias(self) -> str | None:
        """Distinguishes this provider from others in the stack. A resource chooses it with `provider=`."""
        return self._alias

    @alias.setter
    def alias(self, value: str | None) -> None:
        if value is not None and not (isinstance(value, str) and value.replace("-", "_").isidentifier()):
            message = "must start with a letter, and contain only letters, digits, underscores and dashes"
            raise ConfigurationError(self._construct_path, [Problem(("alias",), message)])
        self._alias = value

    def _synthesize_attributes(self) -> dict[str, Any]:
        return self._renderer.body(self.props)

    def _synthesize_hcl_attributes(self) -> NoReturn:
        raise_hcl_unsupported()
