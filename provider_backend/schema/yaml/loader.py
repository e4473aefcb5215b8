"""YAML as Rancher's and upstream's Go libraries read it: with go-yaml 2, and then turned into JSON."""

import pickle
import re
from collections.abc import Iterator
from copy import deepcopy
from functools import lru_cache
from typing import Any

import yaml

from .events import events
from .scalars import TAG, UnsupportedYaml, as_key, as_value, plain, tagged

_LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_REMEMBERED = 64
"""A fleet's clusters share most of their documents. Their data is kept pickled, so that no caller can edit it."""


class _Builder:
    def __init__(self, stream: Iterator[Any]) -> None:
        self._stream = stream
        self._anchors: dict[str | None, Any] = {}
        self.line = 0
        """Where the latest node began."""

    def documents(self) -> Iterator[Any]:
        for event in self._stream:
            if isinstance(event, yaml.DocumentStartEvent):
                yield as_value(self._node(next(self._stream)))

    def _node(self, event: Any) -> Any:
        self.line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            return deepcopy(self._anchors[event.anchor])
        if isinstance(event, yaml.ScalarEvent):
            text = event.value
            value = tagged(event.tag, text) if event.tag else text if event.style else plain(text)
            self._anchors[event.anchor] = value
            return value
        collection: Any = [] if isinstance(event, yaml.SequenceStartEvent) else {}
        self._anchors[event.anchor] = collection
        while not isinstance(event := next(self._stream), yaml.CollectionEndEvent):
            if isinstance(collection, list):
                collection.append(as_value(self._node(event)))
            elif (key := as_key(self._node(event))) == "<<" and _is_merge(event):
                # A merge key also overrides the keys before it.
                collection.update(_merged(self._node(next(self._stream))))
            else:
                collection[key] = as_value(self._node(next(self._stream)))
        return collection


def _is_merge(key: Any) -> bool:
    return isinstance(key, yaml.ScalarEvent) and (key.implicit[0] or key.tag == TAG + "merge")


def _merged(given: Any) -> dict[str, Any]:
    mappings = given if isinstance(given, list) else [given]
    if not all(isinstance(mapping, dict) for mapping in mappings):
        raise UnsupportedYaml("a merge key for what is not a mapping")
    return {key: value for mapping in reversed(mappings) for key, value in mapping.items()}


class _Dumper(yaml.SafeDumper):
    """Quotes each string that PyYAML or Go would read as something else, and writes several lines as a block."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        style: str | None
        if re.search("[\x85\u2028\u2029]", data):
            style = '"'  # Only double quotes keep Unicode's other line breaks.
        elif "\n" in data.strip():
            style = "|"  # PyYAML falls back to double quotes for text that a block cannot hold.
        else:
            style = None if isinstance(plain(data), str) else "'"
        return self.represent_scalar(TAG + "str", data, style=style)


_Dumper.add_representer(str, _Dumper.represent_str)


def load(text: str) -> Any:
    """The text's one document."""
    documents = load_all(text)
    if len(documents) > 1:
        raise ValueError(f"holds {len(documents)} YAML documents, but takes only one")
    return documents[0] if documents else None


def load_all(text: str) -> list[Any]:
    """Parses all YAML documents. A `ValueError` gives the position but none of the text, which may be secret."""
    documents: list[Any] = pickle.loads(_pickled_documents(text.removeprefix("\ufeff")))
    return documents


@lru_cache(_REMEMBERED)
def _pickled_documents(text: str) -> bytes:
    builder = _Builder(events(text))
    try:
        return pickle.dumps([document for document in builder.documents() if document is not None])
    except yaml.MarkedYAMLError as error:
        raise ValueError(f"is not valid YAML{_place(text, error.problem_mark)}") from None
    except (yaml.YAMLError, UnicodeError):
        raise ValueError("is not valid YAML: it holds a control character") from None
    except UnsupportedYaml as error:
        raise ValueError(f"has {error} at line {builder.line}, which Rancher cannot read. Quote it") from None


def dump(data: Any) -> str:
    return _text(pickle.dumps(data))


@lru_cache(_REMEMBERED)
def _text(pickled: bytes) -> str:
    return yaml.dump(pickle.loads(pickled), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=2**30)


def _place(text: str, mark: Any) -> str:
    lines = _LINE_BREAK.split(text)
    # libyaml puts the end of a text with no final line break on a line of its own.
    line, column = (mark.line, mark.column) if mark.line < len(lines) else (len(lines) - 1, len(lines[-1]))
    is_tab = lines[line][column : column + 1] == "\t"
    return f" at line {line + 1}, column {column + 1}" + (": indent with spaces, not tabs" if is_tab else "")
