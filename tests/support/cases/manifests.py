import json

from . import Case


def config_map(**data):
    return json.dumps({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "applied"}, "data": data})


CASES = {"manifest": Case({"cluster_id": "local", "manifest": config_map(a="1")}, {"manifest": config_map(a="2")})}
