"""Benchmarks our provider against upstream's on one sandbox. Arguments select among the functions in `WORK`."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from _bench import UPSTREAM, Folder, Rancher, Row, interleaved, report, seconds, served_provider, served_rancher

from provider_backend.launcher import SOURCE

PLAN = ("plan", "-detailed-exitcode")
APPLY = ("apply", "-auto-approve")
_SET_UP = (*APPLY, "-parallelism=50")
# A fifth below the first release's 1.41 and 1.34 on the manual's machine. A slower processor gives higher ratios.
_GOAL_FOR_ONE, _GOAL_FOR_PROJECTS = 1.13, 1.07


def projects(count: int, owner: str) -> object:
    return {"rancher2_project": {f"p{n}": {"name": f"{owner}-{n}", "cluster_id": "local"} for n in range(count)}}


def clusters(count: int, owner: str) -> object:
    body = {"kubernetes_version": "v1.33.5+rke2r1", "rke_config": {"machine_global_config": "cni: calico\n"}}
    return {"rancher2_cluster_v2": {f"c{n}": {"name": f"{owner}-{n}"} | body for n in range(count)}}


class Bench:
    def __init__(self, root: Path, rancher: Rancher, provider: Mapping[str, str]) -> None:
        self._root, self._rancher, self._provider = root, rancher, provider

    def folder(self, name: str, resources: Callable[[str], object], source: str = SOURCE) -> Folder:
        return Folder(self._root / name, source, self._provider, resources(name))

    def applied(self, resources: Callable[[str], object]) -> tuple[Folder, Folder]:
        """Returns a folder for our provider and one for upstream's, both already applied."""
        both = self.folder("ours", resources), self.folder("peer", resources, UPSTREAM)
        for folder in both:
            folder.run(*_SET_UP)
        return both

    def measure(self, folder: Folder, *arguments: str) -> tuple[float, float]:
        """Runs Terraform, and returns the seconds and the number of requests that it took."""
        before = self._rancher.served
        return seconds(lambda: folder.run(*arguments)), self._rancher.served - before

    def plans(self, rounds: int, *folders: Folder) -> list[list[float]]:
        return interleaved(rounds, *(partial(self.measure, folder, *PLAN) for folder in folders))


def plan_one(bench: Bench) -> Iterator[Row]:
    ours, peer = bench.applied(partial(projects, 1))
    with _attached(ours) as attached:
        cold, theirs, warm = bench.plans(21, ours, peer, attached)
    yield Row("plan, 1 resource", cold[0], theirs[0], "s", _GOAL_FOR_ONE)
    yield Row("plan, 1 resource, served", warm[0], theirs[0], "s", 0.5)


def plan_projects(bench: Bench) -> Iterator[Row]:
    ours, peer = bench.applied(partial(projects, 100))
    with _attached(ours) as attached:
        cold, theirs, warm = bench.plans(11, ours, peer, attached)
    yield Row("plan, 100 projects", cold[0], theirs[0], "s", _GOAL_FOR_PROJECTS)
    yield Row("plan, 100 projects, served", warm[0], theirs[0], "s", None)


def plan_clusters(bench: Bench) -> Iterator[Row]:
    ours, peer = bench.applied(partial(clusters, 200))
    with _attached(ours) as attached:
        cold, theirs, warm = bench.plans(5, ours, peer, attached)
    yield Row("plan, 200 clusters", cold[0], theirs[0], "s", None)
    yield Row("plan, 200 clusters, served", warm[0], theirs[0], "s", None)
    yield Row("requests, 200 clusters", cold[1], theirs[1], "requests", 0.5)
    yield Row("peak memory, 200 clusters", ours.peak_megabytes(*PLAN), peer.peak_megabytes(*PLAN), "MB", 1)


def apply_projects(bench: Bench) -> Iterator[Row]:
    names = iter(range(100))

    def apply(source: str) -> tuple[float, float]:
        folder = bench.folder(f"run{next(names)}", partial(projects, 100), source)
        figures = bench.measure(folder, *APPLY)
        folder.run(*PLAN)
        return figures

    ours, peer = interleaved(3, partial(apply, SOURCE), partial(apply, UPSTREAM))
    yield Row("apply, 100 projects", ours[0], peer[0], "s", 0.4)


def growth(bench: Bench) -> Iterator[Row]:
    """Compares our plan of 1,000 clusters with our own plan of 100."""
    large, small = (bench.folder(f"fleet{count}", partial(clusters, count)) for count in (1000, 100))
    for folder in (small, large):
        folder.run(*_SET_UP)
    many, few = bench.plans(3, large, small)
    yield Row("plan, 1,000 clusters against 100", many[0], few[0], "s", 10)
    yield Row("its peak memory", large.peak_megabytes(*PLAN), small.peak_megabytes(*PLAN), "MB", 10)


@contextmanager
def _attached(folder: Folder) -> Iterator[Folder]:
    """The same folder, run through `rancher-cdk serve`."""
    attached = copy(folder)
    with served_provider() as environment:
        attached.env = folder.env | environment
        yield attached


WORK = {work.__name__: work for work in (plan_one, plan_projects, plan_clusters, apply_projects, growth)}


def rows(names: list[str]) -> Iterator[Row]:
    for name in names or WORK:
        with TemporaryDirectory() as root, served_rancher() as (rancher, provider):
            yield from WORK[name](Bench(Path(root), rancher, provider))


if __name__ == "__main__":
    report(rows(sys.argv[1:]))
