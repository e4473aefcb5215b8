"""Keeps secrets out of what a failing test prints."""

from collections.abc import Iterator
from typing import Any

from provider_backend.schema import Field, Sensitive, Withheld, is_token
from provider_backend.schema.scrubbing import HIDDEN


class Secret(str):
    """Text like any other, but for its `repr`, which is what pytest prints."""

    def __repr__(self) -> str:
        return HIDDEN


def concealed(value: Any) -> Any:
    """The value, with every text in it a `Secret`. A reference to a secret is none."""
    if isinstance(value, dict):
        return {key: concealed(item) for key, item in value.items()}
    if isinstance(value, list):
        return [concealed(item) for item in value]
    return Secret(value) if isinstance(value, str) and value and not _is_reference(value) else value


def guarded(field: Field, value: Any) -> Any:
    """An attribute's value, concealed as far as its field says."""
    if field.has(Sensitive):
        return concealed(value)
    if (withheld := field.marker(Withheld)) and isinstance(value, list):
        return [Secret(item) if isinstance(item, str) and withheld.test(item) else item for item in value]
    return value


def secrets_in(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from secrets_in(item)
    elif isinstance(value, Secret):
        yield value


def blanked(value: Any) -> Any:
    """Plain data without its secrets, fit to be written down."""
    if isinstance(value, dict):
        return {key: blanked(item) for key, item in value.items()}
    if isinstance(value, list):
        return [blanked(item) for item in value]
    return HIDDEN if isinstance(value, Secret) else value


def _is_reference(text: str) -> bool:
    return is_token(text) and text.startswith("${") and text.endswith("}") and not {*'"('} & {*text}
