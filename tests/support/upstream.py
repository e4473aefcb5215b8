"""A folder in which Terraform runs the unmodified rancher/rancher2 provider."""

import json

from .folders import TOOLS
from .terraform import Terraform

VERSION = "13.1.4"
SOURCE = "registry.terraform.io/hashicorp/rancher2"
"""Where `make setup` files it in the local mirror."""


class UpstreamWorkspace(Terraform):
    def __init__(self, folder, **provider):
        super().__init__(folder)
        requirement = {"required_providers": {"rancher2": {"source": SOURCE, "version": VERSION}}}
        self.write(json.dumps({"terraform": requirement}), "versions.tf.json")
        self.write(json.dumps({"provider": {"rancher2": provider}}), "provider.tf.json")
        self.run("init", f"-plugin-dir={TOOLS / 'plugins'}")


def schema_in(workspace):
    """What `terraform providers schema -json` says of the folder's one provider."""
    (schema,) = workspace.json("providers", "schema", "-json")["provider_schemas"].values()
    return schema
