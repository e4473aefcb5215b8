"""The plugin's certificate for one run.

Loading what makes a certificate takes as long as the rest of the plugin's start, so a child process does that on
another core.
"""

import os
import select
import sys


class PendingCertificate:
    """Starts the child process, so it must be created before any thread starts."""

    def __init__(self) -> None:
        self._reader, writer = os.pipe()
        self._child = os.fork()
        if self._child == 0:
            try:
                os.write(writer, _new_certificate())
            except Exception:
                sys.excepthook(*sys.exc_info())
            finally:
                os._exit(0)
        os.close(writer)

    def is_ready(self) -> bool:
        return bool(select.select([self._reader], [], [], 0)[0])

    def result(self) -> str:
        """Waits for the key and the certificate, as PEM."""
        with os.fdopen(self._reader) as pipe:
            pem = pipe.read()
        os.waitpid(self._child, 0)
        return pem


def _new_certificate() -> bytes:
    """Creates a self-signed certificate, and returns its key followed by the certificate, as PEM."""
    from datetime import UTC, datetime, timedelta

    from cryptography import x509
    from cryptography.hazmat.primitives import hashes
    from cryptography.hazmat.primitives.asymmetric import ec
    from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "localhost")])
    now = datetime.now(UTC)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(now - timedelta(minutes=5))
        .not_valid_after(now + timedelta(days=365))
        .add_extension(x509.SubjectAlternativeName([x509.DNSName("localhost")]), critical=False)
        .sign(key, hashes.SHA256())
    )
    return key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()) + certificate.public_bytes(Encoding.PEM)
