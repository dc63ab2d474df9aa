"""The JSON bodies of an umpire's routes."""

from orlop_apps.table.payloads.common import HostsRequest, Name


class Correction(HostsRequest):
    unit: Name | None = None
    field: Name
    value: Name
    """As a scenario would write it."""
