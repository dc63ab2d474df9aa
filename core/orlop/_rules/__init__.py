"""What a ruleset and a rule are, and how the chosen rules become one rulebook.

A ruleset declares a `Vocabulary`. A `Rule` is a list of parts that name its words. The `Library`
holds the rules on offer, `select` picks those in force, and `ComposedRulebook` joins their parts.
"""

from orlop._rules.blame import LOCATOR, blaming_rules
from orlop._rules.bounds import (
    NOT_NEGATIVE,
    THE_GAME,
    Bounds,
    check_ids,
    check_links,
    check_number,
    check_numbers,
)
from orlop._rules.card_notes import state_gauges, state_notes
from orlop._rules.catalogues import Catalogue, Row, Terrain, written_as
from orlop._rules.citations import uncited
from orlop._rules.commentary import Commentary
from orlop._rules.common_words import (
    award,
    between_battles,
    end_campaign,
    end_game,
    game_decided,
    game_end,
    game_start,
    round_end,
    round_start,
    win,
    win_now,
)
from orlop._rules.families import Family, Staging
from orlop._rules.guides import Chart, Guide, Hint, Lesson
from orlop._rules.library import RULES_SUFFIX, Installed, Library, names_a_file
from orlop._rules.measures import Measures
from orlop._rules.modifiers import APPLY, STAGES, round_down
from orlop._rules.ordering import Phase
from orlop._rules.owner_figures import (
    as_figures,
    documents_in,
    figures_from,
    holds_figures,
    joined_figures,
    read_figures,
    tables_named_in,
)
from orlop._rules.pack_contents import figures_in, rule_files_in, scenarios_in
from orlop._rules.paperwork import Caption, Paperwork
from orlop._rules.parts import (
    Advice,
    Advised,
    Ban,
    Description,
    EntryDescription,
    Exemption,
    Handler,
    Modifier,
    Part,
    PartWatcher,
    PhaseChange,
    QuestionTopic,
    Reaction,
    Replacement,
    RowChange,
    StateGauge,
    Wrapper,
    acts_in_play,
)
from orlop._rules.placing import Placing
from orlop._rules.reader import Reader, RuleNotOn, Section, UnknownKey
from orlop._rules.rewording import reworded
from orlop._rules.rule import Param, Preset, Rule, RuleFile, Settings
from orlop._rules.rule_figures import rule_figures
from orlop._rules.rule_texts import text_of_rule
from orlop._rules.rulebook import ComposedRulebook, rulebook_of
from orlop._rules.ruleset import Edition, Ruleset, standing_for
from orlop._rules.selection import BASIC, Request, Selection, default_settings, rules_held, select
from orlop._rules.slots import Slot, StateOwner, hide_secret_keys
from orlop._rules.table_sheets import RULE_FIGURES
from orlop._rules.tables import DataTable, exported, read_tables
from orlop._rules.timers import TIMERS, run_out_timers, set_for_rounds, with_entry
from orlop._rules.topics import Topic
from orlop._rules.vocabulary import GAME, POINTS, Field, Role, Vocabulary, Word
from orlop._rules.wagers import Chances, Odds, Wager

__all__ = [
    "APPLY",
    "BASIC",
    "GAME",
    "LOCATOR",
    "NOT_NEGATIVE",
    "POINTS",
    "RULES_SUFFIX",
    "RULE_FIGURES",
    "STAGES",
    "THE_GAME",
    "TIMERS",
    "Advice",
    "Advised",
    "Ban",
    "Bounds",
    "Caption",
    "Catalogue",
    "Chances",
    "Chart",
    "Commentary",
    "ComposedRulebook",
    "DataTable",
    "Description",
    "Edition",
    "EntryDescription",
    "Exemption",
    "Family",
    "Field",
    "Guide",
    "Handler",
    "Hint",
    "Installed",
    "Lesson",
    "Library",
    "Measures",
    "Modifier",
    "Odds",
    "Paperwork",
    "Param",
    "Part",
    "PartWatcher",
    "Phase",
    "PhaseChange",
    "Placing",
    "Preset",
    "QuestionTopic",
    "Reaction",
    "Reader",
    "Replacement",
    "Request",
    "Role",
    "Row",
    "RowChange",
    "Rule",
    "RuleFile",
    "RuleNotOn",
    "Ruleset",
    "Section",
    "Selection",
    "Settings",
    "Slot",
    "Staging",
    "StateGauge",
    "StateOwner",
    "Terrain",
    "Topic",
    "UnknownKey",
    "Vocabulary",
    "Wager",
    "Word",
    "Wrapper",
    "acts_in_play",
    "as_figures",
    "award",
    "between_battles",
    "blaming_rules",
    "check_ids",
    "check_links",
    "check_number",
    "check_numbers",
    "default_settings",
    "documents_in",
    "end_campaign",
    "end_game",
    "exported",
    "figures_from",
    "figures_in",
    "game_decided",
    "game_end",
    "game_start",
    "hide_secret_keys",
    "holds_figures",
    "joined_figures",
    "names_a_file",
    "read_figures",
    "read_tables",
    "reworded",
    "round_down",
    "round_end",
    "round_start",
    "rule_figures",
    "rule_files_in",
    "rulebook_of",
    "rules_held",
    "run_out_timers",
    "scenarios_in",
    "select",
    "set_for_rounds",
    "standing_for",
    "state_gauges",
    "state_notes",
    "tables_named_in",
    "text_of_rule",
    "uncited",
    "win",
    "win_now",
    "with_entry",
    "written_as",
]
