"""A tiny game with nothing naval in it: traders bid in secret, then take turns to haggle."""

from attrs import define, frozen

import orlop
from orlop import Source
from orlop.kit import Board, Question, Ruleset, Scene, Section, Side, Unit, Vocabulary


@define(kw_only=True, eq=False)
class Trader(Unit):
    pass


@define(kw_only=True, eq=False)
class Market(Board):
    units: dict[str, Trader]
    haggler: int = 0


@frozen(kw_only=True)
class Plan(Section):
    traders: tuple[Side, ...]


vocabulary = Vocabulary("Auction", Market, Trader, "trader")
BID = Question("bid", "What does {unit} bid?")


@vocabulary.value
def worth(market: Market, trader: Trader, bid: int) -> int:
    """What a bid scores."""
    return bid


@vocabulary.permission("offer")
def why_not_offer(market: Market, trader: Trader, bid: int) -> str | None:
    """Making a bid."""
    return "it is too much" if bid > 3 else None


@vocabulary.event
def sold(market: Market, trader: Trader) -> None:
    """A bid has been scored."""


@vocabulary.procedure
def haggle(market: Market, trader: Trader) -> int:
    """Roll for a discount."""
    return market.roll(trader, "haggling")[0]


def bidding(market):
    def bid(side):
        trader = market.units[side]
        options = [bid for bid in range(1, 6) if not why_not_offer(market, trader, bid)]
        return market.ask(BID, trader, options, options[0])

    for side, amount in market.sealed(bid).items():
        trader = market.units[side]
        scored = worth(market, trader, amount)
        market.score[side] += scored
        market.say("{trader} scores {scored}.", trader=trader, scored=scored)
        sold(market, trader)


def haggling(market):
    trader = market.units[market.sides[market.haggler]]
    market.say("{trader} haggles {sum}.", trader=trader, sum=haggle(market, trader))
    market.haggler = (market.haggler + 1) % len(market.sides)
    return market.haggler > 0


AUCTION = Ruleset(
    id="auction",
    vocabulary=vocabulary,
    plan=Plan,
    lay_out=lambda plan, rules: Market(
        sides=plan.traders, units={id: Trader(id=id, name=id, side=id) for id in plan.traders}
    ),
    set_up=lambda market: None,
    phases={"bidding": bidding, "haggling": haggling},
    finished=lambda market: False,
    conclude=lambda market: {},
    draw=lambda market, visible: Scene("table", (1, 1)),
    round_limit=2,
)


def registry(*rules, ruleset=AUCTION, installed=True):
    class Plugin:
        @orlop.hookimpl
        def orlop_rulesets(self):
            return {"auction": lambda: ruleset}

        @orlop.hookimpl
        def orlop_rules(self, ruleset):
            return rules if ruleset == "auction" else ()

    return orlop.Registry([Plugin()], installed=installed)


def auction(*rules, files=(), **options):
    """A game for three, with these Python rules and rule files on."""
    scenario = Source("market.yaml", "ruleset: auction\ntraders: [ann, bob, cy]")
    on = [*(rule.id for rule in rules), *files]
    # Loading the installed plugins takes far longer than the game, and only files need them.
    plugins = registry(*rules, installed=bool(files))
    return orlop.new_game(
        orlop.prepare(scenario, rules=on, registry=plugins), **{"seed": 1} | options
    )
