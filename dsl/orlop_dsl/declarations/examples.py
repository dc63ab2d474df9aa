"""An `example`, read as a case for `orlop test`."""

from orlop import InputError, Rule
from orlop._base import Location, Pairs, Scalar, as_pairs, parse_document
from orlop._rules import Preset
from orlop_dsl.syntax.layout import Line
from orlop_dsl.syntax.tree import Parsed


def example_of(parsed: Parsed, line: Line, owners: list[Rule | Preset]) -> Pairs:
    rows = parsed.source.rows
    body = "\n" * (line.rows.start + 1) + "\n".join(rows[line.rows.start + 1 : line.rows.stop])
    where = Location(parsed.source, line.rows.start + 1, line.indent + 1, len("example"))
    if len(line.rows) == 1:
        raise InputError("Nothing is indented under this example.", where)
    above = [each for each in owners if each.where and each.where.line < where.line]
    owner = max(above, key=lambda each: each.where.line if each.where else 0, default=owners[0])
    given = Pairs(
        (
            (Scalar("name", where), Scalar(line.example or "", where, quoted=True)),
            (Scalar("ruleset", where), Scalar(owner.ruleset, where)),
        )
    )
    return Pairs(as_pairs(parse_document(parsed.source, body)).pairs, where).over(given)
