"""The default steps of every resource. A resource that Rancher treats differently overrides single hooks."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from typing import final

from ...rancher.client import Client
from ...rancher.errors import Forbidden, Interrupted, NotFound, RancherError, VersionConflict
from ...rancher.status import ApiObject, progress
from ...schema import Field, IdFormat, Norman, RequiresReplace, Spec, Values
from .. import downstream
from ..create.tracker import CREATE_ID_ANNOTATION, CreateTracker, annotations_of
from ..diagnostics import Diagnostic, DiagnosticError
from ..waits import Deadline, Pending
from ..wire.decode import decode, without_hidden_annotations
from ..wire.encode import encode
from ..wire.norman import NormanApi
from ..wire.steve import SteveApi
from .plan_hooks import PlanHooks


class Lifecycle(PlanHooks):
    """Plans, creates, reads, updates, deletes and imports one type of resource. An instance serves one operation.

    A subclass may override the hooks of `PlanHooks`, and these. Every other public method is `@final`.

    - Addressing: `cluster`, `path`, `planned_id`, `id_of`
    - Converting: `to_document`, `from_document`, `is_written`, `update_body`, `rebuilt_maps`
    - Reading: `get`, `read_state`, `stored`, `matches`
    - Writing, in this order: `before_write`, `create` or `update`, `after_write`, `await_ready`, `pending`
    - After a create whose reply was lost: `find_created`, `delete_orphans`
    - Deleting: `delete`, `after_delete`
    - Importing: `import_`, `parse_import_id`
    """

    import_form = ""
    """The form of an import id for error messages, if it differs from the form of the resource's id."""
    why_no_import = ""
    """The error for an import, if the resource has no object of its own in Rancher."""

    def __init__(self, spec: type[Spec], client: Client, deadline: Deadline) -> None:
        self.api, self.shape, self.client, self.deadline = spec.api, spec.shape(), client, deadline
        self.wire = NormanApi(self.api, self.shape, client) if isinstance(self.api, Norman) else SteveApi(self.api)
        self.id_form = IdFormat(spec.api.id)
        self._id_names_cluster = spec.api.id.startswith("{cluster_id}.")
        self.tracker = CreateTracker(client, deadline)
        self.warnings: list[Diagnostic] = []

    @final
    def warn(self, summary: str, detail: str) -> None:
        self.warnings.append(Diagnostic(summary, detail, is_error=False))

    # Addresses

    def cluster(self, values: Values) -> str | None:
        """Returns the downstream cluster whose API serves the object, if any."""
        return values["cluster_id"] if self._id_names_cluster else None

    def path(self, values: Values, id: str | None) -> str:
        """Returns the path of the object with this Terraform id, or of its collection if the id is None."""
        return self.wire.path(id, self.cluster(values))

    @final
    def in_kubernetes(self, values: Values) -> str:
        """Returns the path of a Norman object in the Kubernetes API."""
        assert isinstance(self.wire, NormanApi)
        return self.wire.kubernetes_path(values["id"], self.cluster(values))

    def planned_id(self, planned: Values) -> str | None:
        """Returns the id that a create will give the object, or None if Rancher chooses it."""
        return self.id_form.build(planned) if all(_is_given(planned.get(part)) for part in self.id_form.parts) else None

    def id_of(self, document: ApiObject, values: Values) -> str:
        return f"{values['cluster_id']}.{document['id']}" if self._id_names_cluster else str(document["id"])

    # Converting between Terraform's values and the API's object

    def to_document(self, live: ApiObject, prior: Values | None, planned: Values) -> ApiObject:
        """Returns the live object with the planned changes. For a create, `live` is empty and `prior` is None."""
        return encode(self.shape, live, prior, planned, merging=self.wire.merges)

    def from_document(self, document: ApiObject, prior: Values) -> Values:
        """Converts the API's object to a state, without making a request."""
        values: Values = decode(self.shape, document, prior) | {"id": self.id_of(document, prior)}
        return without_hidden_annotations(self.shape, values, prior)

    def read_state(self, document: ApiObject, prior: Values, *, read_only: bool) -> Values:
        """Returns the state, including the outputs that need further requests.

        With `read_only`, it creates nothing, not even a token, except for an output that is unknown in `prior`.
        """
        return self.from_document(document, prior)

    def stored(self, prior: Values) -> Values:
        """Reads the live values, so that an update knows the write-only secrets that are not in the state."""
        return self.from_document(self.get(prior), prior)

    # Operations

    def before_write(self, prior: Values | None, planned: Values) -> None:
        """Checks or prepares what both a create and an update need. `prior` is None for a create."""

    def create(self, planned: Values) -> ApiObject:
        document = self.to_document({}, None, planned)
        downstream.await_connection(self.client, self.cluster(planned))
        return self.post(planned, document)

    @final
    def post(self, values: Values, document: ApiObject) -> ApiObject:
        """Creates the object exactly once, even if replies are lost."""
        metadata = self.wire.new_metadata(document)
        metadata["annotations"] = annotations_of(document) | {CREATE_ID_ANNOTATION: self.tracker.create_id}
        write = partial(self.client.post, self.path(values, None), document)
        return self.tracker.send(write, partial(self.find_created, values), partial(self._delete_if_exists, values))

    def find_created(self, values: Values) -> list[ApiObject]:
        """Returns the objects that have this operation's create ID. `values` need not have an id."""
        id = self.planned_id(values) if self.wire.finds_by_id else None
        try:
            found = [self.get(values | {"id": id})] if id else list(self.client.items(self.path(values, None)))
        except RancherError as error:
            if not (isinstance(error, NotFound) or downstream.is_gone(self.client, self.cluster(values))):
                raise
            return []
        return list(filter(self.tracker.has_made, found))

    @final
    def find_orphans(self, values: Values) -> list[ApiObject]:
        """Returns the objects that an earlier run's unconfirmed create made.

        A copy of one has the same create ID, so the name and the other immutable arguments have to match too.
        """
        fixed = [
            field
            for field in self.shape
            if (field.name == "name" or field.has(RequiresReplace)) and field.wire and _is_given(values[field.name])
        ]
        candidates = (
            (document, self.from_document(document, values)) for document in self.find_created(values | {"id": ""})
        )
        return [
            document
            for document, found in candidates
            if all(field.same(found[field.name], values[field.name]) for field in fixed)
        ]

    def delete_orphans(self, values: Values) -> None:
        """Deletes the objects that an unconfirmed create made, except the one with the id in `values`."""

        def orphans() -> list[ApiObject]:
            return [document for document in self.find_orphans(values) if self.id_of(document, values) != values["id"]]

        self.tracker.delete_orphans(orphans, partial(self._delete_if_exists, values))

    def get(self, values: Values) -> ApiObject:
        return self.client.get(self.path(values, values["id"]))

    @final
    def find(self, values: Values) -> ApiObject | None:
        """Returns the object, or None if Rancher says that it, or its cluster, does not exist."""
        try:
            return self.get(values)
        except NotFound:
            return None
        except RancherError as error:
            if isinstance(error, Interrupted) or not downstream.is_gone(self.client, self.cluster(values)):
                raise
            return None

    def matches(self, wanted: Values, arguments: Values) -> list[ApiObject]:
        """For a data source: returns the objects with the `wanted` values. `arguments` also has its options."""
        known = decode(self.shape, {}) | wanted
        if self.wire.finds_by_id:
            found = list(filter(None, [self.find(known | {"id": self.id_form.build(wanted)})]))
        else:
            # The server's filter only saves requests. The comparison below decides what matches.
            by_name = {"name": wanted["name"]} if "name" in wanted and self.shape["name"].wire == (("name",),) else {}
            found = list(self.client.items(self.path(known, None), **by_name))
        candidates = ((document, self.from_document(document, known)) for document in found)
        return [
            document
            for document, values in candidates
            if all(self.shape[name].same(values[name], value) for name, value in wanted.items())
        ]

    def update(self, prior: Values, planned: Values) -> ApiObject:
        changed = {f.name for f in self.shape if self.is_written(f) and prior[f.name] != planned[f.name]}
        if not changed:
            return self.get(prior)
        if self.wire.can_patch(changed):
            with suppress(VersionConflict):
                wanted = self.to_document(live := self.get(prior), prior, planned)
                if self.wire.patch_metadata(prior["id"], self.cluster(prior), live, wanted):
                    return self.get(prior)
        return self.edit(prior, lambda live: self.update_body(live, prior, planned))

    def is_written(self, field: Field) -> bool:
        """Tells whether a change of this field has to be sent to Rancher."""
        return bool(field.wire) and not field.is_output

    def update_body(self, live: ApiObject, prior: Values, planned: Values) -> ApiObject:
        """Returns the part of the changed object that an update may send."""
        wanted = self.to_document(live, prior, planned)
        return self.wire.update_body(wanted, lambda: self.to_document(live, prior, prior))

    def rebuilt_maps(self, live: ApiObject, wanted: ApiObject) -> tuple[str, ...]:
        """Returns `labels` or `annotations`, if Rancher rebuilds them for this request only. See `Norman.rebuilds`."""
        return ()

    @final
    def edit(self, values: Values, change: Callable[[ApiObject], ApiObject]) -> ApiObject:
        """Reads, changes and writes the object. A retry reads again, so that another writer's change is kept."""

        def body() -> ApiObject:
            wanted = change(live := self.get(values))
            is_patched = self.wire.patch_metadata(values["id"], self.cluster(values), live, wanted)
            return self.wire.put_body(live, wanted, self.rebuilt_maps(live, wanted), is_patched)

        return self.put_despite_conflicts(self.path(values, values["id"]), body)

    @final
    def put_despite_conflicts(self, path: str, body: Callable[[], ApiObject]) -> ApiObject:
        """Sends a PUT, and retries on conflicts until the timeout. `body` has to read the object again each time."""
        for attempt in count():
            try:
                return self.client.put(path, body)
            except VersionConflict:
                if self.deadline.has_passed:
                    raise
                self.client.backoff(attempt)
        raise AssertionError

    def after_write(self, written: ApiObject, prior: Values | None, config: Values, planned: Values) -> None:
        """Makes further writes, if one request cannot carry the whole change."""

    def await_ready(self, values: Values, prior: Values | None) -> ApiObject:
        """Waits until a write has taken effect. `prior` is None after a create."""
        document: ApiObject = {}

        def probe() -> Pending | None:
            nonlocal document
            try:
                document = self.get(values)
            except (Forbidden, NotFound) as error:
                if document or prior is not None:
                    raise
                # Rancher grants the creator its rights, and fills its caches, a moment after the create.
                return Pending(str(error), is_error=True)
            return self.pending(document, values, prior)

        self.deadline.wait("it to be ready", probe)
        return document

    def pending(self, document: ApiObject, values: Values, prior: Values | None) -> Pending | None:
        """Returns the reason why the object is not ready yet, or None if it is."""
        return None if self.wire.is_ready(document) else Pending(progress(document))

    def delete(self, prior: Values) -> None:
        if self.find(prior) is not None:
            self.client.delete_if_exists(self.path(prior, prior["id"]))
            self.await_removal(lambda: self.find(prior))
        self.after_delete(prior)

    def after_delete(self, prior: Values) -> None:
        """Cleans up after the object has been deleted, for example by revoking its tokens."""

    @final
    def await_removal(self, find: Callable[[], ApiObject | None]) -> None:
        def probe() -> Pending | None:
            # The user's permissions are deleted with the object, so a 403 now also means that it is gone.
            with suppress(Forbidden, NotFound):
                if (document := find()) is not None:
                    return Pending(progress(document))
            return None

        self.deadline.wait("it to be removed", probe)

    def import_(self, import_id: str) -> Values:
        if self.why_no_import:
            raise DiagnosticError("Nothing to import", self.why_no_import)
        values = self.parse_import_id(import_id)
        if (document := self.find(values)) is None:
            raise self.nothing_to_import(import_id)
        return self.from_document(document, values)

    def parse_import_id(self, import_id: str) -> Values:
        """Returns the attributes that are needed to find the object."""
        parts = self.id_form.parse(import_id)
        if parts is None:
            raise self.bad_id(import_id)
        return {name: part for name, part in parts.items() if name in self.shape.fields} | {"id": import_id}

    @final
    def bad_id(self, import_id: str) -> DiagnosticError:
        return DiagnosticError(
            "Invalid import id", f"{import_id!r} does not have the form {self.import_form or self.id_form}."
        )

    @final
    def nothing_to_import(self, import_id: str) -> DiagnosticError:
        form = self.import_form or self.id_form
        return DiagnosticError(
            "Nothing to import", f"Rancher has nothing with the id {import_id!r}. Ids have the form {form}."
        )

    def _delete_if_exists(self, values: Values, document: ApiObject) -> None:
        self.delete(self.from_document(document, values))


def _is_given(value: object) -> bool:
    return isinstance(value, str) and value != ""
