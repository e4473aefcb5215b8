"""What changes when one process serves the runs of many folders and shells."""

import threading
from pathlib import Path

from .. import specs
from ..engine.connection import connect
from ..engine.diagnostics import Failure
from ..engine.lifecycles import lifecycle_of
from ..rancher.client import Client
from ..schema import Values
from ..specs.provider import ProviderSpec
from .schema_cache import encoded_schema


def connect_by_arguments(config: Values, stop: threading.Event) -> Client:
    """The environment and the working folder here are the server's, and may mean another Rancher than the run's."""
    if config.get("sandbox") is None:
        has_token = config.get("token_key") or (config.get("access_key") and config.get("secret_key"))
        for name, given in (("api_url", config.get("api_url")), ("token_key", has_token or config.get("bootstrap"))):
            if not given:
                raise Failure(
                    f"No {name} in the provider block",
                    "This run is attached to `rancher-cdk serve`, which cannot see the run's RANCHER_* variables and "
                    f"ignores its own. Set {name} in the block, as from a variable, or unset TF_REATTACH_PROVIDERS.",
                )
    elif config["sandbox"] not in ("", ":memory:") and not Path(config["sandbox"]).is_absolute():
        raise Failure(
            "A relative sandbox path",
            "This run is attached to `rancher-cdk serve`, which works in another folder. "
            "Give the whole path, as with abspath().",
            ("sandbox",),
        )
    return connect(config, stop, environment={})


def preload() -> None:
    """Does now what the first run would otherwise wait for."""
    encoded_schema()
    ProviderSpec.model_rebuild()
    for spec in (*map(specs.resource_spec, specs.RESOURCES), *map(specs.lookup_spec, specs.LOOKUPS)):
        spec.shape()
        spec.model_rebuild()
        lifecycle_of(spec)
