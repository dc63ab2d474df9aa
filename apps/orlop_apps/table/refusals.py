"""Errors that have an HTTP status of their own. Any other `OrlopError` is a 422."""

from orlop import OrlopError


class Forbidden(OrlopError):
    status = 403


class Missing(OrlopError):
    status = 404


class Stale(OrlopError):
    """A request that was made for a state that has passed."""

    status = 409
