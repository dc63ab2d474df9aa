"""What a plugin needs to define a ruleset, or to offer a package of files."""

from orlop.board import Board, Unit
from orlop.catalogues import Row
from orlop.decisions import Question
from orlop.generation import Brief
from orlop.kinds import DECIMAL, FLAG, TEXT, WHOLE, Names, Side
from orlop.odds import Odds, Wager
from orlop.packages import Package
from orlop.reader import Section
from orlop.rule import RuleFile
from orlop.ruleset import Ruleset
from orlop.scene import (
    Area,
    Border,
    Card,
    Counter,
    Flow,
    Gauge,
    Mark,
    Patch,
    Preview,
    Scene,
    Sector,
    Stroke,
)
from orlop.squares import Square
from orlop.vocabulary import Vocabulary

__all__ = [
    "DECIMAL",
    "FLAG",
    "TEXT",
    "WHOLE",
    "Area",
    "Board",
    "Border",
    "Brief",
    "Card",
    "Counter",
    "Flow",
    "Gauge",
    "Mark",
    "Names",
    "Odds",
    "Package",
    "Patch",
    "Preview",
    "Question",
    "Row",
    "RuleFile",
    "Ruleset",
    "Scene",
    "Section",
    "Sector",
    "Side",
    "Square",
    "Stroke",
    "Unit",
    "Vocabulary",
    "Wager",
]
