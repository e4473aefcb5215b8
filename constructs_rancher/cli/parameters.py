"""Kinds of option that several commands have."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

Switch = Annotated[bool, Parameter(negative=(), show_default=False)]
Output = Annotated[Path | None, Parameter(alias="-o")]
