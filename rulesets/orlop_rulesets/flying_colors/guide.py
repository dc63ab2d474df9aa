"""The figures for the rules in guide.md, how to win, and why a battle ended."""

from pathlib import Path

from orlop.kit import Chart, Guide, listing, reworded, why_not_see
from orlop_rulesets.flying_colors.catalogues import (
    CARDS,
    CARRONADES,
    COMMANDERS,
    FIGURES,
    FIREPOWER,
    HULL_RESULTS,
    RIGGING_RESULTS,
    SPEEDS,
    Results,
    figure,
)
from orlop_rulesets.flying_colors.condition import counter_of, shape
from orlop_rulesets.flying_colors.model import Battle, Ship
from orlop_rulesets.flying_colors.victory import holding_the_sea
from orlop_rulesets.flying_colors.wording import (
    RATE_NAMES,
    card_effect,
    cards_in_hand,
    compass_point,
    special_goal,
)

_MODIFIERS = (
    "points-when-calm",
    "points-when-breezy",
    "against-full-sail",
    "outside-arc",
    "down-her-own-line",
    "greatest-modifier",
    "rake-from-astern",
    "national-modifier",
)
"""The figures that are shown with their signs."""
_FATES = {
    "struck": "struck her colours",
    "captured": "was captured",
    "sunk": "was destroyed",
    "withdrawn": "left the map",
}
_MOST_NAMED = 3


def figures(battle: Battle) -> dict[str, object]:
    single = {
        name.replace("-", "_"): format(row.value, "+d" if name in _MODIFIERS else "d")
        + "†" * (row.provenance == "project")
        for name, row in FIGURES.of(battle).items()
    }
    # A ship that is out of sight is not listed, and every side reads the same guide.
    ships = [] if why_not_see.is_hooked(battle) else list(battle.units.values())
    with_cards = cards_in_hand.is_hooked(battle)
    return single | {
        "earlier_rules": earlier_rules(battle),
        "in_a_fleet": None if battle.duel else "",
        "in_a_duel": "" if battle.duel else None,
        "with_cards": "" if with_cards else None,
        "without_cards": None if with_cards else "",
        "wind": compass_point(battle, battle.wind),
        "weather": battle.weather,
        "year": battle.year,
        "round_limit": battle.round_limit,
        "audacity": [f"{side.title()} {each}" for side, each in battle.side_audacity.items()],
        "ships": _ships(battle, ships),
        "commanders": _commanders(battle, ships),
        "speeds": Chart(
            ["She begins", "Plain sail", "Full sail"],
            [[row.title, row.plain, row.full] for row in SPEEDS.of(battle).values()],
        ),
        "firepower": _firepower(battle),
        "carronades": _carronades(battle),
        "hull_results": _results(list(HULL_RESULTS.of(battle).values())),
        "rigging_results": _results(list(RIGGING_RESULTS.of(battle).values())),
        "cards": _cards(battle) if with_cards else None,
    }


@reworded
def earlier_rules(battle: Battle) -> str | None:
    """How the rules of a stored game differ from the guide's."""
    return None


def _ships(battle: Battle, ships: list[Ship]) -> Chart:
    def row(ship: Ship) -> list[object]:
        counter = counter_of(battle, ship)
        guns = {"black": ["light"], "white": ["heavy"]}.get(counter.shade, [])
        marks = guns + [shape(battle, ship)] * (shape(battle, ship) != "round")
        marks += ["galley"] * counter.galley + ["ashore"] * counter.fixed
        return [
            ship,
            ship.nation.title(),
            f"{counter.rate} / {counter.damaged_rate or counter.rate}",
            f"{counter.hull} / {counter.damaged_hull}",
            f"{counter.marines} / {counter.damaged_marines}",
            counter.points,
            ", ".join(marks),
        ]

    return Chart(["Ship", "Navy", "Rate", "Hull", "Marines", "Points", "Marks"], [*map(row, ships)])


def _commanders(battle: Battle, ships: list[Ship]) -> Chart:
    aboard = [(ship, COMMANDERS.of(battle)[ship.commander]) for ship in ships if ship.commander]
    return Chart(
        ["Commander", "Aboard", "Quality", "Command range"],
        [[row.title, ship, row.quality, row.range] for ship, row in aboard],
    )


def _firepower(battle: Battle) -> Chart:
    rows = list(FIREPOWER.of(battle).values())[::-1]
    longest = max(len(row.by_range) for row in rows)
    return Chart(
        ["Rate, and range", *map(str, range(1, longest + 1)), "Close range"],
        [
            [
                RATE_NAMES.get(row.id, row.title),
                *row.by_range,
                *["-"] * (longest - len(row.by_range)),
                row.shaded_to,
            ]
            for row in rows
        ],
    )


def _carronades(battle: Battle) -> Chart:
    late = battle.year >= figure(battle, "later-carronade-year")
    carried = battle.year >= figure(battle, "first-carronade-year")
    return Chart(
        ["Navy or mark", "Up to range", "Firepower"],
        [
            [" or ".join(row.firers).title().replace(" Or ", " or "), row.range, f"{bonus:+d}"]
            for row in CARRONADES.of(battle).values()
            if carried and (bonus := row.late if late else row.early)
        ],
    )


def _results(rows: list[Results]) -> Chart:
    """A roll beyond the end of a row reads as its last entry."""
    rolls = range(max(len(row.by_roll) for row in rows))
    return Chart(
        ["Firepower, and roll", *map(str, rolls)],
        [
            [
                f"{row.id}{'†' * (row.provenance == 'project')}",
                *(row.by_roll[min(roll, len(row.by_roll) - 1)] for roll in rolls),
            ]
            for row in sorted(rows, key=lambda row: row.id)
        ],
    )


def _cards(battle: Battle) -> Chart:
    cards = sorted(CARDS.of(battle).values(), key=lambda card: card.number)
    return Chart(
        ["Number", "Card", "Copies", "What it does"],
        [[card.number, card.title, card.copies, card_effect(battle, card.id)] for card in cards],
    )


def goal(battle: Battle, side: str | None) -> str:
    if side:
        special = [special_goal(battle, side)]
    else:
        special = [
            f"{each.title()}: {text}"
            for each in battle.sides
            if (text := special_goal(battle, each))
        ]
    if any(special):
        return " ".join(special)
    breaking = "" if battle.duel else ", or batter the enemy's fleet until it breaks"
    usual = (
        f"Make every enemy ship strike, sink or leave the map{breaking}. If both sides are still "
        f"fighting after round {battle.round_limit}, points for ships lost and damaged decide."
    )
    if others := battle.rules.about_rules_on("tally", "settle_victory"):
        return f"{usual} But this battle's own rules come first. {' '.join(others)}"
    return usual


def why_over(battle: Battle) -> str:
    holding = holding_the_sea(battle)
    return " ".join(_why_out(battle, side) for side in battle.sides if side not in holding)


def _why_out(battle: Battle, side: str) -> str:
    if side in battle.broken:
        return f"The {side.title()} fleet failed its break check, and broke."
    gone = [ship for ship in battle.units.values() if ship.side == side and ship.status in _FATES]
    seen = all(battle.sees(each, ship) for ship in gone for each in battle.sides)
    fates = [f"{battle.name_of(ship)} {_FATES[ship.status]}" for ship in gone]
    detail = f": {listing(fates)}" if seen and 0 < len(gone) <= _MOST_NAMED else ""
    return f"The {side.title()} side has no ship left in action{detail}."


def why_won(battle: Battle) -> str | None:
    winner = battle.result and battle.result.winner
    if not winner:
        return "A broken fleet cannot win, so it is a draw." if len(battle.broken) > 1 else None
    if not battle.outright_winner and holding_the_sea(battle) == [winner]:
        return f"The {winner.title()} side holds the sea, and so wins whatever the points."
    if battle.claims and (special := special_goal(battle, winner)):
        return f"The {winner.title()} side wins by this battle's own conditions. {special}"
    return None


GUIDE = Guide(
    text=Path(__file__).parent / "guide.md",
    figures=figures,
    goal=goal,
    why_over=why_over,
    why_won=why_won,
)
