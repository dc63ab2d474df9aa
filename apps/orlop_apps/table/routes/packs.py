"""Routes for packs and spreadsheets."""

import base64
from typing import Any, Literal

from fastapi import APIRouter, Depends, Response
from fastapi.responses import JSONResponse

from orlop import InputError
from orlop._base import PACK_SUFFIX, slug
from orlop._formats import export_tables
from orlop_apps.table.access import TheService, require_local_or_host_key
from orlop_apps.table.payloads.packs import Contents, Data, Faulty, Figures, NewPack, Upload
from orlop_apps.table.uploads import FaultyFile

router = APIRouter(tags=["lobby"], dependencies=[Depends(require_local_or_host_key)])

_REFUSED: dict[int | str, dict[str, Any]] = {422: {"model": Faulty, "description": "Faults"}}


@router.get("/uploads")
def list_uploads(service: TheService) -> list[Contents]:
    """Every pack and file of figures at this table, with what it holds."""
    return service.uploads.listed()


@router.post("/uploads", status_code=201, response_model=Contents, responses=_REFUSED)
def upload_file(service: TheService, body: Upload) -> Any:
    """Keep a pack or a file of figures, and offer it for new games. A faulty one is not kept."""
    try:
        return service.uploads.add(body.name, body.as_bytes(), body.replace)
    except FaultyFile as refusal:
        return _all_faults(refusal)


@router.get("/uploads/{name}", response_class=Response)
def download_upload(service: TheService, name: str) -> Response:
    """The file as it was uploaded, or a pack that the table was started with."""
    return _attachment(name, service.uploads.data(name))


@router.delete("/uploads/{name}", status_code=204)
def remove_upload(service: TheService, name: str) -> None:
    """Delete it for good. Games that began with it keep all that they need."""
    service.uploads.remove(name)


@router.get("/packs")
def list_packs(service: TheService) -> list[Contents]:
    """The packs whose rules and scenarios are on offer."""
    return [each for each in service.uploads.listed() if each.is_pack and not each.faults]


@router.post("/packs", response_class=Response, responses=_REFUSED)
def make_pack(service: TheService, body: NewPack) -> Response:
    """Check these files and run their cases, as `orlop pack` does, and answer with their pack."""
    name = body.name.strip().removesuffix(PACK_SUFFIX) + PACK_SUFFIX
    files: dict[str, bytes] = {}
    for file in body.files:
        if file.name in files:
            raise InputError(f"Two of these files are called '{file.name}'. Leave one out.")
        files[file.name] = file.as_bytes()
    try:
        return _attachment(name, service.uploads.new_pack(name, files))
    except FaultyFile as refusal:
        return _all_faults(refusal)


@router.get("/figures")
def list_figures(service: TheService, ruleset: str | None = None) -> list[Figures]:
    """The files of figures at this table, those in packs included, for one game or for all."""
    found = (figures for each in service.uploads.listed() for figures in each.figures)
    return [each for each in found if ruleset in (None, each.ruleset)]


@router.get("/figures/file")
def read_figures(service: TheService, name: str) -> Data:
    """One of them, as a new game's `tables` takes it."""
    data = base64.b64encode(service.uploads.data(name)).decode()
    return Data(name=name.rpartition("/")[2], data=data)


@router.get("/rulesets/{id}/tables", response_class=Response)
def download_tables(
    service: TheService, id: str, format: Literal["xlsx", "csv", "yaml"] = "xlsx"
) -> Response:
    """A game's own figures, as a file to correct and upload."""
    ruleset = service.registry.ruleset(id)
    tables = export_tables(service.registry, ruleset, None, format)
    return _attachment(f"{ruleset.id}.{format}", tables)


def _all_faults(refusal: FaultyFile) -> JSONResponse:
    faults = refusal.faults
    reply = Faulty(**faults[0].model_dump(), faults=faults)
    return JSONResponse(reply.model_dump(exclude_defaults=True), 422)


def _attachment(name: str, data: bytes) -> Response:
    stem, _, suffix = name.rpartition(".")
    plain = slug(stem).encode("ascii", "ignore").decode() or "download"
    headers = {"Content-Disposition": f'attachment; filename="{plain}.{suffix}"'}
    return Response(data, media_type="application/octet-stream", headers=headers)
