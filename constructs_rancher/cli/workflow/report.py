"""What a plan found, with no secret in it. As JSON, this is the documented output of `plan --format json`."""

from typing import Any, Literal

from pydantic import BaseModel

from provider_backend.engine.impact.effects import Kind
from synth.terraform.plans import Action


class Impact(BaseModel):
    cluster: str
    pool: str
    effect: Kind
    machines: int | None
    is_certain: bool
    pace: str
    causes: list[str]


class Attribute(BaseModel):
    path: str
    before: Any
    after: Any


class ResourceChange(BaseModel):
    address: str
    construct_path: str | None
    action: Action
    attributes: list[Attribute]
    replace_paths: list[str] = []
    is_tainted: bool = False


class Diagnostic(BaseModel):
    severity: Literal["error", "warning"]
    summary: str
    detail: str = ""
    address: str | None = None
    construct_path: str | None = None


class Finding(BaseModel):
    severity: str
    rule: str
    address: str
    construct_path: str | None
    message: str
    fix: str


class StackPlan(BaseModel):
    name: str
    status: Literal["changes", "unchanged", "waiting", "failed"]
    waits_for: list[str] = []
    impact: list[Impact] = []
    changes: list[ResourceChange] = []
    drift: list[ResourceChange] = []
    outputs: dict[str, str] = {}
    diagnostics: list[Diagnostic] = []
    findings: list[Finding] = []


class Report(BaseModel):
    format: Literal[1] = 1
    destroy: bool
    stacks: list[StackPlan]

    @property
    def has_failed(self) -> bool:
        return any(stack.status == "failed" for stack in self.stacks)

    @property
    def has_changes(self) -> bool:
        return any(stack.status in ("changes", "waiting") for stack in self.stacks)
