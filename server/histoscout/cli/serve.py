"""`histoscout serve`."""

from __future__ import annotations

import signal
import time
from contextlib import suppress
from typing import TYPE_CHECKING

import click

from histoscout.cli.options import device_option

if TYPE_CHECKING:
    from histoscout.models.predictor import Device


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=50051, show_default=True, help="0 takes any free one.")
@device_option
def serve(port: int, device: Device) -> None:
    """Run the gRPC server for this machine's clients."""
    from histoscout.rpc.server import serving
    from histoscout.rpc.token import token_path

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), serving(port, device) as address:
        click.echo(f"Listening on {address}")
        click.echo(f"The token is in {token_path()}. Ctrl-C stops the server.")
        while True:
            time.sleep(3600)  # unlike a wait on a lock, Ctrl-C ends this on Windows too
