"""Terraform starts the plugin three times for a plan, so each start must load only what it needs."""

import subprocess
import sys

STAGES = """
import sys
for module in ("plugin.main", "plugin.serving", "plugin.validation", "plugin.provider"):
    __import__(f"provider_backend.{module}")
    print(*sys.modules)
"""
NEVER = {"asyncio", "cryptography", "yaml", "provider_backend.sandbox", "provider_backend.specs.cluster_v2"}


def test_each_stage_of_the_plugin_leaves_out_what_only_later_ones_need():
    output = subprocess.check_output([sys.executable, "-c", STAGES], text=True)
    before_the_fork, schema, validation, work = (set(line.split()) for line in output.splitlines())
    assert before_the_fork & {"ssl", "tempfile", "h2"} == set()
    assert schema & {"pydantic", "pure_protobuf", "provider_backend.schema"} == set()
    assert validation & {"httpx2", "provider_backend.engine.lifecycles"} == set()
    assert work & NEVER == set()
