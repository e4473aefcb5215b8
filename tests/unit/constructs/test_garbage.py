"""An app that a CLI starts collects garbage rarely, and must end like any other program."""

import os
import subprocess
import sys

APP = """
import constructs_rancher

def note(name):
    inventory.write(name)

inventory = open("inventory.txt", "w")
note("prod")
"""


def test_a_file_that_the_app_leaves_open_is_written(tmp_path):
    subprocess.run([sys.executable, "-c", APP], cwd=tmp_path, env=os.environ | {"CDKTF_OUTDIR": "out"}, check=True)

    assert (tmp_path / "inventory.txt").read_text() == "prod"
