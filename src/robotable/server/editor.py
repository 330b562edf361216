"""The routes of the course editor."""

from fastapi import APIRouter

from robotable.server.searches import Searches


def routes(searches: Searches) -> APIRouter:
    return APIRouter(prefix="/api/rally")
