"""`orlop vocabulary`: shows everything that a rule may use."""

import re

import click

import orlop_dsl
from orlop._registry import installed
from orlop._rules import Library
from orlop_apps.cli.shared.output import console, json_option, write_document, write_json


@click.command()
@click.argument("ruleset")
@click.argument("search", required=False)
@click.option("--markdown", is_flag=True, help="Write it as a page for the docs.")
@json_option
def vocabulary(ruleset: str, search: str | None, markdown: bool, as_json: bool) -> None:
    """Show everything that a rule for RULESET may use, or only what mentions SEARCH.

    RULESET can also be a family of games. SEARCH is looked for at the start of words, and inside
    them only if no word starts with it.
    """
    library = Library(installed(), installed().ruleset_or_family(ruleset))
    if markdown:
        write_document(orlop_dsl.markdown(library))
        return
    topics = list(orlop_dsl.topics(library))
    anywhere = re.escape(search or "")
    for pattern in (f"(?<![a-z0-9]){anywhere}", anywhere):
        mentions = re.compile(pattern, re.IGNORECASE).search
        found = [
            (topic, [each for each in topic.entries if mentions(" ".join(each))])
            for topic in topics
        ]
        if any(entries for _, entries in found):
            break
    if as_json:
        write_json(
            [
                {"topic": topic.title, "usage": usage, "about": about}
                for topic, entries in found
                for usage, about in entries
            ]
        )
        return
    from rich.padding import Padding

    screen = console()
    for topic, entries in found:
        if entries:
            screen.print(f"\n{topic.title}", style="bold underline")
            screen.print(topic.advice.replace("`", ""), style="dim")
        for usage, about in entries:
            screen.print(f"  {usage}", style="cyan", soft_wrap=True)
            screen.print(Padding(about, (0, 0, 0, 6), expand=False))
    if not any(entries for _, entries in found):
        screen.print(f"Nothing mentions '{search}'.")
