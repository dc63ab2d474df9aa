"""The lines of the log that hold numbers, each with its working.

A working is put together from what the rules really gave, so it stays true under house rules.
The engine adds a sentence for each rule that changed one of its numbers.
"""

from collections.abc import Sequence
from typing import NamedTuple

from orlop.kit import because, counted
from orlop_rulesets.age_of_sail.open_table import compass_point
from orlop_rulesets.sails_of_glory import wording
from orlop_rulesets.sails_of_glory.catalogues import POOLS, SHOTS, Token, Water, figure, log_of
from orlop_rulesets.sails_of_glory.courses import Course
from orlop_rulesets.sails_of_glory.model import Battle, CardId, Cause, PoolId, Ship

_CARD_VALUES = "The number is a card's value: the lower it is, the harder the turn to port."


class Tracks(NamedTuple):
    """A ship's log before some damage."""

    hull_lost: int
    hull_damage: int
    crew_lost: int

    @classmethod
    def of(cls, ship: Ship) -> "Tracks":
        return cls(ship.hull_lost, ship.hull_damage, ship.crew_lost)


def placed(battle: Battle, ship: Ship) -> None:
    at = because(
        ship.at,
        "That is {across} cm from the left edge of the table, and {down} cm from the top.",
        across=ship.at[0],
        down=ship.at[1],
    )
    heading = because(
        ship.heading,
        "A heading is in degrees clockwise from the top of the table, so she faces {point}.",
        point=compass_point(ship.heading),
    )
    battle.say("{ship} is at {at}, heading {heading}.", ship=ship, at=at, heading=heading)


def planned(battle: Battle, ship: Ship, plan: Sequence[CardId], ahead: int) -> None:
    cards = because(
        wording.cards_in_order(battle, plan),
        "She plays one of these each round, in this order. " + _CARD_VALUES,
        "turns_planned_ahead",
        ahead=ahead,
    )
    battle.say("{ship} has planned {cards}.", to=ship.side, ship=ship, cards=cards)


def played(battle: Battle, ship: Ship, move: Course, pace: int, way: Sequence[int]) -> None:
    """`way` is her `speed` and her `hardest_turn`."""
    card = because(
        move.card.caption,
        "When she is {manner}, this card takes her {track}. " + _CARD_VALUES,
        "speed",
        "hardest_turn",
        "pace",
        track=track_in_words(move),
        way=list(way),
    )
    battle.say(
        "{ship} plays {card}, {manner}.", ship=ship, card=card, manner=move.manner, steps=pace
    )


def track_in_words(move: Course) -> str:
    """As in "11 cm, turning 18° to port"."""
    length, turn = round(sum(leg.length for leg in move.legs), 1), move.legs[0].turn
    line = f"{abs(length):g} cm{' astern' * (length < 0)}"
    hand = "port" if turn < 0 else "starboard"
    if not turn:
        return f"{line} in a straight line"
    if move.card.sidestep:
        return f"{line}, edging to {hand} and ending on the same heading"
    return f"{line}, turning {abs(turn)}\u00b0 to {hand}"


def range_of_fire(battle: Battle, shot: str, range: float, pool: PoolId) -> object:
    return because(
        range,
        "This is from the middle of her side to the nearest point of the target that the arc can "
        "see. At this range, the target of {kind} draws from pool {pool}.",
        "shot_reach",
        "damage_pool",
        kind=SHOTS.of(battle)[shot].title,
        pool=POOLS.of(battle)[pool].title,
    )


def broadside(firer: Ship, arc: str, firepower: int, accuracy: int, tokens: int) -> Cause:
    told = because(
        tokens,
        "She draws a token for each point of firepower. {firer}'s {arc} arc has {firepower}, with "
        "{boxes} filled on the worse of her two tracks." + _for_accuracy(accuracy),
        "damage_tokens",
        "firepower",
        "accuracy",
        firer=firer,
        arc=arc,
        firepower=firepower,
        boxes=counted(max(firer.hull_lost, firer.crew_lost), "box", "boxes"),
        accuracy=accuracy,
    )
    return Cause(tokens, told)


def volley(firer: Ship, strength: int, accuracy: int, tokens: int) -> Cause:
    told = because(
        tokens,
        "She draws a token for each point of musketry. {firer} has {strength}, with {boxes} "
        "filled." + _for_accuracy(accuracy),
        "musketry_tokens",
        "accuracy",
        firer=firer,
        strength=strength,
        boxes=counted(firer.crew_lost, "crew box", "crew boxes"),
        accuracy=accuracy,
    )
    return Cause(tokens, told)


def _for_accuracy(steps: int) -> str:
    change = "adds" if steps > 0 else "takes away"
    told = f" Her accuracy is {steps:+d}, and each step {change} a fifth of that, or at least one."
    return told if steps else ""


def collision(battle: Battle, ship: Ship, other: Ship, tokens: int) -> Cause:
    friend = ship.side == other.side
    told = because(
        tokens,
        "A ship that runs into {whom} draws {usual}.",
        "collision_tokens",
        whom="a friend" if friend else "an enemy",
        usual=counted(figure(battle, f"{'friendly' if friend else 'enemy'}-collision"), "token"),
    )
    return Cause(tokens, told)


def pounding(ground: Water, tokens: int) -> Cause:
    told = because(
        tokens,
        "A ship that is aground on the {ground} draws {usual} each round.",
        "pounding_tokens",
        ground=ground.title,
        usual=counted(ground.pounding, "token"),
    )
    return Cause(tokens, told)


class Draw(NamedTuple):
    """Tokens that a ship has drawn, and what each did to her."""

    pool: PoolId
    count_asked: int
    tokens: list[Token]
    hits: list[int]
    casualties: list[int]


def tokens_drawn(
    battle: Battle, ship: Ship, draw: Draw, cause: Cause | None, before: Tracks, burden: int
) -> None:
    count = because(draw.count_asked, "A rule in force has her draw this many tokens.")
    tokens = because(
        ", ".join(map(_face, draw.tokens)),
        "She drew these blind. Each number is damage to her hull, and each crew symbol fills a "
        "box of her crew track.",
        "token_damage",
        "token_casualties",
    )
    log = log_of(battle, ship)
    crew = because(
        log.crew_boxes - ship.crew_lost,
        "She had {had} left, and the tokens cost her {lost}. She strikes when none is left.",
        "token_casualties",
        had=counted(log.crew_boxes - before.crew_lost, "crew box", "crew boxes"),
        lost=sum(draw.casualties),
    )
    battle.say(
        "{ship} draws {count} from pool {pool} ({tokens}), and has {hull} hull and {crew} "
        "crew left.",
        ship=ship,
        count=cause.told if cause and cause.tokens is draw.count_asked else count,
        pool=POOLS.of(battle)[draw.pool].title,
        tokens=tokens,
        hull=_hull_after_tokens(battle, ship, draw.hits, before, burden),
        crew=crew,
        steps=[draw.hits, draw.casualties],
    )


def _face(token: Token) -> str:
    return str(token.hull) + "+crew" * token.crew + "+sail" * token.sails


def _hull_after_tokens(
    battle: Battle, ship: Ship, hits: list[int], before: Tracks, burden: int
) -> object:
    boxes = log_of(battle, ship).hull_boxes
    earlier = f", on top of {before.hull_damage} from before," if before.hull_damage else ""
    left_over = f", and left {ship.hull_damage} in the next" if ship.hull_damage else ""
    told = (
        "A hull box takes {burden} damage, her Burden: a token that large fills one alone, and "
        "smaller ones add up, with any surplus lost. Here {hits}{earlier} filled {filled} of her "
        "{had}{left_over}."
    )
    return because(
        boxes - ship.hull_lost,
        told if any(hits) else "No token damaged her hull, so she still has {had}.",
        "burden",
        "token_damage",
        burden=burden,
        hits=sorted(filter(None, hits), reverse=True),
        earlier=earlier,
        filled=ship.hull_lost - before.hull_lost,
        had=counted(boxes - before.hull_lost, "box", "boxes"),
        left_over=left_over,
    )


def hull_damaged(battle: Battle, ship: Ship, points: int, before: Tracks, burden: int) -> None:
    boxes = log_of(battle, ship).hull_boxes
    hull = because(
        boxes - ship.hull_lost,
        "She had {had} left, with {earlier} damage in the next. Each {burden} damage, her Burden, "
        "fills one.",
        "burden",
        had=counted(boxes - before.hull_lost, "hull box", "hull boxes"),
        earlier=before.hull_damage,
        burden=burden,
    )
    battle.say(
        "{ship} takes {points} damage, and has {hull} hull left.",
        ship=ship,
        points=because(points, "A rule in force deals this to her hull, with no tokens drawn."),
        hull=hull,
    )


def repaired(battle: Battle, ship: Ship, before: Tracks, hull: int, burden: int) -> None:
    log = log_of(battle, ship)
    boxes = because(
        log.hull_boxes - ship.hull_lost,
        "She had {had}. A rule in force mends {mended} damage, and a box holds {burden}.",
        "burden",
        had=log.hull_boxes - before.hull_lost,
        mended=max(hull, 0),
        burden=burden,
    )
    crew = because(
        log.crew_boxes - ship.crew_lost,
        "She had {had}, and a rule in force gives her back {mended}.",
        had=log.crew_boxes - before.crew_lost,
        mended=before.crew_lost - ship.crew_lost,
    )
    told = "{ship} is repaired, and has {hull} hull and {crew} crew left."
    battle.say(told, ship=ship, hull=boxes, crew=crew)
