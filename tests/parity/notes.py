"""The configurations in this folder, and the TOML file of notes beside each."""

import re
import tomllib
from pathlib import Path

CONFIGURATIONS = sorted(Path(__file__).parent.glob("*.tf"))
_SETTINGS = {"rancher_version"}
_SECTIONS = {"stored", "our_plan", "their_plan", "unfilled"}


def notes_of(configuration):
    path = configuration.with_suffix(".toml")
    notes = tomllib.loads(path.read_text()) if path.exists() else {}
    assert set(notes) <= _SETTINGS | _SECTIONS, f"{path.name} has an unknown key"
    for section in _SECTIONS:
        for entry in notes.setdefault(section, []):
            assert set(entry) == {"why", "at"}, f"each [[{section}]] in {path.name} needs `why` and `at`"
            assert isinstance(entry["at"], list), f"`at` in {path.name} must be a list"
    return notes


def unexplained(findings, entries):
    """The findings that no pattern matches, and then the patterns that match no finding.

    A finding is `place` or `place: detail`. A pattern matches either form, and `*` in it stands for any text.
    """
    patterns = [pattern for entry in entries for pattern in entry["at"]]
    matches = {pattern: set(filter(_compile(pattern).fullmatch, findings)) for pattern in patterns}
    explained = set().union(*matches.values())
    return [finding for finding in findings if finding not in explained] + [
        f"no longer occurs: {pattern}" for pattern in patterns if not matches[pattern]
    ]


def _compile(pattern):
    return re.compile(".*".join(map(re.escape, pattern.split("*"))) + "(: .*)?", re.DOTALL)
