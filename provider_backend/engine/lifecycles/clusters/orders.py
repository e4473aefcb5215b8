"""Sends the snapshots, restores and rotations of a `cluster_v2`, each exactly once. The code calls them orders.

Rancher starts an order whenever it differs from the last one, and its UI writes to the same fields. So the state holds
the order that the configuration last gave, and not the one that Rancher has now. The write that sends an order also
records it in an annotation, which is how a retry, or the run after a lost reply, knows that it has arrived.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from ....rancher.client import Client
from ....rancher.status import ApiObject
from ....schema import UNKNOWN, Field, Order, Values, describe
from ....specs.cluster_v2.rke_config import ClusterV2RkeConfig
from ....util.data import dig
from ...blocks import is_order, same_block, single
from ...create.tracker import annotations_of
from ...diagnostics import Diagnostic
from ...impact.reading import find_control_plane
from ...wire.decode import SENT_ORDERS, decode
from ...wire.encode import encode

_SHAPE = describe(ClusterV2RkeConfig)
MARKERS = {field.name: marker for field in _SHAPE if (marker := field.marker(Order))}
FIELDS = {name: _SHAPE[name] for name in MARKERS}
"""In the sequence in which Rancher carries them out."""


def due(prior: Values | None, planned: Values) -> dict[str, Values]:
    """Returns the orders that this plan sends, by field name. A create sends none.

    An order that is not known yet may be sent, so it is included, with every field unknown.
    """
    if prior is None:
        return {}
    before, after = single(prior, "rke_config"), single(planned, "rke_config")
    changed = {
        name: dict.fromkeys(field.shape.fields, UNKNOWN) if after[name] is UNKNOWN else single(after, name)
        for name, field in FIELDS.items()
        if after.get(name) and after[name] != before.get(name)
    }
    return {name: block for name, block in changed.items() if is_order(FIELDS[name], block)}


def warn_of_unsent(prior: Values | None, config: Values, planned: Values) -> Iterator[Diagnostic]:
    """Warns of each order in the configuration that looks new and that this plan does not send."""
    for name, field in FIELDS.items():
        wanted, kept = single(config, "rke_config", name), single(planned, "rke_config", name)
        if not (kept and is_order(field, wanted)):
            continue
        if prior is None:
            detail = "is not sent to a new cluster. To send it, raise its generation once the cluster is running."
        elif not same_block(field.shape, wanted, kept):
            detail = (
                f"has generation {wanted['generation']}, but the state already holds generation {kept['generation']}, "
                f"which may have come from Rancher's UI. To send it, set generation to {kept['generation'] + 1}. If it "
                "has been carried out, remove the block."
            )
        else:
            continue
        yield Diagnostic(
            "A one-time action is not sent", f"rke_config.{name} {detail}", ("rke_config", 0, name), is_error=False
        )


def add_to(document: ApiObject, orders: dict[str, Values], client: Client) -> None:
    """Adds to `document`, the live cluster, the orders that it has not received yet."""
    records = records_of(document)
    unsent = {name: block for name, block in orders.items() if not _was_sent(FIELDS[name], block, records)}
    if not unsent:
        return
    status = (find_control_plane(client, document) or {}).get("status") or {}
    for name, block in unsent.items():
        send(document, status, FIELDS[name], block, name)


def send(document: ApiObject, status: ApiObject, field: Field, block: Values, key: str, **notes: object) -> None:
    """Adds one order to `document`, with a generation above Rancher's, and records it under `key` with the `notes`."""
    # The control plane remembers a certificate rotation that was erased from the cluster, and would not repeat it.
    latest = max(live_order(document, field).get("generation", 0), recorded_order(status, field).get("generation", 0))
    order = encode(field.shape, {}, None, block, merging=False)
    generation = max(block["generation"], latest + 1)
    document["spec"].setdefault("rkeConfig", {})[field.wire[0][0]] = order | {"generation": generation}
    records = records_of(document) | {key: {"order": order, "sentAs": generation, **notes}}
    document["metadata"]["annotations"] = annotations_of(document) | {SENT_ORDERS: json.dumps(records, sort_keys=True)}


def with_sent(values: Values, document: ApiObject) -> Values:
    """Adds to the state the orders that reached Rancher in an update that then failed or was killed."""
    rke_config, records = single(values, "rke_config"), records_of(document)
    for name, field in FIELDS.items():
        if rke_config and name in records:
            sent, kept = decode(field.shape, records[name]["order"]), single(rke_config, name)
            is_behind = not kept or sent["generation"] >= (kept["generation"] or 0)
            if is_behind and not (kept and same_block(field.shape, sent, kept)):
                rke_config = rke_config | {name: [sent]}
    return values | {"rke_config": [rke_config]} if rke_config else values


def sent_order(document: ApiObject, key: str) -> ApiObject:
    """Returns our latest order with this key as Rancher received it."""
    record = records_of(document)[key]
    return dict(record["order"], generation=record["sentAs"])


def live_order(document: ApiObject, field: Field) -> ApiObject:
    return dig(document, ("spec", "rkeConfig", *field.wire[0])) or {}


def recorded_order(status: ApiObject, field: Field) -> ApiObject:
    """Returns the order that is recorded in a control plane's status."""
    recorded = status.get(MARKERS[field.name].recorded_in) or {}
    return recorded if isinstance(recorded, dict) else {"generation": recorded}


def _was_sent(field: Field, block: Values, records: dict[str, Any]) -> bool:
    return field.name in records and same_block(field.shape, decode(field.shape, records[field.name]["order"]), block)


def records_of(document: ApiObject) -> dict[str, Any]:
    """Reads the annotation. One that was damaged by hand counts as absent, and the next order rewrites it."""
    with suppress(ValueError, TypeError, LookupError, AttributeError):
        records = json.loads(annotations_of(document)[SENT_ORDERS])
        if all(record["sentAs"] >= record["order"]["generation"] for record in records.values()):
            return dict(records)
    return {}
