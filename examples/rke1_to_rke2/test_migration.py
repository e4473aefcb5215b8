from cdktf import App
from main import Migration

from constructs_rancher import Cluster, ClusterV2, FleetGitRepo, Namespace
from constructs_rancher.testing import Synthesized


def test_both_clusters_get_the_same_settings_in_their_own_words(app):
    synthesized = Synthesized(Migration(app, "migration"))

    synthesized.one(Cluster, rke_config={"services": {"etcd": {"backup_config": {"retention": 14}}}})
    synthesized.one(ClusterV2, rke_config={"etcd": {"snapshot_retention": 14}})
    assert synthesized.count(Namespace, name="web") == synthesized.count(FleetGitRepo) == 2


def test_retiring_rke1_leaves_its_successor_alone(app, deployment, tmp_path):
    Migration(app, "migration")
    deployment.apply()
    assert deployment.rancher.get(Cluster).driver == "rancherKubernetesEngine"

    later = Migration(App(outdir=str(tmp_path / "later")), "migration", retired=True)
    actions = deployment.plan(later).actions
    assert set(actions.values()) == {"delete"}
    assert all(".shop-rke1_" in address for address in actions)

    deployment.apply(later)
    assert {cluster["name"] for cluster in deployment.rancher.api("/v3/clusters")["data"]} == {"local", "shop-rke2"}
