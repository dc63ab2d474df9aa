"""An `example`, read as a case for `orlop test`."""

from orlop import InputError, Rule
from orlop._base import (
    Items,
    Location,
    Node,
    Pairs,
    Scalar,
    as_pairs,
    listing,
    parse_document,
    slug,
)
from orlop._rules import Installed, Preset, Ruleset
from orlop_dsl.syntax.layout import Line
from orlop_dsl.syntax.tree import Parsed


def example_of(
    parsed: Parsed, line: Line, owners: list[Rule | Preset], registry: Installed
) -> Pairs:
    rows = parsed.source.rows
    body = "\n" * (line.rows.start + 1) + "\n".join(rows[line.rows.start + 1 : line.rows.stop])
    where = Location(parsed.source, line.rows.start + 1, line.indent + 1, len("example"))
    if len(line.rows) == 1:
        raise InputError("Nothing is indented under this example.", where)
    above = [each for each in owners if each.where and each.where.line < where.line]
    owner = max(above, key=lambda each: each.where.line if each.where else 0, default=owners[0])
    targets = [registry.ruleset_or_family(each.ruleset) for each in owners if each.id == owner.id]
    document = Pairs(as_pairs(parse_document(parsed.source, body)).pairs, where)
    named = document.get("ruleset")
    ruleset = named if isinstance(named, Scalar) else Scalar(_shared_by(targets, where), where)
    given: dict[str, Node] = {
        "name": Scalar(line.example or "", where, quoted=True),
        "ruleset": ruleset,
    }
    # In a family's form, it is played only in the games that its rule is for.
    family = slug(ruleset.text)
    if targets[0].family(family) and all(each.id != family for each in targets):
        given["games"] = Items(tuple(Scalar(each.id, where) for each in targets), where)
    return document.over(Pairs(tuple((Scalar(key, where), given[key]) for key in given)))


def _shared_by(targets: list[Ruleset], where: Location) -> str:
    """The one game that a rule is for, or a family that all its games are in."""
    for id in targets[0].answers_to:
        if all(id in each.answers_to for each in targets):
            return id
    games = listing((each.id for each in targets), "or")
    raise InputError(f"Say which game this example is for, with 'ruleset:' and {games}.", where)
