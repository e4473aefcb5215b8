"""The arguments once they are checked, with tokens in place of constructs. `arguments` says what each means."""

from typing import Annotated, Any, Literal, get_args

from annotated_types import Ge, MinLen

from provider_backend.schema import Block, Check, Json, Key, Structured, describe, document_data, known
from provider_backend.specs.agents import AgentCustomization
from provider_backend.specs.cluster.aci import AciNetwork
from provider_backend.specs.cluster.rke_kube_api import AdmissionConfiguration
from provider_backend.specs.documents.affinity import Affinity
from provider_backend.specs.documents.audit import AuditPolicy
from provider_backend.specs.documents.typed import is_a, stored_as
from provider_backend.specs.kubernetes import Taint
from provider_backend.specs.names import dns_label, dns_subdomain, label_value

from .pools import Role
from .release import Release

_ForwardSecretSuite = Literal[
    "TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256",
    "TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384",
    "TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305",
    "TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256",
    "TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384",
    "TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305",
]
CipherSuite = Literal[_ForwardSecretSuite, "TLS_RSA_WITH_AES_128_GCM_SHA256", "TLS_RSA_WITH_AES_256_GCM_SHA384"]
"""Those that CIS allows."""
FORWARD_SECRET_SUITES = ",".join(get_args(_ForwardSecretSuite))

_Affinity = Annotated[str | None, Json((Affinity,), typed=True)]


def _cluster_name(name: str) -> str | None:
    return (fault := dns_label(name)) and f"{fault}. Unless you give name=, it is the construct's id"


class Machines(Block):
    """A node template's id, or else what refers to a machine config."""

    node_template_id: str | None = None
    kind: str | None = None
    name: str | None = None
    fleet_workspace: str | None = None


class PoolSettings(Block):
    name: Annotated[str, MinLen(1), Check(dns_label)]
    machines: Machines
    roles: Annotated[list[Role], MinLen(1)]
    quantity: Annotated[int, Ge(0)] = 3
    labels: Annotated[dict[str, str] | None, Check(label_value)] = None
    taints: list[Taint] = []
    cloud_credential: str | None = None


class Settings(Block):
    kubernetes_version: str
    name: Annotated[str, MinLen(1), Check(_cluster_name)]
    pools: Annotated[list[PoolSettings], Key("name")] = []
    cloud_credential: str | None = None
    fleet_workspace: Annotated[str, MinLen(1), Check(dns_label)] = "fleet-default"
    labels: dict[str, str] | None = None
    annotations: dict[str, str] | None = None
    pod_security_template: Annotated[str | None, MinLen(1), Check(dns_subdomain)] = None
    audit_policy: Annotated[str | None, stored_as(AuditPolicy), Check(is_a(AuditPolicy))] = None
    snapshot_retention_count: Annotated[int | None, Ge(1)] = None
    always_pull_images: bool = False
    protect_kernel_defaults: bool | None = None
    pod_max_pids: Annotated[int | None, Ge(1)] = None
    kubelet_cipher_suites: Annotated[list[CipherSuite] | None, MinLen(1)] = None
    cluster_agent: AgentCustomization | None = None
    cluster_agent_affinity: _Affinity = None
    fleet_agent: AgentCustomization | None = None
    fleet_agent_affinity: _Affinity = None
    enable_auth_endpoint: bool | None = None
    enable_cluster_proxy: bool = False
    admission_configuration: AdmissionConfiguration | None = None
    aci: AciNetwork | None = None

    @property
    def release(self) -> Release:
        return Release.parse(self.kubernetes_version)


def data_of(block: Block, name: str) -> dict[str, Any]:
    """What a YAML or JSON field holds, whichever form it was given in. Raises `Undecided` if it is a token."""
    codec, value = describe(type(block))[name].codec, known(getattr(block, name))
    assert isinstance(codec, Structured)
    return dict(document_data(codec, codec.encode(value) if isinstance(value, str) else value or {}))
