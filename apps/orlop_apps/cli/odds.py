"""`orlop odds`: works out the exact chances of an attack."""

from fractions import Fraction
from typing import Unpack

import click

from orlop._game import odds_of
from orlop._registry import installed
from orlop_apps.cli.shared.options import RuleChoices, pairs, rule_options
from orlop_apps.cli.shared.output import json_option, write_json, write_table

_LONGEST_BAR = 30


@click.command()
@click.argument("ruleset")
@click.argument("terms", nargs=-1, metavar="TERM=VALUE", callback=pairs)
@rule_options
@json_option
def odds(
    ruleset: str, terms: dict[str, str], as_json: bool, **choices: Unpack[RuleChoices]
) -> None:
    """Work out the exact chances of an attack in RULESET, under the rules that you choose.

    Try: orlop odds ship-of-the-line firer=first-rate range=3 hits=aft
    """
    game = installed().ruleset(ruleset)
    found = odds_of(game, terms, **choices)
    mean = sum((value * chance for value, chance in found.chances.items()), Fraction())
    rows, left = [], Fraction(1)
    for value, chance in found.chances.items():
        rows.append((value, chance, left))
        left -= chance
    if as_json:
        distribution = [
            {found.unit: value, "chance": float(chance), "exactly": str(chance)}
            for value, chance, _ in rows
        ]
        write_json({"about": found.description, "mean": float(mean), "distribution": distribution})
        return
    click.echo(f"{found.description}\nThe mean {found.unit} is {float(mean):.2f}.\n")
    likeliest = max(found.chances.values())
    write_table(
        [found.unit, "chance", "or more", ""],
        (
            [value, *map(_percent, shares), "\u2588" * round(_LONGEST_BAR * shares[0] / likeliest)]
            for value, *shares in rows
        ),
    )
    assert game.wager is not None
    usual = (
        f"{name}{'KEY' * name.endswith('.')}={value}" for name, value in game.wager.terms.items()
    )
    click.echo(f"\nTerms, with their usual values: {' '.join(usual)}")


def _percent(chance: Fraction) -> str:
    return f"{float(chance):7.2%}" if chance >= 0.00005 else " <0.01%"
