"""What a game adds to the server. `robotable.server.games` lists every game's manifest."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from fastapi import APIRouter

from robotable.server.searches import Searches
from robotable.store.store import Logged, StoredGame
from robotable.tables.services import Services


@dataclass(frozen=True)
class GameRoutes:
    routers: Sequence[APIRouter]
    on_replay: Callable[[StoredGame, list[Logged]], Awaitable[None]] | None = None
    """Called with one of this game's finished games and its log, before the replay is sent."""


@dataclass(frozen=True)
class Manifest:
    game: str
    pages: tuple[str, ...]
    """The addresses at which the browser draws this game's own pages. `web/GAME/manifest.js` has them too."""
    routes: Callable[[Services, Searches], GameRoutes]
