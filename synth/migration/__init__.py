"""Moves a configuration and its states between the upstream provider and ours."""

from .errors import MigrationError
from .migration import Migration

__all__ = ["Migration", "MigrationError"]
