import pytest
from company import PLATFORM_TEAM, CompanyCluster, Team, add_baseline
from main import Production

from constructs_rancher import (
    CloudCredential,
    ClusterRoleTemplateBinding,
    FleetGitRepo,
    ImportedCluster,
    Namespace,
    Project,
    ProjectRoleTemplateBinding,
)
from constructs_rancher.testing import Synthesized


def test_the_baseline_fits_a_cluster_that_we_did_not_build(stack):
    cluster = ImportedCluster(stack, "acquired")
    add_baseline(cluster)

    synthesized = Synthesized(stack)
    synthesized.one(ClusterRoleTemplateBinding, role_template_id="cluster-owner", group_principal_id=PLATFORM_TEAM)
    synthesized.one(FleetGitRepo, branch="main")
    synthesized.one(Project, name="platform", cluster_id=cluster.id_when_ready())


def test_a_team_owns_its_project_and_gets_nothing_on_the_cluster(stack):
    Team(stack, "search", group="github_team://2002", clusters=[ImportedCluster(stack, "acquired")])

    synthesized = Synthesized(stack)
    synthesized.one(ProjectRoleTemplateBinding, role_template_id="project-owner")
    synthesized.none(ClusterRoleTemplateBinding)
    assert synthesized.count(Namespace, resource_quota={"limit": {"limits_memory": "4Gi"}}) == 2


def test_one_worker_is_refused(stack):
    credential = CloudCredential(stack, "cloud", name="cloud", digitalocean_credential_config={"access_token": "x"})
    with pytest.raises(ValueError, match="at least 2 workers"):
        CompanyCluster(stack, "tiny", credential=credential, workers=1)


def test_production_deploys_and_more_workers_change_only_the_cluster(app, deployment):
    production = Production(app, "production")
    deployment.variables = {"ocean_token": "made-up-token", "aws_secret_key": "made-up-key"}
    deployment.apply()
    shop = production.node.find_child("shop")
    assert deployment.rancher.get(Namespace, "search").resource_quota.limit.limits_memory == "4Gi"

    shop.resource.props.rke_config.machine_pools[1].quantity = 8

    (change,) = deployment.plan().changes
    assert change.action == "update"
    assert change.attributes["rke_config[0].machine_pools[1].quantity"] == (5, 8)
