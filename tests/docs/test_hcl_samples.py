"""Every HCL block of the manual passes `terraform validate`, with our provider."""

from dataclasses import replace

import pytest

from synth.hcl.nodes import Block
from synth.hcl.parser import parse_body
from synth.hcl.printer import print_body
from tests.docs.pages import samples
from tests.support.attached import attachment
from tests.support.terraform import Terraform
from tests.support.workspace import REQUIREMENT


def without_other_providers(body):
    """They are not installed. As locals, what their blocks refer to is still checked."""
    items = (
        Block("locals", (), item.body) if item.type == "provider" and item.labels != ("rancher2",) else item
        for item in body.items
    )
    return replace(body, items=tuple(items))


@pytest.mark.parametrize("sample", samples("hcl"), ids=str)
def test_the_block_is_valid(sample, tmp_path):
    terraform, body = Terraform(tmp_path, env=attachment()), parse_body(sample.text, str(sample))
    if "required_providers" not in sample.text:
        terraform.write(REQUIREMENT, "versions.tf")
    if body.blocks[0].type == "provider_installation":
        terraform.write(sample.text, "terraform.rc")
        terraform.env["TF_CLI_CONFIG_FILE"] = str(tmp_path / "terraform.rc")
    else:
        terraform.write(print_body(without_other_providers(body)))

    assert terraform.run("validate").stdout.strip() == "Success! The configuration is valid."
