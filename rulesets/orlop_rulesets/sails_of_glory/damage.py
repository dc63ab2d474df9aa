"""The pools of damage tokens, and the tracks of a ship log that they fill."""

from collections.abc import Iterable

from orlop.kit import MOST_DICE, Rulebook
from orlop_rulesets.sails_of_glory import reports, wording
from orlop_rulesets.sails_of_glory.catalogues import POOLS, TOKENS, Token, log_of
from orlop_rulesets.sails_of_glory.model import Battle, Cause, PoolId, Ship, TokenId
from orlop_rulesets.sails_of_glory.vocabulary import vocabulary

COLLISION_POOL = "b"
"""The pool for damage that no gun does."""


@vocabulary.value
def burden(battle: Battle, ship: Ship) -> int:
    """The damage that fills one of a ship's hull boxes."""
    return log_of(battle, ship).burden


@vocabulary.value
def token_damage(battle: Battle, ship: Ship, token: TokenId) -> int:
    """The damage that a token does to her hull."""
    return TOKENS.of(battle)[token].hull


@vocabulary.value
def token_casualties(battle: Battle, ship: Ship, token: TokenId) -> int:
    """The crew boxes of hers that a token fills."""
    return TOKENS.of(battle)[token].crew


def damage_shares(battle: Battle, ship: Ship) -> tuple[float, float]:
    """The shares of her hull track and of her crew track that are filled."""
    log = log_of(battle, ship)
    begun = min(ship.hull_damage / max(burden(battle, ship), 1), 1)
    return min((ship.hull_lost + begun) / log.hull_boxes, 1), ship.crew_lost / log.crew_boxes


@vocabulary.query
def tokens_in(battle: Battle, pool: PoolId) -> list[TokenId]:
    """The tokens that a pool still holds, in the order of their table."""
    left: list[TokenId] = []
    for token in battle.rules.derive(tokens_by_pool).get(pool, ()):
        left += [token.id] * (token.copies - battle.drawn.get(token.id, 0))
    return left


def tokens_by_pool(rules: Rulebook) -> dict[PoolId, list[Token]]:
    tokens = TOKENS.under(rules).values()
    return {pool: [each for each in tokens if each.pool == pool] for pool in POOLS.under(rules)}


@vocabulary.event
def damage_taken(battle: Battle, ship: Ship, tokens: list[TokenId]) -> None:
    """A ship has drawn these tokens, and placed them on her log."""


@vocabulary.procedure
def draw_damage(battle: Battle, ship: Ship, pool: PoolId, count: int) -> None:
    """A ship draws tokens blind from a pool, and places them on her log."""
    cause, battle.cause = battle.cause, None
    if not (tokens := _draw(battle, ship, pool, min(count, MOST_DICE))):
        return
    log = log_of(battle, ship)
    hits = [max(token_damage(battle, ship, token.id), 0) for token in tokens]
    casualties = [max(token_casualties(battle, ship, token.id), 0) for token in tokens]
    before = battle.logging and reports.Tracks.of(ship)
    _fill_hull(battle, ship, hits)
    ship.hull_lost = min(ship.hull_lost, log.hull_boxes)
    ship.crew_lost = min(ship.crew_lost + sum(casualties), log.crew_boxes)
    if before:
        draw = reports.Draw(pool, count, tokens, hits, casualties)
        reports.tokens_drawn(battle, ship, draw, cause, before, burden(battle, ship))
    damage_taken(battle, ship, [token.id for token in tokens])


def draw_for(battle: Battle, ship: Ship, pool: PoolId, count: int, cause: Cause | None) -> None:
    """`draw_damage`, with the reason that the log is to give for the count."""
    battle.cause = cause
    draw_damage(battle, ship, pool, count)
    battle.cause = None


def add_hull_damage(battle: Battle, ship: Ship, points: int) -> None:
    """Unlike a token's damage, what is left over from one box carries into the next."""
    boxes, full = log_of(battle, ship).hull_boxes, max(burden(battle, ship), 1)
    before = reports.Tracks.of(ship)
    total = ship.hull_lost * full + min(ship.hull_damage, full - 1) + points
    ship.hull_lost, ship.hull_damage = divmod(min(total, boxes * full), full)
    reports.hull_damaged(battle, ship, points, before, full)


def clear_damage(battle: Battle, ship: Ship, hull: int, crew: int) -> None:
    """Take so much damage off her hull track, and clear so many boxes of her crew track."""
    before, full = reports.Tracks.of(ship), max(burden(battle, ship), 1)
    if hull > 0:
        left = max(ship.hull_lost * full + min(ship.hull_damage, full - 1) - hull, 0)
        ship.hull_lost, ship.hull_damage = divmod(left, full)
    ship.crew_lost = max(ship.crew_lost - max(crew, 0), 0)
    if reports.Tracks.of(ship) != before:
        reports.repaired(battle, ship, before, hull, full)


@vocabulary.effect
def refill_pool(battle: Battle, pool: PoolId) -> None:
    """Put back every token that has been drawn from a pool."""
    table = TOKENS.of(battle)
    battle.drawn = {id: out for id, out in battle.drawn.items() if table[id].pool != pool}


def _draw(battle: Battle, ship: Ship, pool: PoolId, count: int) -> list[Token]:
    """A token stays out until its pool is empty, and then they all go back."""
    table, left = TOKENS.of(battle), tokens_in(battle, pool)
    tokens = []
    for number in range(1, count + 1):
        if not left:
            refill_pool(battle, pool)
            if not (left := tokens_in(battle, pool)):
                break
            battle.say("Pool {pool} is refilled.", pool=POOLS.of(battle)[pool].title)
        id = left.pop(wording.ask_for_token(battle, ship, pool, left, (number, count)) - 1)
        battle.drawn[id] = battle.drawn.get(id, 0) + 1
        tokens.append(table[id])
    return tokens


def _fill_hull(battle: Battle, ship: Ship, hits: Iterable[int]) -> None:
    """A hit worth her Burden fills a box alone. The rest add up, largest first, with no carry."""
    full = max(burden(battle, ship), 1)
    for hit in sorted(hits, reverse=True):
        if hit >= full:
            ship.hull_lost += 1
        elif ship.hull_damage + hit >= full:
            ship.hull_lost, ship.hull_damage = ship.hull_lost + 1, 0
        else:
            ship.hull_damage += hit
