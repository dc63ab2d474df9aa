"""An owner's own figures, for a ruleset's tables and its toggled rules, from YAML or spreadsheets.

A game holds them as one `Source`, so that a save can. For spreadsheets, or for several files, its
text is a JSON list of their parts.
"""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from attrs import asdict

from orlop._base import (
    LARGEST_FILE,
    SPREADSHEETS,
    InputError,
    JsonObject,
    Location,
    Pairs,
    Scalar,
    Sheet,
    Source,
    as_pairs,
    decode,
    listing,
    parse_document,
    read_bytes,
    read_sheets,
    slug,
    spelt,
    typed_source,
)
from orlop._rules.table_sheets import RULE_FIGURES, tables_in
from orlop._rules.vocabulary import Vocabulary

_PARTS = ".parts"


def read_figures(path: Path, name: str | None = None, where: Location | None = None) -> Source:
    return figures_from(name or str(path), read_bytes(path, LARGEST_FILE, where))


def figures_from(name: str, data: bytes) -> Source:
    """The figures in a file's bytes. Its name tells its kind."""
    if name.lower().endswith((".ods", ".xls", ".numbers")):
        raise InputError(f"Save '{name}' as .xlsx or .csv, which Orlop can read.")
    if not name.lower().endswith(SPREADSHEETS):
        return typed_source(name, decode(data, name))
    return Source(name, json.dumps(list(map(asdict, read_sheets(name, data)))), suffix=_PARTS)


def as_figures(source: Source) -> Source:
    """The figures in text that a program gave."""
    return source if source.suffix else figures_from(source.name, source.text.encode())


def joined_figures(sources: Sequence[Source]) -> Source | None:
    """Where two give one figure, the later wins."""
    if len(sources) < 2:
        return next(iter(sources), None)
    parts = [part for source in sources for part in _parts(source)]
    return Source(listing(each.name for each in sources), json.dumps(parts), suffix=_PARTS)


def documents_in(figures: Source, vocabulary: Vocabulary, notices: list[str]) -> Iterator[Pairs]:
    """Each YAML file or sheet, as the names of tables with their rows."""
    with_tables: dict[str, bool] = {}
    seen: dict[tuple[str, str, str], Scalar] = {}
    for part in _parts(figures):
        if "text" in part:
            yield parse_document(Source(part["file"], part["text"]))
            continue
        sheet = Sheet(**part)
        document = tables_in(sheet, vocabulary, notices)
        _refuse_repeats(sheet.file, document, seen)
        # A workbook may have sheets of notes, but one that is named for a table must hold it.
        named = spelt(sheet.name, [*vocabulary.catalogues, RULE_FIGURES])
        if document.where is None and named and any(map(any, sheet.rows)):
            raise _no_header(sheet.at(0, 0))
        with_tables[sheet.file] = with_tables.get(sheet.file) or document.where is not None
        yield document
    for file in (file for file, found in with_tables.items() if not found):
        raise _no_header(Sheet(file, "", []).at(0, 0))


def _refuse_repeats(file: str, document: Pairs, seen: dict[tuple[str, str, str], Scalar]) -> None:
    for table, rows in document.pairs:
        for id, _ in as_pairs(rows).pairs:
            first = seen.setdefault((file, table.text, slug(id.text)), id)
            if first.where != id.where:
                raise InputError(f"'{id.text}' is also at {first.where}. Keep one.", id.where)


def _parts(figures: Source) -> list[JsonObject]:
    if figures.suffix != _PARTS:
        return [{"file": figures.name, "text": figures.text}]
    parts: list[JsonObject] = json.loads(figures.text)
    return parts


def _no_header(where: Location) -> InputError:
    return InputError(
        "There is no table here. One begins with a row of headings, such as: id, points.", where
    )


def holds_figures(document: Pairs) -> bool:
    """Whether a YAML file is of tables, which hold only rows by id. A scenario has a list too."""
    tables = document.without("ruleset").pairs
    return bool(tables) and all(isinstance(rows, Pairs) for _, rows in tables)


def tables_named_in(figures: Source, vocabulary: Vocabulary) -> int:
    """How many of a game's tables a file names, as a sign of whether it is for that game."""
    titles = [Path(figures.name).stem]
    for part in _parts(figures):
        if "text" in part:
            titles += [key.text for key, _ in parse_document(figures).pairs]
        else:
            titles += [part["name"], *(row[0] for row in part["rows"] if row and not any(row[1:]))]
    return len({spelt(title, vocabulary.catalogues) for title in titles} - {None})
