"""Adds a script to user data. It is spliced in, so that the user's own text, with its tokens, stays as written."""

import json
import re
import shlex
from collections import deque
from contextlib import suppress
from functools import cache
from typing import Any

import yaml

from provider_backend.schema import is_token
from provider_backend.schema.yaml.events import events
from provider_backend.util.limits import LimitExceeded

from ....tokens.templates import split

_HEADER = "#cloud-config"
_SHELL = re.compile(r"#!\s*(?:\S*/env\s+(?:-S\s+)?|\S*/)(?:a|ba|da|k|z)?sh(?:\s|$)")


@cache
def running_first(script: str, user_data: str) -> str:
    """Returns user data that runs `script` before its own commands.

    Raises `ValueError` with a message to follow the field's name. It never quotes the user data, which may be secret.
    """
    # Rancher accepts no byte order mark or blank line before the header, and `sh` would keep each carriage return.
    text = user_data.lstrip("\ufeff\r\n").replace("\r\n", "\n") or _HEADER
    command = f"sh -c {shlex.quote(script)} || exit"
    if command in text or json.dumps(command) in text:
        return text
    header, _, rest = text.partition("\n")
    if header.rstrip() == _HEADER:
        return _with_first_command(f"{header}\n{rest}", command)
    if _SHELL.match(header):
        return f"{header}\n{command}\n{rest}"
    if is_token(header):
        raise ValueError(
            f"begins with a token. Write out its first line, {_HEADER} or #!/bin/sh, or read the file in Python"
        )
    raise ValueError(f"must begin with the line {_HEADER}, or with #! and a shell such as /bin/sh")


def _with_first_command(text: str, command: str) -> str:
    masked = _masked(text)
    before = _loaded(masked) or {}
    if not isinstance(before, dict) or not isinstance(commands := before.get("runcmd") or [], list):
        raise ValueError("must be a YAML mapping whose runcmd is a list. Use tokens only for single values")
    start, end, addition = _splice(yaml.compose(masked, yaml.SafeLoader), json.dumps(command), len(text))
    with suppress(ValueError):
        if _loaded(masked[:start] + addition + masked[end:]) == before | {"runcmd": [command, *commands]}:
            return text[:start] + addition + text[end:]
    raise ValueError("uses an anchor, a tag or a merge key for its runcmd. Write the list out")


def _loaded(text: str) -> Any:
    """Parses YAML with PyYAML, as cloud-init does."""
    try:
        deque(events(text, yaml.SafeLoader), maxlen=0)
        return yaml.safe_load(text)
    except LimitExceeded:
        raise
    except (yaml.YAMLError, ValueError, KeyError, AttributeError) as error:
        position = getattr(error, "problem_mark", None)
        at = f" at line {position.line + 1}, column {position.column + 1}" if position else ""
        raise ValueError(f"is not valid YAML{at}. Indent with spaces, and use tokens only for single values") from None


def _splice(root: Any, command: str, length: int) -> tuple[int, int, str]:
    """Returns the start, end and new text of the edit that puts `command` first in `runcmd`."""
    if not isinstance(root, yaml.MappingNode):  # Nothing but comments.
        return length, length, f"\nruncmd: [{command}]\n"
    runcmd = {key.value: value for key, value in root.value}.get("runcmd")
    if runcmd is None:
        return _first_in(root, f"runcmd: [{command}]")
    if not isinstance(runcmd, yaml.SequenceNode):  # It is null.
        return runcmd.start_mark.index, runcmd.end_mark.index, f" [{command}]"
    return _first_in(runcmd, command if runcmd.flow_style else f"- {command}")


def _first_in(collection: Any, entry: str) -> tuple[int, int, str]:
    start = collection.start_mark
    if collection.flow_style:
        return start.index + 1, start.index + 1, f"{entry}, "
    return start.index, start.index, f"{entry}\n{' ' * start.column}"


def _masked(text: str) -> str:
    """Replaces each token with as many letters, because YAML would parse the token's brackets."""
    for part in split(text):
        if part.kind != "text":
            text = text[: part.start] + "x" * len(part.value) + text[part.start + len(part.value) :]
    return text
