"""Under `baseline=2`, fails a synth whose final configuration has lost part of the hardening.

It reads the stack's JSON as `rancher-cdk check` does, so it sees edits to `props`, overrides and Aspects alike.
"""

from collections.abc import Iterator
from functools import cache

from synth.policy import runner
from synth.policy.rules import BUILT_IN

from ...cdk import IValidation, TerraformResource, TerraformStack, implements
from ...synthesis.policy import configuration_of_stack
from ...tree import path_of, stack_of
from . import lost_settings
from .lost_settings import Finding
from .settings import Settings

_RULES = """
    admission-plugins-are-kept api-server-can-start audit-log-is-kept audit-log-is-on audit-log-omits-secrets
    cni-enforces-policies etcd-has-own-user events-are-rate-limited hosts-are-prepared kubelet-tls-is-strong
    network-policies-exist no-insecure-flags pod-security-has-one-source pod-security-is-enforced
    pod-security-is-restricted rke2-uses-cis-profile secrets-are-encrypted snapshots-are-on
    token-lifetime-is-not-extended
""".split()  # noqa: SIM905
# Nothing that the blueprint writes leaves these undecided. A token in place of its settings does.
_MUST_BE_DECIDED = ("no-insecure-flags", "rke2-uses-cis-profile")


def add(cluster: TerraformResource, settings: Settings) -> None:
    _validation(stack_of(cluster)).clusters[path_of(cluster)] = settings


@implements(IValidation)
class _Validation:
    """There is one for each stack, because each has to render the whole stack."""

    def __init__(self, stack: TerraformStack) -> None:
        self.clusters: dict[str, Settings] = {}
        self._stack = stack

    def validate(self) -> list[str]:
        configuration = configuration_of_stack(self._stack)
        findings: dict[str | None, list[Finding]] = {}
        for result in runner.check(configuration, [rule for rule in BUILT_IN if rule.name in _RULES]):
            if finding := _finding(result):
                findings.setdefault(result.construct, []).append(finding)
        errors = []
        for resource in configuration.resources:
            if settings := self.clusters.get(resource.construct or ""):
                cluster = runner.cluster_of(resource, configuration)
                found = [
                    *findings.get(resource.construct, ()),
                    *(lost_settings.findings(cluster, settings) if cluster else ()),
                ]
                allowed = {*(waiver.rule for waiver in resource.waivers), *_turned_off(settings)}
                if remaining := [each for each in dict.fromkeys(found) if each[0] not in allowed]:
                    errors.append(_error(str(resource.construct), remaining))
        return errors


@cache
def _validation(stack: TerraformStack) -> _Validation:
    stack.node.add_validation(validation := _Validation(stack))
    return validation


def _finding(result: runner.Result) -> Finding | None:
    if result.status == "fail" and result.rule.name in _RULES:
        return result.rule.name, result.message
    if result.status == "undecided" and result.rule.name in _MUST_BE_DECIDED:
        return result.rule.name, f"its settings cannot be checked, because {result.message}"
    return None


def _turned_off(settings: Settings) -> Iterator[str]:
    """Yields the rules for the parts of the baseline that an argument has turned off."""
    if settings.version.distribution != "RKE1" and not settings.event_rate_limit:
        yield "events-are-rate-limited"
    if not settings.lock_down_namespaces:
        yield "network-policies-exist"
    if not settings.prepare_hosts or any(pool.prepare_hosts is False for pool in settings.pools):
        yield "hosts-are-prepared"
    exempt = settings.pod_security_exemptions
    if settings.pod_security_template or settings.admission_configuration:
        yield "pod-security-is-restricted"
    if exempt and (exempt.usernames or exempt.runtime_classes or "default" in (exempt.namespaces or ())):
        yield "pod-security-is-restricted"


def _error(construct_path: str, findings: list[Finding]) -> str:
    return "\n    ".join(
        [
            f"{construct_path} has lost part of the hardening of baseline=2:",
            *(f"- {message} ({rule})" for rule, message in findings),
            "To add settings, use the arguments config, extra_args and additional_manifest, which keep the hardening.",
            f"To allow a finding, waive its rule, as in policy.waive(cluster, {findings[0][0]!r}, reason=...).",
        ]
    )
