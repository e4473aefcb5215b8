"""Lays a report out as a comment for a pull request. Names and values are only ever in code, where they stay text."""

import re
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from .report import Report
from .text import ERRORS, IMPACT_COLUMNS, POLICY, impact_rows, sections, summary

LIMIT = 60_000
"""In bytes. GitHub takes 65,536 characters in a comment, and a workflow may add some of its own."""
_CUT = "\n\n**This plan is too long for a comment, so {}.** `rancher-cdk plan` prints all of it."
_MOST_ROWS = 250
"""Of the table of machines in a plan that is too long, so that there is room for the destroys."""


class _Line(NamedTuple):
    text: str
    section: str = ""
    closing: str = ""
    """The fence that must follow if this is the last line."""


def as_markdown(report: Report) -> str:
    """If the plan is too long, leaves out policy findings, then the values, and then the end."""
    lines = list(_lines(report, sections(report)))
    if _size(lines) <= LIMIT:
        return _joined(lines)
    room = LIMIT - 2 * len(_CUT)
    if _size(lines[: next((index for index, line in enumerate(lines) if line.section == POLICY), None)]) <= room:
        return _joined(_fitting(lines, room)) + _CUT.format("policy findings are left out")
    lines = list(_lines(report, sections(report, with_values=False), most_rows=_MOST_ROWS))
    kept = _fitting(lines, room)
    return _joined(kept) + _CUT.format(f"the values {'' if kept == lines else 'and the rest '}are left out")


def _lines(report: Report, parts: dict[str, list[str]], most_rows: int | None = None) -> Iterator[_Line]:
    yield _Line(f"**{summary(report)}**")
    yield from _section(ERRORS, parts.pop(ERRORS, []))
    if rows := impact_rows(report):
        yield _Line(f"\n### Machines\n\n| {' | '.join(IMPACT_COLUMNS)} |\n{'|---' * len(IMPACT_COLUMNS)}|")
        for row in rows[:most_rows]:
            yield _Line(f"| {' | '.join([*map(_code, row[:3]), *row[3:]])} |")
        if most_rows and len(rows) > most_rows:
            yield _Line(f"\nThe table leaves out {len(rows) - most_rows} more rows.")
    for title, lines in parts.items():
        yield from _section(title, lines)


def _section(title: str, lines: list[str]) -> Iterator[_Line]:
    if lines:
        fence = _backticks("\n".join(lines), at_least=3)
        yield from (_Line(text, title, fence) for text in [f"\n### {title}\n\n{fence}diff", *lines])
        yield _Line(fence, title)


def _fitting(lines: list[_Line], room: int) -> list[_Line]:
    sizes = accumulate(_size([line]) for line in lines)
    return [line for line, size in zip(lines, sizes, strict=True) if size + len(line.closing) <= room]


def _size(lines: list[_Line]) -> int:
    return sum(len(line.text.encode()) + 1 for line in lines)


def _joined(lines: list[_Line]) -> str:
    return "\n".join([*(line.text for line in lines), *filter(None, [lines[-1].closing])])


def _code(text: str) -> str:
    """Returns a code span for a table's cell."""
    quote, padding = _backticks(text, at_least=1), " " * ("`" in text)
    return f"{quote}{padding}{text}{padding}{quote}".replace("|", "\\|")


def _backticks(text: str, at_least: int) -> str:
    return "`" * max([at_least, *(len(run) + 1 for run in re.findall("`+", text))])
