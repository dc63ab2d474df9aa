"""Routes for making a house rule from a game, and changing the rules of one."""

from fastapi import APIRouter

router = APIRouter()
