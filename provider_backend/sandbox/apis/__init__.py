"""The three faces of one store: Norman (`/v3`), Steve (`/v1`) and the Kubernetes API."""
