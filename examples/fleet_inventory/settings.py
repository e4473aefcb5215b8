"""Reads settings.toml."""

import tomllib
from pathlib import Path
from typing import Any

from inventory import InputError, read_text
from pydantic import BaseModel, Field, ValidationError


class Settings(BaseModel, extra="forbid"):
    inventory: Path
    rancher: str = Field(pattern=r"^(sandbox|https://.+)$")
    kubernetes_backend: dict[str, Any] | None = None


def read_settings(path: Path) -> Settings:
    try:
        settings = Settings.model_validate(tomllib.loads(read_text(path)))
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path} is not valid TOML: {error}") from None
    except ValidationError as error:
        raise InputError("\n".join(f"{path}: {each['loc'][0]}: {each['msg']}." for each in error.errors())) from None
    return settings.model_copy(update={"inventory": path.parent / settings.inventory})
