"""`rancher-cdk convert`."""

import gc
import os
import sys
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from synth.hcl.source import HclError

from .files import create, project_settings
from .terminal import progress


def convert(path: Path, /, *, output: Annotated[Path | None, Parameter(alias="-o")] = None) -> None:
    """Turn HCL into a Python app with the same state addresses.

    Parameters
    ----------
    path
        A .tf file, or the folder of a root module.
    output
        A folder for main.py and cdktf.json, or a file that ends in .py. Default: standard output.
    """
    program = output and (output if output.suffix == ".py" else output / "main.py")
    if program and os.path.lexists(program):
        sys.exit(f"Error: {program} exists. Remove it, or choose another place.")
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
        print(f"Warning: {warning}", file=sys.stderr)
    if not program:
        sys.stdout.buffer.write(conversion.program.encode())  # Python reads source as UTF-8 in any locale.
        return
    texts, project = {program: conversion.program}, program.with_name("cdktf.json")
    if program != output and os.path.lexists(project):
        print(f"Warning: {project} is kept. Check that its app is `python main.py`.", file=sys.stderr)
    elif program != output:
        texts[project] = project_settings(conversion.stack)
    create(texts, private=program)  # It has the configuration's literal secrets.
