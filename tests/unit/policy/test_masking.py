"""Credentials are hidden in any form of value, and the text around them stays as it was."""

import base64
import json

import pytest

from provider_backend.util.redact import HIDDEN
from synth.policy import credentials
from synth.policy.masking import credentials_in, masked, masked_message, masked_text

SECRET = "Tr0ub4dor-made-up"


def encoded(text):
    return base64.b64encode(text.encode()).decode()


@pytest.mark.parametrize(
    "template",
    [
        "replicas: 2\ndb:\n  password: § # rotated\n  user: svc\n",
        "\ufeffnote: 名前 é 😀\r\npassword: §\r\nuser: svc\r\n",
        "grafana: {adminPassword: §, user: svc}",
        '{\n\t"oidc": {"clientSecret":"§","id":"a"}}',
        "env:\n- value: §\n  name: API_TOKEN\n- name: MODE\n  value: fast\n",
        "password: §\npassword: §\n",
        "auth: {password: {value: §}}\napiKeys: [§]",
        "args: [--db-password=§, --password, §, --verbose]",
        "# password: §\nuser: svc\n# token: §",
        "kind: ConfigMap\ndata: {a: b}\n---\ndata:\n  a: §\nkind: Secret\nmetadata: {name: login}\n",
        "kind: Secret\nname: {{ .Name }: [\ndata:§\n---\na: b",
        "config: |\n  [Global]\n  password = §\n  user = svc\nnext: 1\n",
        "valuesContent: |-\n  env:\n  - name: DB_PASS\n    value: §\n  replicas: 2\n",
        json.dumps({"inner": json.dumps({"password": "§", "user": "svc"}, ensure_ascii=False)}, ensure_ascii=False),
        "not: [yaml\npassword: §\nuser: svc",
        "#!/bin/sh\nexport JWT_SECRET='§'\nlogin --token § --quiet\ncurl -s -u ada:§ https://example.test\n",
        "echo 'root:§' | sudo chpasswd\ndocker login -u ada -p § registry.test",
        f"server: K10{'a1' * 32}::server:§",
        'thing.a["token=§"]: create started',
        "AWS_SECRET_ACCESS_KEY=§",
        "postgres://ada:§@db:5432/k3s",
        "redis://:§@cache",
        "ada:§@tcp(db:3306)/k3s",
        "https://example.test/hook?team=a&token=§",
        "headers: {Authorization: §}",
        "-----BEGIN RSA PRIVATE KEY-----§-----END RSA PRIVATE KEY-----",
    ],
)
def test_only_the_credential_is_hidden(template):
    assert masked_text(template.replace("§", SECRET)) == template.replace("§", HIDDEN)
    assert credentials_in(template.replace("§", SECRET)) == {SECRET}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("user: admin\npassword: admin", "user: admin\npassword: §"),
        ("password: 0123", "password: §"),
        ("password: >-\n  two\n  lines\nuser: svc", "password: §\nuser: svc"),
        ("password: |\n  two\n  lines\nuser: {{ name }: [", "password: |\n  §\nuser: {{ name }: ["),
        ("chpasswd:\n  list: |\n    root:abc\n  expire: false", "chpasswd:\n  list: §\n  expire: false"),
        (f"run --password={'a' * 1000} now", "run --password=§ now"),
        (f"key: {encoded('thirty-two bytes for the cipher.')}", "key: §"),
        (f"https://example.test/a?sv=1&sig={'a%2B' * 9}&b=c", "https://example.test/a?sv=1&sig=§&b=c"),
        ("password: 'it''s $ecret'", 'password: "§"'),
        ("adminPassword: $2a$10$abc", "adminPassword: §"),
        ("first: &shared two words\npassword: *shared", "first: §\npassword: *shared"),
        ("https://ada:p@ss/word@example.test/a", "https://ada:§@example.test/a"),
        (f"https://ghp_{'a1' * 18}@example.test", "https://§@example.test"),
        (f"use token-abc12:{'a1' * 27} and AKIA{'A' * 16}", "use token-abc12:§ and §"),
        (encoded("#cloud-config\npassword: abc\n"), "§"),
        (f"files:\n- content: {encoded('PASSWORD=abcdefg')}\n  path: /a", "files:\n- content: §\n  path: /a"),
    ],
)
def test_a_credential_of_any_spelling_is_hidden(text, expected):
    assert masked_text(text) == expected.replace("§", HIDDEN)


@pytest.mark.parametrize(
    "text",
    [
        "existingSecret: grafana-admin\npasswordKey: admin-password\nimagePullSecrets: [regcred]\nsecretName: db-v2",
        "usePassword: true\npassword: ''\ntoken: {secretName: some-name}\nsecret:\n",
        "password: $DB_PASSWORD\ntoken: /var/run/secrets/token\napiKey: '{{ .Values.key }}'",
        "tolerations: [{key: CriticalAddonsOnly}, {key: nvidia.com/gpu, value: a100}]",
        "taints: [{key: h100pool}, {key: node-role.kubernetes.io/worker1a}]\nkey: 20240101abc/state.tfstate",
        "kms_key: 1234abcd-12ab-34cd-56ef-1234567890ab\nec2_ssh_key: prod2024\noci_registry_secret: login",
        "credential: cattle-global-data:cc-ab12cd34",
        "BYPASS=all\nMONKEY=1",
        "Basic Monitoring for all",
        "https://example.test:8443?mail=ops@example.test",
        "ssh_authorized_keys: [ssh-ed25519 AAAAC3NzaC1lZDI1NTE5]",
        "oci://registry.example.test:5000/app@sha256:0123abcd",
        "ssh://git@example.test/team/repo.git",
        "a: &a [*a]",
        encoded("#cloud-config\npackages: [curl]\n"),
    ],
)
def test_what_is_no_credential_stays(text):
    assert masked_text(text) == text


@pytest.mark.parametrize("unit", ["password=", "key=a&", "eyJ-", "a: 1\n", "password: |\n"])
def test_a_large_value_is_read_to_its_end(unit):
    text = unit * (20_000 // len(unit))

    assert SECRET not in masked_text(f"{text}\nuser: svc\ntoken: {SECRET}")


@pytest.mark.parametrize("name", ["password", "db_passwd", "API_TOKEN", "secret-key", "clientSecret", "privateKey"])
@pytest.mark.parametrize("form", ["{}: {}", "{}={}", '"{}": "{}"', "run {}={} now", "a b {} = '{}' c", 'x {}: "{}'])
def test_what_policy_reports_is_hidden_in_values_and_messages(name, form):
    text = form.format(name, SECRET)

    assert list(credentials.in_text(text))
    assert SECRET not in masked_text(text) + masked_message(text)


def test_data_is_judged_by_its_keys():
    data = {"set": [{"name": "auth.password", "value": "a"}, {"name": "image", "value": "b"}], "port": 1}

    assert masked(data) == data | {"set": [{"name": "auth.password", "value": HIDDEN}, data["set"][1]]}
    assert masked("a", "db_password") == HIDDEN


@pytest.mark.parametrize(
    "template",
    [
        "prod/admin-password: create started",
        "Invalid password: must have 12 characters. Cannot read the token: 401 Unauthorized. Use --token to give one.",
        'Rancher refused {\\"password\\":\\"§\\",\\"user\\":\\"svc\\"}',
        "cannot clone https://ada:§@example.test/charts: map[password:§] is wrong",
    ],
)
def test_a_message_keeps_its_words(template):
    assert masked_message(template.replace("§", SECRET)) == template.replace("§", HIDDEN)
