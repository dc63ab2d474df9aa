"""The routes of the JSON API. What they accept and answer with is in `table.payloads`.

`lobby` starts games, `seats` plays them, `host` manages one, and `workshop` is for writing rules.
The other modules each add one thing to these.
"""

from orlop_apps.table.routes import (
    balances,
    campaigns,
    game_rules,
    host,
    lessons,
    lobby,
    packs,
    printouts,
    reading,
    scenarios,
    seats,
    umpire,
    workshop,
)

ROUTERS = [
    each.router
    for each in (
        lobby,
        lessons,
        scenarios,
        packs,
        printouts,
        host,
        umpire,
        campaigns,
        game_rules,
        seats,
        reading,
        workshop,
        balances,
    )
]
