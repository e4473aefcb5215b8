"""Nodes, and the pools and templates from which RKE1 makes them."""

from ..apis.http import Call
from ..apis.norman_types import NormanType, Write
from ..documents import Doc, dig, is_removing, name_of, namespace_of, new_object, take
from ..errors import ApiError
from ..kinds import CLUSTER, NODE, NODE_POOL, NODE_TEMPLATE
from ..world import World
from .credentials import credential_fields, find_credential
from .drivers import node_driver
from .provisioning_lifecycle import machine_pools

_ROLES = ("etcd", "controlPlane", "worker")
_MOST_NODES_IN_A_POOL = 100

NormanType("node", NODE, methods=("GET",), display_name=True)
NODE_POOLS = NormanType("nodePool", NODE_POOL, embeds=("spec",))
NODE_TEMPLATES = NormanType(
    "nodeTemplate", NODE_TEMPLATE, embeds=("spec",), namespace="cattle-global-nt", display_name=True
)


def register(world: World, cluster: Doc, provisioner: Doc | None) -> int:
    """Gives a cluster the nodes that its pools ask for, or one with every role. Returns how many it has."""
    id_, wanted = name_of(cluster), _wanted_nodes(world, cluster, provisioner)
    for node in world.all(NODE, id_):
        if name_of(node) not in wanted:
            world.discard(NODE, name_of(node), id_)
    for number, (name, spec) in enumerate(wanted.items()):
        hostname = spec["requestedHostname"]
        status = {
            "conditions": [{"type": "Ready", "status": "True"}],
            "nodeName": hostname,
            "hostname": hostname,
            "ipAddress": f"192.0.2.{10 + number % 240}",
            "capacity": {"cpu": "4", "memory": "16Gi", "pods": "110"},
            "info": {
                "kubernetes": {"kubeletVersion": cluster["status"]["version"]["gitVersion"]},
                "os": {"operatingSystem": "linux"},
            },
        }
        node = world.find(NODE, name, id_) or new_object(name, id_)
        world.save(NODE, node | {"spec": spec | {"clusterName": id_}, "status": status})
    return len(wanted)


def _wanted_nodes(world: World, cluster: Doc, provisioner: Doc | None) -> dict[str, Doc]:
    pools: list[tuple[str, int, Doc]] = []
    for pool in machine_pools(provisioner):
        roles = {role: pool.get(f"{role}Role") for role in _ROLES}
        pools.append((f"{cluster['spec']['displayName']}-{pool.get('name')}-", pool.get("quantity", 1), roles))
    for pool in world.all(NODE_POOL, name_of(cluster)) if world.has(NODE_TEMPLATE) else []:
        spec = {key: pool["spec"].get(key) for key in (*_ROLES, "nodeTemplateName")}
        quantity = 0 if is_removing(pool) else pool["spec"]["quantity"]
        pools.append(
            (pool["spec"].get("hostnamePrefix", ""), quantity, spec | {"nodePoolName": NODE_POOLS.id_of(pool)})
        )
    return {
        f"m-{prefix}{number}": spec | {"requestedHostname": f"{prefix}{number}"}
        for prefix, quantity, spec in pools or [("node-", 1, dict.fromkeys(_ROLES, True))]
        for number in range(1, min(quantity, _MOST_NODES_IN_A_POOL) + 1)
    }


@NODE_POOL.controller
@NODE_POOL.cleanup
def resize(world: World, pool: Doc) -> None:
    cluster = world.find(CLUSTER, namespace_of(pool))
    if cluster and "version" in cluster["status"] and world.has(NODE_TEMPLATE):
        cluster["status"]["nodeCount"] = register(world, cluster, None)
        world.save(CLUSTER, cluster)


@NODE_POOLS.check
def check_template_exists(write: Write) -> None:
    if write.world.has(NODE_TEMPLATE) and (template := write.data.get("nodeTemplateId")):
        namespace, _, name = template.rpartition(":")
        write.world.get(NODE_TEMPLATE, name, namespace)


@NODE_TEMPLATES.store
def settle_driver(write: Write, template: Doc) -> None:
    world, spec = write.world, template["spec"]
    sent = [
        key.removesuffix("Config") for key, value in write.data.items() if key.endswith("Config") and value is not None
    ]
    spec["driver"] = next((name for name in sent if node_driver(world, name).get("active")), spec.get("driver"))
    if not spec["driver"]:
        raise ApiError(422, "a node template needs the config of an active driver", "MissingRequired")
    if credential_id := spec.get("cloudCredentialName"):
        credential = find_credential(world, credential_id)
        if credential is None:
            raise ApiError(404, f"there is no cloud credential {credential_id}")
        for field in credential_fields(credential).get(f"{spec['driver']}credentialConfig", {}):
            take(template, f"{spec['driver']}Config", field)


@NODE_TEMPLATES.delete_guard
def keep_used_templates(world: World, call: Call, template: Doc) -> None:
    users = (*world.all(NODE_POOL), *world.all(NODE))
    if any(dig(user, "spec", "nodeTemplateName") == NODE_TEMPLATES.id_of(template) for user in users):
        raise ApiError(405, "a node pool or node still uses this template", "MethodNotAllow")
