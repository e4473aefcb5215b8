"""The program that the release deployed. Never edit it."""

from cdktf import App, TerraformStack

from constructs_rancher import CloudCredential, HardenedRKECluster, MachineConfigV2, Pool, RancherProvider

app = App()
stack = TerraformStack(app, "stack")
RancherProvider.sandbox(stack)
credential = CloudCredential(stack, "ocean", name="ocean", digitalocean_credential_config={"access_token": "made-up"})
for name, version in (("rke2", "v1.33.5+rke2r1"), ("k3s", "v1.33.5+k3s1")):
    machines = MachineConfigV2(stack, f"{name}-machines", generate_name=name, digitalocean_config={"size": "large"})
    cluster = HardenedRKECluster(
        stack,
        name,
        kubernetes_version=version,
        baseline=2,
        cloud_credential=credential,
        pools=[Pool.control_plane(machines), Pool.workers(machines, quantity=2)],
    )
    cluster.resource.props.generate_kube_config = False  # Its token would expire, and a plan would make another.
    cluster.add_project("payments", namespaces=["api"])
app.synth()
