"""`HardenedEKSCluster`. What it is given, and what it refuses, is in `arguments`."""

from .cluster import HardenedEKSCluster

__all__ = ["HardenedEKSCluster"]
