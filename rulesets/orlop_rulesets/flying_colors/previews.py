"""What each option means, and where on the map it leads."""

from orlop import Decision
from orlop.geometry import hexes
from orlop.kit import Preview, counted, reworded
from orlop_rulesets.flying_colors import gunnery
from orlop_rulesets.flying_colors.aiming import bearing_in_one_hex, broadside_bearing, raked_end
from orlop_rulesets.flying_colors.catalogues import COMMANDERS, TERRAIN, figure
from orlop_rulesets.flying_colors.condition import counter_of
from orlop_rulesets.flying_colors.fleet import distance, sighted
from orlop_rulesets.flying_colors.model import ATTITUDES, Battle, Ship
from orlop_rulesets.flying_colors.picture import degrees
from orlop_rulesets.flying_colors.steps import TURNS, Move
from orlop_rulesets.flying_colors.terrain import hazardous
from orlop_rulesets.flying_colors.wording import compass_point

_STEPS = {
    "ahead": "ahead",
    "port": "turn to port",
    "starboard": "turn to starboard",
    "slip-port": "slip to port",
    "slip-starboard": "slip to starboard",
    "back": "back sails",
}
_SLIP = "She moves to the hex off her bow, and keeps her heading."
_ABOUT = {
    "slip-port": _SLIP,
    "slip-starboard": _SLIP,
    "back": "She spends a point without moving.",
    "aback": "Turning into the wind ends her move. Next round she rolls to tack.",
    "hull": "Hull hits weaken her guns, and in the end make her strike or sink.",
    "rigging": "Rigging hits slow her, and in the end dismast her.",
}


def of_step(battle: Battle, ship: Ship, step: str, move: Move) -> Preview:
    outcome = _lie(battle, move.heading) if step in TURNS else hex_named(battle, move.at)
    stops = outcome == "aback" and not counter_of(battle, ship).galley
    return Preview(
        f"{_STEPS[step]} \u2192 {outcome}, for {cost_named(battle, move.cost, ship.points_left)}",
        (hexes.position(move.at),),
        degrees(move.heading),
        _danger(battle, move.at) if move.at != ship.at else "",
        about=_ABOUT.get("aback" if stops else step, ""),
    )


def of_shot(battle: Battle, ship: Ship, target: Ship, aim: str) -> Preview:
    range = distance(battle, ship, target)
    rake = raked_end(battle, ship, target) if aim == "hull" else None
    return Preview(
        f"fire {broadside_bearing(battle, ship, target)} at {target.name}'s {aim}, range {range}: "
        f"firepower {gunnery.firepower(battle, ship, target, range)}, "
        f"roll {gunnery.modifier(battle, ship, target, aim):+d}{f', {rake} rake' if rake else ''}",
        target=target.id,
        about=_ABOUT[aim],
    )


def of_split(battle: Battle, decision: Decision, change: dict[str, str] | None) -> Preview:
    if change is None:
        return Preview("form the commands as they are")
    ship, leader = battle.units[change["ship"]], battle.units.get(change["leader"])
    words = f"give {ship.name} to the commander aboard {leader.name}" if leader else None
    return Preview(words or f"leave {ship.name} out of her command", target=ship.id)


def of_place(battle: Battle, decision: Decision, hex: str) -> Preview:
    return Preview(hex_named(battle, hex), (hexes.position(hex),), warning=_danger(battle, hex))


def of_heading(battle: Battle, decision: Decision, heading: int) -> Preview:
    return _turned(battle, decision, way_named(battle, heading), heading)


def of_tack(battle: Battle, decision: Decision, side: str) -> Preview:
    heading = hexes.turned(battle.units[str(decision.unit)].heading, TURNS[side])
    return _turned(battle, decision, f"fall off to {side}", heading)


def of_passing(battle: Battle, decision: Decision, end: str) -> Preview:
    ship = battle.units[str(decision.unit)]
    other = next((other for other in sighted(battle, ship) if other.at == ship.at), None)
    if other is None:
        return Preview(end)
    (broadside,) = bearing_in_one_hex(ship.heading, other.heading, end).broadsides
    return Preview(f"{other.name}'s {end}, with the {broadside} guns", target=other.id)


def of_ship(battle: Battle, decision: Decision, id: str) -> Preview:
    ship = battle.units[id]
    return Preview(f"{ship.name}, at {hex_named(battle, ship.at)}", target=id)


def of_flagship(battle: Battle, decision: Decision, id: str | None) -> Preview:
    return of_ship(battle, decision, id) if id else Preview(staying_aboard(battle))


def of_kind(battle: Battle, decision: Decision, kind: str) -> Preview:
    if kind == "group":
        return Preview(kind, about="The ships within his command range, on any heading.")
    gap = figure(battle, "formation-gap")
    return Preview(kind, about=f"The ships in line with his, with gaps of at most {gap} hexes.")


def of_first(battle: Battle, decision: Decision, side: str) -> Preview:
    return Preview(side_first(battle, side))


def of_command(battle: Battle, decision: Decision, leader: str) -> Preview:
    for command in battle.commands:
        if leader in command.ships:
            ships = [battle.units[id] for id in command.ships]
            chief = next(filter(None, (ship.commander for ship in ships)), None)
            title = COMMANDERS.of(battle)[chief].title if chief else battle.units[leader].name
            names = ", ".join(ship.name for ship in ships if ship.in_action)
            return Preview(f"{title}'s command: {names}", target=leader)
    return of_ship(battle, decision, leader)


@reworded
def hex_named(battle: Battle, hex: str) -> str:
    return f"hex {hex}" if hexes.on_map(hex, battle.size) else "off the map"


@reworded
def way_named(battle: Battle, heading: int) -> str:
    return compass_point(battle, heading)


@reworded
def cost_named(battle: Battle, cost: int, left: int) -> str:
    return f"{cost} of {counted(left, 'point')}"


@reworded
def staying_aboard(battle: Battle) -> str:
    return "he stays aboard"


@reworded
def side_first(battle: Battle, side: str) -> str:
    return f"{side.title()} goes first"


def _turned(battle: Battle, decision: Decision, words: str, heading: int) -> Preview:
    at = battle.units[str(decision.unit)].at
    return Preview(f"{words}, {_lie(battle, heading)}", (hexes.position(at),), degrees(heading))


def _lie(battle: Battle, heading: int) -> str:
    return ATTITUDES[hexes.points_between(heading, battle.wind)]


def _danger(battle: Battle, hex: str) -> str:
    if not hazardous(battle, hex):
        return ""
    terrain = battle.terrain.get(hex)
    return TERRAIN.of(battle)[terrain].title if terrain else "leaves the battle"
