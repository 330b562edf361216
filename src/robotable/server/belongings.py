"""The routes of what belongs to a player, and of the file that holds everything of theirs."""

import json
from collections.abc import AsyncIterator
from functools import partial

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, TypeAdapter

from robotable.core.errors import Refusal
from robotable.core.reading import checked, one_json_value
from robotable.players.belongings import Belongings, BelongingsChange, Revision, as_items, encoded_belongings
from robotable.players.history import PastGame
from robotable.server import limits
from robotable.server.clubs import ClubName
from robotable.server.history import past_games
from robotable.server.player_keys import PlayerKeys
from robotable.server.players import Profile, profile
from robotable.server.rate_limits import CLIENT, RateLimiter, Turns
from robotable.server.requests import NO_STORE, documented, never_cached, read_bytes
from robotable.server.searches import Searches
from robotable.server.shared_items import Shared, encoded_shared
from robotable.store.belongings import Item, change_items, read_items
from robotable.store.clubs import clubs_of
from robotable.store.database import Database
from robotable.store.players import Player
from robotable.store.results import Result, results_of_player
from robotable.store.shared_items import read_shared
from robotable.store.standings import records_of

_CHANGES = TypeAdapter(BelongingsChange)


class ClubRecord(BaseModel):
    """A player's line in one of a club's standings."""

    club: str
    game: str
    season: int
    """From 1, or 0 for all time."""
    games: int
    wins: int
    rating: int


class Export(Profile):
    """Everything that the server knows of a player, apart from their keys."""

    belongings: Belongings
    clubs: list[ClubName]
    standings: list[ClubRecord]
    shared: list[Shared]
    """What they have shared with clubs."""
    games: list[PastGame]
    """Newest first."""


def _read_change(body: bytes) -> tuple[list[Item], set[str]]:
    change = checked(_CHANGES, one_json_value(body))
    return as_items(change.add), set(change.remove)


def _encoded_games(results: list[Result], player: str) -> str:
    return ",".join(game.model_dump_json() for game in past_games(results, player))


def routes(keys: PlayerKeys, database: Database, searches: Searches, storing: RateLimiter) -> APIRouter:
    router = APIRouter(prefix="/api/players/me", dependencies=[Depends(never_cached)])
    readers = Turns(1)  # They use the thread that commits every action.

    async def belongings_of(player: Player) -> str:
        async with readers.of(CLIENT.get()):
            return await searches.in_thread(
                encoded_belongings, *await database.run(partial(read_items, player.id))
            )

    @router.get("/belongings", response_model=Belongings)
    async def list_belongings(request: Request) -> Response:
        """All that the player's browsers keep here."""
        return Response(await belongings_of(await keys.required(request)), 200, NO_STORE, "application/json")

    @router.post("/belongings", openapi_extra=documented(BelongingsChange))
    async def change_belongings(request: Request) -> Revision:
        """Add some items, and remove others."""
        player = await keys.required(request)
        added, removed = await searches.in_thread(_read_change, await read_bytes(request, limits.MAX_CHANGE))
        most = limits.MAX_BELONGINGS, limits.MAX_BELONGINGS_SIZE
        async with readers.of(CLIENT.get()):
            if added:
                storing.check(CLIENT.get())
            if not (written := await database.run(partial(change_items, player.id, added, removed, *most))):
                raise Refusal("player_full", "The server has no room for more of your work. Delete some.")
            storing.charge(CLIENT.get(), max(0, written.growth) / limits.KB)
        return Revision(revision=written.revision)

    async def club_fields(player: Player) -> str:
        """The fields of `Export` that concern clubs, as JSON."""
        async with readers.of(CLIENT.get()):
            clubs = await database.run(partial(clubs_of, player.id))
            records = await database.run(partial(records_of, player.id))
            items = await database.run(partial(read_shared, player=player.id))
            shared = await searches.in_thread(encoded_shared, items, player.id)
        names = [{"club": club.id, "name": club.name} for club in clubs]
        standings = [
            {
                "club": club,
                "game": game,
                "season": season,
                "games": games,
                "wins": wins,
                "rating": skill.rating,
            }
            for (club, game, season), (games, wins, skill) in records.items()
        ]
        return f'"clubs":{json.dumps(names)},"standings":{json.dumps(standings)},"shared":{shared}'

    async def export_parts(player: Player, belongings: str, clubs: str) -> AsyncIterator[str]:
        """A page of games at a time, so that a long history holds up no table."""
        yield f'{json.dumps(profile(player).model_dump())[:-1]},"belongings":{belongings},{clubs},"games":['
        before = None
        while page := await database.run(partial(results_of_player, player.id, before, limits.HISTORY_PAGE)):
            yield ("," if before else "") + await searches.in_thread(_encoded_games, page, player.id)
            before = page[-1].game_id
        yield "]}"

    @router.get("/export", response_model=Export)
    async def export_player(request: Request) -> Response:
        """The player's name, robot, belongings, clubs and every finished game."""
        player = await keys.required(request)
        parts = export_parts(player, await belongings_of(player), await club_fields(player))
        return StreamingResponse(parts, 200, NO_STORE, "application/json")

    return router
