"""Terraform's plugin protocol, version 6, and the launcher that lets Terraform find this program."""
