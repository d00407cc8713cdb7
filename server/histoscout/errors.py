"""Every failure that HistoScout can explain. A message is one line and says what to do."""


def one_line(text: str) -> str:
    """File names and other libraries' messages can hold line breaks, and bytes that are not text."""
    return " ".join(text.encode(errors="replace").decode().splitlines())


class HistoScoutError(Exception):
    """The root of all errors. `reason` is stable, for programs; the message is for people."""

    reason = "FAILED"

    def __init__(self, message: str) -> None:
        super().__init__(one_line(message))


class InvalidInput(HistoScoutError):
    reason = "INVALID_INPUT"


class SlideNotFound(HistoScoutError):
    reason = "SLIDE_NOT_FOUND"


class SlideUnreadable(HistoScoutError):
    reason = "SLIDE_UNREADABLE"


class NotBrightfield(HistoScoutError):
    reason = "NOT_BRIGHTFIELD"


class NoPixelSize(HistoScoutError):
    reason = "NO_PIXEL_SIZE"


class ModelNotFound(HistoScoutError):
    reason = "MODEL_NOT_FOUND"


class ModelInvalid(HistoScoutError):
    reason = "MODEL_INVALID"


class ModelExists(HistoScoutError):
    reason = "MODEL_EXISTS"


class DeviceUnavailable(HistoScoutError):
    reason = "DEVICE_UNAVAILABLE"


class CannotWrite(HistoScoutError):
    reason = "CANNOT_WRITE"


class PixelsNeeded(HistoScoutError):
    reason = "PIXELS_NEEDED"


class LabelStoreFailed(HistoScoutError):
    reason = "LABEL_STORE_FAILED"


class InstallFailed(HistoScoutError):
    reason = "INSTALL_FAILED"


class Cancelled(HistoScoutError):
    reason = "CANCELLED"


class WorkerCrashed(HistoScoutError):
    reason = "WORKER_CRASHED"


class ServerBusy(HistoScoutError):
    reason = "SERVER_BUSY"


class ServerUnavailable(HistoScoutError):
    reason = "SERVER_UNAVAILABLE"


class WrongToken(HistoScoutError):
    reason = "WRONG_TOKEN"


def error_for(reason: str, message: str) -> HistoScoutError:
    """Rebuild the error that another process reported."""
    kinds = {kind.reason: kind for kind in HistoScoutError.__subclasses__()}
    return kinds.get(reason, HistoScoutError)(message)
