"""Reads what the impact of a change to an RKE2 or K3s cluster depends on. What cannot be read never fails a plan."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from ...rancher import paths
from ...rancher.client import Client
from ...rancher.errors import Forbidden, Interrupted, NotFound, RancherError, UnexpectedReply
from ...rancher.status import ApiObject
from ...schema import Base64, Values, Yaml, without_empties
from ...schema.impact import ROLES
from ...util.data import dig
from .effects import Machine, Source
from .node_config import ReleaseKeys

T = TypeVar("T")

CLUSTERS = "provisioning.cattle.io.cluster"
_NOT_DRIVER_FIELDS = ("id", "type", "links", "actions", "apiVersion", "kind", "metadata", "status")


def readable(read: Callable[[], T]) -> T | None:
    """Gives the result of `read`, or None if Rancher does not give it."""
    try:
        return read()
    except Interrupted:
        raise
    except RancherError:
        return None


def machines(client: Client, namespace: str, cluster: str) -> list[Machine] | None:
    """Gives Cluster API's machines of a cluster, oldest first. None if the user may not read them."""
    path = paths.steve("cluster.x-k8s.io.machine", namespace)
    if (found := readable(lambda: list(client.search(path, f"spec.clusterName={cluster}")))) is None:
        return None
    own = [each for each in found if dig(each, ("spec", "clusterName")) == cluster]
    # Steve leaves out what the user may not read, without an error. A cluster that is ready has machines.
    if not own and dig(get(client, paths.steve(CLUSTERS, f"{namespace}/{cluster}")), ("status", "ready")):
        return None
    staying = (each for each in own if not each["metadata"].get("deletionTimestamp"))
    return [_machine(each) for each in sorted(staying, key=lambda each: each["metadata"].get("creationTimestamp", ""))]


def outdated_pools(client: Client, namespace: str, cluster: str, pools: list[str]) -> dict[str, bool]:
    """Tells for each pool that can be read whether it has machines that still wait to be replaced."""
    path = partial(paths.steve, "cluster.x-k8s.io.machinedeployment")
    statuses = {pool: dig(get(client, path(f"{namespace}/{cluster}-{pool}")), ["status"]) for pool in pools}
    return {
        pool: status.get("upToDateReplicas", status.get("updatedReplicas", 0)) < status.get("replicas", 0)
        for pool, status in statuses.items()
        if status
    }


def find_control_plane(client: Client, cluster: ApiObject) -> ApiObject | None:
    """Returns the cluster's RKEControlPlane, or None if the user may not read it. For an apply: other errors pass."""
    try:
        return client.get(paths.steve("rke.cattle.io.rkecontrolplane", cluster["id"]))
    except (Forbidden, NotFound):
        return None
    except UnexpectedReply as error:
        if error.status != 404:  # Steve does not serve a type to a user who has no rights to it.
            raise
        return None


def releases(client: Client, distribution: str) -> list[ApiObject]:
    """Gives the releases of `rke2` or `k3s` that this Rancher offers. The list may be stale, or empty."""
    listed = readable(lambda: client.get_once(f"/v1-{distribution}-release/releases")) or {}
    return [release for release in listed.get("data") or () if release.get("serverArgs")]


def release_keys(client: Client, distribution: str, version: Any) -> ReleaseKeys | None:
    """Gives the keys that Rancher passes on. A version that it does not list gets those of all that it lists."""
    listed = releases(client, distribution)
    chosen = [release for release in listed if release.get("version") == version] or listed
    server, agent = (
        {key: schema.get("type", "") for release in chosen for key, schema in (release.get(part) or {}).items()}
        for part in ("serverArgs", "agentArgs")
    )
    return ReleaseKeys(server, agent) if chosen else None


def clusters_that_mention(client: Client, text: str, namespace: str = "") -> list[ApiObject] | None:
    """Gives the RKE2 and K3s clusters whose spec holds the text. None if the user may not list them."""
    if (listed := readable(lambda: list(client.items(paths.steve(CLUSTERS, namespace or None))))) is None:
        return None
    running = (each for each in listed if "rkeConfig" in each["spec"] and not each["metadata"].get("deletionTimestamp"))
    return [each for each in running if text in json.dumps(each["spec"], ensure_ascii=False)]


def contents(client: Client, source: Source) -> Values | None:
    """Gives what a source holds now, in the form in which its resource gives it. None if that cannot be read."""
    if source.kind == "credential":  # Rancher never returns its secret key.
        return None
    if source.kind == "template":
        template = get(client, paths.norman("podsecurityadmissionconfigurationtemplates", source.name))
        return template and pod_security(template.get("configuration") or {})
    if source.kind == "setting":
        setting = get(client, paths.norman("settings", source.name))
        return setting and {"value": setting.get("value")}
    group = "" if source.kind in ("secret", "configmap") else "rke-machine-config.cattle.io."
    if (found := get(client, paths.steve(group + source.kind.lower(), f"{source.namespace}/{source.name}"))) is None:
        return None
    return driver_fields(found) if group else data_of(found)


def data_of(holder: ApiObject) -> Values:
    """Gives the contents of a secret or a config map as text."""
    data = holder.get("data") or {}
    if holder.get("kind") == "Secret":
        with suppress(ValueError):  # Kubernetes refuses such a manifest.
            data = {key: Base64.decode(str(text)) for key, text in data.items()}
    return {**data, **(holder.get("stringData") or {})}


def delivered_template(client: Client, namespace: str, cluster: str) -> Values | None:
    """Gives the pod security settings that the webhook rendered when the cluster was last written."""
    secret = contents(client, Source("secret", f"{cluster}-admission-configuration-psact", namespace)) or {}
    with suppress(LookupError, TypeError, ValueError):
        return pod_security(Yaml().encode(secret["admission-config-psact"])["plugins"][0]["configuration"])
    return None


def pod_security(configuration: ApiObject) -> Values:
    """Gives a template's `configuration` without its empty values."""
    # Norman adds a `type` to each part, which the rendered file lacks.
    parts = {part: (configuration.get(part) or {}) | {"type": None} for part in ("defaults", "exemptions")}
    return dict(without_empties(parts))


def driver_fields(machine_config: ApiObject) -> Values:
    """Gives the fields of a machine config from which Rancher names a pool's machine template."""
    fields = {key: value for key, value in machine_config.items() if key not in _NOT_DRIVER_FIELDS}
    return {key: value for key, value in fields.items() if value not in (None, "", [])}


def get(client: Client, path: str) -> ApiObject | None:
    return readable(lambda: client.get(path))


def _machine(document: ApiObject) -> Machine:
    labels = document["metadata"].get("labels") or {}
    return Machine(
        name=document["metadata"]["name"],
        pool=labels.get("rke.cattle.io/rke-machine-pool-name", ""),
        roles=frozenset(role for role in ROLES if labels.get(f"rke.cattle.io/{role.replace('_', '-')}-role") == "true"),
        labels=labels,
        version=dig(document, ("status", "nodeInfo", "kubeletVersion")) or "",
        has_joined=bool(dig(document, ("status", "nodeRef"))),
    )
