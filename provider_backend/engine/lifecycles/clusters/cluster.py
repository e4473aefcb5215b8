from collections.abc import Iterable

from ....rancher import paths
from ....rancher.client import Client
from ....rancher.errors import Conflict
from ....rancher.status import ApiObject, condition, progress
from ....schema import AttributePath, Values
from ....specs.cluster import DRIVEN, HOSTED, KINDS
from ....util.data import dig
from ...blocks import blocks_of, resolve, single
from ...diagnostics import Diagnostic, DiagnosticError
from ...impact import cluster as assessment
from ...impact.cluster import kind_of
from ...impact.effects import Effect
from ...impact.guards import Guard
from ...waits import Pending, unmet
from ...wire.decode import decode
from ..plan_hooks import PlannedChange
from . import hosted
from .cluster_parent import ClusterParentLifecycle
from .upgrades import UpgradeLifecycle, is_at_least

_DRIVERS = {
    "rke_config": "rancherKubernetesEngine",
    "rke2_config": "rke2",
    "k3s_config": "k3s",
    "aks_config_v2": "AKS",
    "eks_config_v2": "EKS",
    "gke_config_v2": "GKE",
    "aks_config": "azurekubernetesservice",
    "eks_config": "amazonelasticcontainerservice",
    "gke_config": "googlekubernetesengine",
    "oke_config": "oraclecontainerengine",
}
_RKE1_ORDERS = ("restore", "rotateCertificates", "rotateEncryptionKey")
_TEMPLATE = "default_pod_security_admission_configuration_template_name"
_ADMISSION = ("rke_config", "services", "kube_api", "admission_configuration")
_WIRE_ADMISSION = ("rancherKubernetesEngineConfig", "services", "kubeApi", "admissionConfiguration")


class ClusterLifecycle(UpgradeLifecycle, ClusterParentLifecycle):
    import_form = "<cluster id>, such as c-wt9cd"
    _reaches_nodes = False
    """The plan announced that this update restarts, replaces or deletes nodes."""

    @classmethod
    def modify_plan(cls, prior: Values | None, config: Values, planned: Values) -> Values:
        planned = hosted.modify_plan(prior, config, super().modify_plan(prior, config, planned))
        if prior is not None and prior["cluster_template_revision_id"]:
            # The template revision sets this, so our default must not cause a replacement.
            planned = planned | {"windows_prefered_cluster": prior["windows_prefered_cluster"]}
        # Rancher chooses the driver, whatever the configuration says.
        return planned if prior is None else planned | {"driver": prior["driver"]}

    @classmethod
    def was_ignored(cls, planned: Values, path: AttributePath) -> bool:
        return len(path) > 2 and path[2] in hosted.ignored_by_upstream(planned, str(path[0]))

    @classmethod
    def check(cls, prior: Values | None, config: Values) -> Iterable[Diagnostic]:
        return hosted.check_new(config) if prior is None else super().check(prior, config)

    @classmethod
    def impact(cls, client: Client | None, change: PlannedChange) -> Iterable[Effect | Guard]:
        if change.prior is None:
            return assessment.of_create(change.planned or {})
        if change.planned is None or change.is_replacement:
            return assessment.of_removal(client, change.prior)
        return assessment.of_update(client, change.prior, change.planned, change.run.edited_sources)

    def before_write(self, prior: Values | None, planned: Values) -> None:
        self._require_driver(prior, planned)
        if prior is not None and not _changes_its_block(prior, planned):
            found = assessment.of_update(self.client, prior, planned)
            self._reaches_nodes = any(isinstance(each, Effect) for each in found)

    def update(self, prior: Values, planned: Values) -> ApiObject:
        try:
            return super().update(prior, planned)
        except Conflict as conflict:
            if "upgrade is not ready" not in str(conflict):
                raise
            detail = f"{conflict}. This block can change only if it has a version and the cluster has joined."
            raise DiagnosticError("The cluster cannot be upgraded yet", detail, (kind_of(planned),)) from None

    def to_document(self, live: ApiObject, prior: Values | None, planned: Values) -> ApiObject:
        document, kind = super().to_document(live, prior, planned), kind_of(planned)
        hosted.complete(document, prior, planned)
        for plugin in dig(document, (*_WIRE_ADMISSION, "plugins")) or ():
            plugin.setdefault("path", "")  # Upstream crashes on a plugin without one.
        if kind in ("rke2_config", "k3s_config"):
            _drop_unset_concurrency(document.get(self._wire(kind)) or {})
        if kind in DRIVEN:
            _complete_driven(document.setdefault(self._wire(kind), {}), kind, planned)
        if prior is None and kind == "rke_config":
            document[_WIRE_ADMISSION[0]]["clusterName"] = planned["name"]
        if prior is None and _endpoint_comes_later(planned):
            del document["localClusterAuthEndpoint"]
        return document

    def update_body(self, live: ApiObject, prior: Values, planned: Values) -> ApiObject:
        # Rancher rebuilds an RKE1 cluster's settings from the request, and reads its template for that.
        if prior["rke_config"] == planned["rke_config"] and not live.get("clusterTemplateRevisionId"):
            return super().update_body(live, prior, planned)
        document = self.to_document(live, prior, planned)
        # Leave out restores and rotations. Norman has no locking, so sending them back could repeat one that has just
        # ended, or erase a new one.
        for order in _RKE1_ORDERS:
            (document.get(_WIRE_ADMISSION[0]) or {}).pop(order, None)
        return document

    def rebuilt_maps(self, live: ApiObject, wanted: ApiObject) -> tuple[str, ...]:
        """Rancher turns cri-dockerd on for RKE1, unless the request itself says otherwise."""
        return ("annotations",) if dig(wanted, ("annotations", "io.cattle.cluster.cridockerd.enable")) else ()

    def from_document(self, document: ApiObject, prior: Values) -> Values:
        values = super().from_document(document, prior)
        hosted.keep_unmanaged(document, prior, values)
        if (kind := kind_of(prior)) in DRIVEN and self._wire(kind) not in document:
            # Rancher hides the block while its driver is inactive.
            values[kind] = resolve(prior[kind], [decode(self.shape[kind].shape, {})])
        return values | {"driver": document.get("driver") or _DRIVERS.get(kind_of(values), "imported")}

    def read_state(self, document: ApiObject, prior: Values, *, read_only: bool) -> Values:
        values = self.from_document(document, prior)
        return values | {
            **self.built_in_projects(document["id"], values),
            "cluster_registration_token": self.registration_token(document["id"], prior["cluster_registration_token"]),
            "kube_config": self.kube_config(document["id"], prior, read_only),
        }

    def after_write(self, written: ApiObject, prior: Values | None, config: Values, planned: Values) -> None:
        super().after_write(written, prior, config, planned)
        stored = self.from_document(written, planned)
        if prior is None and _endpoint_comes_later(planned):
            self.update(stored, stored | {"cluster_auth_endpoint": planned["cluster_auth_endpoint"]})
        if prior is not None and prior[_TEMPLATE] and not stored[_TEMPLATE] and _has_own_pod_security(config):
            # When the template was removed, the webhook also removed the user's identical PodSecurity plugin.
            self.update(stored, stored | {"rke_config": resolve(planned["rke_config"], stored["rke_config"])})

    def await_ready(self, values: Values, prior: Values | None) -> ApiObject:
        if prior is not None and self._rolls_out(prior, values):
            self.deadline.await_start(lambda: self.get(values).get("state") != "active")
        document = super().await_ready(values, prior)
        if prior is None:
            self.deadline.wait("its built-in projects", lambda: self._pending_projects(values["id"]))
        return document

    def pending(self, document: ApiObject, values: Values, prior: Values | None) -> Pending | None:
        state = document.get("state")
        if prior is not None:
            is_ready = state not in ("updating", "upgrading") or not self._rolls_out(prior, values)
        elif (kind := kind_of(values)) in (*HOSTED, *DRIVEN):
            # From Rancher 2.15 a new cluster has no conditions at first, and its state is then `active`.
            if state == "active" and (waiting := unmet(document, "Provisioned")):
                return waiting
            is_ready = state == "active" or (state == "pending" and bool(single(values, kind).get("imported")))
        else:
            # The cluster becomes active only when nodes or an agent join, which needs this resource's outputs.
            is_ready = state in ("active", "provisioning", "pending", "waiting")
        return None if is_ready else Pending(progress(document))

    def after_delete(self, prior: Values) -> None:
        self.revoke(prior["kube_config"])
        self.revoke_scoped(prior["id"])

    @classmethod
    def _version_of(cls, values: Values) -> str | None:
        kind = kind_of(values)
        return assessment.version_of(values, kind) if kind and kind not in DRIVEN else None

    def _has_run(self, document: ApiObject) -> bool:
        return bool(document.get("version"))

    def _pending_upgrade(self, document: ApiObject, values: Values, version: str) -> Pending | None:
        # The API server has the new version first. These two stay unmet until the nodes have it too.
        for name in ("Upgraded", "Updated"):
            if condition(document, name) and (pending := unmet(document, name)):
                return pending
        if is_at_least(running := dig(document, ("version", "gitVersion")), version):
            return None
        if kind_of(values) in assessment.IMPORTED and assessment.version_management(self.client, values) == "false":
            return None  # Rancher will not upgrade it, and the plan announced no restart.
        return Pending(f"it still runs {running}")

    def _require_driver(self, prior: Values | None, planned: Values) -> None:
        """Fails if the cluster driver is inactive: Norman would drop its block and create an imported cluster."""
        if (kind := kind_of(planned)) not in DRIVEN or (prior and prior[kind] == planned[kind]):
            return

        def is_known() -> bool:
            return self._wire(kind) in self.client.get(paths.norman("schemas", "cluster"))["resourceFields"]

        self.deadline.await_start(is_known)
        if not is_known():
            detail = f"Rancher accepts {kind} only while the cluster driver {_DRIVERS[kind]} is active. Activate it."
            raise DiagnosticError("The cluster driver is not active", f"{detail} Nothing was written.", (kind,))

    def _rolls_out(self, prior: Values, values: Values) -> bool:
        """Whether the update reaches the nodes. Other updates must not wait for a cluster that may be offline."""
        return self._reaches_nodes or _changes_its_block(prior, values)

    def _wire(self, kind: str) -> str:
        return self.shape[kind].wire[0][0]

    def _pending_projects(self, cluster_id: str) -> Pending | None:
        return None if all(self.built_in_projects(cluster_id).values()) else Pending("they do not exist yet")


def _changes_its_block(prior: Values, values: Values) -> bool:
    return any(prior[kind] != values[kind] for kind in KINDS)


def _endpoint_comes_later(planned: Values) -> bool:
    """Whether the authorized endpoint needs a second request: a create accepts it only for RKE1."""
    is_rke1 = kind_of(planned) == "rke_config" or planned["cluster_template_revision_id"]
    return bool(single(planned, "cluster_auth_endpoint").get("enabled")) and not is_rke1


def _has_own_pod_security(values: Values) -> bool:
    return any(plugin["name"] == "PodSecurity" for plugin in blocks_of(single(values, *_ADMISSION).get("plugins")))


def _drop_unset_concurrency(config: ApiObject) -> None:
    """Until a cluster has joined, Rancher shows a concurrency of 0, which it refuses in a request."""
    for key in ("rke2upgradeStrategy", "k3supgradeStrategy"):
        for name in ("serverConcurrency", "workerConcurrency"):
            if dig(config, (key, name)) == 0:
                del config[key][name]


def _complete_driven(config: ApiObject, kind: str, planned: Values) -> None:
    config.setdefault("driverName", _DRIVERS[kind])
    config.setdefault("displayName", planned["name"])
    if kind != "eks_config":
        config.setdefault("name", planned["name"])
    block = single(planned, kind)
    if isinstance(tags := block.get("tag"), dict) and tags and not config.get("tags"):
        config["tags"] = [f"{key}={value}" for key, value in tags.items()]
