"""Routes for the scenario editor."""

from fastapi import APIRouter, Depends

from orlop_apps.table.access import require_local_or_host_key

router = APIRouter(tags=["lobby"], dependencies=[Depends(require_local_or_host_key)])
