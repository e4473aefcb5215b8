"""Constructs that compose several resources. The ids of their children are state addresses, so they never change."""
