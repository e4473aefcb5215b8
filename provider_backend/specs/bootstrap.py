from typing import Annotated, Literal

from ..schema import AnyCase, Check, Computed, Local, Norman, ReadOnly, ResourceSpec, Sensitive, Sticky
from .token import lifetime


class BootstrapSpec(ResourceSpec):
    """Sets up a fresh Rancher, and keeps a token of its `admin` for a second provider. A destroy changes nothing."""

    api = Norman("users")
    lifecycle_name = "bootstrap"

    initial_password: Annotated[str, Sensitive, Local] = "admin"
    """The password that Rancher was installed with: its chart's `bootstrapPassword`."""
    password: Annotated[str | None, Computed, Sticky, Sensitive, Local] = None
    """The password to give `admin`. Unset, a random one is made."""
    token_ttl: Annotated[int, Local, Check(lifetime, tolerated=True)] = 0
    """The token's lifetime in seconds, or 0 for the longest that Rancher grants. A change renews the token."""
    token_update: Annotated[bool, Local] = False
    """Turning this on renews the token, once. An expired token is renewed in any case."""
    ui_default_landing: Annotated[Literal["ember", "vue"], AnyCase, Local] = "ember"
    """The value for the setting `ui-default-landing`. It is written when it changes here, and not watched."""
    token: Annotated[str | None, ReadOnly, Sensitive, Local] = None
    """An API token of `admin`, for the `token_key` of the second provider."""
    token_id: Annotated[str | None, ReadOnly, Local] = None
    """The token's id. Empty from the refresh that finds the token dead until the apply that renews it."""
    url: Annotated[str | None, ReadOnly, Local] = None
    """The setting `server-url`, for the `api_url` of the second provider."""
    user: Annotated[str | None, ReadOnly, Local] = None
    """Always `admin`."""
    current_password: Annotated[str | None, ReadOnly, Sensitive, Local] = None
    """The password that `admin` was last given."""
    temp_token: Annotated[str | None, ReadOnly, Sensitive, Local] = None
    """Always empty: no login outlasts the operation that needs it."""
    temp_token_id: Annotated[str | None, ReadOnly, Local] = None
    """Always empty, like `temp_token`."""
