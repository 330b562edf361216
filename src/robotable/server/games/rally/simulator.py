"""The route that tells a page why bots are slow to start on a new server."""

from fastapi import APIRouter
from pydantic import BaseModel

from robotable.rally.simulator import is_compiled


class SimulatorState(BaseModel):
    compiled: bool


def routes() -> APIRouter:
    router = APIRouter(prefix="/api/rally")

    @router.get("/simulator")
    def simulator_state() -> SimulatorState:
        """Whether the simulator has been compiled. Until it has, bots wait."""
        return SimulatorState(compiled=is_compiled())

    return router
