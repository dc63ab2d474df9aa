"""Copying one line's choice to others, so that it means the same for each unit.

A shot is copied as its target: from the same guns if they bear, and with all that each unit has,
unless the model holds some back. Any other choice is copied as it is.
"""

from collections.abc import Collection

from attrs import frozen

from orlop import Decision
from orlop._base import Option
from orlop._game import Aide, Asked, Proposal
from orlop._model import json_ready
from orlop_apps.table.fleet_orders import aimed_at


@frozen
class Model:
    """A choice that is to be copied."""

    kind: str
    choice: Option
    target: str | None
    holds_back: bool

    def best_match(self, asked: Asked) -> list[Option]:
        """A list of the option that is most like it, or an empty one if none will do."""
        if asked.decision.kind != self.kind:
            return []
        if not self.target:
            return [each for each in asked.decision.options if json_ready(each) == self.choice][:1]
        shots = (option for option, preview in aimed_at(self.target, asked) if not preview.futile)
        return sorted(shots, key=self._unlikeness)[:1]

    def _unlikeness(self, option: Option) -> tuple[int, float]:
        amount = _amount(option)
        wrong_amount = abs(amount - _amount(self.choice)) if self.holds_back else -amount
        return len(_words(self.choice) - _words(option)), wrong_amount


class ModelReader(Aide):
    """Finds out what a choice means on the line with this key."""

    def __init__(self, key: str, answer: object) -> None:
        self._key, self._answer = key, answer
        self.model: Model | None = None

    def gathers(self, decision: Decision) -> bool:
        return True

    def dictate(self, asked: Asked) -> Proposal | None:
        if asked.key == self._key:
            choice = asked.decision.accept(asked.board, self._answer)
            target = asked.preview(choice).target
            aimed = aimed_at(target, asked) if target else ()
            alike = (option for option, _ in aimed if _words(option) == _words(choice))
            holds_back = any(_amount(option) > _amount(choice) for option in alike)
            self.model = Model(asked.decision.kind, json_ready(choice), target, holds_back)
        return None


class Copier(Aide):
    """Writes a model's choice on those of the lines that can take it. Otherwise it is `usual`."""

    def __init__(self, model: Model, keys: Collection[str], usual: Aide) -> None:
        self._model, self._keys, self._usual = model, keys, usual
        self.written: dict[str, Option] = {}

    def propose(self, asked: Asked) -> Proposal | None:
        return self._usual.propose(asked)

    def gathers(self, decision: Decision) -> bool:
        return self._usual.gathers(decision)

    def dictate(self, asked: Asked) -> Proposal | None:
        unit, model = asked.decision.unit, self._model
        has_fired = any(line.unit == unit and line.key in self._keys for line in asked.earlier)
        if asked.key not in self._keys or (model.holds_back and has_fired):
            return None
        for choice in model.best_match(asked):
            self.written[asked.key] = json_ready(choice)
            return Proposal(choice, "copied")
        return None


def _words(option: Option) -> set[tuple[str, str]]:
    parts = option.items() if isinstance(option, dict) else ()
    return {(name, value) for name, value in parts if isinstance(value, str)}


def _amount(option: Option) -> float:
    values = option.values() if isinstance(option, dict) else ()
    return sum(value for value in values if type(value) in (int, float))
