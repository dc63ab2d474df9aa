"""The orders phase: each ship's speed, manoeuvres and instruction are written in secret."""

from collections.abc import Hashable, Iterable
from typing import Any, NamedTuple

from attrs import evolve

from orlop import Decision
from orlop.geometry.open_table import drawing
from orlop.geometry.open_table.plane import Pose, bearing, offset
from orlop.kit import Forecast, Preview, Question, spelt
from orlop_rulesets.smoke_on_the_water import forecasts, handling, instructions, wording
from orlop_rulesets.smoke_on_the_water.catalogues.navigation import INSTRUCTIONS, SPEEDS
from orlop_rulesets.smoke_on_the_water.handling import HELMS, HOLD, Draft
from orlop_rulesets.smoke_on_the_water.model import NO_INSTRUCTION, Battle, Ship
from orlop_rulesets.smoke_on_the_water.names import InstructionId, SpeedId
from orlop_rulesets.smoke_on_the_water.reports import movement as reports
from orlop_rulesets.smoke_on_the_water.routes import Navigator, expected_pose
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary

_FAR_AWAY = 200


class Orders(NamedTuple):
    draft: Draft
    instruction: InstructionId


Notes = dict[Hashable, Any]
"""What a side's player has worked out in this orders phase, during which the board stands still."""


class DraftOptions(list[str]):
    """Options, with the draft that they add to. No orders are stored until all are written."""

    def __init__(self, draft: Draft, options: Iterable[str], notes: Notes) -> None:
        super().__init__(options)
        self.draft, self.notes = draft, notes


def draft_of(decision: Decision) -> Draft:
    offer: DraftOptions = decision.offer or decision.options  # type: ignore[assignment]
    return offer.draft


def notes_of(decision: Decision) -> Notes:
    offer = decision.offer or decision.options
    return offer.notes if isinstance(offer, DraftOptions) else {}


def ship_of(battle: Battle, decision: Decision) -> Ship:
    return battle.units[str(decision.unit)]


@vocabulary.event
def orders_revealed(battle: Battle, ship: Ship) -> None:
    """A ship's orders are known to all, and her speed marker is down."""


def _preview_course(battle: Battle, ship: Ship, draft: Draft, label: str) -> Preview:
    navigator = Navigator(battle, ship)
    warning = ""
    if danger := navigator.danger(draft):
        warning = f"runs into the {danger}"
    elif navigator.leaves_table(draft):
        warning = "leaves the table"
    return drawing.course_preview(label, ship.pose, navigator.legs(draft), warning)


def _preview_speed(battle: Battle, decision: Decision, speed: SpeedId) -> Preview:
    row = SPEEDS.of(battle)[speed]
    label = f"{row.title}, {row.distance} cm" if row.distance else row.title
    return _preview_course(battle, ship_of(battle, decision), Draft(speed), label)


def _forecast_speed(battle: Battle, decision: Decision, speed: SpeedId) -> Forecast | None:
    return forecasts.of_course(battle, ship_of(battle, decision), Draft(speed))


def _why_not_speed(battle: Battle, decision: Decision, answer: Any) -> str | None:
    speed = spelt(answer, SPEEDS.of(battle))
    return handling.why_not_steam(battle, ship_of(battle, decision), speed) if speed else None


def _preview_manoeuvre(battle: Battle, decision: Decision, manoeuvre: str) -> Preview:
    ship, draft = ship_of(battle, decision), draft_of(decision).then(manoeuvre)
    if manoeuvre == HOLD:
        return _preview_course(battle, ship, draft, "keep her heading")
    leg = handling.legs(battle, ship, draft)[len(draft.course) - 1]
    return _preview_course(battle, ship, draft, wording.manoeuvre(battle, draft, leg))


def _forecast_manoeuvre(battle: Battle, decision: Decision, manoeuvre: str) -> Forecast | None:
    return forecasts.of_course(
        battle, ship_of(battle, decision), draft_of(decision).then(manoeuvre)
    )


def _why_not_manoeuvre(battle: Battle, decision: Decision, answer: Any) -> str | None:
    way = HELMS.get(str(answer)[:1].upper())
    if way and (reason := handling.why_not_steer(battle, ship_of(battle, decision), way)):
        return reason
    left = handling.distance_left(battle, draft_of(decision))
    return f"she has {left} cm left, to use in steps of {handling.STRIDE}" if left else None


def _preview_instruction(battle: Battle, decision: Decision, id: InstructionId) -> Preview:
    return Preview(INSTRUCTIONS.of(battle)[id].title, about=wording.ABOUT_INSTRUCTIONS.get(id, ""))


def _forecast_instruction(battle: Battle, decision: Decision, id: InstructionId) -> Forecast | None:
    return forecasts.of_instruction(battle, ship_of(battle, decision), draft_of(decision), id)


def _why_not_instruction(battle: Battle, decision: Decision, answer: Any) -> str | None:
    if id := spelt(answer, INSTRUCTIONS.of(battle)):
        ship, speed = ship_of(battle, decision), draft_of(decision).speed
        return instructions.why_not_instruct(battle, ship, id, speed)
    return None


SPEED = Question(
    "speed",
    "What speed does {unit} order?",
    _preview_speed,
    _why_not_speed,
    about=wording.ABOUT_QUESTIONS["speed"],
    forecast=_forecast_speed,
)
MANOEUVRE = Question(
    "manoeuvre",
    "What is {unit}'s next manoeuvre?",
    _preview_manoeuvre,
    _why_not_manoeuvre,
    about=wording.ABOUT_QUESTIONS["manoeuvre"],
    forecast=_forecast_manoeuvre,
)
INSTRUCTION = Question(
    "instruction",
    "What is {unit}'s tactical instruction?",
    _preview_instruction,
    _why_not_instruction,
    about=wording.ABOUT_QUESTIONS["instruction"],
    forecast=_forecast_instruction,
)
_IDLE_INSTRUCTION = evolve(INSTRUCTION, routine=True)


def _choose(battle: Battle, question: Question, ship: Ship, options: list[str], usual: str) -> str:
    return battle.ask(question, ship, options, usual) if len(options) > 1 else options[0]


def _write_course(battle: Battle, ship: Ship, notes: Notes) -> Draft:
    speeds, now = handling.speeds(battle, ship), handling.level_of(battle, ship.speed)
    steady = min(speeds, key=lambda speed: abs(handling.level_of(battle, speed) - now))
    draft = Draft(_choose(battle, SPEED, ship, DraftOptions(Draft(steady), speeds, notes), steady))
    while manoeuvres := handling.next_manoeuvres(battle, ship, draft):
        battle.unrevealed[ship.id] = (draft,)
        options = DraftOptions(draft, manoeuvres, notes)
        draft = draft.then(_choose(battle, MANOEUVRE, ship, options, options[0]))
    return draft


def _forced_course(battle: Battle, ship: Ship, enemy: Ship) -> Draft:
    """A ship that surges makes for the nearest enemy, and one that retreats makes away from her."""
    navigator, goal = Navigator(battle, ship), expected_pose(battle, enemy).at
    if ship.spirit == "retreating":
        goal = offset(Pose(ship.at, bearing(enemy.at, ship.at)), _FAR_AWAY)
    speeds = handling.speeds(battle, ship)
    drafts = [draft for speed in speeds for draft in navigator.openings(speed)]
    drafts.sort(key=lambda draft: navigator.remoteness(draft, goal))
    if ship.aground or ship.locked_with:
        draft = min(drafts, key=lambda draft: handling.level_of(battle, draft.speed))
    else:
        drafts.sort(key=lambda draft: -handling.level_of(battle, draft.speed))
        if ship.spirit == "surging":
            draft = navigator.first_safe(
                sorted(drafts, key=lambda d: not navigator.meets(d, enemy))
            )
        else:
            draft = next((each for each in drafts if not navigator.danger(each)), drafts[-1])
    while manoeuvres := handling.next_manoeuvres(battle, ship, draft):
        draft = draft.then(manoeuvres[0])
    return draft


def _write_orders(battle: Battle, ship: Ship, notes: Notes) -> Orders:
    enemy = None if ship.spirit == "steady" else battle.nearest_enemy(ship)
    draft = _forced_course(battle, ship, enemy) if enemy else _write_course(battle, ship, notes)
    battle.unrevealed[ship.id] = (draft,)
    options = DraftOptions(draft, instructions.available(battle, ship, draft.speed), notes)
    idle = all(INSTRUCTIONS.of(battle)[id].routine for id in options)
    usual = "board" if ship.boarding and "board" in options else NO_INSTRUCTION
    question = _IDLE_INSTRUCTION if idle else INSTRUCTION
    orders = Orders(draft, _choose(battle, question, ship, options, usual))
    battle.unrevealed[ship.id] = orders
    return orders


def orders_phase(battle: Battle) -> None:
    """Both sides write every ship's orders. Then all are revealed."""

    def write(side: str) -> dict[Ship, Orders]:
        notes: Notes = {}
        return {ship: _write_orders(battle, ship, notes) for ship in battle.ships_in_action(side)}

    written = battle.sealed(write, repeatable=True)
    battle.unrevealed.clear()
    ships = battle.ships_in_action()
    # Read before any order is revealed, since that is the pace under which they were written.
    paces = {ship: handling.pace_by_speed(battle, ship) for ship in ships if battle.logging}
    for ship in ships:
        draft, ship.instruction = written[ship.side][ship]
        ship.speed = draft.speed
        ship.course = tuple(each for each in draft.course if each != HOLD)
        if battle.logging:
            reports.orders(battle, ship, paces[ship].get(ship.speed, 0))
        if ship.spirit == "surging":
            ship.spirit = "steady"
    for ship in ships:
        orders_revealed(battle, ship)
