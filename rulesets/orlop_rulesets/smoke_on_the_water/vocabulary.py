"""The fields of the battle and its ships that rules can read.

Every other word is declared in the module that uses it, and `api` gathers them.
"""

from orlop.geometry.open_table import pieces
from orlop.geometry.open_table.plane import Point
from orlop.kit import Vocabulary
from orlop_rulesets.smoke_on_the_water import names
from orlop_rulesets.smoke_on_the_water.model import Battle, Ship

vocabulary = Vocabulary("Smoke on the Water", Battle, Ship, "ship")
vocabulary.name_kinds(names.Area, names.Aspect, names.Helm, names.Spirit, names.Status)
pieces.declare(vocabulary)

vocabulary.expose(
    Ship,
    navy="Whose guns and fuses she has.",
    configuration="Her build, which settles her hit location table.",
    size="Her size, for collisions.",
    draught="How deep she lies.",
    manoeuvrability="With her speed, it settles her turning circle.",
    rated_speed="Her greatest speed when she is undamaged.",
    end_profile="Her targeting size from ahead or astern.",
    side_profile="Her targeting size from the side.",
    length="The centimetres of her base, from bow to stern.",
    ram="Whether she has a ram.",
    spar="Whether she has a spar for a charge, which does nothing unless a rule arms it.",
    high_pressure="Whether her boilers can explode.",
    boarders="Whether she has a specially equipped boarding party.",
    local_pilot="Whether she has a pilot who knows these waters.",
    full_hull="The hull damage points on her record.",
    hull="Those that she has left.",
    battered="Whether she has less than half of them.",
    shattered="Whether she has less than a quarter.",
    full_flotation="The flotation points on her record.",
    flotation="Those that she has left.",
    flooding="The flotation points that she loses in each repair phase.",
    stack="The stack damage points that she has left.",
    machinery_hits="The levels of speed that her machinery has lost.",
    rudder="The only way that she can steer, if her steering is damaged.",
    turns_without_pilot="For how many more moves she must go straight.",
    captain_alive="Whether she still has her captain.",
    guns_left="Her guns that are not wrecked.",
    guns_ready="Her guns that are loaded and can be worked.",
    speed="Her speed marker.",
    instruction="Her tactical instruction for this turn.",
    status="What has become of her.",
    in_action="Whether she is on the table and still fighting.",
    spirit="What her morale makes her do.",
    anchored="Whether she is at anchor.",
    aground="Whether she is aground.",
    stranded="Whether she is aground for good.",
    jolted="Whether a collision or a grounding has thrown her gunners down this turn.",
    alarms="The causes of the morale check that she must make.",
    sparks="Her fire test markers.",
    on_fire="Whether she is on fire.",
    turns_on_fire="For how many turns she has burned.",
    ablaze="Whether her fire is out of control.",
)


@vocabulary.field
def ships(battle: Battle) -> list[Ship]:
    """The ships in action, in the scenario's order."""
    return battle.ships_in_action()


@vocabulary.field
def all_ships(battle: Battle) -> list[Ship]:
    """Every ship in the scenario, whatever has become of her."""
    return list(battle.units.values())


@vocabulary.field
def enemies(battle: Battle, ship: Ship) -> list[Ship]:
    """The other side's ships in action."""
    return battle.ships_in_action(battle.enemy_of(ship.side))


@vocabulary.field
def locked_with(battle: Battle, ship: Ship) -> list[Ship]:
    """The ships that she is locked together with."""
    return [battle.units[id] for id in ship.locked_with]


@vocabulary.field
def turret_points(battle: Battle, ship: Ship) -> list[int]:
    """The turret damage points that each of her turrets has left."""
    return [max(turret.points, 0) for turret in ship.turrets.values()]


@vocabulary.query
def markers(battle: Battle, marker: names.MarkerId) -> list[Point]:
    """Where the markers of one kind lie."""
    return list(battle.markers.get(marker, ()))


@vocabulary.effect
def lay_markers(battle: Battle, marker: names.MarkerId, places: list[Point]) -> None:
    """Take up every marker of one kind, and lay one at each place that is on the table."""
    battle.markers[marker] = tuple(filter(battle.holds, places))
