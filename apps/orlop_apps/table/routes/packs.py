"""Routes for packs and spreadsheets."""

from fastapi import APIRouter, Depends

from orlop_apps.table.access import require_local_or_host_key

router = APIRouter(tags=["lobby"], dependencies=[Depends(require_local_or_host_key)])
