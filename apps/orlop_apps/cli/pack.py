"""`orlop pack`: checks and tests a folder, and writes it as one file to share."""

import tempfile
from pathlib import Path

import click

from orlop import InputError, OrlopError
from orlop._base import (
    LARGEST_FILE,
    PACK_SUFFIX,
    PACKED_KINDS,
    counted,
    listing,
    packed,
    read_bytes,
)
from orlop._registry import installed
from orlop_apps.checking.files import case_outcomes, faults_in
from orlop_apps.checking.folders import in_folders
from orlop_apps.cli.shared.files import exporting
from orlop_apps.cli.shared.options import output_file
from orlop_apps.cli.shared.output import complain, note


@click.command()
@click.argument("folder", type=click.Path(path_type=Path, exists=True, file_okay=False))
@click.option("-o", "--output", metavar="FILE", callback=output_file, help="If not FOLDER.orlop.")
def pack(folder: Path, output: Path | None) -> None:
    """Check and test the rules, scenarios and tables in FOLDER, and write them as one file.

    Any command then takes that file with --pack. Nothing is written if there is a fault.
    """
    output = output or Path(folder.resolve().name + PACK_SUFFIX)
    if output.suffix.lower() not in (PACK_SUFFIX, ".zip"):
        raise InputError(f"A pack's name ends in {PACK_SUFFIX} or .zip.")
    files = _gathered(folder)
    archive = packed(files, str(folder))
    with tempfile.TemporaryDirectory() as scratch:
        # Trying the pack itself shows that it needs nothing from outside.
        (trial := Path(scratch, f"trial{PACK_SUFFIX}")).write_bytes(archive)
        faults, warnings, cases = _tried(trial)
    for warning in warnings:
        complain(f"warning: {warning}".replace(str(trial), str(folder)))
    for fault in faults:
        complain(fault.replace(str(trial), str(folder)))
    if faults:
        click.echo(f"{counted(len(faults), 'fault')}, so {output} was not written.")
        raise SystemExit(1)
    with exporting(output, "PK") as file:
        file.buffer.write(archive)
    click.echo(f"Wrote {output}: {counted(len(files), 'file')}, {counted(cases, 'case')} passed.")


def _gathered(folder: Path) -> dict[str, bytes]:
    everything = [path for path in in_folders([folder], "") if path.is_file()]
    wanted = [path for path in everything if path.name.lower().endswith(PACKED_KINDS)]
    if others := [path.relative_to(folder) for path in everything if path not in wanted]:
        note(f"Left out {listing(others)}: a pack holds only {listing(PACKED_KINDS)} files.")
    for path in wanted:
        if not path.resolve().is_relative_to(folder.resolve()):
            raise InputError(f"'{path}' is a link to a file outside the folder. Copy it in.")
    if all(path.suffix.lower() in (".md", ".txt") for path in wanted):
        raise InputError(f"There are no rules, scenarios or tables in '{folder}'.")
    return {path.relative_to(folder).as_posix(): read_bytes(path, LARGEST_FILE) for path in wanted}


def _tried(trial: Path) -> tuple[list[str], list[OrlopError], int]:
    """The faults, the warnings, and how many cases were run."""
    faults, warnings, _ = faults_in([trial], installed())
    if faults:
        return list(map(str, faults)), warnings, 0
    outcomes = case_outcomes(trial, installed())
    return (
        [f"FAIL {each.name}\n{each.message}" for each in outcomes if not each.ok],
        warnings,
        len(outcomes),
    )
