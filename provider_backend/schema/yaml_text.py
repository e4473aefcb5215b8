"""YAML as Rancher's Go libraries read it: version 1.1, turned into JSON, so without dates or base-60 numbers."""

import json
import re
from typing import Any

import yaml

_TAG = "tag:yaml.org,2002:"
_REDEFINED = {_TAG + name for name in ("timestamp", "int", "float", "bool", "value")}
_BOOL = re.compile(r"^(?:[yYnN]|[Yy]es|YES|[Nn]o|NO|[Tt]rue|TRUE|[Ff]alse|FALSE|[Oo]n|ON|[Oo]ff|OFF)$")
_INT = re.compile(r"^[-+]?(?:0b[01][01_]*|0o[0-7][0-7_]*|0x[0-9a-fA-F][0-9a-fA-F_]*|0[0-7_]*|[1-9][0-9_]*)$")
_FLOAT = re.compile(r"^[-+]?(?:\.[0-9]+|[0-9][0-9_]*(?:\.[0-9_]*)?)(?:[eE][-+]?[0-9]+)?$")
_NUMBER_STARTS = list("-+.0123456789")
MAX_VALUES = 1_000_000


class _Loader(yaml.SafeLoader):
    yaml_implicit_resolvers = {
        first: [(tag, pattern) for tag, pattern in resolvers if tag not in _REDEFINED]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }
    bool_values = yaml.SafeLoader.bool_values | {"y": True, "n": False}

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        # Keys become strings before they meet, because in Python `1 == True`.
        self.flatten_mapping(node)
        return {_key(self.construct_object(key)): self.construct_object(value, deep) for key, value in node.value}


class _Dumper(yaml.SafeDumper):
    """Quotes each string that either dialect would read as something else."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        # Only double quotes keep Unicode's other line breaks.
        return self.represent_scalar(_TAG + "str", data, style='"' if re.search("[\x85\u2028\u2029]", data) else None)


_Dumper.add_representer(str, _Dumper.represent_str)
for _dialect in (_Loader, _Dumper):
    _dialect.add_implicit_resolver(_TAG + "bool", _BOOL, list("yYnNtTfFoO"))
    _dialect.add_implicit_resolver(_TAG + "int", _INT, _NUMBER_STARTS)
    _dialect.add_implicit_resolver(_TAG + "float", _FLOAT, _NUMBER_STARTS)


def load(text: str) -> Any:
    """The text's one document. A `ValueError` gives the place and quotes none of the text, which may be secret."""
    try:
        documents = [d for d in yaml.load_all(text.removeprefix("\ufeff"), _Loader) if d is not None]
        if len(documents) <= 1:
            return _as_json(documents[0] if documents else None, budget=[MAX_VALUES])
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        place = f" at line {mark.line + 1}, column {mark.column + 1}" if mark else ""
        tab = mark and mark.buffer and mark.buffer[mark.pointer : mark.pointer + 1] == "\t"
        raise ValueError(f"is not valid YAML{place}" + (": indent with spaces, not tabs" if tab else "")) from None
    except (yaml.YAMLError, ValueError, KeyError, AttributeError):
        raise ValueError("is not valid YAML: it holds a control character or a tag that JSON cannot carry") from None
    except (RecursionError, OverflowError):
        raise ValueError(f"nests too deeply or expands to more than {MAX_VALUES:,} values") from None
    raise ValueError(f"holds {len(documents)} YAML documents, but takes only one")


def dump(data: Any) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=2**30)


def _as_json(node: Any, budget: list[int]) -> Any:
    budget[0] -= 1
    if budget[0] < 0:
        raise OverflowError
    if isinstance(node, dict):
        return {key: _as_json(value, budget) for key, value in node.items()}
    if isinstance(node, list):
        return [_as_json(item, budget) for item in node]
    return _scalar(node)


def _key(key: Any) -> str:
    return key if isinstance(key, str) else json.dumps(_scalar(key))


def _scalar(node: Any) -> Any:
    if node is None or isinstance(node, str | int | float):
        return node
    raise ValueError
