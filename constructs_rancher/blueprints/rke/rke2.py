"""RKE2, whose CIS profile does most of the work. The numbers are controls of the benchmarks 1.9 to 1.12."""

from typing import Any

from ...cdk import Construct, TerraformProvider
from . import audit
from .common import Built, optional_kubelet_flags
from .provisioning import API_SERVER_FLAGS, flag_list, provision
from .release import Release
from .settings import Settings

_FIRST_PATCH_WITH_PLAIN_CIS = {25: 15, 26: 10, 27: 7, 28: 3}


def build(scope: Construct, settings: Settings, provider: TerraformProvider | None) -> Built:
    api_server_flags = dict(API_SERVER_FLAGS)
    if settings.always_pull_images:  # 1.2.11. The list replaces RKE2's own, which is NodeRestriction.
        api_server_flags["enable-admission-plugins"] = "NodeRestriction,AlwaysPullImages"
    server_config = {
        "kube-apiserver-arg": flag_list(api_server_flags),
        # 3.2.1. Despite its name this takes the text. The profile's own policy records nothing.
        "audit-policy-file": audit.policy_text(settings),
    }
    node_config: dict[str, Any] = {"profile": _profile(settings.release)}
    if kubelet_flags := optional_kubelet_flags(settings):
        node_config["kubelet-arg"] = flag_list(kubelet_flags)
    return provision(scope, settings, provider, server_config=server_config, node_config=node_config)


def _profile(release: Release) -> str:
    return "cis" if release.patch >= _FIRST_PATCH_WITH_PLAIN_CIS.get(release.minor, 0) else "cis-1.23"
