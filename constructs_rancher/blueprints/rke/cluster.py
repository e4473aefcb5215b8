from typing import TYPE_CHECKING, Any, Unpack

from ...cdk import Annotations, Construct
from ...resources import ClusterProxyConfigV2
from ...tokens.expressions import expression
from ...tree import construct_path_of
from ..cluster import RancherCluster
from ..common import upstream
from ..common.children import all_or_nothing, require_kube_config
from ..common.props import given, pop_dependencies
from ..props import HardenedRKEClusterProps
from . import baseline, machine_configs
from .arguments import checked
from .distributions import k3s, rke1, rke2
from .features import cloud_providers, components, flags
from .hosts import script, user_data

if TYPE_CHECKING:
    from ._resource import ProvisionedCluster

_BUILDERS = {"RKE1": rke1.build, "RKE2": rke2.build, "K3s": k3s.build}


class HardenedRKECluster(RancherCluster):
    """An RKE2, K3s or RKE1 cluster with the settings that the CIS Kubernetes Benchmark asks for.

    `kubernetes_version` picks the distribution. With no `pools` it is a custom cluster, whose nodes register
    themselves with `join_command`.

    **Give a new cluster `baseline=2`.** It prepares the hosts, without which RKE2 does not start, and makes any edit
    that undoes the hardening an error at synth.
    """

    def __init__(self, scope: Construct, id: str, /, **arguments: Unpack[HardenedRKEClusterProps]) -> None:
        construct_path = construct_path_of(scope, id)
        values, provider = given(arguments, construct_path)
        depends_on = pop_dependencies(values, construct_path)
        settings = checked({"name": id} | values, construct_path)
        self._distribution = settings.version.distribution
        self._prepares_on_join = settings.baseline == 2 and settings.prepare_hosts
        self._is_named_by_id = "name" not in values
        super().__init__(scope, id)
        with all_or_nothing(scope, id):
            self._built = _BUILDERS[self._distribution](self, settings, provider, depends_on)
        if settings.enable_cluster_proxy:
            ClusterProxyConfigV2(self, "proxy-config", cluster_id=self.cluster_id, enabled=True, provider=provider)
        machine_configs.assign(values.get("pools", ()), self)
        user_data.prepare(settings, values.get("pools", ()))
        for feature in (baseline, user_data, components, cloud_providers):
            for warning in feature.warnings(settings):
                Annotations.of(self).add_warning(warning)
        flags.add_policy_waivers(settings, self.resource)
        upstream.add_for_upstream(self)
        if settings.baseline == 2:
            from . import enforcement  # Imported late, because it loads every rule.

            enforcement.add(self.resource, settings)

    @property
    def resource(self) -> "ProvisionedCluster | Any":
        """The `ClusterV2`, whose `props` may be edited until synth.

        On RKE1 it is a `Cluster`, which a type checker knows after `isinstance(cluster.resource, Cluster)`.
        """
        return self._built.resource

    @property
    def cluster_id(self) -> str:
        """The id that other resources take. With pools, whatever uses it waits until the cluster is up."""
        return self._built.cluster_id

    @property
    def kube_config(self) -> str:
        """A kubeconfig for the cluster. Sensitive."""
        require_kube_config(self.resource)
        return self._built.kube_config_source.kube_config

    @property
    def join_command(self) -> str:
        """The command that registers a Linux node. Append `--etcd`, `--controlplane` or `--worker`. Sensitive.

        From Rancher 2.15 it changes every 30 days, so a resource that uses it should ignore later changes.
        Under `baseline=2` it first prepares the host, unless `prepare_hosts` is off.
        """
        command = self._built.resource.cluster_registration_token[0].node_command
        if not self._prepares_on_join:
            return command
        # As one token, because cdktf's own functions do not escape the quotes in a string.
        return expression(f"{script.preparation_command(self._distribution)} && {command}")

    @property
    def host_preparation_script(self) -> str:
        """A shell script for root to run on each node before it joins. It is plain text, and safe to run again."""
        return script.preparation_script(self._distribution)
