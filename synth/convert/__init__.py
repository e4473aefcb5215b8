"""Turns a Terraform module in HCL into a Python app with the same state addresses and the same meaning."""

from .conversion import Conversion, convert

__all__ = ["Conversion", "convert"]
