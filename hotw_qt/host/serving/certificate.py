"""A game's self-signed certificate. A seat knows it by its pin, so its name and dates mean nothing."""

import ssl
from datetime import UTC, datetime
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from hotw_qt.core.protocol.errors import NetworkError
from hotw_qt.storage.private_files import write_privately


def identity(path: Path) -> tuple[ssl.SSLContext, str]:
    """A server's context and its pin, from a file that is made if need be. Raises NetworkError."""
    try:
        if not path.exists():
            write_privately(path, _self_signed())
        pin = x509.load_pem_x509_certificate(path.read_bytes()).fingerprint(hashes.SHA256()).hex()
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(path)
    except (ValueError, ssl.SSLError):
        raise NetworkError(f"{path} is damaged. Delete it, and send everybody their link again.") from None
    except OSError as error:
        raise NetworkError(f"{path} cannot be used: {error.strerror}.") from error
    return context, pin


def _self_signed() -> bytes:
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "hotw")])
    always = datetime(2000, 1, 1, tzinfo=UTC), datetime(9999, 12, 31, tzinfo=UTC)
    builder = x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number(), *always)
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    return builder.sign(key, hashes.SHA256()).public_bytes(pem) + private
