import base64
from datetime import datetime

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from . import Case
from .clusters import rke1

APP = {"cluster_id": "local", "namespace": "web", "name": "shop", "repo_name": "rancher-charts", "chart_name": "demo"}


def encoded(text):
    return base64.b64encode(text if isinstance(text, bytes) else text.encode()).decode()


def key_pair():
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=shop.example.test")
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, datetime(2025, 1, 1), datetime(2035, 1, 1))
    pem = serialization.Encoding.PEM
    return {
        "certs": encoded(builder.sign(key, hashes.SHA256()).public_bytes(pem)),
        "key": encoded(key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())),
    }


def project(managed):
    return managed("project").apply(name="payments", cluster_id="local")["id"]


def revision(name, default=False, questions=None, **rke_config):
    return {"name": name, "default": default, "questions": questions, "cluster_config": {"rke_config": rke_config}}


def in_project(config, change):
    return Case(config, change, needs={"project_id": project}, import_id="{project_id}.{id}")


CASES = {
    "app_v2": Case(APP | {"values": "replicas: 2"}, {"values": "replicas: 3"}),
    "catalog_v2": Case(
        {"cluster_id": "local", "name": "ours", "url": "https://charts.example.test"},
        {"url": "oci://charts.example.test/ours"},
    ),
    "certificate": in_project({"name": "tls", **key_pair()}, key_pair()),
    "cluster_template": Case(
        {"name": "base", "template_revisions": [revision("v1", default=True)]},
        {"template_revisions": [revision("v1", default=True, addons="kind: List")]},
        rancher="2.11.3",
    ),
    "etcd_backup": Case({"name": "before"}, {"manual": True}, rancher="2.11.3", needs={"cluster_id": rke1}),
    "registry": in_project(
        {"name": "pull", "registries": [{"address": "a.test", "username": "one", "password": "secret"}]},
        {"registries": [{"address": "a.test", "username": "two", "password": "secret"}]},
    ),
    "secret": in_project({"name": "db.main", "data": {"a": encoded("1")}}, {"data": {"b": encoded("2")}}),
    "storage_class_v2": Case(
        {"cluster_id": "local", "name": "fast", "k8s_provisioner": "ebs.csi.aws.com", "mount_options": ["ro"]},
        {"mount_options": ["noatime", "discard"], "allow_volume_expansion": True},
    ),
}
