"""Names for the three things whose types are known only when a game runs.

Anything else has a real type, or is an `object` if it is only passed along.
"""

from typing import Any, TypeAlias

Option: TypeAlias = Any
"""One possible answer to a decision. Each kind of decision has its own type of option."""

RuleValue: TypeAlias = Any
"""A value that a rule reads, stores or works out. Its `Kind` says what type it has."""

JsonObject: TypeAlias = dict[str, Any]
"""JSON whose keys depend on the ruleset, or on the version of Orlop that wrote it."""
