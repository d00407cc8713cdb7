"""The Java libraries that the scripts need. Each is used only if it has its pinned SHA-256."""

import hashlib
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import truststore
from jgo.maven import MavenContext

from histoscout.errors import InstallFailed


@dataclass(frozen=True)
class Jar:
    coordinate: str
    sha256: str

    @property
    def name(self) -> str:
        _, artifact, version = self.coordinate.split(":")
        return f"{artifact}-{version}.jar"

    def matches(self, content: bytes) -> bool:
        return hashlib.sha256(content).hexdigest() == self.sha256


JARS = (
    Jar("io.grpc:grpc-api:1.85.1", "159371ce7ecb1de72f910571436f7866baa595c820271fcb930961212b7c6363"),
    Jar("io.grpc:grpc-core:1.85.1", "f84e7108e027405aa10cd6baae38ef5f4c1610d2ba76201517b36ae166c8e837"),
    Jar("io.grpc:grpc-netty-shaded:1.85.1", "ea75fb829517724d40c1ebedd6dad1362b284203716725a1b5ae740f4c91931e"),
    Jar("io.grpc:grpc-stub:1.85.1", "755b4dbccbfa3ea68bbd6e8af78ca6997c9b118710e6c194058dd55af1acdbc4"),
    Jar("io.grpc:grpc-util:1.85.1", "11c67cb8d0510e9e6e6c17494050df85035074b2d2ab296aa41fa1e80b61cb8d"),
    Jar("io.perfmark:perfmark-api:0.27.0", "c7b478503ec524e55df19b424d46d27c8a68aeb801664fadd4f069b71f52d0f6"),
    Jar("com.google.code.gson:gson:2.14.0", "2cbd119bf1961c28788310963dc80ba65f58cdeec1dd139c8bdb1240faa2c36f"),
    Jar("com.google.guava:failureaccess:1.0.3", "cbfc3906b19b8f55dd7cfd6dfe0aa4532e834250d7f080bd8d211a3e246b59cb"),
    Jar("com.google.guava:guava:33.6.0-android", "9532ca9ba8aceb4cd2067171f981c799988b7f5844e3e274811a3bb757034bc4"),
    Jar("com.google.protobuf:protobuf-java:4.36.2", "0773e72eaf375e1285df330575bfec5bda5da674d544d0e142a17f89c8f754da"),
)


def get_jar(jar: Jar, have: Sequence[Path], folder: Path | None = None, repository: str | None = None) -> bytes:
    """Take a good copy from the folders in `have`, or else from `folder`, or else from a Maven repository."""
    for copy in (place / jar.name for place in have):
        if copy.is_file() and jar.matches(content := copy.read_bytes()):
            return content
    content = _download(jar, repository) if folder is None else _from_folder(jar, folder)
    if not jar.matches(content):
        raise InstallFailed(f"{jar.name} does not have its expected SHA-256, so nothing was installed. Get it again.")
    return content


def _from_folder(jar: Jar, folder: Path) -> bytes:
    try:
        return (folder / jar.name).read_bytes()
    except OSError as error:
        raise InstallFailed(
            f"Cannot read {folder / jar.name}. Run 'histoscout qupath jars --out FOLDER' on a machine that is online."
        ) from error


def _download(jar: Jar, repository: str | None) -> bytes:
    truststore.inject_into_ssl()  # a hospital's proxy signs with a certificate that only the system trusts
    try:
        with tempfile.TemporaryDirectory() as cache:
            remote = {"chosen": repository.rstrip("/")} if repository else None
            maven = MavenContext(repo_cache=Path(cache), local_repos=[], remote_repos=remote, timeout=60)
            group, artifact, version = jar.coordinate.split(":")
            return maven.project(group, artifact).at_version(version).artifact().resolve().read_bytes()
    except (OSError, RuntimeError) as error:
        raise InstallFailed(
            f"Cannot download {jar.coordinate} ({type(error).__name__}). Behind a proxy, set HTTPS_PROXY or give "
            "--repository; without a network, give --jars FOLDER."
        ) from error
    finally:
        truststore.extract_from_ssl()
