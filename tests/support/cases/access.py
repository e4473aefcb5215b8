from . import Case

PASSWORD = "example-password-0001"
RULE = {"api_groups": [""], "resources": ["pods"], "verbs": ["get"]}
LABELLED = {"labels": {"team": "blue"}}


def user(managed):
    return managed("user").apply(username="someone", password=PASSWORD)


def admins_password(managed):
    (api,) = managed.args
    api.action("/v3/users/user-admin", "setpassword", {"newPassword": PASSWORD})
    return PASSWORD


CASES = {
    "user": Case({"username": "ada", "password": PASSWORD}, {"name": "Ada", "enabled": False}),
    "token": Case({"description": "ci", "ttl": 3600, "labels": {"team": "red"}}, LABELLED),
    "custom_user_token": Case(
        {"password": PASSWORD, "cluster_id": "local", "labels": {"team": "red"}},
        LABELLED,
        needs={"username": lambda managed: user(managed)["username"]},
    ),
    "bootstrap": Case(
        {}, {"password": "example-password-0002"}, needs={"initial_password": admins_password}, import_id=None
    ),
    "global_role": Case({"name": "auditor", "rules": [RULE]}, {"rules": [RULE | {"verbs": ["get", "list"]}, RULE]}),
    "role_template": Case({"name": "viewer", "default_role": True, "rules": [RULE]}, {"context": "project"}),
    "global_role_binding": Case(
        {"global_role_id": "user-base", "labels": {"team": "red"}},
        LABELLED,
        needs={"user_id": lambda managed: user(managed)["id"]},
    ),
    "cluster_role_template_binding": Case(
        {
            "name": "ada",
            "cluster_id": "local",
            "role_template_id": "cluster-member",
            "user_principal_id": "github_user://1",
            "labels": {"team": "red"},
        },
        LABELLED,
    ),
    "project_role_template_binding": Case(
        {
            "name": "team",
            "role_template_id": "read-only",
            "group_principal_id": "github_team://1",
            "labels": {"team": "red"},
        },
        LABELLED,
        needs={"project_id": lambda managed: managed("project").apply(name="one", cluster_id="local")["id"]},
    ),
}
