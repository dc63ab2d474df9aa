"""In a crowd, a ship's orders are found without looking at every enemy."""

from itertools import islice
from pathlib import Path

import orlop
from orlop.geometry.squares import Crowd
from orlop_rulesets.ship_of_the_line import aiming
from orlop_rulesets.ship_of_the_line.aiming import Shots

FLEET = Path(__file__).parents[2] / "benchmarks" / "scenarios" / "fleet.yaml"


def fleets():
    battle = orlop.new_game(FLEET, seed=1)._umpire.board
    ships = list(battle.units.values())
    own, enemies = ([ship for ship in ships if ship.side == side] for side in battle.sides)
    return battle, own, enemies, Crowd(enemies, [enemy.at for enemy in enemies])


def test_an_index_changes_neither_the_orders_nor_their_order():
    battle, own, enemies, crowd = fleets()
    own[0].grapples = (enemies[0].id,)
    for ship, facing in zip(own, ("east", "north", "south", "west") * 2, strict=False):
        ship.facing, ship.guns["fore"] = facing, 0
        indexed = list(Shots(battle, ship, enemies, crowd))
        assert indexed == list(Shots(battle, ship, enemies, None))
        assert len(indexed) > 1 or ship.grapples


def test_the_first_order_is_found_among_the_nearest_enemies(monkeypatch):
    battle, own, enemies, crowd = fleets()
    looked_at, arc_towards = set(), aiming.arc_towards

    def look(battle, ship, target):
        looked_at.add(target)
        return arc_towards(battle, ship, target)

    monkeypatch.setattr(aiming, "arc_towards", look)
    _, first = islice(Shots(battle, own[0], enemies, crowd), 2)
    assert battle.units[first["target"]] in looked_at
    assert len(looked_at) < len(enemies) / 3
