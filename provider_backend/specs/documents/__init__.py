"""Typed forms of the YAML and JSON text that some attributes hold."""
