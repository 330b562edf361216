"""The routes of the RoboRally lessons."""

from fastapi import APIRouter


def routes() -> APIRouter:
    return APIRouter(prefix="/api/rally")
