"""The plugin process: what it needs from Terraform, and how it starts."""

import os
import signal
import sys
from contextlib import AbstractContextManager
from importlib import import_module

from .certificate import PendingCertificate

MAGIC_COOKIE = "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2"
PROTOCOL = "6"
_LONGEST_TEMP_FOLDER = 70
"""A socket's whole path has to fit in 104 bytes."""
_NEEDED_SOON = ("json", "typing_extensions", "annotated_types", "pydantic_core", "pure_protobuf.message", "pydantic")
"""What every start but the first needs, in small steps that fill the wait for the certificate."""


def main() -> None:
    if os.environ.get("TF_PLUGIN_MAGIC_COOKIE") != MAGIC_COOKIE:
        sys.exit("This is a Terraform provider, which Terraform starts by itself. See `rancher-cdk --help`.")
    if PROTOCOL not in os.environ.get("PLUGIN_PROTOCOL_VERSIONS", PROTOCOL).split(","):
        sys.exit(f"This provider speaks plugin protocol {PROTOCOL}, which needs Terraform 1.0 or later.")
    if not os.environ.get("PLUGIN_CLIENT_CERT"):
        sys.exit("This provider talks to Terraform only over mutual TLS. Unset TF_DISABLE_PLUGIN_TLS.")

    # Ignore Ctrl-C. Terraform gets it too, sends StopProvider, and waits for the running calls to return.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # This signal ends Terraform, after which this process cleans up and exits.
    signal.signal(signal.SIGHUP, signal.SIG_IGN)
    certificate = PendingCertificate()
    from .serving import serve  # Import this now, so that it loads while the certificate is being created.

    for module in _NEEDED_SOON:
        if not certificate.is_ready():
            import_module(module)
    with private_folder() as folder:
        serve(PROTOCOL, folder, os.environ["PLUGIN_CLIENT_CERT"], certificate.result())
    os._exit(0)  # A thread may still wait for a reply that nobody wants any more.


def private_folder() -> AbstractContextManager[str]:
    """Creates a folder for the socket that only this user can access."""
    import tempfile  # At the top, it would delay the certificate.

    parent = "/tmp" if len(os.fsencode(tempfile.gettempdir())) > _LONGEST_TEMP_FOLDER else None
    return tempfile.TemporaryDirectory(prefix="rancher-cdk-", dir=parent)
