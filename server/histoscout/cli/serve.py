"""`histoscout serve`."""

from __future__ import annotations

import signal
import time
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import click

from histoscout.cli.options import PATH, device_option

if TYPE_CHECKING:
    from histoscout.models.card import Device


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=50051, show_default=True, help="0 takes any free one.")
@click.option("--host", default="127.0.0.1", show_default=True, help="Any other needs TLS and --slides.")
@click.option("--tls-cert", type=PATH, help="The server's certificate chain, as PEM.")
@click.option("--tls-key", type=PATH, help="Its private key, as PEM.")
@click.option("--slides", "slide_folders", multiple=True, type=PATH, metavar="DIR", help="Read slides only in here.")
@device_option
@click.option("--stop-with", type=click.IntRange(1), metavar="PID", help="Stop when that process ends.")
def serve(device: Device, stop_with: int | None, **listening: Any) -> None:
    """Run the gRPC server. SIGTERM lets running calls finish, and Ctrl-C stops at once."""
    import psutil

    from histoscout.rpc.listening import Listening
    from histoscout.rpc.server import serving
    from histoscout.rpc.token import token_path

    terminated = []
    signal.signal(signal.SIGTERM, lambda *_: terminated.append(True))
    with suppress(KeyboardInterrupt), serving(Listening(**listening), device) as address:
        click.echo(f"Listening on {address}")
        click.echo(f"The token is in {token_path()}. Ctrl-C stops the server.")
        while not terminated and (stop_with is None or psutil.pid_exists(stop_with)):
            time.sleep(0.1)  # unlike a wait on a lock, Ctrl-C ends this on Windows too
