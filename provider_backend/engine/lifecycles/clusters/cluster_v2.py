import base64
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy

from ....rancher import paths
from ....rancher.client import Client
from ....rancher.errors import NotFound
from ....rancher.status import ApiObject, condition_is_true
from ....schema import UNKNOWN, AttributePath, Values
from ....util.data import dig
from ...blocks import blocks_of, single, value_at
from ...diagnostics import Diagnostic, DiagnosticError
from ...impact import assessment
from ...impact.effects import Effect
from ...impact.guards import Guard
from ...impact.reading import find_control_plane
from ...run import Run
from ...waits import Pending, unmet
from ..drivers.machine_config_owner import MachineConfigOwnerLifecycle
from ..plan_hooks import PlannedChange
from . import autoscaling, orders
from .cluster_source import pending_update, warn_of_no_wait
from .order_progress import await_orders
from .snapshots import check_restore
from .upgrade_snapshot import take_before_upgrade
from .upgrades import UpgradeLifecycle, is_at_least

_NO_AUTOSCALER = "This Rancher would not scale the pool"
_ENDPOINT = ("spec", "localClusterAuthEndpoint")


class ClusterV2Lifecycle(UpgradeLifecycle, MachineConfigOwnerLifecycle):
    """Manages a provisioning cluster. The outputs come from the `/v3` cluster that Rancher creates for it."""

    _awaits_rollout = False

    @classmethod
    def modify_config(cls, prior: Values | None, config: Values) -> Values:
        return autoscaling.with_autoscalers_sizes(prior, config)

    @classmethod
    def modify_plan(cls, prior: Values | None, config: Values, planned: Values) -> Values:
        planned = super().modify_plan(prior, config, planned)
        if prior is None:
            return planned
        before, after = single(prior, "local_auth_endpoint"), single(planned, "local_auth_endpoint")
        given = single(config, "local_auth_endpoint").get("ca_certs")
        if after and not given and bool(before.get("use_internal_ca_certs")) != bool(after["use_internal_ca_certs"]):
            planned = planned | {"local_auth_endpoint": [after | {"ca_certs": UNKNOWN}]}
        return planned

    @classmethod
    def was_ignored(cls, planned: Values, path: AttributePath) -> bool:
        return path[-1] == "grace_period" and value_at(planned, path) == -1

    @classmethod
    def check_server(
        cls, client: Client, prior: Values | None, config: Values, planned: Values
    ) -> Iterator[Diagnostic]:
        yield from orders.warn_of_unsent(prior, config, planned)
        yield from check_restore(client, prior, planned)
        yield from assessment.unlisted_version(client, prior, planned)
        if obstacle := autoscaling.obstacle(client, prior, planned):
            detail = f"{obstacle} Unless this run fixes that first, the apply will stop here."
            yield Diagnostic(_NO_AUTOSCALER, detail, is_error=False)

    @classmethod
    def check_run(cls, client: Client | None, run: Run, prior: Values | None, planned: Values) -> Iterator[Diagnostic]:
        yield from super().check_run(client, run, prior, planned)
        if planned["name"] is not UNKNOWN:
            run.planned_clusters[cls.identity(planned)] = planned
            yield from assessment.still_used(planned, run.deleted_sources)

    @classmethod
    def impact(cls, client: Client | None, change: PlannedChange) -> Iterator[Effect | Guard]:
        prior, planned = change.prior, None if change.is_replacement else change.planned
        due = orders.due(prior, planned) if planned else {}
        return assessment.of_cluster(client, prior, planned, due, change.run.edited_sources)

    def before_write(self, prior: Values | None, planned: Values) -> None:
        self._awaits_rollout = self._should_await_rollout(prior, planned)
        super().before_write(prior, planned)
        if prior:
            take_before_upgrade(self, prior, planned)

    def to_document(self, live: ApiObject, prior: Values | None, planned: Values) -> ApiObject:
        if obstacle := autoscaling.obstacle(self.client, prior, planned):
            raise DiagnosticError(_NO_AUTOSCALER, f"{obstacle} Nothing was written.")
        document = super().to_document(live, prior, planned)
        autoscaling.keep_latest_sizes(document, live, prior, planned)
        if prior is None:
            document["spec"].setdefault("rkeConfig", {})  # Without it, Rancher takes the cluster for an imported one.
        orders.add_to(document, orders.due(prior, planned), self.client)
        return document

    def read_state(self, document: ApiObject, prior: Values, *, read_only: bool) -> Values:
        values = self.from_document(document, prior)
        if single(prior, "rke_config"):  # A data source has no prior state, and shows Rancher's current values.
            values = orders.with_sent(values, document)
        if not (cluster_id := values["cluster_v1_id"]):
            return values
        if self._missing_ca(document, values):
            single(values, "local_auth_endpoint")["use_internal_ca_certs"] = False
        return values | {
            "cluster_registration_token": self.registration_token(cluster_id, prior["cluster_registration_token"]),
            "kube_config": self.kube_config(cluster_id, prior, read_only),
        }

    def await_ready(self, values: Values, prior: Values | None) -> ApiObject:
        has_started = await_orders(self, prior, values)  # Rancher carries them out before any other change.
        if prior is not None and not has_started and self._awaits_rollout:
            self.deadline.await_start(lambda: not condition_is_true(self.get(values), "Updated"))
        document = super().await_ready(values, prior)
        if ca := self._missing_ca(document, values):
            return self.edit(values, lambda live: _with_ca(live, ca))
        return document

    def pending(self, document: ApiObject, values: Values, prior: Values | None) -> Pending | None:
        status = document.get("status") or {}
        if prior is None and (waiting := unmet(document, "Created")):
            return waiting
        if prior is None and self._paired_cluster({"cluster_v1_id": status.get("clusterName")}) is None:
            return Pending("it has no id yet")
        return pending_update(document) if self._awaits_rollout else None

    def after_delete(self, prior: Values) -> None:
        self.await_removal(lambda: self._paired_cluster(prior))
        self.revoke(prior["kube_config"])
        self.revoke_scoped(prior["cluster_v1_id"])

    @classmethod
    def _version_of(cls, values: Values) -> str | None:
        version: str | None = values["kubernetes_version"]
        return version

    def _has_run(self, document: ApiObject) -> bool:
        return bool(dig(document, ("status", "ready")))  # Rancher leaves this true while the cluster is offline.

    def _pending_upgrade(self, document: ApiObject, values: Values, version: str) -> Pending | None:
        # No version is proof alone: the API server has a new one before the workers do, and an upgrade that is set back
        # finds the old one still recorded as applied.
        if pending := pending_update(document):
            return pending
        if control_plane := find_control_plane(self.client, document):
            running = dig(control_plane, ("status", "appliedSpec", "kubernetesVersion"))
            has_arrived = running == version
        else:
            running = dig(self._paired_cluster(values), ("version", "gitVersion"))
            has_arrived = is_at_least(running, version)
        return None if has_arrived else Pending(f"it still runs {running}")

    def _should_await_rollout(self, prior: Values | None, planned: Values) -> bool:
        """Decides whether the apply waits until the machines have this write."""
        has_machines = any(pool["quantity"] for pool in blocks_of(single(planned, "rke_config").get("machine_pools")))
        if prior is None:  # A custom cluster comes up only when its nodes join, which needs this resource's outputs.
            return has_machines
        # The one wait that needs no impact: chart values and manifests reach the nodes without a restart, and Rancher
        # reports a pool's missing machine config only after the write.
        if has_machines and prior["rke_config"] != planned["rke_config"]:
            return True
        if not any(isinstance(each, Effect) for each in self.impact(self.client, PlannedChange(prior, planned))):
            return False  # The change needs only Rancher, so it must not wait for a cluster that may be offline.
        live = self.get(prior)
        if condition_is_true(live, "Updated"):
            return True
        if prior["kubernetes_version"] != planned["kubernetes_version"]:
            return has_machines or self._has_run(live)
        warn_of_no_wait(self, prior["name"])
        return False

    def _paired_cluster(self, values: Values) -> ApiObject | None:
        if values["cluster_v1_id"]:
            with suppress(NotFound):
                return self.client.get(paths.norman("clusters", values["cluster_v1_id"]))
        return None

    def _missing_ca(self, document: ApiObject, values: Values) -> str | None:
        """Returns the cluster's CA if the endpoint should have it and does not. It exists once a node has joined."""
        if not single(values, "local_auth_endpoint").get("use_internal_ca_certs"):
            return None
        cluster = self._paired_cluster({"cluster_v1_id": dig(document, ("status", "clusterName"))}) or {}
        ca = base64.b64decode(cluster.get("caCert") or "").decode()
        return ca if ca and ca.strip() != (dig(document, (*_ENDPOINT, "caCerts")) or "").strip() else None


def _with_ca(live: ApiObject, ca: str) -> ApiObject:
    document = deepcopy(live)
    dig(document, _ENDPOINT)["caCerts"] = ca
    return document
