"""The external providers that users can sign in with. A module holds those that speak one protocol."""

from .directories import AuthConfigActivedirectorySpec, AuthConfigFreeipaSpec, AuthConfigOpenldapSpec
from .oauth import AuthConfigAzureadSpec, AuthConfigGithubappSpec, AuthConfigGithubSpec
from .oidc import AuthConfigCognitoSpec, AuthConfigGenericOidcSpec, AuthConfigKeycloakOidcSpec
from .saml import AuthConfigAdfsSpec, AuthConfigKeycloakSpec, AuthConfigOktaSpec, AuthConfigPingSpec

__all__ = [
    "AuthConfigActivedirectorySpec",
    "AuthConfigAdfsSpec",
    "AuthConfigAzureadSpec",
    "AuthConfigCognitoSpec",
    "AuthConfigFreeipaSpec",
    "AuthConfigGenericOidcSpec",
    "AuthConfigGithubSpec",
    "AuthConfigGithubappSpec",
    "AuthConfigKeycloakOidcSpec",
    "AuthConfigKeycloakSpec",
    "AuthConfigOktaSpec",
    "AuthConfigOpenldapSpec",
    "AuthConfigPingSpec",
]
