"""Turns HCL and Terraform's JSON into typed resources, with all that can be known without running Terraform."""
