"""What is wrong with a request of the wrong shape, in words for whoever filled in the form."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from orlop_apps.table.payloads.common import Fault

# By pydantic's types of error. The figures in braces come from the error's context.
_COMPLAINTS = {
    "missing": "is missing",
    "extra_forbidden": "is not something that this request takes",
    "greater_than": "must be more than {gt:,}",
    "greater_than_equal": "must be {ge:,} or more",
    "less_than": "must be less than {lt:,}",
    "less_than_equal": "must be {le:,} or less",
    "too_short": "must number at least {min_length:,}",
    "too_long": "can number at most {max_length:,}",
    "string_too_short": "is too short",
    "string_too_long": "can have at most {max_length:,} characters",
    "string_pattern_mismatch": "is empty or too long, or has a character that it cannot have",
    "literal_error": "must be {expected}",
    "value_error": "cannot be used: {error}",
    "json_invalid": "is not valid JSON",
    "finite_number": "must be a number",
    "int_parsing_size": "is too large",
}
_BY_FIRST_WORD = {
    "int": "must be a whole number",
    "float": "must be a number",
    "bool": "must be true or false",
    "string": "must be text",
    "list": "must be a list",
    "tuple": "must be a list",
    "dict": "must have keys and values",
    "model": "must have keys and values",
}
_NAMES = {
    "params": "setting",
    "games": "number of games",
    "players": "player",
    "wishes": "step",
    "rules": "rule",
    "without": "rule",
    "rule_files": "rule file",
}
"""The fields whose own names would not read well."""


def fault_in_request(errors: Sequence[Mapping[str, Any]]) -> Fault:
    """A value that can take several forms fails as each. The most telling failure is reported."""
    field = errors[0]["loc"][:2]
    error = min((each for each in errors if each["loc"][:2] == field), key=_is_of_wrong_type)
    place = [part for part in error["loc"] if not _names_a_type(part)]
    return Fault(message=f"{_subject(place)} {_complaint(error)}.", field=".".join(map(str, place)))


def _is_of_wrong_type(error: Mapping[str, Any]) -> bool:
    return bool(error["type"].endswith(("_type", "_parsing")))


def _names_a_type(part: str | int) -> bool:
    """For a value that can take several forms, pydantic puts each form in the error's place."""
    return part in ("bool", "int", "float", "str", "constrained-str") or "[" in str(part)


def _subject(place: Sequence[str | int]) -> str:
    names = [part for part in place[1:] if isinstance(part, str)]
    if not names:
        return "The request"
    field = _NAMES.get(names[0], names[0].replace("_", " "))
    return f"The {field} '{names[-1][:60]}'" if names[1:] else f"The {field}"


def _complaint(error: Mapping[str, Any]) -> str:
    if isinstance(error.get("input"), bytes):
        return "needs the header 'Content-Type: application/json'"
    if complaint := _COMPLAINTS.get(error["type"]):
        return complaint.format_map(defaultdict(int, error.get("ctx", {})))
    return _BY_FIRST_WORD.get(error["type"].partition("_")[0], "cannot be used")
