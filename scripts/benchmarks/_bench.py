"""What the benchmarks share: a served sandbox, a Terraform folder for each provider, and the table of ratios."""

import json
import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from wsgiref.types import StartResponse, WSGIEnvironment

from provider_backend import launcher
from provider_backend.sandbox import Sandbox
from provider_backend.sandbox.server import serve

ROOT = Path(__file__).resolve().parents[2]
MIRROR = ROOT / ".tools/plugins"
UPSTREAM = "registry.terraform.io/hashicorp/rancher2"
"""The address under which `make setup` installs the upstream provider."""
LATENCY_MS = 20


class Rancher(Sandbox):
    """A sandbox whose objects are ready at once. The usual one would favour the provider that polls faster."""

    served = 0

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        reply = super().__call__(environ, start_response)
        with self.transaction() as store:
            self.served += 1
            while store.db.is_busy():
                store.advance()
        return reply


@contextmanager
def served_rancher() -> Iterator[tuple[Rancher, dict[str, str]]]:
    """Serves a sandbox, and yields it with the provider arguments that connect to it."""
    with Rancher() as rancher, serve(rancher, latency_ms=LATENCY_MS) as endpoint:
        yield rancher, {"api_url": endpoint.url, "token_key": endpoint.token, "ca_certs": endpoint.ca_certs}


@contextmanager
def served_provider() -> Iterator[dict[str, str]]:
    """Runs `rancher-cdk serve`, and yields the environment that attaches Terraform to it."""
    with subprocess.Popen(["rancher-cdk", "serve", "--json"], stdout=subprocess.PIPE, text=True) as process:
        try:
            yield json.loads(next(iter(process.stdout or ())))
        finally:
            process.terminate()


class Folder:
    """One configuration, for one provider."""

    def __init__(self, path: Path, source: str, provider: Mapping[str, str], resources: object) -> None:
        self.path, self.source = path, source
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(("TF_", "RANCHER_"))}
        self.env |= {"CHECKPOINT_DISABLE": "1", "TF_CLI_CONFIG_FILE": os.devnull, "TF_INPUT": "0"}
        path.mkdir(parents=True)
        settings = {"required_providers": {"rancher2": {"source": source}}}
        config = {"terraform": settings, "provider": {"rancher2": provider}, "resource": resources}
        (path / "main.tf.json").write_text(json.dumps(config))
        if source == launcher.SOURCE:
            launcher.install(path)
        self.run("init", *([f"-plugin-dir={MIRROR}"] if source == UPSTREAM else []))

    def run(self, *arguments: str, watch: Callable[[int], None] | None = None) -> None:
        """Runs Terraform. `watch` is called with Terraform's process id for as long as it runs."""
        with (self.path / "output.txt").open("w+") as output:
            process = subprocess.Popen(
                ["terraform", *arguments], cwd=self.path, env=self.env, stdout=output, stderr=output
            )
            while watch and process.poll() is None:
                watch(process.pid)
            if process.wait():
                output.seek(0)
                sys.exit(f"terraform {' '.join(arguments)} failed with {self.source}:\n{output.read()[-3000:]}")

    def peak_megabytes(self, *arguments: str) -> float:
        """Runs Terraform, and returns the peak memory of its largest provider process."""
        peaks = [0]

        def watch(terraform: int) -> None:
            with suppress(OSError, IndexError):
                for children in Path(f"/proc/{terraform}/task").glob("*/children"):
                    for child in children.read_text().split():
                        # Between its fork and its exec a child still counts Terraform's memory as its own.
                        if b"terraform" not in Path(f"/proc/{child}/cmdline").read_bytes().split(b"\0"):
                            peaks.append(int(Path(f"/proc/{child}/status").read_text().split("VmHWM:")[1].split()[0]))
            time.sleep(0.01)

        self.run(*arguments, watch=watch)
        return max(peaks) / 1024


def cdktf_project(folder: Path, language: str) -> dict[str, str]:
    """Lists upstream's provider, and gives an environment in which it is found in the mirror and never online."""
    (release,) = (MIRROR / UPSTREAM).iterdir()
    settings = {"language": language, "app": "true", "projectId": "benchmark", "sendCrashReports": False}
    providers = {"terraformProviders": [f"hashicorp/rancher2@{release.name}"], "codeMakerOutput": "imports"}
    (folder / "cdktf.json").write_text(json.dumps(settings | providers))
    mirror = f"provider_installation {{\n  filesystem_mirror {{\n    path = {json.dumps(str(MIRROR))}\n  }}\n}}\n"
    (folder / "terraform.rc").write_text(mirror)
    return os.environ | {"HOME": str(folder), "CHECKPOINT_DISABLE": "1", "TF_CLI_CONFIG_FILE": f"{folder}/terraform.rc"}


def generate_bindings(folder: Path) -> dict[str, str]:
    """Prepares the folder for a program that imports `_bindings`, and returns the environment for it."""
    environment = cdktf_project(folder, "python") | {"CI": "1", "FORCE_COLOR": "0"}
    subprocess.run(["cdktf", "get"], cwd=folder, env=environment, check=True, stdout=subprocess.DEVNULL)
    shutil.copy(Path(__file__).with_name("_bindings.py"), folder)
    return environment


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def interleaved(rounds: int, *measures: Callable[[], tuple[float, ...]]) -> list[list[float]]:
    """Returns the medians of each measurement. They run in turns, so that load on the machine affects all alike."""
    results = [[measure() for measure in measures] for _ in range(rounds)]
    return [list(map(statistics.median, zip(*figures, strict=True))) for figures in zip(*results, strict=True)]


@dataclass(frozen=True)
class Row:
    work: str
    ours: float
    peer: float
    unit: str
    limit: float | None

    @property
    def ratio(self) -> float:
        return self.ours / self.peer


def report(rows: Iterable[Row]) -> None:
    """Prints each row as it comes, in Markdown, and fails at the end if a ratio is over its limit."""
    print("| Work | Ours | Peer | Ratio | Goal |\n|---|---|---|---|---|")
    missed = []
    for row in rows:
        ours, peer = (f"{figure:.{2 if row.unit == 's' else 0}f} {row.unit}".strip() for figure in (row.ours, row.peer))
        print(f"| {row.work} | {ours} | {peer} | {row.ratio:.2f} | {row.limit or ''} |", flush=True)
        missed += [row.work] if row.limit and row.ratio > row.limit else []
    if missed:
        sys.exit(f"Over the limit: {'; '.join(missed)}.")
