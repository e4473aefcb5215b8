"""An HTTP client for Rancher's Norman, Steve and Kubernetes APIs."""
