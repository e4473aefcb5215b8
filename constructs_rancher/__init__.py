"""Typed CDK constructs for Rancher. Names load on first use, because importing cdktf starts Node."""

import os
from importlib import import_module
from typing import TYPE_CHECKING

from .garbage import collect_rarely

if "CDKTF_OUTDIR" in os.environ:  # A CLI has started this process only to synthesize.
    collect_rarely()

# To export a name, give its module here and import it below. The constructs made from specs need neither.
_MODULES = {
    "BlockIterator": ".tokens.block_iterator",
    "ConfigurationError": "provider_backend.schema",
    "HardenedEKSCluster": ".blueprints.eks",
    "HardenedEKSClusterProps": ".blueprints.props",
    "HardenedRKECluster": ".blueprints.rke",
    "HardenedRKEClusterProps": ".blueprints.props",
    "ImportedCluster": ".blueprints.imported",
    "ImportedClusterProps": ".blueprints.props",
    "Pool": ".blueprints.rke",
    "PoolProps": ".blueprints.props",
    "RancherCluster": ".blueprints.cluster",
    "RancherProvider": ".resources.provider",
    "TeamProject": ".blueprints.team_project",
    "TeamProjectProps": ".blueprints.props",
    "literal": ".tokens.templates",
    "moved_from": ".blueprints.common.refactoring",
}

if TYPE_CHECKING:
    from provider_backend.schema import ConfigurationError as ConfigurationError

    from .blueprints.cluster import RancherCluster as RancherCluster
    from .blueprints.common.refactoring import moved_from as moved_from
    from .blueprints.eks import HardenedEKSCluster as HardenedEKSCluster
    from .blueprints.imported import ImportedCluster as ImportedCluster
    from .blueprints.props import HardenedEKSClusterProps as HardenedEKSClusterProps
    from .blueprints.props import HardenedRKEClusterProps as HardenedRKEClusterProps
    from .blueprints.props import ImportedClusterProps as ImportedClusterProps
    from .blueprints.props import PoolProps as PoolProps
    from .blueprints.props import TeamProjectProps as TeamProjectProps
    from .blueprints.rke import HardenedRKECluster as HardenedRKECluster
    from .blueprints.rke import Pool as Pool
    from .blueprints.team_project import TeamProject as TeamProject
    from .resources import *  # noqa: F403
    from .resources.provider import RancherProvider as RancherProvider
    from .tokens.block_iterator import BlockIterator as BlockIterator
    from .tokens.templates import literal as literal
else:

    def _exports():
        from .resources.catalog import CONSTRUCTS

        return dict.fromkeys(CONSTRUCTS, ".resources") | _MODULES

    def __getattr__(name):
        if name == "__all__":
            return __dir__()
        if module := _exports().get(name):
            return globals().setdefault(name, getattr(import_module(module, __name__), name))
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return sorted(_exports())
