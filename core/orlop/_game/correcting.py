"""Correcting a game in the middle of a step, and keeping the answers that still make sense."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from attrs import evolve

from orlop._engine import (
    Correction,
    Umpire,
    Waiting,
    apply_new_corrections,
    take_step,
    try_out,
    view_of,
)
from orlop._model import Answer
from orlop._players import Player
from orlop._rules import blaming_rules


def corrected_umpire(now: Umpire, corrections: Sequence[Correction], adviser: Player) -> Umpire:
    """An umpire at the start of the present step, with these corrections made."""
    record = evolve(now.record(), corrections=(*now.corrections, *corrections))
    corrected = Umpire(now.snapshot, record, now.mode)
    apply_new_corrections(corrected.board, corrections)
    corrected.take_snapshot()
    for side in corrected.board.sides:
        view_of(corrected, side, (), len(corrected.log))
    try_out(corrected.snapshot, adviser, rounds=2)
    return corrected


def drop_unfit_answers(corrected: Umpire, before: Umpire) -> dict[str, list[Answer]]:
    """Remove the answers that the corrected step would not use as they were meant. Gives those.

    A die is only a number, so it would otherwise be taken for whatever roll came next.
    """
    meant = {die[:2]: die for die in _step_played(before, before.answers).entered_dice}
    given = kept = corrected.answers
    while True:
        trial = _step_played(corrected, kept)
        used = dict(trial.answered)
        for die in trial.entered_dice:
            if meant.get(die[:2]) != die:
                used[die.side] = min(used[die.side], die.number)
        if all(used[side] == len(answers) for side, answers in kept.items()):
            break
        # Without these, the step may stop before it comes to another side's.
        kept = {side: answers[: used[side]] for side, answers in kept.items()}
    corrected.answers = kept
    return {side: given[side][len(kept[side]) :] for side in given if given[side] != kept[side]}


def _step_played(umpire: Umpire, answers: Mapping[str, list[Answer]]) -> Umpire:
    """A copy that has played the step as far as these answers take it."""
    mode = evolve(umpire.mode, players={}, standing={})
    trial = Umpire(umpire.snapshot, evolve(umpire.record(), answers=dict(answers)), mode)
    with suppress(Waiting), blaming_rules(trial.rules):
        take_step(trial)
    return trial
