"""What a scenario file holds, and how it becomes the opening position."""

from attrs import frozen

from orlop import InputError, kit

from .model import Battle, Knight, on_the_field


@frozen(kw_only=True)
class KnightEntry(kit.Section):
    name: str
    side: kit.Side
    at: kit.Square


@frozen(kw_only=True)
class Plan(kit.Section):
    knights: tuple[KnightEntry, ...]


def lay_out(plan: Plan, rules: kit.Rulebook) -> Battle:
    knights: dict[str, Knight] = {}
    for each in plan.knights:
        if each.name in knights or not on_the_field(each.at):
            raise InputError(
                "Give him his own name, and a square on the field.", each.origin.of("at")
            )
        knights[each.name] = Knight(id=each.name, name=each.name, side=each.side, at=each.at)
    return Battle(sides=tuple(dict.fromkeys(each.side for each in plan.knights)), units=knights)
