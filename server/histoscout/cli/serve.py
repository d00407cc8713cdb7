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
@click.option("--stop-with", type=click.IntRange(1), metavar="PID", help="Stop when that process ends.")
def serve(port: int, device: Device, stop_with: int | None) -> None:
    """Run the gRPC server for this machine's clients."""
    import psutil

    from histoscout.rpc.server import serving
    from histoscout.rpc.token import token_path

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), serving(port, device) as address:
        click.echo(f"Listening on {address}")
        click.echo(f"The token is in {token_path()}. Ctrl-C stops the server.")
        while stop_with is None or psutil.pid_exists(stop_with):
            time.sleep(0.5)  # unlike a wait on a lock, Ctrl-C ends this on Windows too
