"""The app that `commands.py` plans: hardened clusters with two pools each. It reads its settings from `fleet.json`."""

import json
from pathlib import Path

from cdktf import App, TerraformStack

from constructs_rancher import CloudCredential, HardenedRKECluster, MachineConfigV2, Pool, RancherProvider

fleet = json.loads(Path("fleet.json").read_bytes())
app = App()
for region in range(fleet["stacks"]):
    stack = TerraformStack(app, f"region-{region}")
    RancherProvider(stack, "rancher", **fleet["provider"])
    cloud = CloudCredential(stack, "cloud", name=f"r{region}", digitalocean_credential_config={"access_token": "x"})
    for number in range(fleet["clusters"] // fleet["stacks"]):
        name = f"r{region}-c{number}"
        machines = MachineConfigV2(stack, f"{name}-machines", generate_name=name, digitalocean_config={"size": "large"})
        workers = fleet["workers"].get(name, 2)
        HardenedRKECluster(
            stack,
            name,
            kubernetes_version="v1.33.5+rke2r1",
            baseline=2,
            cloud_credential=cloud,
            pools=[Pool.control_plane(machines), Pool.workers(machines, quantity=workers)],
        )
app.synth()
