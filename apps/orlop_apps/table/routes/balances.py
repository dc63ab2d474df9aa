"""Routes for measuring a rule or a scenario, by having the computer play it many times."""

from fastapi import APIRouter, Depends

from orlop_apps.lab.balancing.until_sure import Balance
from orlop_apps.lab.balancing.verdict import study_of
from orlop_apps.lab.experiments import Experiment, seed_or_random, variants_to_compare
from orlop_apps.lab.setup_recipes import Recipe
from orlop_apps.lab.totals import Totals
from orlop_apps.table import threads
from orlop_apps.table.access import TheService, require_local_or_host_key
from orlop_apps.table.comparisons import Comparison as Running
from orlop_apps.table.errors import NotFound
from orlop_apps.table.payloads.balances import Comparison, NewBalance, NewComparison, Run
from orlop_apps.table.payloads.host import HostedGame
from orlop_apps.table.routes.host import hosted
from orlop_apps.table.session_handle import SessionHandle, Waiting

router = APIRouter(tags=["workshop"], dependencies=[Depends(require_local_or_host_key)])


@router.post("/comparisons", status_code=202)
def start_comparison(service: TheService, body: NewComparison) -> Comparison:
    """Begin to play a scenario with and without the given rules."""
    variants = variants_to_compare(**body.arguments(service.registry), sweep=body.sweep)
    players = dict.fromkeys(variants[0].setup.opening.sides, body.player)
    seed = seed_or_random(body.seed)
    experiment = Experiment(variants, players, seed, body.games, body.sweep and body.sweep[0])
    return _progress(service.comparisons.start(Totals(experiment)))


@router.post("/balances", status_code=202)
def start_balance(service: TheService, body: NewBalance) -> Comparison:
    """Begin what `orlop balance` does. Follow it, or stop it, as a comparison."""
    recipe = Recipe(**body.arguments(service.registry))
    study = study_of(recipe, even=body.even, players=body.player, seed=body.seed, games=body.games)
    return _progress(service.comparisons.start(study, body.labels))


@router.get("/comparisons")
def list_comparisons(service: TheService) -> list[Run]:
    """Those that are running and the last few that ended, the latest first."""
    return list(map(_progress, service.comparisons))


@router.get("/comparisons/{id}")
def read_comparison(service: TheService, id: str) -> Comparison:
    """How far it has got, and what it found once it is `done`."""
    return _progress(service.comparisons[id])


@router.delete("/comparisons/{id}", status_code=204)
def stop_comparison(service: TheService, id: str) -> None:
    """Have it stop, and report the games that it has played."""
    service.comparisons[id].wanted = False


@router.post("/comparisons/{id}/games/{number}", status_code=201)
async def play_game_to_watch(
    service: TheService, waiting: Waiting, id: str, number: int
) -> HostedGame:
    """Have the computer play one of a balance's games to `watch` at this table. The first is 0."""
    comparison = service.comparisons[id]
    study, summary = comparison.study, (comparison.ending or {}).get("summary", {})
    if isinstance(study, Totals) or number not in range(len(summary.get("watch", ()))):
        raise NotFound("That run has no such game to watch.")
    game = summary["watch"][number]
    setup = study.variant.setup
    if isinstance(study, Balance) and game["why"] == "unturned":
        setup = study.experiment.variants[0].setup
    session = await threads.call(
        lambda: service.start(setup, summary["players"], game["seed"], umpired=False)
    )
    handle = SessionHandle(service, session.id)
    await handle.change(lambda session: None, waiting)
    return await hosted(handle)


def _progress(comparison: Running) -> Comparison:
    ending, (played, expected, doing) = comparison.ending, comparison.progress
    return Comparison(
        id=comparison.id,
        labels=comparison.asked or {},
        played=played,
        games=expected,
        doing=doing,
        done=ending is not None,
        **ending or {},
    )
