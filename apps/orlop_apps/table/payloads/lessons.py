"""The JSON bodies of the routes for the guided game."""

from orlop_apps.table.payloads.common import Reply


class Coaching(Reply):
    is_lesson: bool
    hint: dict[str, str] | None
    """Its `title` and `text`."""
