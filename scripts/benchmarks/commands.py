"""Times the way from an edit to its plan: `rancher-cdk plan` against `cdktf diff` with generated bindings and upstream.

Arguments select among the fleets in `FLEETS`.
"""

import json
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from _bench import Row, generate_bindings, interleaved, report, seconds, served_provider, served_rancher

_PEER = """
import json, pathlib
from _bindings import add_stack
from cdktf import App

app = App()
for file in sorted(pathlib.Path("given/stacks").glob("*/cdk.tf.json")):
    add_stack(app, file.parent.name, json.loads(file.read_bytes()))
app.synth()
"""
_EMPTY = """
from cdktf import App, TerraformStack

app = App(outdir="empty")
TerraformStack(app, "empty")
app.synth()
"""


class Fleet(NamedTuple):
    name: str
    clusters: int
    stacks: int
    rounds: int
    limit: float


FLEETS = {
    "small": Fleet("5 clusters", 5, 1, 9, 0.35),
    "large": Fleet("200 clusters in 10 stacks", 200, 10, 3, 0.3),
}


class Project:
    """The fleet as a user of this package has it."""

    def __init__(self, folder: Path, environment: Mapping[str, str], fleet: Fleet, provider: Mapping[str, str]) -> None:
        self.folder, self.environment, self.fleet, self.provider = folder, environment, fleet, provider
        self.stacks = [f"region-{region}" for region in range(fleet.stacks)]
        folder.mkdir(exist_ok=True)
        shutil.copy(Path(__file__).with_name("_fleet.py"), folder)

    def set_up(self) -> None:
        self.configure("_fleet.py")
        self.edit({})
        self.run("rancher-cdk", "deploy", "--yes")
        self.run("rancher-cdk", "plan", "--detailed-exitcode")

    def configure(self, program: str) -> None:
        settings = {"language": "python", "app": f"python {program}", "projectId": "bench", "sendCrashReports": False}
        (self.folder / "cdktf.json").write_text(json.dumps(settings))

    def edit(self, workers: Mapping[str, int]) -> None:
        fleet = self.fleet._asdict() | {"provider": self.provider, "workers": workers}
        (self.folder / "fleet.json").write_text(json.dumps(fleet))

    def plan(self) -> None:
        stacks = json.loads(self.run("rancher-cdk", "plan", "--format", "json"))["stacks"]
        if [change["action"] for stack in stacks for change in stack["changes"]] != ["update"]:
            sys.exit("rancher-cdk plan did not show exactly the edit.")

    def plan_without_constructs(self, attached: Mapping[str, str]) -> None:
        """The least that a command could do: run an app with no resource, and Terraform with a running provider."""
        self.run("python", "-c", _EMPTY)
        variables = [f"{name}={value}" for name, value in attached.items()]
        for command in (["init"], ["plan", "-out=plan"], ["show", "-json", "plan"]):
            self.run("env", *variables, "terraform", *command, folder=f"cdktf.out/stacks/{self.stacks[0]}")

    def run(self, *command: str, folder: str = ".") -> str:
        done = subprocess.run(command, cwd=self.folder / folder, env=self.environment, capture_output=True, text=True)
        if done.returncode:
            sys.exit(f"{' '.join(command)} failed:\n{done.stdout[-3000:]}{done.stderr[-3000:]}")
        return done.stdout


class Peer(Project):
    """The same resources with generated bindings. Our constructs work out their arguments, outside the timing."""

    def set_up(self) -> None:
        (self.folder / "main.py").write_text(_PEER)
        self.configure("main.py")
        self.provider = {**self.provider, "implementation": "upstream"}
        self.edit({})
        self.run("cdktf", "synth")
        for stack in self.stacks:
            for command in (["init"], ["apply", "-auto-approve", "-parallelism=50"], ["plan", "-detailed-exitcode"]):
                self.run("terraform", *command, folder=f"cdktf.out/stacks/{stack}")

    def edit(self, workers: Mapping[str, int]) -> None:
        super().edit(workers)
        self.run("env", "CDKTF_OUTDIR=given", "python", "_fleet.py")

    def plan(self) -> None:
        shown = [self.run("cdktf", "diff", stack) for stack in self.stacks]
        if "0 to add, 1 to change, 0 to destroy" not in shown[0] or not all("No changes" in text for text in shown[1:]):
            sys.exit("cdktf diff did not show exactly the edit.")


def rows(fleet: Fleet) -> Iterator[Row]:
    # Each side has a Rancher of its own, so that neither lists the other's objects.
    with TemporaryDirectory() as name, served_rancher() as (_, one), served_rancher() as (_, other):
        environment = generate_bindings(Path(name))
        projects = Project(Path(name, "ours"), environment, fleet, one), Peer(Path(name), environment, fleet, other)
        for project in projects:
            project.set_up()
            project.edit({"r0-c0": 3})
        with served_provider() as attached:
            work = [project.plan for project in projects]
            work += [partial(projects[0].plan_without_constructs, attached)] if fleet.stacks == 1 else []
            ours, peer, *least = interleaved(fleet.rounds, *(lambda each=each: (seconds(each),) for each in work))
    yield Row(f"edit to plan, {fleet.name}", ours[0], peer[0], "s", fleet.limit)
    yield from (Row(f"an empty app and Terraform, {fleet.name}", each[0], peer[0], "s", None) for each in least)


if __name__ == "__main__":
    report(row for name in sys.argv[1:] or FLEETS for row in rows(FLEETS[name]))
