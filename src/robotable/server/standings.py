"""The routes of a club's results: standings, progress, games and their export."""

from collections.abc import AsyncIterator, Collection
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel

from robotable.core.errors import not_a_choice
from robotable.players.clubs import MOST_SEASONS, no_such_member
from robotable.players.history import PastGame
from robotable.players.results_csv import HEADER, csv_rows
from robotable.server.admission import Admission
from robotable.server.clubs import ClubName, PathId
from robotable.server.history import Before, Limit, past_games
from robotable.server.limits import HISTORY_PAGE, PROGRESS_STEPS
from robotable.server.membership import ClubReader, Members
from robotable.server.player_keys import PlayerKeys
from robotable.server.rate_limits import CLIENT, Turns
from robotable.server.requests import NO_STORE, bearer, never_cached
from robotable.server.searches import Searches
from robotable.store.clubs import is_member, read_members
from robotable.store.database import Database
from robotable.store.results import Result, results_of_club
from robotable.store.standings import ALL_TIME, Record, read_progress, read_records, read_standings

Season = Annotated[int, Query(ge=0, le=MOST_SEASONS, description="From 1, or 0 for all time.")]


class ClubStanding(BaseModel):
    player: str
    name: str
    robot: int
    games: int
    wins: int
    rating: int


class ProgressStep(BaseModel):
    """Where one game left a member."""

    finished_at: float
    """In seconds since 1970."""
    won: bool
    rating: int | None
    """Over all time. Null if the game did not count."""
    level: int | None
    """Null if the game had no levels."""


class TableClub(ClubName):
    ratings: list[int | None]
    """By seat, the best guess at each one's strength in the table's game. Null for an empty seat."""


def routes(
    admission: Admission,
    keys: PlayerKeys,
    members: Members,
    database: Database,
    searches: Searches,
    games: Collection[str],
) -> APIRouter:
    router = APIRouter(prefix="/api", dependencies=[Depends(never_cached)])
    readers = Turns(1)  # They use the thread that commits every action.

    def known(game: str) -> str:
        if game not in games:
            raise not_a_choice("game", games)
        return game

    async def results_page(club: str, before: str | None, most: int = HISTORY_PAGE) -> list[Result]:
        async with readers.of(CLIENT.get()):
            return await database.run(partial(results_of_club, club, before, most))

    @router.get("/clubs/{club}/standings")
    async def club_standings(member: ClubReader, game: str, season: Season = ALL_TIME) -> list[ClubStanding]:
        """The members who have played a game that counts, best first."""
        async with readers.of(CLIENT.get()):
            lines = await database.run(partial(read_standings, member.club.id, known(game), season))
        return [
            ClubStanding(player=player, name=name, robot=robot, games=played, wins=wins, rating=skill.rating)
            for player, name, robot, (played, wins, skill) in lines
        ]

    @router.get("/clubs/{club}/members/{player}/progress")
    async def member_progress(member: ClubReader, player: PathId, game: str) -> list[ProgressStep]:
        """A member's rating and level after each of their latest games at the club, oldest first."""
        async with readers.of(CLIENT.get()):
            if not await database.run(partial(is_member, member.club.id, player)):
                raise no_such_member()
            steps = await database.run(
                partial(read_progress, member.club.id, player, known(game), PROGRESS_STEPS)
            )
        return [ProgressStep(**step._asdict()) for step in steps]

    @router.get("/clubs/{club}/games")
    async def club_games(
        member: ClubReader, before: Before = None, limit: Limit = HISTORY_PAGE
    ) -> list[PastGame]:
        """The club's finished games, newest first."""
        results = await results_page(member.club.id, before, limit)
        return await searches.in_thread(past_games, results, member.player.id)

    async def csv_parts(club: str, players: set[str]) -> AsyncIterator[str]:
        """A page of games at a time, so that a long history holds up no table."""
        yield HEADER
        before = None
        while page := await results_page(club, before):
            yield await searches.in_thread(csv_rows, page, players)
            before = page[-1].game_id

    @router.get(
        "/clubs/{club}/results.csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}}
    )
    async def club_results(member: ClubReader) -> Response:
        """Every seat of every game, newest first."""
        players = {each.player for each in await database.run(partial(read_members, member.club.id))}
        headers = NO_STORE | {"Content-Disposition": 'attachment; filename="results.csv"'}
        return StreamingResponse(csv_parts(member.club.id, players), 200, headers, "text/csv")

    @router.get("/tables/{code}/club")
    async def table_club(code: str, request: Request) -> TableClub | None:
        """The table's club, for its members. Anyone else gets null, as for a table that has none."""
        live = await admission.table(code, bearer(request))
        player = await keys.optional(request)
        if not player or not (club := await members.club_of(player, live.table.club)):
            return None
        await live.refresh()
        table = live.table
        seated = [seat.player for seat in table.seats if seat.player]
        records = await database.run(partial(read_records, club.id, table.game, ALL_TIME, seated))
        ratings = [
            None if seat.left else records.get(seat.player or "", Record()).skill.strength
            for seat in table.seats
        ]
        return TableClub(club=club.id, name=club.name, ratings=ratings)

    return router
