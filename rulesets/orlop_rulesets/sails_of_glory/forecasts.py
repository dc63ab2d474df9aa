"""What is likely to come of an option, for a person. None of it reads the enemy's secrets."""

from statistics import fmean

from orlop import Decision
from orlop.geometry.open_table.courses import track
from orlop.kit import Forecast
from orlop_rulesets.sails_of_glory import courses, damage, gunnery, wording
from orlop_rulesets.sails_of_glory.catalogues import TOKENS
from orlop_rulesets.sails_of_glory.model import Battle, CardId, PoolId, Ship
from orlop_rulesets.sails_of_glory.plans import planned
from orlop_rulesets.sails_of_glory.terrain import bad_ground, is_unsafe

_MOVES_FORESEEN = 3


def of_card(battle: Battle, decision: Decision, card: CardId) -> Forecast | None:
    battle, ship = battle.with_secrets_of(decision.side), battle.units[str(decision.unit)]
    position = courses.position_after(
        battle, ship, courses.Position.of(ship), planned(battle, ship)
    )
    if planned(battle, ship) and is_unsafe(battle, ship, position.pose):
        return None  # She is lost before this card is played.
    name = battle.name_of(ship)
    for pose in track(position.pose, courses.course(battle, ship, position, card).legs):
        if not battle.holds(pose.at):
            return Forecast(loss=f"{name} will leave the table, and count as lost.")
        if pose != position.pose and (ground := bad_ground(battle, ship, pose)):
            return Forecast(
                loss=f"{name} will run aground on the {ground.title}. She will not move again, "
                "and will take damage every round."
            )
    after = courses.position_after(battle, ship, position, [card])
    if not _can_keep_clear(battle, ship, after, _MOVES_FORESEEN):
        danger = "the table's edge or bad ground" if battle.zones else "the table's edge"
        return Forecast(loss=f"After this, {name} is unlikely to turn in time from {danger}.")
    return None


def _can_keep_clear(battle: Battle, ship: Ship, position: courses.Position, moves: int) -> bool:
    """Whether her tightest turns or her shortest card can keep her safe for so many more moves."""
    pack = courses.pack_of(battle, ship)
    if not (moves and pack.white):
        return True
    shortest = min(pack.white, key=lambda card: pack.cards[card].length)
    for card in (*(cards[0] for cards in pack.by_tightness), shortest):
        move = courses.course(battle, ship, position, card)
        _, *poses = track(position.pose, move.legs)
        after = courses.position_after(battle, ship, position, [card])
        is_clear = not any(is_unsafe(battle, ship, pose) for pose in poses)
        if is_clear and _can_keep_clear(battle, ship, after, moves - 1):
            return True
    return False


def of_fire(battle: Battle, decision: Decision, option: dict[str, str] | None) -> Forecast | None:
    if option is None:
        return None
    battle, ship = battle.with_secrets_of(decision.side), battle.units[str(decision.unit)]
    attack = next(each for each in gunnery.in_reach(battle, ship) if each.option == option)
    count = gunnery.damage_tokens(battle, *attack)
    return of_tokens(battle, attack.target, gunnery.pool_of(battle, attack), count)


def of_tokens(battle: Battle, target: Ship, pool: PoolId, count: int) -> Forecast:
    """To compare options, a crew box counts for as much damage as fills a hull box."""
    left = damage.tokens_in(battle, pool)
    whole = battle.rules.derive(damage.tokens_by_pool).get(pool, ())
    refilled = [token.id for token in whole for _ in range(token.copies)]
    hull = crew = sails = 0.0
    for tokens, drawn in ((left, min(count, len(left))), (refilled, count - len(left))):
        if tokens and drawn > 0:
            hull += drawn * fmean(max(damage.token_damage(battle, target, id), 0) for id in tokens)
            crew += drawn * fmean(
                max(damage.token_casualties(battle, target, id), 0) for id in tokens
            )
            sails += drawn * fmean(TOKENS.of(battle)[id].sails for id in tokens)
    worth = hull + crew * damage.burden(battle, target)
    return Forecast(wording.about(hull, crew, sails), round(worth, 3))
