"""The Terraform provider that does the work against Rancher. Nothing in this package is public interface."""
