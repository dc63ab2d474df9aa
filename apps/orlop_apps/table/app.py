"""The web application, put together."""

import mimetypes
from collections.abc import Collection
from importlib.metadata import version
from pathlib import Path
from typing import Any

from fastapi import APIRouter, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from orlop import NeedsAgreement, OrlopError
from orlop_apps.table.guard import Guard
from orlop_apps.table.malformed import fault_in_request
from orlop_apps.table.payloads.common import Fault
from orlop_apps.table.routes import ROUTERS
from orlop_apps.table.service import TableService


def create_app(service: TableService, names: Collection[str] = ()) -> FastAPI:
    """`names` are host names to answer to, besides addresses and the machine's own."""
    app = FastAPI(
        title="Orlop",
        version=version("orlop"),
        openapi_url="/api/openapi.json",
        docs_url=None,  # FastAPI's own pages load from a CDN.
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
        exception_handlers={
            OrlopError: _refused,
            RequestValidationError: _malformed,
            HTTPException: _unrouted,
        },
    )
    app.state.service = service
    api = APIRouter(prefix="/api", responses={"4XX": {"model": Fault, "description": "Refused"}})
    for router in ROUTERS:
        api.include_router(router)
    app.include_router(api)
    mimetypes.add_type("text/javascript", ".js")  # Windows may have it as plain text.
    app.mount("/", StaticFiles(directory=Path(__file__).parent / "static", html=True))
    app.add_middleware(Guard, names=names)
    return app


async def _refused(request: Request, error: Any) -> JSONResponse:
    fault = Fault.of(error)
    fault.needs_agreement = isinstance(error, NeedsAgreement)
    return _reply(fault, getattr(error, "status", 422))


async def _malformed(request: Request, error: Any) -> JSONResponse:
    return _reply(fault_in_request(error.errors()), 422)


async def _unrouted(request: Request, error: Any) -> JSONResponse:
    """`detail` is FastAPI's own key, which a program may have come to read."""
    message = f"{request.method} {request.url.path[:200]} cannot be answered: {error.detail}."
    body = {"message": message, "detail": error.detail}
    return JSONResponse(body, error.status_code, error.headers)


def _reply(fault: Fault, status: int) -> JSONResponse:
    # A message may quote half of a surrogate pair from the request.
    fault.message = fault.message.encode(errors="replace").decode()
    return JSONResponse(fault.model_dump(exclude_defaults=True), status)
