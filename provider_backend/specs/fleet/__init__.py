"""Fleet, which deploys what Git repositories hold to Rancher's clusters."""

from .cluster_group import FleetClusterGroupSpec
from .git_repo import FleetGitRepoSpec
from .workspace import FleetWorkspaceSpec

__all__ = ["FleetClusterGroupSpec", "FleetGitRepoSpec", "FleetWorkspaceSpec"]
