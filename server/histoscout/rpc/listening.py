"""Where a server listens, and what it must have before other machines may reach it."""

import ssl
from dataclasses import dataclass
from pathlib import Path

import grpc

from histoscout.errors import InvalidInput, ServerUnavailable

LOOPBACK = ("localhost", "127.0.0.1", "[::1]")
TLS_PREFIX = "tls://"


@dataclass(frozen=True)
class Listening:
    host: str = "127.0.0.1"
    port: int = 0
    """0 takes any free one."""
    tls_cert: Path | None = None
    tls_key: Path | None = None
    slide_folders: tuple[Path, ...] = ()
    """With any, the server reads slides only there, and models only from its store."""

    def __post_init__(self) -> None:
        if self._bracketed not in LOOPBACK and not (self.tls_cert and self.slide_folders):
            raise InvalidInput(
                f"Other machines could reach {self.host}, so the server needs TLS and named slide folders. "
                "Give --tls-cert, --tls-key and --slides."
            )
        if bool(self.tls_cert) != bool(self.tls_key):
            raise InvalidInput("TLS needs both --tls-cert and --tls-key.")
        for folder in self.slide_folders:
            if not folder.is_dir():
                raise InvalidInput(f"There is no folder {folder}. Check --slides.")

    def bind(self, server: grpc.Server) -> str:
        """Return the address."""
        wanted = f"{self._bracketed}:{self.port}"
        try:
            if self.tls_cert and self.tls_key:
                port = server.add_secure_port(wanted, _credentials(self.tls_cert, self.tls_key))
                return f"{TLS_PREFIX}{self._bracketed}:{port}"
            return f"{self._bracketed}:{server.add_insecure_port(wanted)}"
        except RuntimeError as error:
            raise ServerUnavailable(
                f"Cannot listen on {wanted}; a server may be running there already. Choose another with --port."
            ) from error

    @property
    def _bracketed(self) -> str:
        return f"[{self.host.strip('[]')}]" if ":" in self.host else self.host


def _credentials(cert: Path, key: Path) -> grpc.ServerCredentials:
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(cert, key, password="")  # gRPC would not say why
        return grpc.ssl_server_credentials([(key.read_bytes(), cert.read_bytes())])
    except OSError as error:
        raise InvalidInput(
            f"Cannot use {cert} with {key} ({error}). Give a PEM certificate and its PEM key, without a password."
        ) from error
