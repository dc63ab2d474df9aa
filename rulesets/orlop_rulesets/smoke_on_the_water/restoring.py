"""The words by which a rule sets or undoes what is marked on a record sheet."""

from orlop.geometry.open_table.pieces import Zone
from orlop_rulesets.age_of_sail import cannot, let_rules_set, open_table
from orlop_rulesets.smoke_on_the_water import damage, fates, terrain
from orlop_rulesets.smoke_on_the_water.catalogues.ordnance import MOUNTS
from orlop_rulesets.smoke_on_the_water.model import IMMOBILE, Battle, Ship
from orlop_rulesets.smoke_on_the_water.names import Helm, MountId, SpeedId
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary

let_rules_set(vocabulary, "captain_alive", "local_pilot", "boarders", "spirit", "instruction")
let_rules_set(vocabulary, "jolted", "alarms", "sparks")


@vocabulary.setter("flotation")
def _set_flotation(battle: Battle, ship: Ship, points: int) -> None:
    ship.flotation = min(max(points, 0), ship.full_flotation)
    if ship.flotation == 0:
        fates.sink(battle, ship)


@vocabulary.setter("flooding")
def _set_flooding(battle: Battle, ship: Ship, points: int) -> None:
    ship.flooding = max(points, 0)


@vocabulary.setter("stack")
def _set_stack(battle: Battle, ship: Ship, points: int) -> None:
    ship.stack = min(max(points, 0), ship.full_stack)


@vocabulary.setter("machinery_hits")
def _set_machinery_hits(battle: Battle, ship: Ship, hits: int) -> None:
    ship.machinery_hits = max(hits, 0)
    ship.lasting_machinery_hits = min(ship.lasting_machinery_hits, ship.machinery_hits)


@vocabulary.setter("rudder")
def _set_rudder(battle: Battle, ship: Ship, helm: Helm | None) -> None:
    ship.rudder, ship.rudder_ruined = helm, ship.rudder_ruined and helm is not None


@vocabulary.setter("turns_without_pilot")
def _set_turns_without_pilot(battle: Battle, ship: Ship, turns: int) -> None:
    ship.turns_without_pilot = max(turns, 0)


@vocabulary.setter("turns_on_fire")
def _set_turns_on_fire(battle: Battle, ship: Ship, turns: int) -> None:
    ship.turns_on_fire, ship.ablaze = max(turns, 0), ship.ablaze and turns > 0


@vocabulary.setter("speed")
def _set_speed(battle: Battle, ship: Ship, speed: SpeedId) -> None:
    # Her manoeuvres were written for the old speed's distance.
    if speed != ship.speed:
        ship.speed, ship.course = speed, ()


@vocabulary.setter("anchored")
def _set_anchored(battle: Battle, ship: Ship, anchored: bool) -> None:
    ship.anchored = anchored
    if anchored:
        _set_speed(battle, ship, IMMOBILE)


@vocabulary.setter("stranded")
def _set_stranded(battle: Battle, ship: Ship, stranded: bool) -> None:
    ship.stranded = stranded and ship.aground


@vocabulary.effect
def wreck_gun(battle: Battle, ship: Ship, mount: MountId) -> None:
    """Wreck one of the guns on a mounting, if she has any left there."""
    if guns := [gun for gun in ship.guns if gun.mount == mount and gun.fault != "wrecked"]:
        battle.say("{ship} loses a gun.", ship=ship)
        damage.wreck_guns(battle, ship, guns[:1])


@vocabulary.effect
def restore_gun(battle: Battle, ship: Ship) -> None:
    """Make one gun work again: a jammed one, or else a wrecked one outside a wrecked turret."""
    mounts = MOUNTS.of(battle)
    ruined = [number for number, turret in ship.turrets.items() if turret.points < 0]
    if guns := [gun for gun in ship.guns if gun.fault and mounts[gun.mount].turret not in ruined]:
        min(guns, key=lambda gun: gun.fault == "wrecked").fault = ""
        battle.say("{ship} has a gun back in action.", ship=ship)


@vocabulary.effect
def restore_turrets(battle: Battle, ship: Ship, points: int) -> None:
    """Free her jammed turrets, and bring each up to so many damage points if it has fewer."""
    for turret in ship.turrets.values():
        turret.points, turret.stuck_at = max(turret.points, points), None


@vocabulary.effect
def restore_pilot_house(battle: Battle, ship: Ship) -> None:
    """Clear the damage to her pilot house. Setting her `rudder` to none gives back her steering."""
    ship.pilot_house_damage = 0


@vocabulary.effect
def reload_guns(battle: Battle, ship: Ship) -> None:
    """Make every gun that is reloading ready at once."""
    for gun in ship.guns:
        gun.reloading = 0


@vocabulary.effect
def bring_back(battle: Battle, ship: Ship) -> None:
    """Undo whatever took her out of the fight. She is near where she was, and her wreck is gone."""
    if ship.status == "fighting":
        cannot(battle, ship, "be brought back", "she is still in the fight")
        return
    wreck = Zone("wreck", ship.outline)
    if ship.on_table or open_table.put_back(
        battle, ship, lambda to: terrain.can_lie(battle, ship, to)
    ):
        if ship.status in ("sunk", "blown-up"):
            battle.zones = tuple(zone for zone in battle.zones if zone != wreck)
            ship.flotation, ship.flooding = max(ship.flotation, 1), 0
        ship.turns_on_fire, ship.ablaze = 0 if ship.ablaze else ship.turns_on_fire, False
        fates.return_to_action(battle, ship, "{ship} is back in the fight.")
    else:
        cannot(battle, ship, "be brought back", "there is no room")
