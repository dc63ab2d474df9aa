"""`orlop fmt`: lays rule files out in the standard way."""

from pathlib import Path

import click

from orlop._base import LARGEST_FILE, Collector, counted, read_bytes, write_atomically
from orlop._rules import RULES_SUFFIX
from orlop_apps.checking.folders import in_folders
from orlop_apps.cli.shared.files import locked_for_change
from orlop_apps.cli.shared.folders import files_argument
from orlop_dsl import formatted_file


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
                    with locked_for_change(path):
                        write_atomically(path, formatted_file(path))
                click.echo(f"{'Would change' if check else 'Changed'} {path}")
                changed += 1
    collecting.report()
    click.echo(f"{counted(len(paths) - changed, 'file')} already in order.")
    raise SystemExit(1 if check and changed else 0)
