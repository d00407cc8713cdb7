"""The gRPC server: loopback only, behind a token, with standard health and reflection."""

import secrets
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from histoscout.errors import ServerUnavailable, WrongToken
from histoscout.models.predictor import Device
from histoscout.rpc.host import new_host
from histoscout.rpc.jobs import MAX_JOBS
from histoscout.rpc.service import Service
from histoscout.rpc.status import abort
from histoscout.rpc.token import ensure_token
from histoscout.v1 import histoscout_pb2 as pb
from histoscout.v1.histoscout_pb2_grpc import add_HistoScoutServiceServicer_to_server

SERVICE_NAME = pb.DESCRIPTOR.services_by_name["HistoScoutService"].full_name
MAX_REQUEST_BYTES = 64 << 20
_OPEN_SERVICES = (health.SERVICE_NAME, reflection.SERVICE_NAME)  # they tell nothing about any slide


@contextmanager
def serving(port: int = 0, device: Device = "auto") -> Iterator[str]:
    """Run a server and yield its address. Port 0 takes any free one."""
    with new_host(device) as host, _serving(port, Service(host)) as address:
        yield address


@contextmanager
def _serving(port: int, service: Service) -> Iterator[str]:
    server = grpc.server(
        ThreadPoolExecutor(4 * MAX_JOBS),  # a call holds its thread while its job waits
        interceptors=[_TokenCheck(ensure_token())],
        options=[("grpc.max_receive_message_length", MAX_REQUEST_BYTES), ("grpc.so_reuseport", 0)],
    )
    checks = health.HealthServicer()
    add_HistoScoutServiceServicer_to_server(service, server)
    health_pb2_grpc.add_HealthServicer_to_server(checks, server)
    checks.set(SERVICE_NAME, health_pb2.HealthCheckResponse.SERVING)
    reflection.enable_server_reflection([SERVICE_NAME, *_OPEN_SERVICES], server)
    try:
        port = server.add_insecure_port(f"127.0.0.1:{port}")
    except RuntimeError as error:
        raise ServerUnavailable(
            f"Cannot listen on port {port}; a server may be running there already. Choose another with --port."
        ) from error
    server.start()
    try:
        service.warm_up()
        yield f"127.0.0.1:{port}"
    finally:
        server.stop(grace=None).wait()
        service.close()


class _TokenCheck(grpc.ServerInterceptor):
    def __init__(self, token: str) -> None:
        self._expected = f"Bearer {token}".encode()

    def intercept_service(self, continuation: Callable[..., Any], details: grpc.HandlerCallDetails) -> Any:
        given = str(dict(details.invocation_metadata).get("authorization", "")).encode()
        is_open = details.method.startswith(tuple(f"/{name}/" for name in _OPEN_SERVICES))
        if is_open or secrets.compare_digest(given, self._expected):
            return continuation(details)
        return grpc.stream_stream_rpc_method_handler(_refuse)


def _refuse(_: object, context: grpc.ServicerContext) -> None:
    abort(
        context,
        WrongToken(
            "The token is wrong or missing. Use the one in the file 'token' in the server's HistoScout folder, "
            "for example through HISTOSCOUT_TOKEN."
        ),
    )
