"""The audit policy, which must record something and must not record secrets."""

from collections.abc import Iterator
from typing import Any

from provider_backend.schema import Problem, known
from provider_backend.specs.cluster.rke_kube_api import RkeAuditLogOptions

from ...rendering import render
from ..reading import data_of
from .settings import Settings

_METADATA_ONLY = {
    "apiVersion": "audit.k8s.io/v1",
    "kind": "Policy",
    "omitStages": ["RequestReceived"],
    "rules": [{"level": "Metadata"}],
}
_SECRETS_RULE = {"level": "Metadata", "resources": [{"resources": ["secrets"]}]}


def policy_text(settings: Settings) -> str:
    """As YAML, or as a token for YAML, because two of the distributions take it inside another value."""
    _, body = render(RkeAuditLogOptions, {"policy": settings.audit_policy or _METADATA_ONLY}, "audit_policy")
    return str(body["policy"])


def problems(settings: Settings) -> Iterator[Problem]:
    rules = known(data_of(settings, "audit_policy").get("rules", []))
    if rules and all(known(rule)["level"] == "None" for rule in rules):
        yield Problem(("audit_policy",), "records nothing. End it with the rule {'level': 'Metadata'}")
    for index, rule in enumerate(rules):
        matchers = _secret_matchers(known(rule))
        if matchers and known(rule["level"]) in ("Request", "RequestResponse"):
            fault = f"would write the bodies of secrets to the log. Put {_SECRETS_RULE} before it"
            yield Problem(("audit_policy", "rules", index), fault)
        narrowed = any(rule.get(key) for key in ("users", "userGroups", "verbs", "namespaces"))
        if not narrowed and any(not matcher.get("resourceNames") for matcher in matchers):
            return  # The first rule that matches decides, so no request for a secret gets further.


def _secret_matchers(rule: dict[str, Any]) -> list[dict[str, Any]]:
    if rule.get("nonResourceURLs"):
        return []
    return [
        matcher
        for matcher in known(rule.get("resources") or [{}])
        if known(known(matcher).get("group", "")) in ("", "*")
        and {"secrets", "secrets/*", "*"} & set(map(known, known(matcher.get("resources") or ["*"])))
    ]
