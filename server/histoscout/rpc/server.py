"""The gRPC server: behind a token, with standard health and reflection."""

import secrets
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from typing import Any

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from histoscout.errors import WrongToken
from histoscout.models.card import Device
from histoscout.rpc.host import new_host
from histoscout.rpc.listening import Listening
from histoscout.rpc.service import Service
from histoscout.rpc.status import abort
from histoscout.rpc.token import ensure_token
from histoscout.v1 import histoscout_pb2 as pb
from histoscout.v1.histoscout_pb2_grpc import add_HistoScoutServiceServicer_to_server

SERVICE_NAME = pb.DESCRIPTOR.services_by_name["HistoScoutService"].full_name
MAX_REQUEST_BYTES = 64 << 20
MAX_CALLS = 160
DRAIN_S = 60
_OPEN_SERVICES = (health.SERVICE_NAME, reflection.SERVICE_NAME)  # they tell nothing about any slide


@contextmanager
def serving(listening: Listening | None = None, device: Device = "auto") -> Iterator[str]:
    """Run a server and yield its address. At the end it drains, unless an exception ends it."""
    listening = listening or Listening()
    server = grpc.server(
        ThreadPoolExecutor(MAX_CALLS),  # a call holds its thread while its job waits
        interceptors=[_TokenCheck(ensure_token())],
        options=[("grpc.max_receive_message_length", MAX_REQUEST_BYTES), ("grpc.so_reuseport", 0)],
        maximum_concurrent_rpcs=MAX_CALLS,  # without this, gRPC queues further calls without bound
    )
    health_pb2_grpc.add_HealthServicer_to_server(_Health(), server)
    reflection.enable_server_reflection([SERVICE_NAME, *_OPEN_SERVICES], server)
    with new_host(device, listening.slide_folders) as host, closing(Service(host)) as service:
        add_HistoScoutServiceServicer_to_server(service, server)
        address = listening.bind(server)
        server.start()
        try:
            service.warm_up()
            yield address
            server.stop(DRAIN_S).wait()
        finally:
            server.stop(grace=None).wait()


class _Health(health_pb2_grpc.HealthServicer):  # type: ignore[misc]
    """Without `Watch`, whose endless calls need no token and would hold up every drain."""

    def Check(self, request: Any, context: grpc.ServicerContext) -> Any:
        if request.service not in ("", SERVICE_NAME):
            context.abort(grpc.StatusCode.NOT_FOUND, "There is no such service.")
        return health_pb2.HealthCheckResponse(status=health_pb2.HealthCheckResponse.SERVING)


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
