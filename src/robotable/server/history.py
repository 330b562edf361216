"""The routes that list games: a player's, and a table's."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Request

from robotable.players.history import CurrentTable, PastGame, current_tables, past_game, snapshots_of
from robotable.server.admission import Admission
from robotable.server.limits import HISTORY_PAGE
from robotable.server.player_keys import PlayerKeys
from robotable.server.rate_limits import CLIENT, Turns
from robotable.server.requests import bearer, never_cached
from robotable.server.searches import Searches
from robotable.store.database import Database
from robotable.store.results import Result, find_result, results_of_player, results_of_table
from robotable.tables.replays import no_such_replay

_GAME_ID = "^[A-Za-z0-9_-]{1,32}$"
Before = Annotated[str | None, Query(pattern=_GAME_ID, description="The last game's id.")]
Limit = Annotated[int, Query(ge=1, le=HISTORY_PAGE)]


def past_games(results: list[Result], player: str | None = None) -> list[PastGame]:
    return [past_game(result, player) for result in results]


def routes(admission: Admission, keys: PlayerKeys, database: Database, searches: Searches) -> APIRouter:
    router = APIRouter(prefix="/api", dependencies=[Depends(never_cached)])
    readers = Turns(1)  # They use the thread that commits every action.

    @router.get("/players/me/games")
    async def player_games(
        request: Request, before: Before = None, limit: Limit = HISTORY_PAGE
    ) -> list[PastGame]:
        """The player's finished games, newest first."""
        player = await keys.required(request)
        async with readers.of(CLIENT.get()):
            results = await database.run(partial(results_of_player, player.id, before, limit))
            return await searches.in_thread(past_games, results, player.id)

    @router.get("/players/me/games/{game_id}")
    async def player_game(game_id: Annotated[str, Path(pattern=_GAME_ID)], request: Request) -> PastGame:
        """A finished game, with the player's `seat` if they had one."""
        player = await keys.required(request)
        if (result := await database.run(partial(find_result, game_id))) is None:
            raise no_such_replay()
        return past_game(result, player.id)

    @router.get("/players/me/tables")
    async def player_tables(request: Request) -> list[CurrentTable]:
        """The player's running games, and their other tables of the last day."""
        player = await keys.required(request)
        async with readers.of(CLIENT.get()):
            return await searches.in_thread(
                current_tables, player.id, await snapshots_of(database, player.id)
            )

    @router.get("/tables/{code}/games")
    async def table_games(
        code: str, request: Request, before: Before = None, limit: Limit = HISTORY_PAGE
    ) -> list[PastGame]:
        """The table's finished games, newest first."""
        live = await admission.table(code, bearer(request))
        async with readers.of(CLIENT.get()):
            results = await database.run(partial(results_of_table, live.table.code, before, limit))
            return await searches.in_thread(past_games, results)

    return router
