"""The files that Orlop reads and writes.

Scenarios, which `prepare` turns into a `Setup`; saves, with their versions and checks; worked
cases; the JSON Schemas of all three; and YAML for scenarios that are generated.
"""

from orlop._formats.cases.examples import as_examples
from orlop._formats.cases.recording import PlayedStep, case_of, steps_played
from orlop._formats.cases.runner import (
    Case,
    Outcome,
    cases_in,
    prepare_case,
    read_cases,
    run_case,
    switched_off_in,
)
from orlop._formats.edited_saves import check_play, stored_type_of
from orlop._formats.generation import inline, plain_data, scenario_text
from orlop._formats.json_checks import BadValue, check_data, check_name
from orlop._formats.revised_saves import revised, rules_on_offer
from orlop._formats.saves import (
    SAVE_FORMAT,
    Save,
    dump_game,
    dump_play,
    dump_rules,
    dump_setup,
    read_save,
    restore_play,
    restore_rules,
    restore_save,
    restore_setup,
    save_from_text,
)
from orlop._formats.scenario import (
    HEADING_KEYS,
    File,
    Setup,
    assemble,
    find_scenario,
    prepare,
    read_heading,
    rule_names,
)
from orlop._formats.schemas import SCHEMAS
from orlop._formats.standalone import standalone_text
from orlop._formats.table_exports import export_tables
from orlop._formats.versioned_json import (
    Migrations,
    blaming_file,
    migrated,
    read_stored_text,
    stored_data_in,
    with_checksum,
    write_stored_data,
)

__all__ = [
    "HEADING_KEYS",
    "SAVE_FORMAT",
    "SCHEMAS",
    "BadValue",
    "Case",
    "File",
    "Migrations",
    "Outcome",
    "PlayedStep",
    "Save",
    "Setup",
    "as_examples",
    "assemble",
    "blaming_file",
    "case_of",
    "cases_in",
    "check_data",
    "check_name",
    "check_play",
    "dump_game",
    "dump_play",
    "dump_rules",
    "dump_setup",
    "export_tables",
    "find_scenario",
    "inline",
    "migrated",
    "plain_data",
    "prepare",
    "prepare_case",
    "read_cases",
    "read_heading",
    "read_save",
    "read_stored_text",
    "restore_play",
    "restore_rules",
    "restore_save",
    "restore_setup",
    "revised",
    "rule_names",
    "rules_on_offer",
    "run_case",
    "save_from_text",
    "scenario_text",
    "standalone_text",
    "steps_played",
    "stored_data_in",
    "stored_type_of",
    "switched_off_in",
    "with_checksum",
    "write_stored_data",
]
