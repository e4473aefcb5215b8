from typing import Annotated

from ..schema import Hidden, Local, ReadOnly, Replace, Sensitive
from .token import TokenSpec


class CustomUserTokenSpec(TokenSpec):
    """An API token of a local user, made by logging in as that user."""

    lifecycle_name = "custom_user_token"

    username: Annotated[str, Replace, Local]
    """The user to log in as, who needs a global role such as `user-base`."""
    password: Annotated[str, Sensitive, Hidden, Local]
    """That user's password. A new one leaves the token as it is."""
    temp_token: Annotated[str | None, ReadOnly, Sensitive, Local] = None
    """Always empty: no login outlasts the operation that needs it."""
    temp_token_id: Annotated[str | None, ReadOnly, Local] = None
    """Always empty, like `temp_token`."""
