"""The arguments of `HardenedRKECluster` that are dicts. Each has one form for all three distributions."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Required, TypedDict

if TYPE_CHECKING:
    from ...resources import CloudCredential, CloudCredentialLookup

_Flags = Mapping[str, str | float | bool]


class ExtraArgs(TypedDict, total=False):
    """Flags by component, without their leading dashes."""

    kube_apiserver: _Flags
    kube_controller_manager: _Flags
    kube_scheduler: _Flags
    kubelet: _Flags
    kube_proxy: _Flags
    etcd: _Flags


class SnapshotS3(TypedDict, total=False):
    endpoint: Required[str]
    """The store's host, such as `s3.eu-west-1.amazonaws.com`."""
    bucket: Required[str]
    folder: str | None
    region: str | None
    access_key: str | None
    """With `secret_key`. Default: the nodes' instance profile."""
    secret_key: str | None
    cloud_credential: CloudCredential | CloudCredentialLookup | str | None
    """An S3 credential or its id, in place of the keys. Not for RKE1."""
    ca_certs: str | None
    """The authority that signed the store's certificate, as PEM text."""


class Registry(TypedDict, total=False):
    name: Required[str]
    """Your name for it, which becomes part of a child's id."""
    host: Required[str]
    """Such as `registry.example.com:5000`."""
    username: str | None
    password: str | None
    is_default: bool
    """Whether the cluster's own images come from here. Default: no."""
    mirror_of: Sequence[str] | None
    """Registries whose images are tried here first, such as `docker.io`. Not for RKE1."""
    ca_certs: str | None
    """The authority that signed its certificate, as PEM text. Not for RKE1."""


class UpgradeStrategy(TypedDict, total=False):
    control_plane_concurrency: str | float
    """Control plane nodes at a time, as a number or a percentage. Default: 1."""
    worker_concurrency: str | float
    """Workers at a time, as a number or a percentage. Default: 1."""
    drain: bool
    """Whether a node's pods are evicted first. Default: no."""
    drain_timeout_seconds: float
    """How long a drain may take. Default: 120."""
    delete_empty_dir_data: bool
    """Whether a drain evicts pods that lose the data in an `emptyDir` by it. Default: yes, or they fail it."""
