import hashlib
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from ....rancher import paths
from ....rancher.client import Client
from ....rancher.discovery import Served, group_of, served_as, served_at_all
from ....rancher.errors import ApiError, Conflict, NotFound, RancherError
from ....rancher.status import ApiObject, condition
from ....schema import UNKNOWN, AttributePath, Values, Yaml
from ....specs.manifest import TEXTS, as_applied, is_secret
from ....util.data import dig
from ... import downstream
from ...create.tracker import CREATE_ID_ANNOTATION, annotations_of
from ...delete.parents import Parent
from ...diagnostics import DiagnosticError
from ...impact import reading
from ...impact.effects import Source
from ...plan.stale_plans import require_same_object
from ...waits import Deadline, Pending
from ...wire.decode import KUBECTLS_COPY, decode
from ..clusters.cluster_source import ClusterSourceLifecycle, SourceEdit
from . import manifest_parents
from .manifest_fields import fields_of, is_noop_apply, managed_part

MANAGER = "rancher-cdk"
_IMPORTED = "imported:"
_SCHEMA_ERRORS = ("typed patch object", "failed to convert new object")
"""Kubernetes reports these schema errors as a 500, although a retry cannot help."""


@dataclass(frozen=True)
class _Name:
    """Identifies an object regardless of its API version."""

    kind: str
    group: str
    namespace: str
    name: str

    @classmethod
    def of(cls, manifest: ApiObject, namespaced: bool) -> Self:
        namespace = (manifest["metadata"].get("namespace") or "default") if namespaced else ""
        return cls(manifest["kind"], group_of(manifest["apiVersion"]), namespace, manifest["metadata"]["name"])

    @classmethod
    def in_id(cls, id: str) -> Self:
        type_, *namespace, name = id.partition(".")[2].split("/")
        kind, _, group = type_.partition(".")
        return cls(kind, group, "/".join(namespace), name)

    def __str__(self) -> str:
        return "/".join(filter(None, (f"{self.kind}.{self.group}".rstrip("."), self.namespace, self.name)))


class ManifestLifecycle(ClusterSourceLifecycle):
    """Manages any Kubernetes object through server-side apply.

    Kubernetes normalises what it is sent, so drift is measured against its reply to our last write, whose hash is the
    `fingerprint`. The state has the user's text until there is drift, and then the live values of the same fields. An
    imported object has no fields of ours yet: its state is the whole object, and its fingerprint holds the
    `managedFields`, which say how each field is merged.
    """

    import_form = "<cluster id>.<Kind>.<group>/<namespace>/<name>, without the group or namespace if it has none"
    _written: ApiObject | None = None
    _served: Served | None = None

    @classmethod
    def identity(cls, values: Values) -> tuple[object, ...]:
        return (values["cluster_id"], str(_Name.of(_manifest(values), True))) if _is_known(values) else ()

    @classmethod
    def as_parent(cls, prior: Values, planned: Values | None) -> Iterable[Parent]:
        return manifest_parents.as_parent(prior["cluster_id"], _manifest(prior), prior["uid"])

    @classmethod
    def parents(cls, prior: Values, planned: Values) -> Iterator[Parent]:
        name = _Name.in_id(prior["id"])
        yield from manifest_parents.parents_of(prior["cluster_id"], _manifest(prior), name.namespace)
        if not _is_known(planned):
            yield from manifest_parents.named_after(f"{name.namespace}/{name.name}")

    @classmethod
    def deleted_along(cls, client: Client, prior: Values) -> Iterable[str]:
        return manifest_parents.deleted_along(client, prior["cluster_id"], _manifest(prior))

    @classmethod
    def modify_plan(cls, prior: Values | None, config: Values, planned: Values) -> Values:
        if prior is None or all(prior[name] == planned[name] for name in TEXTS):
            return planned
        if _is_imported(prior) and _is_known(planned) and _text_name(prior) == _text_name(planned):
            fields = json.loads(prior["fingerprint"].removeprefix(_IMPORTED))
            if is_noop_apply(_manifest(prior), fields, _manifest(planned)):
                return planned | {name: prior[name] for name in TEXTS}
        return planned | {"fingerprint": UNKNOWN}

    @classmethod
    def requires_replace(cls, prior: Values, planned: Values) -> Iterable[AttributePath]:
        # Assume that an unknown manifest names the same object. If it does not, the apply stops before writing.
        before = _Name.in_id(prior["id"])
        is_another = _is_known(planned) and _Name.of(_manifest(planned), bool(before.namespace)) != before
        return [(_text_name(planned),)] if is_another else []

    @classmethod
    def source_edit(cls, prior: Values, planned: Values) -> SourceEdit | None:
        if (source := _source(prior)) is None:
            return None
        before, after = (reading.data_of(_manifest(side)) if _is_known(side) else UNKNOWN for side in (prior, planned))
        return None if before == after else (source, before, after)

    @classmethod
    def deleted_source(cls, prior: Values, replacement: Values | None) -> Source | None:
        may_return = replacement and cls.identity(replacement) in (cls.identity(prior), ())
        return None if may_return else _source(prior)

    def id_of(self, document: ApiObject, values: Values) -> str:
        return f"{values['cluster_id']}.{_Name.of(document, 'namespace' in document['metadata'])}"

    def from_document(self, document: ApiObject, prior: Values) -> Values:
        values = decode(self.shape, {}, prior) | {"id": self.id_of(document, prior), "uid": document["metadata"]["uid"]}
        if "fingerprint" not in prior or _is_imported(prior):
            return values | _mirrored(document)
        manifest = _manifest(prior)
        before = prior["fingerprint"] if self._written is None else _fingerprint(manifest, self._written)
        if _fingerprint(manifest, document) == before:
            return values | {"fingerprint": before}
        drifted, name = managed_part(manifest, document), _text_name(prior)
        text = prior[name] if drifted == manifest else Yaml().decode(drifted)
        return values | {name: text, "fingerprint": _fingerprint(drifted, document)}

    def planned_id(self, planned: Values) -> str:
        downstream.await_connection(self.client, self.cluster(planned))
        return f"{planned['cluster_id']}.{_Name.of(_manifest(planned), self._await_kind(planned).namespaced)}"

    def create(self, planned: Values) -> ApiObject:
        id, served = self.planned_id(planned), self._await_kind(planned)

        def probe() -> Pending | ApiObject:
            # Server-side apply would adopt someone else's object, and a destroy would delete it. So check each time.
            if (found := self.find(planned | {"id": id})) is not None and not self.tracker.has_made(found):
                self.tracker.confirmed()
                raise DiagnosticError("The object exists already", f"Choose another name, or import it as {id}.")
            try:
                written = self._apply(served, planned, force=False, create_id=self.tracker.create_id)
            except NotFound as error:
                return Pending(f"{error}. If this run creates it, add it to depends_on")
            except RancherError as error:
                self.tracker.failed(error)
                raise
            self.tracker.confirmed()
            return written

        return Deadline.of_provider(self.client).wait("the cluster to accept the manifest", probe)

    def find_created(self, values: Values) -> list[ApiObject]:
        ids = (f"{values['cluster_id']}.{_Name.of(_manifest(values), namespaced)}" for namespaced in (True, False))
        found = filter(None, (self.find(values | {"id": id}) for id in ids))
        return list(filter(self.tracker.has_made, found))

    def update(self, prior: Values, planned: Values) -> ApiObject:
        # Server-side apply would recreate a missing object, but the plan has promised the old uid.
        require_same_object(live := self.find(prior), prior["uid"])
        if live and planned["fingerprint"] is not UNKNOWN:
            return live
        served = self._await_kind(planned)
        try:
            return self._apply(served, planned, force=planned["force_conflicts"])
        except Conflict as conflict:
            # Overwrite a one-off edit by kubectl or the UI as drift. Another applying manager would just revert us.
            entries = self.get(prior)["metadata"].get("managedFields") or ()
            appliers = {entry["manager"] for entry in entries if entry["operation"] == "Apply"}
            if any(f"with {json.dumps(applier)}" in str(conflict) for applier in appliers):
                advice = "Take those fields out of the manifest, or set force_conflicts to take them over."
                raise DiagnosticError("Another manager applies the same fields", f"{conflict}\n\n{advice}") from None
            return self._apply(served, planned, force=True)

    def path(self, values: Values, id: str | None) -> str:
        cluster, name, manifest = values["cluster_id"], _Name.in_id(values["id"]), _manifest(values)
        served = served_as(self.client, cluster, manifest["apiVersion"], name.kind) if manifest else None
        # A Kubernetes upgrade may have removed the manifest's API version, while the object exists in another.
        served = served or served_at_all(self.client, cluster, name.group, name.kind)
        if served is None or served.namespaced != bool(name.namespace):
            raise NotFound(404, "NotFound", f"cluster {cluster} has no such kind as that of {name}")
        return served.path(name.namespace, name.name)

    def delete(self, prior: Values) -> None:
        if self.find(prior) is None:
            return
        try:
            # By default some kinds orphan their dependents, as a Job does its pods.
            self.client.delete(f"{self.path(prior, prior['id'])}?propagationPolicy=Background")
        except NotFound:
            return
        self.await_removal(lambda: self.find(prior))

    def pending(self, document: ApiObject, values: Values, prior: Values | None) -> Pending | None:
        generation = document["metadata"].get("generation")
        seen = dig(document, ("status", "observedGeneration")) or generation
        for name in values["wait_for_conditions"] or ():
            found = condition(document, name)
            if found.get("status") != "True":
                return Pending(found.get("message") or f"the condition {name} is {found.get('status', 'not set')}")
            if found.get("observedGeneration", seen) != generation:
                return Pending(f"the condition {name} is from before this change")
        return None

    def parse_import_id(self, import_id: str) -> Values:
        cluster, _, rest = import_id.partition(".")
        if not (cluster and rest.count("/") in (1, 2) and all(rest.split("/"))):
            raise self.bad_id(import_id)
        return {"id": import_id, "cluster_id": cluster} | dict.fromkeys(TEXTS)

    def _await_kind(self, planned: Values) -> Served:
        cluster, manifest = planned["cluster_id"], _manifest(planned)
        api_version, kind = manifest["apiVersion"], manifest["kind"]

        def probe() -> Pending | Served:
            if served := served_as(self.client, cluster, api_version, kind):
                return served
            other = served_at_all(self.client, cluster, group_of(api_version), kind)
            return Pending(f"it has that kind as {other.api_version}" if other else "it has no such kind")

        goal = f"cluster {cluster} to serve {kind} of {api_version}. If this run defines that kind, depend on it"
        self._served = self._served or Deadline.of_provider(self.client).wait(goal, probe)
        return self._served

    def _apply(self, served: Served, planned: Values, force: bool, create_id: str = "") -> ApiObject:
        manifest = _manifest(planned)
        if create_id:
            metadata = manifest["metadata"] | {
                "annotations": annotations_of(manifest) | {CREATE_ID_ANNOTATION: create_id}
            }
            manifest = manifest | {"metadata": metadata}
        name = _Name.of(manifest, served.namespaced)
        try:
            self._written = self.client.apply(served.path(name.namespace, name.name), manifest, MANAGER, force)
        except ApiError as error:
            if any(words in str(error) for words in _SCHEMA_ERRORS):
                raise DiagnosticError("The manifest does not fit its kind", f"{error}.") from None
            if "immutable" not in str(error):
                raise
            advice = "To delete the object and create it again, mark it with `terraform taint`."
            raise DiagnosticError("Cannot be changed", f"{error}. {advice}") from None
        return self._written


def _source(state: Values) -> Source | None:
    """Returns the object as a cluster's source, if it is a secret or a config map in the `local` cluster."""
    name = _Name.in_id(state["id"])
    is_source = state["cluster_id"] == paths.LOCAL and (name.kind, name.group) in (("Secret", ""), ("ConfigMap", ""))
    return Source(name.kind.lower(), name.name, name.namespace) if is_source else None


def _is_known(values: Values) -> bool:
    return all(values[name] is not UNKNOWN for name in TEXTS)


def _is_imported(values: Values) -> bool:
    return isinstance(values["fingerprint"], str) and values["fingerprint"].startswith(_IMPORTED)


def _text_name(values: Values) -> str:
    return "sensitive_manifest" if values["sensitive_manifest"] else "manifest"


def _manifest(values: Values) -> ApiObject:
    return as_applied(Yaml().encode(values[_text_name(values)] or ""))


def _fingerprint(manifest: ApiObject, live: ApiObject) -> str:
    return hashlib.sha256(json.dumps(managed_part(manifest, live), sort_keys=True).encode()).hexdigest()


def _mirrored(live: ApiObject) -> Values:
    manifest = as_applied({key: value for key, value in live.items() if key != "status"})
    annotations = manifest["metadata"].pop("annotations", None) or {}
    if kept := {key: text for key, text in annotations.items() if key not in (KUBECTLS_COPY, CREATE_ID_ANNOTATION)}:
        manifest["metadata"]["annotations"] = kept
    name = "sensitive_manifest" if is_secret(live) else "manifest"
    fingerprint = _IMPORTED + json.dumps(fields_of(live), sort_keys=True)
    return dict.fromkeys(TEXTS) | {name: Yaml().decode(manifest), "fingerprint": fingerprint}
