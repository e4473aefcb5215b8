"""How `rancher-cdk plan` sorts and lays out what Terraform has planned."""

import json
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from constructs_rancher.cli.workflow.changes import changes_and_drift
from constructs_rancher.cli.workflow.markdown import as_markdown
from constructs_rancher.cli.workflow.report import (
    Attribute,
    Diagnostic,
    Finding,
    Impact,
    Report,
    ResourceChange,
    StackPlan,
)
from constructs_rancher.cli.workflow.stacks import Stack
from constructs_rancher.cli.workflow.text import as_text
from constructs_rancher.cli.workflow.variables import sensitive_in_folder
from provider_backend import launcher
from tests.support.folders import ROOT

CONFIG = {"resource": {"other_thing": {"a_1F": {"//": {"metadata": {"path": "prod/team/a"}}}}}}
STACK = Stack("prod", Path(), config=CONFIG)


def resource(before, after, actions=("update",), type="other_thing", **marks):
    provider = launcher.SOURCE if type.startswith("rancher2_") else "example.test/other/other"
    change = {"actions": list(actions), "before": before, "after": after, **marks}
    return {"address": f"{type}.a_1F", "mode": "managed", "type": type, "provider_name": provider, "change": change}


def report_of(*, impact=(), **members):
    plan = StackPlan(name="prod", status="changes", impact=list(impact), **members)
    return Report(destroy=False, stacks=[plan])


def planned(change, *drift, **shown):
    changes, drift = changes_and_drift({"resource_changes": [change], "resource_drift": drift, **shown}, STACK)
    return report_of(changes=changes, drift=drift)


def values(changes):
    return [{each.path: (each.before, each.after) for each in change.attributes} for change in changes]


def impact(cluster="prod", effect="replace"):
    return Impact(cluster=cluster, pool="w", effect=effect, machines=7, is_certain=True, pace="", causes=[])


def change(name, action="update", value="b"):
    attributes = [Attribute(path="description", before="a", after=value)] * (action == "update")
    return ResourceChange(address=name, construct_path=None, action=action, attributes=attributes)


def parsed(markdown):
    return MarkdownIt().enable("table").parse(markdown)


@pytest.mark.parametrize(
    ("state", "live", "wanted", "intended", "drift"),
    [
        ("aa", "aa", "ab", [{"y": ("a", "b")}], []),
        ("aa", "ba", "aa", [], [{"x": ("a", "b")}]),
        ("aa", "ba", "ac", [{"y": ("a", "c")}], [{"x": ("a", "b")}]),
        ("aa", "ba", "ca", [{"x": ("b", "c")}], [{"x": ("a", "b")}]),
        ("aa", "ba", "bc", [{"y": ("a", "c")}], []),
    ],
)
def test_drift_is_what_changed_outside_and_would_be_overwritten(state, live, wanted, intended, drift):
    state, live, wanted = (dict(zip("xy", letters, strict=True)) for letters in (state, live, wanted))

    (plan,) = planned(resource(live, wanted), resource(state, live)).stacks

    assert (values(plan.changes), values(plan.drift)) == (intended, drift)


def test_what_was_deleted_outside_is_drift():
    report = planned(resource(None, {"x": 1}, ["create"]), resource({"x": 1}, None, ["delete"]))

    assert report.stacks[0].changes == []
    assert "! prod/team/a (other_thing) was deleted, and is created again" in as_text(report)


def test_a_replacement_that_drift_causes_is_still_among_the_destroys():
    report = planned(resource({"x": 2}, {"x": 1}, ["delete", "create"]), resource({"x": 1}, {"x": 2}))

    assert as_text(report).startswith("Destroys:\n  - replace prod/team/a (other_thing)\n")


@pytest.mark.parametrize(
    ("marks", "members", "reason"),
    [
        ({"replace_paths": [["disk", 0, "size"], ["zone"]]}, {}, "disk[0].size, zone"),
        ({}, {"action_reason": "replace_because_tainted"}, "it is tainted"),
    ],
)
def test_a_replacement_says_what_forces_it(marks, members, reason):
    report = planned(resource({"x": 1}, {"x": 2}, ["delete", "create"], **marks) | members)

    assert as_text(report).splitlines()[2] == f"      forces replacement: {reason}"


SENSITIVE_VARIABLE = {
    "variables": {"key": {"value": "hunter22"}},
    "configuration": {"root_module": {"variables": {"key": {"sensitive": True}}}},
}
KUBELET = {"rke_config": [{"services": [{"kubelet": [{"extra_env": ["AWS_SECRET_ACCESS_KEY=hunter22"]}]}]}]}


def variable(name, value):
    return {"name": name, "value": value}


@pytest.mark.parametrize(
    ("changed", "shown"),
    [
        (resource({"x": 1}, {"x": "hunter22"}, before_sensitive={"x": True}, after_sensitive={"x": True}), {}),
        (resource({"x": "hunter22"}, {"x": "hunter22"}, after_sensitive={"x": True}), {}),
        (resource({"x": None}, {"x": {"hunter22": 22}}, after_sensitive={"x": True}), {}),
        (resource({"x": []}, {"x": [{"key": "hunter22"}]}, after_sensitive={"x": [{"key": True}]}), {}),
        (resource({"x": "a"}, {"x": "https://me:hunter22@example.test"}), SENSITIVE_VARIABLE),
        (resource({"rke_config": []}, KUBELET, type="rancher2_cluster"), {}),
        (resource({"values": "password: hunter22\na: 1"}, {"values": "password: hunter22\na: 2"}), {}),
        (resource({"url": "https://me:hunter22@example.test"}, {"url": None}), {}),
        (resource({"data": {"password": "hunter22"}}, {"data": {"password": "other"}}), {}),
        (resource({"env": [variable("TOKEN", "a")]}, {"env": [variable("TOKEN", "hunter22")]}), {}),
        (resource({"env": [variable("TOKEN", "hunter22")]}, {"env": [variable("OTHER", "hunter22")]}), {}),
        (resource({"env": []}, {"env": [variable("TOKEN", "hunter22")]}), {}),
        (resource({"kind": "Secret", "data": {"a": "b"}}, {"kind": "Secret", "data": {"a": "hunter22"}}), {}),
        (resource({"token": "hunter22", "notes": ""}, {"token": "hunter22", "notes": "Log in with hunter22"}), {}),
        (resource({"mirrors": {}}, {"mirrors": {"https://me:hunter22@example.test": "a"}}), {}),
    ],
)
def test_no_format_shows_a_secret(changed, shown):
    change, marks = changed["change"], {"before_sensitive": changed["change"].get("after_sensitive")}
    marks["after_sensitive"] = change.get("before_sensitive")
    drift = changed | {"change": change | marks | {"before": change["after"], "after": change["before"]}}

    for report in (planned(changed, **shown), planned(changed, drift, **shown)):
        for printed in (as_text(report), as_markdown(report), report.model_dump_json()):
            assert "(sensitive)" in printed
            assert "hunter22" not in printed


def test_a_hidden_credential_that_changes_is_still_among_the_lines_that_differ():
    before = "token: same\na: 1\nb: 1\npassword: first\n"
    text = as_text(planned(resource({"x": before}, {"x": before.replace("first", "second").replace("a: 1", "a: 2")})))

    assert [line.strip() for line in text.splitlines()[3:-2]] == [
        "token: (sensitive)",
        "-a: 1",
        "+a: 2",
        "b: 1",
        "-password: (sensitive)",
        "+password: (sensitive, changed)",
    ]


@pytest.mark.parametrize(
    ("declared", "files", "environment"),
    [
        ('default = "hunter22"', {}, {}),
        ("type = number", {}, {"TF_VAR_key": "hunter22"}),
        ("type = map(string)", {}, {"TF_VAR_key": '{ a = "hunter22" }'}),
        ("", {"terraform.tfvars": 'key = ["hunter22"]', "z.auto.tfvars": 'key = "later"'}, {}),
        ("", {"a.auto.tfvars.json": '{"key": "hunter22"}'}, {}),
        ("", {"my prod.tfvars": 'key = "hunter22"'}, {"TF_CLI_ARGS_plan": "-var-file='my prod.tfvars'"}),
        ("", {}, {"TF_CLI_ARGS": "-no-color -var key=hunter22 -var-file absent.tfvars"}),
        ("", {}, {"TF_CLI_ARGS_plan": "--var='key=hunter22'", "TF_CLI_ARGS": "'"}),
        (
            "",
            {
                "more.tf": 'module "a" {\nsource = "./a"\ninner = "hunter22"\n}',
                "a/main.tf": 'variable "inner" { sensitive = true }',
            },
            {},
        ),
    ],
)
def test_sensitive_variables_are_found_without_a_plan(tmp_path, declared, files, environment):
    main = f'variable "key" {{\nsensitive = true\n{declared}\n}}\nvariable "size" {{}}'
    for name, text in {"main.tf": main, **files}.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)

    found = sensitive_in_folder(tmp_path, environment | {"TF_VAR_size": "large"})

    assert "hunter22" in found
    assert "large" not in found


def test_if_the_configuration_cannot_be_read_every_variable_counts_as_sensitive(tmp_path):
    (tmp_path / "main.tf").write_text("variable {")

    assert sensitive_in_folder(tmp_path, {"TF_VAR_key": "hunter22"}) == ["hunter22"]


def test_machines_come_first_then_destroys_then_the_rest():
    text = as_text(report_of(impact=[impact()], changes=[change("a.kept"), change("z.gone", "delete")]))

    assert text.splitlines() == [
        "Machines:",
        "  Stack  Cluster  Pool  Effect   Machines  How",
        "  prod   prod     w     replace  7",
        "",
        "Destroys:",
        "  - delete prod: z.gone",
        "",
        "Changes:",
        "  ~ update prod: a.kept",
        '      description: "a" -> "b"',
        "",
        "Plan: 1 to delete, 1 to update.",
    ]


def test_of_a_document_only_the_lines_around_a_change_are_shown():
    text = as_text(planned(resource({"x": "a: 1\nb: 1\nc: 1\n"}, {"x": "a: 1\nb: 1\nc: 2\n"})))

    assert [line.strip() for line in text.splitlines()[2:-2]] == ["x:", "b: 1", "-c: 1", "+c: 2"]


@pytest.mark.parametrize("name", ["a|b", "`a`` ```", "<img src=x> @team [a](b) **c** #1", "a\\", "名前"])
def test_names_stay_text_in_markdown(name):
    warning = Diagnostic(severity="warning", summary=name, detail=f"\n```\n# {name}\x1b[2J")
    report = report_of(impact=[impact(name)], changes=[change(name, value=name)], diagnostics=[warning])

    tokens = parsed(as_markdown(report))

    inline = [child for token in tokens for child in token.children or ()]
    assert [child.content for child in inline if child.type == "code_inline"] == ["prod", name, "w"]
    assert not any(name in child.content for child in inline if child.type != "code_inline")
    assert [name in token.content for token in tokens if token.type == "fence"] == [True, True]
    assert "\x1b" not in as_text(report)


@pytest.mark.parametrize(("count", "lists_all"), [(500, True), (5000, False)])
def test_a_long_plan_fits_a_comment_and_keeps_machines_and_destroys(count, lists_all):
    changes = [*(change(f"a.名前{number:04}", value="é" * 150) for number in range(count)), change("z.gone", "delete")]

    markdown = as_markdown(report_of(impact=[impact()], changes=changes))

    assert len(markdown.encode()) < 65_536
    assert "| replace | 7 |" in markdown
    assert "- delete prod: z.gone" in markdown
    assert (f"{count - 1:04}" in markdown) == lists_all
    assert "too long for a comment" in parsed(markdown)[-2].content  # And so outside the block of code.


def test_policy_findings_are_cut_before_a_value_is():
    finding = Finding(severity="warning", rule="a-rule", address="a.b", construct_path=None, message="No", fix="Do")

    markdown = as_markdown(report_of(changes=[change("a.kept")], findings=[finding] * 2000))

    assert len(markdown.encode()) < 65_536
    assert 'description: "a" -> "b"' in markdown
    assert "policy findings are left out" in parsed(markdown)[-2].content


def test_a_long_table_keeps_its_worst_rows_and_leaves_room_for_the_destroys():
    rows = [*(impact(f"cluster-{number}", "restart") for number in range(2000)), impact("last", "delete")]

    markdown = as_markdown(report_of(impact=rows, changes=[change("z.gone", "delete")]))

    assert "| `last` | `w` | delete |" in markdown
    assert "leaves out 1751 more rows" in markdown
    assert "- delete prod: z.gone" in markdown


@pytest.mark.parametrize("layout", [as_text, as_markdown])
def test_errors_come_before_the_machines_of_other_stacks(layout):
    failed = StackPlan(name="other", status="failed", diagnostics=[Diagnostic(severity="error", summary="Refused")])

    printed = layout(Report(destroy=False, stacks=[*report_of(impact=[impact()]).stacks, failed]))

    assert printed.index("Refused") < printed.index("Machines")


def test_wide_characters_keep_the_table_aligned():
    assert as_text(report_of(impact=[impact("本番"), impact()])).splitlines()[2:4] == [
        "  prod   本番     w     replace  7",
        "  prod   prod     w     replace  7",
    ]


def test_a_document_that_was_mostly_rewritten_is_shown_whole():
    before = "".join(f"same: {number}\nold: {number}\n" for number in range(600))

    text = as_text(planned(resource({"x": before}, {"x": before.replace("old", "new")})))

    assert [text.count(start) for start in ("-same", "-old", "+same", "+new")] == [600] * 4


@pytest.mark.parametrize(
    ("state", "live", "wanted", "paths"),
    [
        ({"m": {"a": 1}}, {"m": {"a": 2}}, {"m": None}, ["m.a"]),
        ({"m": None}, {"m": [1]}, {"m": [2]}, ["m"]),
        ({"m": 1, "mm": 1}, {"m": 2, "mm": 1}, {"m": 2, "mm": 2}, []),
    ],
)
def test_drift_may_be_inside_or_around_what_the_plan_writes(state, live, wanted, paths):
    (plan,) = planned(resource(live, wanted), resource(state, live)).stacks

    assert [path for each in values(plan.drift) for path in each] == paths


def test_the_reference_shows_every_member_of_the_json():
    page = (ROOT / "docs/reference/topics/plans.md").read_text()
    (sample,) = [json.loads(token.content) for token in parsed(page) if token.info == "json"]

    assert Report.model_validate(sample).model_dump() == sample
    assert all(sample["stacks"][0][name] for name in ("impact", "changes", "drift", "diagnostics", "findings"))
