"""What every other package needs, and that knows nothing of games.

Errors that say where and what next, loose matching of names, the limits on input, reading and
writing files, and YAML as a tree of located text.
"""

from orlop._base.documents import Items, Node, Pairs, Scalar, as_pairs, parse_document
from orlop._base.dynamic import JsonObject, Option, RuleValue
from orlop._base.editions import (
    FIRST_EDITION,
    HIDDEN_NAMES_KEPT,
    LATEST_EDITION,
    NAMESAKES_TOLD_APART,
)
from orlop._base.errors import (
    Collector,
    IllegalDecision,
    InputError,
    Location,
    OrlopError,
    RuleError,
    RuleFault,
    Source,
    listing,
    refusing,
    suggest,
)
from orlop._base.files import (
    END_OF_FILE,
    LARGEST_FILE,
    LINE_BREAK,
    decode,
    plain_text,
    read_bytes,
    read_source,
    typed_source,
)
from orlop._base.limits import (
    LARGEST_NUMBER,
    LARGEST_TABLE,
    LONGEST_GAME,
    MOST_ARRIVALS,
    MOST_DICE,
    MOST_SIDES,
    MOST_UNITS,
    WORK_PER_DIE,
)
from orlop._base.spelling import counted, slug, spelt, with_article
from orlop._base.writing import is_stream, replacing, write_atomically

__all__ = [
    "END_OF_FILE",
    "FIRST_EDITION",
    "HIDDEN_NAMES_KEPT",
    "LARGEST_FILE",
    "LARGEST_NUMBER",
    "LARGEST_TABLE",
    "LATEST_EDITION",
    "LINE_BREAK",
    "LONGEST_GAME",
    "MOST_ARRIVALS",
    "MOST_DICE",
    "MOST_SIDES",
    "MOST_UNITS",
    "NAMESAKES_TOLD_APART",
    "WORK_PER_DIE",
    "Collector",
    "IllegalDecision",
    "InputError",
    "Items",
    "JsonObject",
    "Location",
    "Node",
    "Option",
    "OrlopError",
    "Pairs",
    "RuleError",
    "RuleFault",
    "RuleValue",
    "Scalar",
    "Source",
    "as_pairs",
    "counted",
    "decode",
    "is_stream",
    "listing",
    "parse_document",
    "plain_text",
    "read_bytes",
    "read_source",
    "refusing",
    "replacing",
    "slug",
    "spelt",
    "suggest",
    "typed_source",
    "with_article",
    "write_atomically",
]
