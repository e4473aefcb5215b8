"""Names the files in a folder of plans."""

from pathlib import Path

INDEX = "plans.json"


def plan_file(folder: Path, stack: str) -> Path:
    return folder / f"{stack}.tfplan"


def forget_plans(folder: Path) -> None:
    """Makes the folder's earlier plans unusable, so that a run which fails does not leave them to be deployed."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    (folder / INDEX).unlink(missing_ok=True)
