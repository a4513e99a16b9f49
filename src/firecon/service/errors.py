"""Why a request that is well formed cannot be granted."""

from firecon.core.validation.errors import FireconError


class ServiceError(FireconError):
    """The request is in order, but what is stored does not allow it."""


class NotFoundError(ServiceError):
    """What it names is not there."""


class ConflictError(ServiceError):
    """Something has changed since the caller last looked, or must change first."""


class BusyError(ServiceError):
    """There is no room for it yet."""


class UnknownSeatError(ServiceError):
    """Its secret opens no game."""


class ForbiddenError(ServiceError):
    """The seat may not do that."""
