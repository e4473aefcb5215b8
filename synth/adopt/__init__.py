"""Turns what a live Rancher holds into a Python app that imports it."""

from .adoption import Adoption, adopt
from .selection import Selection

__all__ = ["Adoption", "Selection", "adopt"]
