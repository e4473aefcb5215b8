"""Request paths. Names are quoted, so that no name can reach another object or a whole collection."""

from urllib.parse import quote

from .errors import RancherError

LOCAL = "local"


def norman(collection: str, id: str | None = None, cluster: str | None = None) -> str:
    scope = () if cluster is None else ("cluster", cluster)
    return _join("v3", *scope, collection, *(() if id is None else (id,)))


def in_project(project: str, collection: str, id: str | None = None) -> str:
    return _join("v3", "project", project, collection, *(() if id is None else (id,)))


def steve(type: str, id: str | None = None, cluster: str = LOCAL) -> str:
    scope = () if cluster == LOCAL else ("k8s", "clusters", cluster)
    return _join(*scope, "v1", type, *(() if id is None else id.split("/", 1)))


def kubernetes(path: str, cluster: str = LOCAL) -> str:
    return _join("k8s", "clusters", cluster, *path.split("/"))


def _join(*segments: str) -> str:
    for segment in segments:
        if segment in ("", ".", ".."):
            raise RancherError(f"{segment!r} is not the name of anything in Rancher")
    return "".join(f"/{quote(segment, safe=':')}" for segment in segments)
