"""What Rancher gives one RKE2 or K3s node from the fields marked `NodeConfig`. A change of it restarts the node."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from ...schema import UNKNOWN, Values, Yaml, has_unknown
from ...specs.cluster_v2.settings import API_SERVER_ARGUMENTS, is_template_file, without_template_argument
from ..blocks import blocks_of, single
from .effects import Machine, Source

TEMPLATE = "default_pod_security_admission_configuration_template_name"
_DEFAULT_REGISTRY, _INSTALLER_IMAGE = NODE_SETTINGS = ("system-default-registry", "system-agent-installer-image")
"""The settings of Rancher from which it names the image that installs a node."""
_FILE_KEYS = ("audit-policy-file", "cloud-provider-config", "flannel-conf")
"""The value of these keys is the text of a file, which Rancher writes even if it is empty."""
_FILE_KINDS = ("secret", "configmap")
_REGISTRY_SECRETS = {
    "auth_config_secret_name": ("username", "password", "auth", "identityToken"),
    "tls_secret_name": ("tls.crt", "tls.key"),
}
"""The arguments of a registry that name a secret, and the keys that Rancher reads from it."""
_SERVICE_VARIABLES = {"rke2": r"RKE2_|(?i:(NO|HTTPS?)_PROXY)", "k3s": r"K3S_|CONTAINERD_|(?i:(NO|HTTPS?)_PROXY)"}
"""The installer copies these into the service's environment, and restarts it if that changes."""
_CERTIFICATE_USERS = {
    "etcd": r"etcd|kubelet|.*-server",
    "control_plane": r"(?!etcd$).*",
    "worker": r"kubelet|.*-server|.*-proxy",
}


class Unread(NamedTuple):
    """A placeholder for the contents of a source that was not read, or for one key. It equals only itself."""

    source: Source
    key: str = ""


class ReleaseKeys(NamedTuple):
    """The keys of the configuration file that a release lists, each with its type. Rancher drops all others."""

    server: Mapping[str, str]
    agent: Mapping[str, str]


@dataclass(frozen=True)
class Setup:
    """A cluster before or after a change, with the contents of those of its sources that were read."""

    values: Values
    contents: Mapping[Source, Any] = field(default_factory=dict)
    keys: ReleaseKeys | None = None

    @property
    def rke_config(self) -> Values:
        return single(self.values, "rke_config")

    @property
    def distribution(self) -> str:
        return "k3s" if "k3s" in str(self.values["kubernetes_version"]) else "rke2"

    def source(self, kind: str, name: Any) -> Any:
        is_namespaced = kind not in ("template", "setting", "credential")
        return Source(kind, name, self.values["fleet_namespace"] if is_namespaced else "")

    def read(self, source: Source, *keys: str) -> Any:
        """Gives the source's contents, or only these keys' values."""
        if has_unknown([*source]):
            return UNKNOWN
        if source not in self.contents:
            return [Unread(source, key) for key in keys] or Unread(source)
        if (contents := self.contents[source]) is UNKNOWN:
            return UNKNOWN
        return [contents.get(key) or "" for key in keys] if keys else contents


def node_config(setup: Setup, machine: Machine, pool: Values) -> dict[str, Any]:
    """Gives the parts of a node's configuration, each under the argument that it mostly comes from."""
    if setup.values["rke_config"] is UNKNOWN:
        return {"rke_config": UNKNOWN}
    template, settings = setup.values[TEMPLATE], distribution_settings(setup, machine)
    return {
        "machine_global_config or machine_selector_config": settings,
        "machine_selector_files": list(_files(setup, machine)),
        "the pod security template": (
            setup.read(setup.source("template", template)) if template and "control_plane" in machine.roles else None
        ),
        "a registry's secret": list(_registry_secrets(setup)),
        _DEFAULT_REGISTRY: _default_registry(setup),
        _INSTALLER_IMAGE: setup.read(setup.source("setting", _INSTALLER_IMAGE), "value"),
        "the S3 credential": _s3_credential(setup) if "etcd" in machine.roles else None,
        "networking.stack_preference": _loopback(setup) if machine.roles - {"worker"} else None,
        "agent_env_vars": _service_variables(setup),
        "the pool's taints": _sorted(pool.get("taints") or []),
    }


def distribution_settings(setup: Setup, machine: Machine) -> Any:
    """Gives the keys of the node's configuration file that come from the user."""
    settings = _parsed(setup.rke_config.get("machine_global_config"))
    if settings is UNKNOWN or setup.values[TEMPLATE] is UNKNOWN:
        return UNKNOWN
    settings = ({"cni": "calico"} if setup.distribution == "rke2" else {}) | without_template_argument(settings)
    if setup.values[TEMPLATE]:
        settings[API_SERVER_ARGUMENTS] = ["the template's file", *settings.get(API_SERVER_ARGUMENTS, ())]
    for block in _selected(setup.rke_config.get("machine_selector_config"), machine):
        if block is UNKNOWN or (more := _parsed(block["config"])) is UNKNOWN:
            return UNKNOWN
        settings |= more
    settings = {key: value for key, value in settings.items() if isinstance(value, str | bool | list)}
    if setup.keys:
        types = {**(setup.keys.server if machine.roles - {"worker"} else {}), **setup.keys.agent}
        settings = {key: _typed(value, types[key]) for key, value in settings.items() if key in types}
    if secret := _cloud_secret(settings):
        settings["cloud-provider-config"] = setup.read(secret, "credential")
    return {key: value for key, value in settings.items() if value not in ("", []) or key in _FILE_KEYS}


def named_sources(setup: Setup) -> Iterator[Source]:
    """Yields the machine configs, secrets and config maps that Rancher has to read for the cluster."""
    config = setup.rke_config
    for pool in blocks_of(config.get("machine_pools")):
        if reference := single(pool, "machine_config"):
            yield setup.source(reference["kind"], reference["name"])
    for registry in blocks_of(single(config, "registries").get("configs")):
        yield from (setup.source("secret", registry[name]) for name in _REGISTRY_SECRETS if registry[name])
    for files in blocks_of(config.get("machine_selector_files")):
        for sources in blocks_of(files["file_sources"]):
            yield from (setup.source(kind, each["name"]) for kind in _FILE_KINDS for each in blocks_of(sources[kind]))
    selected = (block["config"] for block in blocks_of(config.get("machine_selector_config")))
    for settings in map(_parsed, (config.get("machine_global_config"), *selected)):
        if settings is not UNKNOWN and (secret := _cloud_secret(settings)):
            yield secret


def rotation_restarts(order: Values, machine: Machine) -> bool:
    """Tells whether the machine runs one of the services whose certificates the order renews."""
    services = order["services"]
    if not services or has_unknown(services):
        return True
    return any(re.fullmatch(_CERTIFICATE_USERS[role], service) for role in machine.roles for service in services)


def differs(before: Any, after: Any) -> bool | None:
    """Tells whether two parts of a configuration differ. None means that an unknown or unread value decides it."""
    if before is UNKNOWN or after is UNKNOWN:
        return None
    if isinstance(before, dict) and isinstance(after, dict):
        before, after = ([part.get(key) for key in before | after] for part in (before, after))
    if not (isinstance(before, list) and isinstance(after, list)):
        is_unread = any(isinstance(part, Unread) for part in (before, after)) and None not in (before, after)
        return False if before == after else None if is_unread else True
    if len(before) != len(after):
        return None if UNKNOWN in after else True
    verdicts = set(map(differs, before, after))
    return True if True in verdicts else None if None in verdicts else False


def _parsed(text: Any) -> Any:
    return text if text is UNKNOWN else _parse(text or "")


@lru_cache(maxsize=64)
def _parse(text: str) -> dict[str, Any]:
    return Yaml().encode(text)


def _cloud_secret(settings: Values) -> Source | None:
    found = re.fullmatch(r"secret://(.+):(.+)", str(settings.get("cloud-provider-config")))
    return Source("secret", found[2], found[1]) if found else None


def _typed(value: Any, type_: str) -> Any:
    return str(value).lower() in ("true", "t", "yes", "y") if type_ == "boolean" else value


def _selected(blocks: Any, machine: Machine) -> Iterator[Any]:
    """Yields the blocks whose `machine_label_selector` picks the machine, and UNKNOWN for those that may."""
    for block in [UNKNOWN] if blocks is UNKNOWN else blocks or ():
        if block is UNKNOWN or has_unknown(block["machine_label_selector"]):
            yield UNKNOWN
        elif _matches(single(block, "machine_label_selector"), machine.labels):
            yield block


def _matches(selector: Values, labels: Mapping[str, str]) -> bool:
    def is_met(requirement: Values) -> bool:
        key, operator = requirement["key"], requirement["operator"]
        found = labels.get(key) in (requirement["values"] or ()) if operator in ("In", "NotIn") else key in labels
        return found == (operator in ("In", "Exists"))

    has_labels = all(labels.get(key) == value for key, value in (selector.get("match_labels") or {}).items())
    return has_labels and all(map(is_met, selector.get("match_expressions") or ()))


def _files(setup: Setup, machine: Machine) -> Iterator[Any]:
    for block in _selected(setup.rke_config.get("machine_selector_files"), machine):
        if block is UNKNOWN or has_unknown(block["file_sources"]):
            yield UNKNOWN
        elif not is_template_file(block, setup.values):
            for sources, kind in ((each, kind) for each in block["file_sources"] for kind in _FILE_KINDS):
                holder = single(sources, kind)
                for item in holder.get("items", ()):
                    if not item["dynamic"]:
                        yield [item["path"], setup.read(setup.source(kind, holder["name"]), item["key"])]


def _registry_secrets(setup: Setup) -> Iterator[Any]:
    configs = blocks_of(single(setup.rke_config, "registries").get("configs"))
    for config in sorted(configs, key=lambda config: str(config["hostname"])):
        for argument, keys in _REGISTRY_SECRETS.items():
            if name := config[argument]:
                yield [config["hostname"], argument, setup.read(setup.source("secret", name), *keys)]


def _default_registry(setup: Setup) -> Any:
    """Gives the registry of the installer's image, which every node gets whatever its role."""
    selected = _selected(setup.rke_config.get("machine_selector_config"), Machine("", "", frozenset()))
    for_all = (block for block in selected if block is UNKNOWN or not block["machine_label_selector"])
    texts = (block if block is UNKNOWN else block["config"] for block in for_all)
    for settings in map(_parsed, (setup.rke_config.get("machine_global_config"), *texts)):
        if settings is UNKNOWN:
            return UNKNOWN
        if _DEFAULT_REGISTRY in settings:
            return [settings[_DEFAULT_REGISTRY]]
    return setup.read(setup.source("setting", _DEFAULT_REGISTRY), "value")


def _s3_credential(setup: Setup) -> Any:
    s3 = single(setup.rke_config, "etcd", "s3_config")
    if not s3.get("cloud_credential_name"):
        return None
    defaults = (f"default_{name}" for name in s3 if not s3[name])
    return setup.read(setup.source("credential", s3["cloud_credential_name"]), "access_key", "secret_key", *defaults)


def _loopback(setup: Setup) -> Any:
    """Gives the address family by which the API server reaches the authorized cluster endpoint's webhook."""
    is_used = single(setup.values, "local_auth_endpoint").get("enabled")
    family = single(setup.rke_config, "networking").get("stack_preference")
    return family if is_used and family and family != "ipv4" else None


def _service_variables(setup: Setup) -> Any:
    if has_unknown(variables := setup.values["agent_env_vars"]):
        return UNKNOWN
    pattern = _SERVICE_VARIABLES[setup.distribution]
    return {each["name"]: each["value"] for each in variables if each["value"] and re.match(pattern, each["name"])}


def _sorted(taints: Any) -> Any:
    return taints if has_unknown(taints) else sorted([t["key"], t["value"] or "", t["effect"]] for t in taints)
