"""Reads a project's `cdktf.json`, or tells that the project is plain HCL."""

import json
from pathlib import Path
from typing import Any


def is_plain_hcl(folder: Path) -> bool:
    return not (folder / "cdktf.json").exists() and bool(hcl_files(folder))


def hcl_files(folder: Path) -> list[Path]:
    return [file for pattern in ("*.tf", "*.tf.json", "*.tofu") for file in folder.glob(pattern) if file.is_file()]


def settings_in(file: Path) -> dict[str, Any]:
    try:
        settings = json.loads(file.read_bytes()) if file.exists() else {}
    except ValueError as error:
        raise ValueError(f"{file} is not valid JSON: {error}") from None
    if not isinstance(settings, dict):
        raise ValueError(f"{file} must hold a JSON object.")
    return settings


def context_in(file: Path) -> dict[str, Any]:
    """Returns the context that the cdktf CLI would pass, with the path of `cdktf.json` for Node to find assets."""
    given = settings_in(file)
    sources = [module if isinstance(module, str) else module["source"] for module in given.get("terraformModules", ())]
    relative = [source for source in sources if source.startswith(("./", "../"))]
    return {**given.get("context", {}), "cdktfJsonPath": str(file), "cdktfRelativeModules": relative}
