"""Lays a report out as text, with what matters most first."""

import json
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from difflib import unified_diff
from io import TextIOWrapper
from typing import Any

from rich.cells import cell_len

from provider_backend.util.redact import HIDDEN
from synth.terraform.plans import UNKNOWN

from ..terminal import printable
from .report import Attribute, Diagnostic, Finding, Report, ResourceChange, StackPlan

IMPACT_COLUMNS = ("Stack", "Cluster", "Pool", "Effect", "Machines", "How")
ERRORS, POLICY = "Errors", "Policy"
_WORST_FIRST = ("restore", "delete", "replace", "restart", "add")
_SIGNS = {"create": "+", "import": "+", "delete": "-", "replace": "-"}
_DESTROYS = ("delete", "replace")
_LONGEST_VALUE = 400
_MOST_EDITS = 1000
_INDENT = "    "


def print_in_utf8() -> None:
    """Makes standard output UTF-8 in any locale, as Terraform's is, so that a name in another script can be printed."""
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")


def as_text(report: Report) -> str:
    parts = sections(report)
    if rows := impact_rows(report):
        table = [IMPACT_COLUMNS, *rows]
        widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]
        parts = {ERRORS: [], "Machines": ["  ".join(map(_padded, row, widths)).rstrip() for row in table]} | parts
    blocks = ["\n  ".join([f"{title}:", *lines]) for title, lines in parts.items() if lines]
    return "\n\n".join([*blocks, summary(report)])


def _padded(text: str, width: int) -> str:
    return text + " " * (width - cell_len(text))


def summary(report: Report) -> str:
    if report.has_failed:
        return "The plan failed."
    if not report.has_changes:
        return "No changes."
    actions = {(plan.name, each.address): each.action for plan in report.stacks for each in plan.changes + plan.drift}
    counts = [f"{count} to {action}" for action, count in sorted(Counter(actions.values()).items())]
    drifted = sum(len(plan.drift) for plan in report.stacks)
    waiting = sum(plan.status == "waiting" for plan in report.stacks)
    return (
        f"Plan: {', '.join(counts) or 'no resource changes'}."
        + f" {drifted} changed outside Terraform." * bool(drifted)
        + f" {waiting} {'stack is' if waiting == 1 else 'stacks are'} not planned yet." * bool(waiting)
    )


def impact_rows(report: Report) -> list[tuple[str, ...]]:
    found = [(plan.name, each) for plan in report.stacks for each in plan.impact]
    rows = [
        (
            stack,
            each.cluster,
            each.pool or "(nodes)",
            each.effect if each.is_certain else f"may {each.effect}",
            "unknown" if each.machines is None else str(each.machines),
            each.pace,
        )
        for stack, each in sorted(found, key=lambda pair: _WORST_FIRST.index(pair[1].effect))
    ]
    return [tuple(map(printable, row)) for row in rows]


def sections(report: Report, *, with_values: bool = True) -> dict[str, list[str]]:
    """Returns the lines under each heading, but for the table of machines."""
    found: dict[str, list[str]] = {}
    for plan in report.stacks:
        for title, lines in _sections(plan, with_values).items():
            found.setdefault(title, []).extend(map(printable, lines))
    return {title: lines for title, lines in found.items() if lines}


def _sections(plan: StackPlan, with_values: bool) -> dict[str, Iterable[str]]:
    destroys = [change for change in plan.changes if change.action in _DESTROYS]
    others = [change for change in plan.changes if change.action not in _DESTROYS]
    outputs = [
        f"{_SIGNS.get(action, '~')} {action} {plan.name}: output {name}" for name, action in plan.outputs.items()
    ]
    waiting = f"{plan.name} needs outputs of {', '.join(plan.waits_for)}, and is planned when they exist."
    return {
        ERRORS: diagnostic_lines(plan.name, (each for each in plan.diagnostics if each.severity == "error")),
        "Destroys": _change_lines(plan.name, destroys, with_values),
        "Changes": [*_change_lines(plan.name, others, with_values), *outputs],
        "Drift (changed outside Terraform, and overwritten by this plan)": _drift_lines(plan, with_values),
        "Not planned yet": [waiting] * bool(plan.waits_for),
        "Warnings": diagnostic_lines(plan.name, (each for each in plan.diagnostics if each.severity == "warning")),
        POLICY: (line for finding in plan.findings for line in _finding_lines(plan.name, finding)),
    }


def diagnostic_lines(stack: str, diagnostics: Iterable[Diagnostic]) -> Iterator[str]:
    for each in diagnostics:
        yield f"{_name(stack, each)}: {each.summary}"
        yield from (_INDENT + line for line in each.detail.splitlines() if line)


def _name(stack: str, subject: ResourceChange | Diagnostic | Finding) -> str:
    return subject.construct_path or (f"{stack}: {subject.address}" if subject.address else stack)


def _label(stack: str, change: ResourceChange) -> str:
    kind = change.address.partition(".")[0]
    return _name(stack, change) + (f" ({kind})" if change.construct_path else "")


def _change_lines(stack: str, changes: list[ResourceChange], with_values: bool) -> Iterator[str]:
    for change in sorted(changes, key=lambda change: _name(stack, change)):
        yield f"{_SIGNS.get(change.action, '~')} {change.action} {_label(stack, change)}"
        if reasons := ["it is tainted"] * change.is_tainted + change.replace_paths:
            yield f"{_INDENT}forces replacement: {_shortened(', '.join(reasons))}"
        known = [each for each in change.attributes if each.after != UNKNOWN]
        yield from (line for attribute in known * with_values for line in _attribute_lines(attribute))
        if with_values and (unknown := [each.path for each in change.attributes if each.after == UNKNOWN]):
            yield f"{_INDENT}known after apply: {_shortened(', '.join(unknown))}"


def _drift_lines(plan: StackPlan, with_values: bool) -> Iterator[str]:
    for change in plan.drift:
        what = "was deleted, and is created again" if change.action == "create" else "was edited"
        yield f"! {_label(plan.name, change)} {what}"
        yield from (line for attribute in change.attributes * with_values for line in _attribute_lines(attribute))


def _attribute_lines(attribute: Attribute) -> Iterator[str]:
    """Yields one line, or the lines that differ if a value is a document or too long for one."""
    values = attribute.before, attribute.after
    before, after = (value if value == HIDDEN else json.dumps(value, ensure_ascii=False) for value in values)
    old, new = map(_lines_of, values)
    is_document = any(isinstance(value, str) and "\n" in value.strip() for value in values)
    if old != new and (is_document or len(before + after) > _LONGEST_VALUE):
        yield f"{_INDENT}{attribute.path}:"
        yield from (_INDENT * 2 + line for line in _differing(old, new))
    else:
        yield f"{_INDENT}{attribute.path}: {before} -> {after}"


def _differing(old: list[str], new: list[str]) -> list[str]:
    if len(set(old) ^ set(new)) > _MOST_EDITS:  # difflib would take minutes.
        return [*(f"-{line}" for line in old), *(f"+{line}" for line in new)]
    lines = list(unified_diff(old, new, n=1, lineterm=""))[3:]  # Without the two names and the first range.
    return ["..." if line.startswith("@@") else line for line in lines]


def _lines_of(value: Any) -> list[str]:
    return (value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, indent=2)).splitlines()


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}..."


def _finding_lines(stack: str, finding: Finding) -> Iterator[str]:
    yield f"{finding.severity} {_name(stack, finding)}: {finding.rule}: {finding.message}"
    if finding.fix:
        yield f"{_INDENT}Fix: {finding.fix}"
