"""The sandbox's certificate authority, and the loopback certificates that it signs."""

from datetime import UTC, datetime, timedelta
from ipaddress import ip_address, ip_network

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

_AUTHORITY = "rancher-cdk sandbox CA"
_Key = ec.EllipticCurvePrivateKey


def new_authority(host: str) -> tuple[str, str]:
    """A CA's certificate and key, as PEM. It can vouch for loopback only, so trusting it risks nothing else."""
    key = ec.generate_private_key(ec.SECP256R1())
    usage = x509.KeyUsage(
        digital_signature=True,
        key_cert_sign=True,
        crl_sign=True,
        content_commitment=False,
        key_encipherment=False,
        data_encipherment=False,
        key_agreement=False,
        encipher_only=False,
        decipher_only=False,
    )
    permitted = [x509.DNSName("localhost"), x509.IPAddress(ip_network(host))]
    certificate = (
        _unsigned(_AUTHORITY, key, days=36_500)
        .add_extension(x509.BasicConstraints(ca=True, path_length=0), critical=True)
        .add_extension(usage, critical=True)
        .add_extension(x509.NameConstraints(permitted, None), critical=True)
    )
    return _signed_pem(certificate, key, key)


def new_server_certificate(host: str, authority_key_pem: str) -> tuple[str, str]:
    authority_key = serialization.load_pem_private_key(authority_key_pem.encode(), password=None)
    assert isinstance(authority_key, _Key)
    key = ec.generate_private_key(ec.SECP256R1())
    names = [x509.DNSName("localhost"), x509.IPAddress(ip_address(host))]
    certificate = (
        _unsigned("localhost", key, days=365)
        .add_extension(x509.SubjectAlternativeName(names), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .add_extension(x509.AuthorityKeyIdentifier.from_issuer_public_key(authority_key.public_key()), critical=False)
    )
    return _signed_pem(certificate, key, authority_key)


def _unsigned(subject: str, key: _Key, days: int) -> x509.CertificateBuilder:
    now = datetime.now(UTC)
    return x509.CertificateBuilder(
        issuer_name=x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, _AUTHORITY)]),
        subject_name=x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, subject)]),
        public_key=key.public_key(),
        serial_number=x509.random_serial_number(),
        not_valid_before=now - timedelta(days=1),
        not_valid_after=now + timedelta(days=days),
    ).add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), critical=False)


def _signed_pem(certificate: x509.CertificateBuilder, key: _Key, signer: _Key) -> tuple[str, str]:
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return certificate.sign(signer, hashes.SHA256()).public_bytes(pem).decode(), private.decode()
