"""`HardenedRKECluster`. What it is given is in `arguments`, and what it makes of that in `rke1`, `rke2` and `k3s`."""

from .cluster import HardenedRKECluster
from .pools import Pool

__all__ = ["HardenedRKECluster", "Pool"]
