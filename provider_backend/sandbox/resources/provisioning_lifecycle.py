"""The controllers of a provisioning cluster, which drives a `/v3` cluster or mirrors one."""

import json
import re

from ..conditions import condition_status, conditions, set_condition
from ..documents import (
    Doc,
    annotation,
    annotations,
    dig,
    is_removing,
    labels,
    name_of,
    namespace_of,
    new_object,
    owner_reference,
    random_name,
)
from ..kinds import CLUSTER, MACHINE_CONFIGS, PROVISIONING_CLUSTER
from ..world import World

ADMINISTRATED = "provisioning.cattle.io/administrated"
_REAPPLIED_FIELDS = (
    "agentEnvVars",
    "clusterAgentDeploymentCustomization",
    "defaultPodSecurityAdmissionConfigurationTemplateName",
    "enableNetworkPolicy",
    "fleetAgentDeploymentCustomization",
    "localClusterAuthEndpoint",
)
MIRROR_NAME = re.compile(r"local|c-[a-z0-9]{5}")

_OWNER_NAME = "objectset.rio.cattle.io/owner-name"
_OWNER_NAMESPACE = "objectset.rio.cattle.io/owner-namespace"


def provisioner_of(world: World, cluster: Doc) -> Doc | None:
    """The provisioning cluster that belongs to a `/v3` cluster."""
    if name := annotation(cluster, _OWNER_NAME):
        found = world.find(PROVISIONING_CLUSTER, name, annotation(cluster, _OWNER_NAMESPACE))
        # One that was made again under the same name drives another `/v3` cluster.
        return found if dig(found, "status", "clusterName") in (None, name_of(cluster)) else None
    return world.find(PROVISIONING_CLUSTER, name_of(cluster), cluster["spec"].get("fleetWorkspaceName", ""))


def machine_pools(cluster: Doc | None) -> list[Doc]:
    return list(dig(cluster, "spec", "rkeConfig", "machinePools") or [])


@PROVISIONING_CLUSTER.controller
def reconcile(world: World, cluster: Doc) -> None:
    status, name = cluster["status"], name_of(cluster)
    is_mirror = MIRROR_NAME.fullmatch(name)
    status.setdefault("clusterName", name if is_mirror else f"c-m-{random_name(8)}")
    status["fleetWorkspaceName"] = namespace_of(cluster)
    _adopt_machine_configs(world, cluster)
    driven = world.find(CLUSTER, name) if is_mirror else _apply_management_cluster(world, cluster)
    if driven is None:
        return
    annotations(cluster)["provisioning.cattle.io/management-cluster-display-name"] = driven["spec"]["displayName"]
    set_condition(cluster, "Created", "True")
    changed = status["observedGeneration"] != cluster["metadata"]["generation"]
    status["observedGeneration"] = cluster["metadata"]["generation"]
    for condition in conditions(driven):
        set_condition(cluster, condition["type"], condition["status"], condition.get("message", ""))
    has_control_plane = "rkeConfig" in cluster["spec"]
    if has_control_plane and not condition_status(driven, "Updated"):
        set_condition(cluster, "Updated", "Unknown", "waiting for the control plane")
    elif has_control_plane and changed and status.get("ready") and condition_status(driven, "Updated") == "True":
        set_condition(cluster, "Updated", "Unknown", "applying the new configuration")
        world.wake(CLUSTER, name_of(driven))
    if condition_status(driven, "Ready") == "True":
        status.update(ready=True, agentDeployed=True, clientSecretName=f"{name}-kubeconfig")


@PROVISIONING_CLUSTER.cleanup
def remove_management_cluster(world: World, cluster: Doc) -> None:
    world.discard(CLUSTER, cluster["status"].get("clusterName", ""))


def _apply_management_cluster(world: World, cluster: Doc) -> Doc:
    id_ = cluster["status"]["clusterName"]
    stored = world.find(CLUSTER, id_)
    if stored and is_removing(stored):
        return stored
    driven = stored or new_object(id_, spec={})
    driven["spec"] |= {field: cluster["spec"].get(field) for field in _REAPPLIED_FIELDS}
    driven["spec"] |= {"displayName": name_of(cluster), "fleetWorkspaceName": namespace_of(cluster)}
    for held, wanted in ((labels(driven), labels(cluster)), (annotations(driven), annotations(cluster))):
        for key in [key for key in held if "cattle.io" not in key and key not in wanted]:
            del held[key]
        held.update(wanted)
    annotations(driven).update({_OWNER_NAME: name_of(cluster), _OWNER_NAMESPACE: namespace_of(cluster)})
    if "rkeConfig" in cluster["spec"]:
        annotations(driven)[ADMINISTRATED] = "true"
    return world.save(CLUSTER, driven) if stored else world.ensure(CLUSTER, driven)


def _adopt_machine_configs(world: World, cluster: Doc) -> None:
    for pool in machine_pools(cluster):
        kind = MACHINE_CONFIGS.get(dig(pool, "machineConfigRef", "kind"))
        if kind is None:
            continue
        fields = {name: {"type": field.type} for name, field in world.shapes[kind.shape].items()}
        pool.setdefault("dynamicSchemaSpec", json.dumps({"resourceFields": fields}))
        config = world.find(kind, pool["machineConfigRef"].get("name", ""), namespace_of(cluster))
        if config and not config["metadata"].get("ownerReferences"):
            config["metadata"]["ownerReferences"] = [owner_reference(cluster)]
            world.save(kind, config)
