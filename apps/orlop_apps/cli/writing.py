"""`new`, `fmt`, `vocabulary`, `schema` and `lsp`: help with writing a rule."""

from pathlib import Path

import click

import orlop_dsl
from orlop._base import LARGEST_FILE, Collector, counted, read_bytes, write_atomically
from orlop._formats import SCHEMAS
from orlop._registry import installed
from orlop._rules import RULES_SUFFIX, Library, Ruleset
from orlop_apps import starters
from orlop_apps.cli.authoring import files_argument, in_folders
from orlop_apps.cli.keeping import changing
from orlop_apps.cli.output import console, json_option, write_document, write_json
from orlop_apps.extras import require
from orlop_dsl import formatted_file

ruleset_option = click.option(
    "--ruleset", "--for", metavar="RULESET", help="The game that it is for."
)


@click.group()
def new() -> None:
    """Write something that works, to start from."""


@new.command()
@click.argument("name", default="my-rule")
@ruleset_option
def rule(name: str, ruleset: str | None) -> None:
    """Write NAME.rules: a working rule, with an example that passes."""
    path = starters.write_rule(Path(name), _chosen(ruleset))
    click.echo(f"Wrote {path}. Edit it, and try it with: orlop test {path}")


@new.command()
@click.argument("name", default="my-rules")
@ruleset_option
def plugin(name: str, ruleset: str | None) -> None:
    """Write the folder NAME: a package of rules that can be installed and shared."""
    _announce(starters.write_plugin(Path(name), _chosen(ruleset)))


@new.command()
@click.argument("name", default="my-game")
def ruleset(name: str) -> None:
    """Write the folder NAME: a package that holds a small game of its own."""
    _announce(starters.write_ruleset(Path(name)))


def _chosen(ruleset: str | None) -> Ruleset:
    return installed().ruleset(ruleset or installed().reference_id)


def _announce(folder: Path) -> None:
    click.echo(f"Wrote {folder}. Install it beside Orlop with: pip install -e {folder.absolute()}")


@click.command()
@click.argument("kind", type=click.Choice(list(SCHEMAS)))
def schema(kind: str) -> None:
    """Write the JSON Schema of scenario files, case files or saves, for the installed rulesets."""
    write_json(SCHEMAS[kind](installed()))


@click.command()
@files_argument
@click.option("--check", is_flag=True, help="Change nothing, and exit 1 if anything would change.")
def fmt(files: tuple[Path, ...], check: bool) -> None:
    """Lay out rule files, or folders of them, in the standard way. Comments are kept."""
    collecting = Collector()
    paths = list(in_folders(files, RULES_SUFFIX))
    changed = 0
    for path in paths:
        with collecting:
            if formatted_file(path).encode() != read_bytes(path, LARGEST_FILE):
                if not check:
                    # Only now is it locked, so that a tidy folder need not be writable.
                    with changing(path):
                        write_atomically(path, formatted_file(path))
                click.echo(f"{'Would change' if check else 'Changed'} {path}")
                changed += 1
    collecting.report()
    click.echo(f"{counted(len(paths) - changed, 'file')} already in order.")
    raise SystemExit(1 if check and changed else 0)


@click.command()
@click.argument("ruleset")
@click.argument("search", required=False)
@click.option("--markdown", is_flag=True, help="Write it as a page for the docs.")
@json_option
def vocabulary(ruleset: str, search: str | None, markdown: bool, as_json: bool) -> None:
    """Show everything that a rule for RULESET may use, or only what mentions SEARCH."""
    library = Library(installed(), installed().ruleset(ruleset))
    if markdown:
        write_document(orlop_dsl.markdown(library))
        return
    found = [
        (
            topic,
            [each for each in topic.entries if (search or "").lower() in " ".join(each).lower()],
        )
        for topic in orlop_dsl.topics(library)
    ]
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


@click.command()
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)
def lsp() -> None:
    """Run the language server for .rules files, on stdin and stdout."""
    require("lsp", "pygls", "The language server")
    from orlop_dsl import create_server

    create_server().start_io()
