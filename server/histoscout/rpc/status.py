"""The one place where errors become gRPC statuses, and back."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn, cast

import grpc
from grpc import StatusCode

from histoscout import errors

REASON_KEY = "histoscout-reason"
_MAX_MESSAGE = 700  # a status travels in headers, which clients cap at 8 KiB once escaped

_CODES: dict[type[errors.HistoScoutError], StatusCode] = {
    errors.InvalidInput: StatusCode.INVALID_ARGUMENT,
    errors.SlideNotFound: StatusCode.NOT_FOUND,
    errors.SlideUnreadable: StatusCode.INVALID_ARGUMENT,
    errors.NotBrightfield: StatusCode.INVALID_ARGUMENT,
    errors.NoPixelSize: StatusCode.FAILED_PRECONDITION,
    errors.PixelsNeeded: StatusCode.FAILED_PRECONDITION,
    errors.ModelNotFound: StatusCode.NOT_FOUND,
    errors.ModelInvalid: StatusCode.FAILED_PRECONDITION,
    errors.ModelExists: StatusCode.ALREADY_EXISTS,
    errors.DeviceUnavailable: StatusCode.FAILED_PRECONDITION,
    errors.Cancelled: StatusCode.CANCELLED,
    errors.ServerBusy: StatusCode.RESOURCE_EXHAUSTED,
    errors.WrongToken: StatusCode.UNAUTHENTICATED,
}


def abort(context: grpc.ServicerContext, error: errors.HistoScoutError) -> NoReturn:
    context.set_trailing_metadata(((REASON_KEY, error.reason),))
    context.abort(_CODES.get(type(error), StatusCode.INTERNAL), str(error)[:_MAX_MESSAGE])


@contextmanager
def errors_as_status(context: grpc.ServicerContext) -> Iterator[None]:
    try:
        yield
    except errors.HistoScoutError as error:
        abort(context, error)


@contextmanager
def status_as_errors(address: str) -> Iterator[None]:
    try:
        yield
    except grpc.RpcError as error:
        trailers = dict(cast("tuple[tuple[str, str], ...]", error.trailing_metadata() or ()))
        if REASON_KEY in trailers:
            raise errors.error_for(trailers[REASON_KEY], error.details() or "") from error
        if error.code() == StatusCode.UNAVAILABLE:
            raise errors.ServerUnavailable(
                f"The TLS connection to {address} failed. Check that the server uses TLS, that its certificate has "
                "this name, and that HISTOSCOUT_CA names its authority's PEM file."
                if "handshake" in (error.details() or "").lower()
                else f"No HistoScout server answers at {address}. Start one with 'histoscout serve'."
            ) from error
        if error.code() == StatusCode.RESOURCE_EXHAUSTED:
            raise errors.ServerBusy(f"The server at {address} refused the call: {error.details()}") from error
        if error.code() == StatusCode.UNIMPLEMENTED:
            raise errors.ServerUnavailable(
                f"The server at {address} is another program or an older HistoScout. Check the port, or upgrade it."
            ) from error
        raise errors.HistoScoutError(f"The call to {address} failed: {error.details()}") from error
