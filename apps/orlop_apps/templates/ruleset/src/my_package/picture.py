"""What the screens show."""

from collections.abc import Callable

from orlop import kit

from .model import HEALTH, HILL, SIZE, Battle, Knight


def draw(battle: Battle, visible: Callable[[Knight], bool]) -> kit.Scene:
    knights = list(filter(visible, battle.standing()))
    return kit.Scene(
        "squares",
        (SIZE, SIZE),
        patches=(kit.Patch(HILL, "hill", "^", "#6b7a2f"),),
        counters=tuple(kit.Counter(k.id, k.side, k.at, None) for k in knights),
        cards=tuple(
            kit.Card(k.id, k.side, k.name, "knight", (kit.Gauge("health", k.health, HEALTH),))
            for k in knights
        ),
    )
