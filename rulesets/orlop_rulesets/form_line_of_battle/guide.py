"""The figures that fill in guide.md, and how a side wins."""

from itertools import islice
from pathlib import Path

from orlop.kit import Chart, Guide, counted, listing
from orlop_rulesets.age_of_sail.victory import fates_in_brief
from orlop_rulesets.form_line_of_battle.broadsides import range_bands
from orlop_rulesets.form_line_of_battle.cards import command_cards, movement_cards
from orlop_rulesets.form_line_of_battle.catalogues import (
    ARCS,
    ATTITUDES,
    BROADSIDES,
    CREWS,
    FIGURES,
    SAILING_CLASSES,
    TERRAIN,
    TYPES,
    Type,
    figure,
)
from orlop_rulesets.form_line_of_battle.damage import full_firepower
from orlop_rulesets.form_line_of_battle.model import Battle
from orlop_rulesets.form_line_of_battle.victory import beaten, has_lost_too_much, points_of

_FATES = {"struck": "struck", "captured": "captured", "sunk": "sunk", "withdrawn": "withdrew"}
_MODIFIERS = (
    *("irons-for-lost-masts", "bow-rake", "stern-rake", "against-stonework"),
    *("out-of-command", "short-handed"),
)


def _figures(battle: Battle) -> dict[str, object]:
    cards = [counted(movement_cards(battle, side), f"{side.title()} card") for side in battle.sides]
    return {
        **{id: row.value for id, row in FIGURES.of(battle).items()},
        **{id: f"{figure(battle, id):+d}" for id in _MODIFIERS},
        **{id: counted(figure(battle, id), "die", "dice") for id in ("rowing-dice", "drift-dice")},
        "deck": listing([*cards, counted(max(1, command_cards(battle)), "command card")]),
        "rounds": battle.round_limit,
        "width": battle.size[0],
        "depth": battle.size[1],
        "ships": _ships(battle),
        "handling": _handling(battle),
        "crews": _crews(battle),
        "attitudes": _attitudes(battle),
        "sailing-classes": _sailing_classes(battle),
        "terrain": _terrain(battle),
        "arcs": _arcs(battle),
        "ranges": _ranges(battle),
        "broadsides": _broadsides(battle),
    }


def _types(battle: Battle) -> list[Type]:
    """Those in the scenario."""
    used = {ship.type for ship in islice(battle.units.values(), len(battle.plan.ships))}
    return [type for type in TYPES.of(battle).values() if type.id in used]


def _ships(battle: Battle) -> Chart:
    one_of = {ship.type: ship for ship in battle.units.values()}

    def row(type: Type) -> list[object]:
        firepower = full_firepower(battle, one_of[type.id])
        return [
            type.title,
            type.rate,
            type.hull,
            firepower,
            type.crew_parties,
            type.masts,
            type.points,
        ]

    headings = ["Type", "Rate", "Hull", "Firepower", "Crew parties", "Masts", "Points"]
    return Chart(headings, [row(type) for type in _types(battle)])


def _handling(battle: Battle) -> Chart:
    def row(type: Type) -> list[object]:
        arcs = [ARCS.of(battle)[arc].title for arc in type.arcs]
        base = f"{type.length:g} by {type.width:g}"
        return [type.title, type.rig, type.sailing_class, type.draught, type.reach, arcs, base]

    headings = ["Type", "Rig", "Sailing class", "Draught", "Reach, cm", "Arcs", "Base, cm"]
    return Chart(headings, [row(type) for type in _types(battle)])


def _crews(battle: Battle) -> Chart:
    crews = CREWS.of(battle).values()
    rows = [[crew.title, f"{crew.gunnery:+d}", f"{crew.seamanship:+d}"] for crew in crews]
    return Chart(["Crew", "Gunnery", "Seamanship"], rows)


def _attitudes(battle: Battle) -> Chart:
    attitudes = sorted(ATTITUDES.of(battle).values(), key=lambda row: row.begins)
    ends = [*(row.begins - 1 for row in attitudes[1:]), 180]
    rows = [
        [row.title, f"{row.begins} to {end}", row.dice or "none", list(row.rigs)]
        for row, end in zip(attitudes, ends, strict=True)
    ]
    return Chart(["Attitude", "Degrees off the wind", "Dice", "Rigs that can steer in it"], rows)


def _sailing_classes(battle: Battle) -> Chart:
    rows = [
        [row.id, listing(row.turns, "or"), row.swing, f"{row.irons_on} or more"]
        for row in SAILING_CLASSES.of(battle).values()
    ]
    return Chart(["Sailing class", "Turns, degrees", "Most degrees a cm", "In irons on"], rows)


def _terrain(battle: Battle) -> Chart:
    used = {zone.terrain for zone in battle.zones}
    kinds = (row for row in TERRAIN.of(battle).values() if row.id in used)
    rows = [[row.title, row.depth, row.blocks_fire] for row in kinds]
    return Chart(["Terrain", "Depth", "Stops a shot"], rows)


def _arcs(battle: Battle) -> Chart:
    used = {arc for type in _types(battle) for arc in type.arcs}
    arcs = (row for row in ARCS.of(battle).values() if row.id in used)
    rows = [[row.title, f"{row.first % 360} to {row.last % 360 or 360}"] for row in arcs]
    return Chart(["Arc", "Degrees clockwise from the bow"], rows)


def _ranges(battle: Battle) -> Chart:
    *nearer, furthest = range_bands(battle.rules)
    rows = [[band.title, f"up to {band.up_to:g} cm", f"{band.modifier:+d}"] for band in nearer]
    rows.append([furthest.title, "any further", f"{furthest.modifier:+d}"])
    return Chart(["Range", "Distance", "Added to the score"], rows)


def _broadsides(battle: Battle) -> Chart:
    """It has a row for each score, since there are more of those than of firepowers."""
    table, lowest = sorted(BROADSIDES.of(battle).items()), figure(battle, "lowest-score")
    scores = max(len(row.by_score) for _, row in table)
    rows = [
        [f"{lowest + step} or more" if step == scores - 1 else lowest + step]
        + [row.by_score[min(step, len(row.by_score) - 1)] for _, row in table]
        for step in range(scores)
    ]
    return Chart(["Score", *(f"Firepower {least}+" for least, _ in table)], rows)


def _goal(battle: Battle, side: str | None) -> str:
    share = figure(battle, "beaten-at-percent")
    if side is None:
        aim = f"A side wins by putting ships worth {share}% of the enemy's points out of action."
    else:
        aim = (
            f"Put ships worth {share}% of the enemy's points out of action before you lose as much."
        )
    rules = battle.rules.about_rules_on("beaten", "bounty")
    on_points = f"If it is still unsettled after round {battle.round_limit}, points decide."
    return " ".join([aim, *rules, on_points])


def _why_over(battle: Battle) -> str:
    return " ".join(_why_beaten(battle, side) for side in battle.sides if beaten(battle, side))


def _why_beaten(battle: Battle, side: str) -> str:
    lost, whole = points_of(battle, side)
    fates = fates_in_brief(battle, side, _FATES)
    if not any(ship.in_the_fight for ship in battle.units.values() if ship.side == side):
        return f"The {side.title()} side has no ship left in the fight{fates}."
    if has_lost_too_much(battle, side):
        return (
            f"The {side.title()} side has lost ships worth {lost} of its {whole} points{fates}, "
            f"and {figure(battle, 'beaten-at-percent')}% is enough to beat it."
        )
    return " ".join([f"The {side.title()} side is beaten.", *battle.rules.about_rules_on("beaten")])


def _why_won(battle: Battle) -> str | None:
    holding = [side for side in battle.sides if not beaten(battle, side)]
    if battle.result and holding == [battle.result.winner]:
        return f"The {holding[0].title()} side holds the sea, and wins whatever the points."
    if battle.result and battle.result.winner and battle.claims:
        rules = battle.rules.about_rules_on("beaten")
        return " ".join([f"A rule gives the {battle.result.winner.title()} side the win.", *rules])
    return None


GUIDE = Guide(
    text=Path(__file__).parent / "guide.md",
    figures=_figures,
    goal=_goal,
    why_over=_why_over,
    why_won=_why_won,
)
