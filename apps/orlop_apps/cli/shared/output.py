"""Writing to the terminal. Results go to stdout, and errors and notices to stderr."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import click

from orlop import OrlopError
from orlop._registry import installed

if TYPE_CHECKING:
    from rich.console import Console

json_option = click.option(
    "--json", "as_json", is_flag=True, help="Write one JSON value to stdout."
)


def console(stderr: bool = False) -> "Console":
    """A console that shows users' text as text: no markup, emoji codes or guessed colours."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def write_json(value: Any) -> None:
    click.echo(json.dumps(value, indent=2))


def write_document(text: str) -> None:
    """A file's text is UTF-8, whatever the encoding of stdout, so that it reads back whole."""
    click.echo(text.encode(), nl=False)


def write_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich.table import Table

    table = Table(box=None, header_style="dim", pad_edge=False)
    for index, heading in enumerate(headings):
        table.add_column(heading, style="" if index else "bold", no_wrap=not index)
    for row in rows:
        table.add_row(*map(str, row))
    console().print(table)


def complain(message: object) -> None:
    text = message.at_command_line() if isinstance(message, OrlopError) else str(message)
    click.echo(text, err=True)


def note(notice: str) -> None:
    complain(f"Note: {notice}")


def notify(notices: Iterable[str]) -> None:
    for notice in notices:
        note(notice)


def report_broken_plugins() -> None:
    notify(installed().problems)


def write_list(things: Sequence[Mapping[str, object]], columns: list[str], as_json: bool) -> None:
    if as_json:
        write_json(things)
    else:
        write_table(columns, ([thing[column] for column in columns] for thing in things))


def as_typed(value: object) -> str:
    """A value as it would be typed after `--set`."""
    return str(value).lower() if isinstance(value, bool) else str(value)
