"""`orlop rulesets`: lists the installed game systems."""

import click

from orlop._base import listing
from orlop._registry import installed
from orlop_apps.cli.shared.output import json_option, write_list


@click.command()
@json_option
def rulesets(as_json: bool) -> None:
    """List the installed game systems."""
    found = [
        {"id": each.id, "title": each.title, "about": each.about}
        | {"families": [family.id for family in each.families]}
        for each in installed().working_rulesets()
    ]
    write_list(found, ["id", "title", "about"], as_json)
    for family in () if as_json else installed().working_families():
        games = listing(each.title for each in installed().games_of(family)) or "no game yet"
        click.echo(f"\nA rule for the family {family.id} plays in {games}.")
