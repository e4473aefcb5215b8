"""The settings of node drivers, one module for each cloud.

Rancher builds these types from each driver's command-line flags, so numbers are strings, and a flag's default fills
whatever is not sent.
"""

from collections.abc import Iterator

from ...schema import Block, FixedPresence, Problem, describe, known


def exactly_one_driver(spec: Block) -> Iterator[Problem]:
    drivers = [field.name for field in describe(type(spec)) if field.has(FixedPresence)]
    given = [name for name in drivers if known(getattr(spec, name)) is not None]
    if not given:
        yield Problem((), f"One of these blocks is required: {', '.join(drivers)}")
    for name in given[1:]:
        yield Problem((name,), f"cannot be given together with {given[0]}")
