"""The figures for the rules in guide.md, how to win, and why a battle ended."""

from collections.abc import Sequence
from pathlib import Path

from orlop.geometry.open_table.courses import Leg, travel
from orlop.geometry.open_table.plane import Pose
from orlop.kit import Chart, Guide, counted
from orlop_rulesets.age_of_sail.open_table import compass_point
from orlop_rulesets.age_of_sail.victory import fates_in_brief
from orlop_rulesets.sails_of_glory import catalogues, courses
from orlop_rulesets.sails_of_glory.catalogues import Card, Shot, figure, log_of
from orlop_rulesets.sails_of_glory.damage import COLLISION_POOL, tokens_by_pool
from orlop_rulesets.sails_of_glory.model import ABACK, Battle
from orlop_rulesets.sails_of_glory.musketry import MUSKET_POOL
from orlop_rulesets.sails_of_glory.victory import bounty, holding_the_sea
from orlop_rulesets.sails_of_glory.wording import token_name

_FATES = {"struck": "surrendered", "fled": "left the table"}
_LINES = ("beating", 0), ("reaching", 0), ("running", 0)
_ABACK_LINES = (ABACK, 0), (ABACK, 1)


def _figures(battle: Battle) -> dict[str, object]:
    singles = catalogues.FIGURES.of(battle).values()
    pools, terrain = catalogues.POOLS.of(battle), _terrain(battle)
    return {
        **{row.id.replace("-", "_"): row.value for row in singles},
        "width": battle.size[0],
        "depth": battle.size[1],
        "wind": battle.wind,
        "wind_point": compass_point(battle.wind),
        "round_limit": battle.round_limit,
        "reloading": counted(figure(battle, "reloading-turns"), "round"),
        "collision_pool": pools[COLLISION_POOL].title,
        "musket_pool": pools[MUSKET_POOL].title,
        "pounding_pool": pools[COLLISION_POOL].title if terrain.rows else None,
        "terrain": terrain,
        "logs": _logs(battle),
        "tracks": _tracks(battle),
        "decks": _decks(battle),
        "cards": _cards(battle),
        "endings": _endings(battle),
        "arcs": _arcs(battle),
        "shots": _shots(battle),
        "pools": _pools(battle),
    }


def _logs(battle: Battle) -> Chart:
    rows = [
        (
            _capital(log.title),
            f"{log.length:g} by {log.width:g}",
            catalogues.DECKS.of(battle)[log.deck].title,
            log.burden,
            log.maneuverability,
            log.points,
        )
        for log in catalogues.LOGS.of(battle).values()
    ]
    return Chart(["Ship", "Base, in cm", "Deck", "Burden", "Maneuverability", "Points"], rows)


def _tracks(battle: Battle) -> Chart:
    rows = [
        (_capital(log.title), *map(_spaced, (log.forward, log.central, log.aft, log.musketry)))
        for log in catalogues.LOGS.of(battle).values()
    ]
    return Chart(["Ship", "Forward arc", "Central arc", "Aft arc", "Muskets"], rows)


def _decks(battle: Battle) -> Chart:
    rows = [
        (
            deck.title,
            *map(_line, (deck.beating, deck.reaching, deck.running)),
            *map(_line, (deck.one_sandglass, deck.two_sandglasses)),
            f"{deck.hardest_turn}\u00b0",
        )
        for deck in catalogues.DECKS.of(battle).values()
    ]
    lines = ["Beating", "Reaching", "Running", "One sandglass", "Two sandglasses"]
    return Chart(["Deck", *lines, "Hardest turn"], rows)


def _line(length: float) -> str:
    return f"{abs(length):g} cm{' astern' * (length < 0)}"


def _cards(battle: Battle) -> Chart:
    decks = catalogues.DECKS.of(battle)
    rows = [
        (
            _capital(card.title),
            card.maneuverability,
            f"{card.length}%",
            _turn(card),
            card.copies,
            [decks[id].title for id in card.decks] or "all",
        )
        for card in catalogues.CARDS.of(battle).values()
    ]
    return Chart(["Card", "Value", "Length", "Turn", "Copies", "In decks"], rows)


def _turn(card: Card) -> str:
    if not card.turn:
        return "none"
    return f"{abs(card.turn)}% to {card.direction}" + ", and back half way along" * card.sidestep


def _endings(battle: Battle) -> Chart:
    rows = []
    for ship in {log_of(battle, each).deck: each for each in battle.units.values()}.values():
        pack = courses.pack_of(battle, ship)
        deck = catalogues.DECKS.of(battle)[log_of(battle, ship).deck]
        way = 100, deck.hardest_turn
        for id, card in pack.cards.items():
            lies = _ABACK_LINES if card.red else _LINES
            legs = [pack.course(id, lie, turns, way).legs for lie, turns in lies]
            turn = sum(leg.turn for leg in legs[0])
            name = f"{deck.title}: {card.title}"
            ends = [*map(_ending, legs), ""][: len(_LINES)]
            rows.append((name, f"{abs(turn)}\u00b0 to {card.direction}" if turn else "none", *ends))
    lines = ["Beating, or one sandglass", "Reaching, or two sandglasses", "Running"]
    return Chart(["Deck and card", "Turn", *lines], rows)


def _ending(legs: Sequence[Leg]) -> str:
    across, down = travel(Pose((0, 0), 0), legs).at
    along = f"{abs(down):g} {'astern' if down > 0 else 'ahead'}"
    return (
        f"{along}, {abs(across):g} to {'port' if across < 0 else 'starboard'}" if across else along
    )


def _terrain(battle: Battle) -> Chart:
    kinds = {zone.terrain for zone in battle.zones}
    rows = [
        (
            _capital(row.title),
            f"{row.grounds} or more" if row.grounds else "none",
            row.pounding,
            row.blocks_fire,
        )
        for row in catalogues.TERRAIN.of(battle).values()
        if row.id in kinds
    ]
    return Chart(["Terrain", "Burden that runs aground", "Tokens a round", "Blocks fire"], rows)


def _arcs(battle: Battle) -> Chart:
    arcs = catalogues.ARCS.of(battle).values()
    rows = [(_capital(arc.title), f"{arc.first} to {arc.last}") for arc in arcs]
    return Chart(["Arc", "Degrees from the bow"], rows)


def _shots(battle: Battle) -> Chart:
    def bands(shot: Shot) -> list[tuple[str, str, str]]:
        reaches = ((shot.short_pool, shot.short_reach), (shot.pool, shot.reach))
        return [
            (_capital(shot.title), f"{reach:g} cm", catalogues.POOLS.of(battle)[pool].title)
            for pool, reach in reaches
            if pool
        ]

    rows = [band for shot in catalogues.SHOTS.of(battle).values() for band in bands(shot)]
    return Chart(["Shot", "As far as", "Pool"], rows)


def _pools(battle: Battle) -> Chart:
    rows = [
        (
            catalogues.POOLS.of(battle)[pool].title,
            "; ".join(f"{token.copies} \u00d7 {token_name(token)}" for token in tokens),
        )
        for pool, tokens in battle.rules.derive(tokens_by_pool).items()
    ]
    return Chart(["Pool", "Tokens"], rows)


def _capital(title: str) -> str:
    return title[:1].upper() + title[1:]


def _spaced(track: Sequence[int]) -> str:
    return " ".join(map(str, track))


def _goal(battle: Battle, side: str | None) -> str:
    enemy = battle.enemy_of(side).title() if side else "enemy"
    points = "points for ships lost and damaged" + " (which a rule in force changes)" * (
        bounty.is_hooked(battle)
    )
    return (
        f"Make every {enemy} ship surrender, by filling her hull track or her crew track. A ship "
        f"that leaves the table is lost too. If both sides still have a ship after round "
        f"{battle.round_limit}, {points} decide."
    )


def _why_over(battle: Battle) -> str:
    beaten = (side for side in battle.sides if side not in holding_the_sea(battle))
    return " ".join(
        f"The {side.title()} side has no ship left in action{fates_in_brief(battle, side, _FATES)}."
        for side in beaten
    )


def _why_won(battle: Battle) -> str | None:
    if battle.winner and holding_the_sea(battle) == [battle.winner]:
        return (
            f"The {battle.winner.title()} side alone still has one, and wins whatever the points."
        )
    return None


GUIDE = Guide(
    text=Path(__file__).parent / "guide.md",
    figures=_figures,
    goal=_goal,
    why_over=_why_over,
    why_won=_why_won,
)
