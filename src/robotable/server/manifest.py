"""What a game adds to the server. `robotable.server.games` lists every game's manifest."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from fastapi import APIRouter

from robotable.server.admission import Admission
from robotable.server.player_keys import PlayerKeys
from robotable.server.searches import Searches
from robotable.store.store import Logged, StoredGame
from robotable.tables.services import Services


@dataclass(frozen=True)
class GameRoutes:
    routers: Sequence[APIRouter]
    on_replay: Callable[[StoredGame, list[Logged]], Awaitable[None]] | None = None
    """Called with one of this game's finished games and its log, before the replay is sent."""
    private_routers: Callable[[Admission, PlayerKeys], Sequence[APIRouter]] = lambda admission, keys: ()
    """Those that must know whose seat, or which player, a request is from."""


@dataclass(frozen=True)
class Manifest:
    game: str
    pages: tuple[str, ...]
    """The addresses at which the browser draws this game's own pages. `web/GAME/manifest.js` has them too."""
    routes: Callable[[Services, Searches], GameRoutes]
