"""Errors that have an HTTP status of their own. Any other `OrlopError` is a 422."""

from orlop import OrlopError


class Forbidden(OrlopError):
    status = 403


class NotFound(OrlopError):
    status = 404


class Stale(OrlopError):
    """The request was written for an earlier state of the game."""

    status = 409
