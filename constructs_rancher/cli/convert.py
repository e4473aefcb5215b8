"""`rancher-cdk convert`."""

import gc
import os
import sys
from pathlib import Path

from synth.hcl.source import HclError

from .files import app_texts, create, exit_if_exists, program_in
from .parameters import Output
from .terminal import progress, warn


def convert(path: Path, /, *, output: Output = None) -> None:
    """Turn HCL into a Python app with the same state addresses.

    Parameters
    ----------
    path
        A .tf file, or the folder of a root module.
    output
        A folder for main.py and cdktf.json, or a file that ends in .py. Default: standard output.
    """
    exit_if_exists(program := program_in(output))
    # Most of the time goes into building the specs' models, which stay to the end and need no plugins.
    gc.disable()
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    from synth import convert as converter

    try:
        with progress(f"Converting {path}"):
            conversion = converter.convert(path, program and program.parent)
    except HclError as error:
        sys.exit(f"Error: {error}")
    gc.freeze()
    for warning in conversion.warnings:
        warn(warning)
    if program:  # Private, since it has the configuration's literal secrets.
        create(app_texts(output, conversion.program, conversion.stack), private=program)
    else:
        sys.stdout.buffer.write(conversion.program.encode())  # Python reads source as UTF-8 in any locale.
