"""Fitting a player to the rules in force, so that it can use the choices that they add."""

from collections.abc import Sequence
from functools import partial

from attrs import asdict, evolve, frozen

from orlop._base import Option
from orlop._engine import added_choices, asked_by, entries_on_offer
from orlop._model import Board, Decision, label
from orlop._players.advice import advice_on, advised
from orlop._players.imagination import can_imagine
from orlop._players.players import Player, RuleTactic, Seat
from orlop._players.situations import Situation
from orlop._players.weighing import weigh
from orlop._rules import ComposedRulebook, rulebook_of

_MOST_OPTIONS = 6


@frozen(kw_only=True)
class _Fitted(Player):
    original: Player


def fitted(player: Player, rules: ComposedRulebook) -> Player:
    """A player that `adapts`, as it plays under these rules. Any other is left as it is."""
    if not player.adapts:
        return player
    made = advised(_weighing_the_unfamiliar(evolve(player, adapts=False), rules), rules)
    return _Fitted(**asdict(made, recurse=False), original=player)


def unfitted(player: Player) -> Player:
    """The player that one was fitted from, or else itself."""
    return player.original if isinstance(player, _Fitted) else player


def _weighing_the_unfamiliar(player: Player, rules: ComposedRulebook) -> Player:
    kinds, unlisted = _unfamiliar_kinds(player, rules)
    if not kinds and not unlisted:
        return player
    tactic = partial(_choose, player)
    return evolve(
        player,
        tactics={**player.tactics, **dict.fromkeys(kinds, tactic)},
        otherwise=player.otherwise or (tactic if unlisted else None),
        looks_ahead=True,
    )


def _unfamiliar_kinds(player: Player, rules: ComposedRulebook) -> tuple[list[str], bool]:
    """The kinds of decision that may hold a choice it does not know, and whether others may too."""
    strange = [rule for rule in rules.in_force if rule.id not in player.knows]
    kinds = [kind for rule in strange for kind in rules.questions_of[rule.id]]
    kinds += [
        kind
        for kind in rules.ruleset.offers
        if any(rule not in player.knows for rule in entries_on_offer(rules, kind).values())
    ]
    # Nothing makes a rule in Python list its questions.
    return kinds, any(rule.language == "python" and rule.id in rules.active for rule in strange)


def _choose(player: Player, seat: Seat[Board], decision: Decision) -> Option:
    rules = rulebook_of(seat.board)
    if (rule := asked_by(rules, decision)) is None:
        return _among_entries(player, seat, decision)
    if _has_a_tactic(player, rules, decision.kind, rule):
        return player.choose(seat, decision)
    options = list(filter(advice_on(seat.board, decision).allows, decision.options))
    if len(options) < 2 or not can_imagine(seat._umpire):
        return decision.default
    usual = decision.default if decision.default in options else options[0]
    situation = Situation(seat._umpire, decision)
    named = _named_answers(usual, options, situation)
    return weigh(seat, decision, named, _guide(player, rules), situation, reasoned=False)


def _has_a_tactic(player: Player, rules: ComposedRulebook, kind: str, rule: str) -> bool:
    """One that was meant for this question, and not for another that shares its name."""
    tactic = player.tactics.get(kind, player.otherwise)
    if rule in player.knows or isinstance(tactic, RuleTactic):
        return rule in player.knows
    return tactic is not None and kind not in rules.ruleset.questions


def _guide(player: Player, rules: ComposedRulebook) -> Player:
    """Who plays an imagined game. It takes the default of each question that it does not know."""

    def choose(seat: Seat[Board], decision: Decision) -> Option:
        rule = decision.question.rule
        if rule and not _has_a_tactic(player, rules, decision.kind, rule):
            return decision.default
        return player.choose(seat, decision)

    return advised(Player(player.id, "", otherwise=choose), rules)


def _named_answers(
    default: Option, options: Sequence[Option], situation: Situation
) -> dict[str, Option]:
    """The default and a few others: the nearest units, or else an even spread.

    A unit is named by her place, so that a lesson about one holds for another.
    """

    def name(option: Option) -> str:
        place = situation.place_of(option)
        return "{1} {0}".format(*place) if place else label(option)

    others = [option for option in options if option != default]
    if any(map(situation.place_of, others)):
        others.sort(key=lambda option: situation.place_of(option) or (-1, ""))
    elif len(others) >= _MOST_OPTIONS:
        gaps = _MOST_OPTIONS - 2
        others = [others[each * (len(others) - 1) // gaps] for each in range(gaps + 1)]
    return {name(option): option for option in [default, *others][:_MOST_OPTIONS]}


def _among_entries(player: Player, seat: Seat[Board], decision: Decision) -> Option:
    """Its own choice, or else one of the unknown entries that are on offer beside it."""
    rules, advice = rulebook_of(seat.board), advice_on(seat.board, decision)
    own = advised(player, rules).choose(seat, decision)
    if not can_imagine(seat._umpire):
        return own
    added = [
        each
        for each in added_choices(seat.board, decision)
        if each.rule not in player.knows and advice.allows(each.option)
    ]
    if not added:
        return own
    situation = Situation(seat._umpire, decision)
    named = {next((each.name for each in added if each.option == own), ""): own}
    is_plain = all(each.option != decision.default for each in added)
    if "" not in named and is_plain and advice.allows(decision.default):
        named[""] = decision.default
    # Where an entry comes with a target, say, the option most like its own choice stands for it.
    model = {**own} if isinstance(own, dict) else {"": situation.enemy and situation.enemy.id}
    for each in sorted(added, key=lambda each: -_in_common(each.option, model)):
        named.setdefault(each.name, each.option)
    if len(named) < 2:
        return own
    return weigh(seat, decision, named, _guide(player, rules), situation, reasoned=True)


def _in_common(option: Option, model: dict[str, Option]) -> int:
    parts = option.values() if isinstance(option, dict) else ()
    return sum(part in model.values() for part in parts)
