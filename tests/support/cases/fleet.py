from . import Case

REPO = {"name": "apps", "repo": "https://git.example.test/apps.git"}
PRODUCTION = {"match_labels": {"env": "prod"}}

CASES = {
    "fleet_cluster_group": Case({"name": "edge", "selector": PRODUCTION}, {"selector": None}),
    "fleet_git_repo": Case(
        REPO | {"branch": "main", "polling_interval": "5m", "targets": [{"cluster_selector": PRODUCTION}]},
        {"paths": ["web", "db"], "targets": [{"cluster_selector": PRODUCTION, "cluster_group_selector": {}}]},
    ),
    "fleet_workspace": Case({"name": "edge", "labels": {"team": "a"}}, {"labels": {"team": "b"}}),
}
