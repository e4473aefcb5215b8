"""Updates a Pod Security Admission template, and then writes each cluster that uses it.

Rancher's webhook renders a template only when a cluster is written, so an edit alone would reach no cluster.
"""

from collections.abc import Iterator
from functools import partial

from ....rancher import paths
from ....rancher.client import Client
from ....rancher.status import ApiObject, progress
from ....schema import UNKNOWN, Values, has_unknown
from ....specs.pod_security_admission_configuration_template import PodSecurityAdmissionConfigurationTemplateSpec
from ...blocks import resolve
from ...impact import cluster as rke1
from ...impact import reading
from ...impact.effects import Effect, Source
from ...impact.guards import Guard
from ...waits import Pending
from ...wire.encode import encode
from ..plan_hooks import PlannedChange
from .cluster_source import ClusterSourceLifecycle, SourceEdit

UNDELIVERED = "rancher-cdk.cattle.io/undelivered"
"""Annotates the template until every cluster has been written, so that the next plan finishes a failed apply."""
_SETTINGS = ("defaults", "exemptions")
_IN_SPEC = "defaultPodSecurityAdmissionConfigurationTemplateName"


class PodSecurityTemplateLifecycle(ClusterSourceLifecycle):
    _rke1_clusters: tuple[ApiObject, ...] = ()

    @classmethod
    def modify_plan(cls, prior: Values | None, config: Values, planned: Values) -> Values:
        if not (isinstance(annotations := planned["annotations"], dict) and UNDELIVERED in annotations):
            return planned
        return planned | {"annotations": {key: text for key, text in annotations.items() if key != UNDELIVERED}}

    @classmethod
    def source_edit(cls, prior: Values, planned: Values) -> SourceEdit | None:
        is_due = any(prior[name] != planned[name] for name in _SETTINGS) or UNDELIVERED in (prior["annotations"] or ())
        if not is_due or prior["name"] != planned["name"]:
            return None
        return Source("template", prior["name"]), _settings(prior), _settings(planned)

    @classmethod
    def impact(cls, client: Client | None, change: PlannedChange) -> Iterator[Effect | Guard]:
        yield from super().impact(client, change)
        if client and change.prior and change.planned and cls.source_edit(change.prior, change.planned):
            for cluster in rke1.using_template(client, change.prior["name"]):
                yield from rke1.of_template(client, cluster, _settings(change.planned))

    def update(self, prior: Values, planned: Values) -> ApiObject:
        users = [cluster for cluster, _ in self._reached if cluster["spec"].get(_IN_SPEC) == prior["name"]]
        if self.source_edit(prior, planned):
            self._rke1_clusters = tuple(rke1.using_template(self.client, prior["name"]))
        if not (users or self._rke1_clusters):
            return super().update(prior, planned)
        flagged = planned | {"annotations": (resolve(planned["annotations"], None) or {}) | {UNDELIVERED: "true"}}
        super().update(prior, flagged)
        for cluster in users:
            path = paths.steve(reading.CLUSTERS, cluster["id"])
            self.put_despite_conflicts(path, partial(self.client.get, path))  # Any write triggers the webhook.
        for cluster in self._rke1_clusters:
            # Not through Norman, which would also read the cluster's revision again.
            path = paths.kubernetes(f"apis/management.cattle.io/v3/clusters/{cluster['id']}", paths.LOCAL)
            self.client.merge_patch(path, {})
        return super().update(flagged, planned)

    def await_ready(self, values: Values, prior: Values | None) -> ApiObject:
        for cluster in self._rke1_clusters:
            if cluster.get("state") == "active":
                goal = f"the cluster {cluster['name']} to take the change"
                self.deadline.wait(goal, partial(self._pending_rke1, cluster["id"]))
            elif cluster.get("version"):
                detail = "It was not active before this change. Rancher rolls the change out when it can."
                self.warn(f"{cluster['name']}: the apply did not wait for this cluster", detail)
        return super().await_ready(values, prior)

    def _pending_rke1(self, cluster_id: str) -> Pending | None:
        cluster = self.client.get(paths.norman("clusters", cluster_id))
        if cluster.get("state") != "active":
            return Pending(progress(cluster), is_error=cluster.get("transitioning") == "error")
        is_applied = rke1.delivered_template(cluster.get("appliedSpec")) == rke1.delivered_template(cluster)
        return None if is_applied else Pending("RKE has not run for the change yet")


def _settings(template: Values) -> object:
    if has_unknown([template[name] for name in _SETTINGS]):
        return UNKNOWN
    document = encode(PodSecurityAdmissionConfigurationTemplateSpec.shape(), {}, None, template, merging=False)
    return reading.pod_security(document["configuration"])
