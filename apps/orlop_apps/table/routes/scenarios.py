"""Routes for the scenario editor."""

from fastapi import APIRouter, Depends

from orlop_apps.table.access import TheService, require_local_or_host_key
from orlop_apps.table.editor import drafts
from orlop_apps.table.payloads.common import Choices
from orlop_apps.table.payloads.scenarios import Draft, NewDraft, ScenarioFile, WantedScenario

router = APIRouter(tags=["lobby"], dependencies=[Depends(require_local_or_host_key)])


@router.post("/scenario-files")
def read_scenario_file(service: TheService, body: WantedScenario) -> ScenarioFile:
    """A bundled or uploaded scenario as text, whether or not it can be played."""
    scenario = Choices(scenario=body.scenario).arguments(service.registry)["scenario"]
    return drafts.as_file(service.registry, scenario)


@router.post("/drafts")
def check_draft(service: TheService, body: NewDraft) -> Draft:
    """An unfinished scenario as text, as data and as a picture, with its first fault."""
    return drafts.checked(service.registry, body)
