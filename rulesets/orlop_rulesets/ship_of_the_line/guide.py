"""The figures for the rules in guide.md, how to win, and why a battle ended."""

from pathlib import Path

from orlop.kit import Chart, Guide, listing
from orlop_rulesets.age_of_sail import POINTS_OF_SAIL
from orlop_rulesets.age_of_sail.victory import fates_in_brief
from orlop_rulesets.ship_of_the_line.catalogues import GUNS, HULLS, MANEUVERS, TERRAIN, Gun
from orlop_rulesets.ship_of_the_line.fates import bounty
from orlop_rulesets.ship_of_the_line.fleet import DAMAGE_DIE
from orlop_rulesets.ship_of_the_line.lesson import LESSON
from orlop_rulesets.ship_of_the_line.model import Battle
from orlop_rulesets.ship_of_the_line.reports import track_in_words
from orlop_rulesets.ship_of_the_line.terrain import tile_size
from orlop_rulesets.ship_of_the_line.victory import holds_the_sea

_LONGEST_RANGE_CHARTED = 12
_FATES = {"sunk": "sunk", "captured": "captured", "escaped": "left the map", "aground": "aground"}


def _figures(battle: Battle) -> dict[str, object]:
    maneuvers = MANEUVERS.of(battle).values()
    inferred = [row.id for row in maneuvers if row.provenance == "project"]
    ground = {*battle.terrain.values(), *battle.beyond.values()} - {"sea"}
    return {
        "columns": battle.size[0],
        "rows": battle.size[1],
        "tile": tile_size(battle.rules),
        "wind": battle.wind,
        "hostile": list(battle.hostile) or None,
        "terrain": sorted(TERRAIN.of(battle)[kind].title for kind in ground) or None,
        "round_limit": battle.round_limit,
        "damage_die": DAMAGE_DIE,
        "inferred": inferred or None,
        "hulls": _hulls(battle),
        "maneuvers": _maneuvers(battle),
        "gunnery": _gunnery(battle),
    }


def _hulls(battle: Battle) -> Chart:
    rows = [
        (
            hull.title.capitalize(),
            f"1 to {hull.top_maneuver}" if hull.top_maneuver else "none",
            f"{hull.all_round} all round" if hull.all_round else hull.broadside,
            hull.ends,
            hull.points,
        )
        for hull in HULLS.of(battle).values()
    ]
    return Chart(["Hull", "Maneuvers", "Dice each broadside", "Dice fore, and aft", "Points"], rows)


def _maneuvers(battle: Battle) -> Chart:
    rows = [
        (
            number,
            row.title,
            track_in_words(row.steps, row.turn),
            listing(POINTS_OF_SAIL[POINTS_OF_SAIL.index(row.needs) :], "or"),
        )
        for number, row in sorted(MANEUVERS.of(battle).items())
    ]
    return Chart(["Number", "Name", "Track", "When"], rows)


def _gunnery(battle: Battle) -> Chart:
    guns = GUNS.of(battle).values()
    headings = [
        f"{gun.title.capitalize()} ({gun.sides}-sided die): {hits * gun.damage} damage on"
        for gun in guns
        for hits in (1, 2)
    ]
    furthest = min(max(gun.sides for gun in guns), _LONGEST_RANGE_CHARTED)
    rows = [
        (range_, *(_needs(gun, hits * range_) for gun in guns for hits in (1, 2)))
        for range_ in range(1, furthest + 1)
    ]
    return Chart(["Range", *headings], rows)


def _needs(gun: Gun, face: int) -> str:
    return "never" if face > gun.sides else str(face) + " or more" * (face < gun.sides)


def _goal(battle: Battle, side: str | None) -> str:
    who = f"Score more points than {battle.enemy_of(side).title()}" if side else "Most points wins"
    changed = ", unless a rule in force says otherwise" if bounty.is_hooked(battle) else ""
    return (
        f"{who}. Sinking an enemy ship scores her points, and capturing her scores double"
        f"{changed}. The battle ends when a side has no ship afloat, or after round "
        f"{battle.round_limit}."
    )


def _why_over(battle: Battle) -> str:
    beaten = (side for side in battle.sides if not holds_the_sea(battle, side))
    return " ".join(
        f"The {side.title()} side has no fighting ship left afloat"
        f"{fates_in_brief(battle, side, _FATES)}."
        for side in beaten
    )


GUIDE = Guide(
    text=Path(__file__).parent / "guide.md",
    figures=_figures,
    goal=_goal,
    why_over=_why_over,
    lesson=LESSON,
)
