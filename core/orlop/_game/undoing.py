"""Taking a decision back, without letting anyone keep what they learnt from it."""

from attrs import evolve

from orlop._base import IllegalDecision
from orlop._engine import Record, RuleChange, Umpire, from_the_start, run
from orlop._formats import Setup
from orlop._game.disclosures import told_since


class NeedsAgreement(IllegalDecision):
    """A decision that can be taken back only if every side agrees."""

    reason = ""
    """What has happened since, such as "dice have been rolled since"."""


def umpire_before_decision(
    setup: Setup, now: Umpire, side: str, to: int | None, agreed: bool
) -> Umpire:
    """An umpire that will stop at the side's decision of that number, or else at its last."""
    own = [number for number, answer in enumerate(now.answers[side]) if not answer.standing]
    if not own or to not in (None, *own):
        raise IllegalDecision(f"There is no such decision by {side} to take back.")
    record = now.record()
    record.answers[side] = now.answers[side][: own[-1] if to is None else to]
    mode = evolve(now.mode, players={}, standing={})
    if len(record.answers[side]) >= now.snapshot.answered.get(side, 0):
        then = Umpire(now.snapshot, record, mode)
    else:
        then = from_the_start(setup.opening, record, mode)
    run(then)
    changed = any(isinstance(c, RuleChange) and c.step > then.step for c in now.corrections)
    if changed or then.unfit_answers or then.answered[side] != len(record.answers[side]):
        raise IllegalDecision("The rules have changed since that decision, so it stands.")
    if not agreed and (reason := _why_agreement_is_needed(then, now, side)):
        refusal = NeedsAgreement(f"That can be taken back only if every side agrees: {reason}.")
        refusal.reason = reason
        raise refusal
    kept = Record(
        {each: answers[: then.answered[each]] for each, answers in then.answers.items()},
        then.log,
        record.player_dice,
        tuple(each for each in now.corrections if each.step <= then.step),
        record.missed_choices,
        record.experience,
    )
    return Umpire(then.snapshot, kept, now.mode)


def _why_agreement_is_needed(then: Umpire, now: Umpire, side: str) -> str | None:
    """What has happened since `then` that the side could gain from knowing, if anything has."""

    def in_sight(umpire: Umpire) -> set[str]:
        return {id for id, unit in umpire.board.units.items() if umpire.board.sees(side, unit)}

    def others(umpire: Umpire) -> object:
        return {each: kept for each, kept in umpire.secrets.items() if each != side}

    if any(each.step > then.step for each in now.corrections):
        return "it would undo the umpire's corrections too"
    if then.streams.drawn != now.streams.drawn:
        return "dice have been rolled since"
    same_seal = (then.step, len(then.seals), then.unsealed) == (
        now.step,
        len(now.seals),
        now.unsealed,
    )
    opened = not then.unsealed and not same_seal
    if opened or others(then) != others(now) or in_sight(now) - in_sight(then):
        return "something has been revealed since"
    since = (now.answers[each][then.answered[each] :] for each in now.answers if each != side)
    if any(not answer.standing for answers in since for answer in answers):
        return "another side has decided since"
    return "something has been revealed since" if told_since(then, now, side) else None
