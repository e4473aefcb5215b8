"""Mutual TLS with Terraform: each side makes a certificate for this one run, and trusts only the other's."""

import ssl
from pathlib import Path


def server_context(client_certificate: str, own: str, private_folder: Path) -> tuple[ssl.SSLContext, bytes]:
    """The context, and our certificate in DER for the handshake line."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.set_alpn_protocols(["h2"])
    context.verify_mode = ssl.CERT_REQUIRED
    context.load_verify_locations(cadata=client_certificate)
    # The ssl module reads a key only from a file.
    pem = private_folder / "key.pem"
    pem.write_text(own)
    context.load_cert_chain(pem)
    pem.unlink()
    return context, ssl.PEM_cert_to_DER_cert(own[own.index("-----BEGIN CERTIFICATE") :])
