from typing import Any, Unpack

from provider_backend.schema import is_token

from ...cdk import Annotations, Construct
from ...resources import CloudCredential, CloudCredentialLookup
from ...resources.rendering import render
from ...tokens.expressions import expression
from ...tree import construct_path_of
from ..common.props import given, pop_dependencies
from ..props import HardenedEKSClusterProps
from ..v3_cluster import V3Cluster
from .settings import Settings


class HardenedEKSCluster(V3Cluster):
    """An Amazon EKS cluster with encrypted secrets, control plane logs, and an API server closed to the internet.

    Rancher has to reach the API server: through the VPC of `subnets`, or from one of `public_access_sources`.
    """

    def __init__(self, scope: Construct, id: str, /, **arguments: Unpack[HardenedEKSClusterProps]) -> None:
        construct_path = construct_path_of(scope, id)
        values, provider = given(arguments, construct_path)
        depends_on = pop_dependencies(values, construct_path)
        if isinstance(credential := values.get("cloud_credential"), CloudCredential | CloudCredentialLookup):
            values["cloud_credential"] = credential.id
        settings = render(Settings, {"name": id, "node_groups": [{"name": "workers"}]} | values, construct_path)[0]
        super().__init__(scope, id, settings, provider, depends_on=depends_on, eks_config_v2=_config(settings))
        if not (settings.subnets or settings.public_access_sources):
            Annotations.of(self).add_warning(
                "Rancher has no route to a private API server in a VPC that it creates itself, so the deployment waits "
                "until you install the agent from inside. Give subnets that Rancher reaches, or public_access_sources."
            )


def _config(settings: Settings) -> dict[str, Any]:
    sources = settings.public_access_sources
    return {
        "cloud_credential_id": settings.cloud_credential,
        "kubernetes_version": settings.kubernetes_version,
        "region": settings.region,
        "node_groups": settings.node_groups,
        "subnets": settings.subnets,
        "security_groups": settings.security_groups,
        "service_role": settings.service_role,
        "tags": settings.tags,
        "private_access": True,  # Even with public access, whose allowed sources do not include the nodes.
        # AWS treats an empty list of sources as the whole internet, and a token may turn out to be an empty list.
        "public_access": expression(sources, "length({0}) > 0") if is_token(sources) else bool(sources),
        "public_access_sources": sources or None,
        "logging_types": settings.logging_types,
        "secrets_encryption": True,
        "kms_key": settings.kms_key,
    }
