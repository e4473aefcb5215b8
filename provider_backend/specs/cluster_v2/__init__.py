"""RKE2 and K3s clusters, which Rancher keeps as provisioning objects."""

from .spec import ClusterV2Spec

__all__ = ["ClusterV2Spec"]
