"""The Rancher providers' entries in `.terraform.lock.hcl`."""

import re
from collections.abc import Iterable

from .modules import File
from .requirements import Requirement


def locked(lock: File, *, ours: bool) -> dict[str, Requirement]:
    """The text of each entry for our provider, or for upstream's, and what it locks."""
    found = {}
    for block in lock.body.find("provider"):
        for entry in block.children:
            version = entry.get("version")
            requirement = Requirement(entry.name, version.literal if version else None)
            if requirement.is_rancher and requirement.is_ours == ours:
                found[lock.text[block.start : block.value[-1].end]] = requirement
    return found


def swap(lock: File, new_entries: Iterable[str], *, to_ours: bool) -> str:
    """Takes out the entries of the side that is left, and adds the new ones unless their side has any."""
    text, newline = lock.text, "\r\n" if "\r\n" in lock.text else "\n"
    for entry in locked(lock, ours=not to_ours):
        text = re.sub(rf"(?:(?<=\n)\r?\n)?{re.escape(entry)}[ \t]*(?:\r?\n)?", "", text)
    for entry in () if locked(lock, ours=to_ours) else new_entries:
        text += (newline if text else "") + newline.join([*entry.splitlines(), ""])
    return text
