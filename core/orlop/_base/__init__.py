"""What every other package needs, and that knows nothing of games.

Errors that say where and what next, loose matching of names, the limits on input, reading and
writing files, and YAML as a tree of located text.
"""

from orlop._base.documents import Items, Node, Pairs, Scalar, as_pairs, parse_document
from orlop._base.editions import FIRST_EDITION, LATEST_EDITION, NAMESAKES_TOLD_APART
from orlop._base.errors import (
    Collector,
    IllegalDecision,
    InputError,
    Location,
    OrlopError,
    RuleError,
    Source,
    listing,
    refusing,
    suggest,
)
from orlop._base.files import (
    LARGEST_FILE,
    decode,
    is_stream,
    read_bytes,
    read_source,
    replacing,
    typed_source,
    write_atomically,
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
    RuleFault,
)
from orlop._base.spelling import counted, slug, spelt, with_article

__all__ = [
    "FIRST_EDITION",
    "LARGEST_FILE",
    "LARGEST_NUMBER",
    "LARGEST_TABLE",
    "LATEST_EDITION",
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
    "Location",
    "Node",
    "OrlopError",
    "Pairs",
    "RuleError",
    "RuleFault",
    "Scalar",
    "Source",
    "as_pairs",
    "counted",
    "decode",
    "is_stream",
    "listing",
    "parse_document",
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
