"""The routes of the coach, which reviews a finished game for one seat, and of the helper."""

import json
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from fastapi import APIRouter, Depends, Request, Response

from robotable.core.encoding import to_json
from robotable.core.errors import Refusal
from robotable.core.lanes import REVIEWS, SUGGESTIONS, Lane
from robotable.core.worker_pool import WorkerDied
from robotable.rally.coach import jobs
from robotable.rally.coach.report import Review
from robotable.rally.engine.actions import Draft
from robotable.rally.game import Rally
from robotable.rally.simulator import compiling_job
from robotable.rally.views.race_views import PrivateView, PublicView
from robotable.server.admission import Admission
from robotable.server.games.rally.attempts import Attempt, LessonUpdate, attempt_update, read_actions
from robotable.server.player_keys import PlayerKeys
from robotable.server.rate_limits import CLIENT, Turns
from robotable.server.requests import NO_STORE, bearer, documented, never_cached, required
from robotable.server.searches import Searches
from robotable.store.seat_log import Seating, rows_of, seating_of
from robotable.store.store import StoredGame
from robotable.tables.errors import Forbidden, NotFound, Unauthorized
from robotable.tables.own_games import Tenure, encoded_events, not_your_game, tenure_of
from robotable.tables.replays import finished, no_such_replay
from robotable.tables.services import Services

KEPT_REVIEWS = 32  # In memory, for reloads and for the taps of a turn that is tried again.


class _Coach:
    def __init__(self, services: Services, searches: Searches, keys: PlayerKeys) -> None:
        self._store, self._pool, self._searches, self._keys = services.store, services.pool, searches, keys
        self._kept: OrderedDict[tuple[str, Tenure], jobs.Analysis] = OrderedDict()
        self._readers = Turns(1)  # They use the thread that commits every action.
        self._reviewers = Turns(1)  # So that one client leaves a worker to the others.

    async def work(self, lane: Lane, job: Callable[..., object], *arguments: object) -> Any:
        """Compiling comes first, in a lane of its own, since it can take longer than the job may."""
        if compiling := compiling_job():
            with suppress(WorkerDied):
                await self._pool.run(compiling.lane, compiling.work)
        return await self._pool.run(lane, job, *arguments)

    async def _tenure(self, request: Request, game_id: str) -> tuple[StoredGame, Seating, Tenure]:
        token, player = bearer(request), await self._keys.optional(request)
        if not token and not player:
            raise Unauthorized("no_token", "Send your seat's token, or your player's key.")
        async with self._readers.of(CLIENT.get()):
            game = await finished(self._store, game_id)
            seating = await self._store.database.run(partial(seating_of, game_id))
        if game.name != Rally.name or not seating:
            raise no_such_replay()
        # A limited key may be in the hands of a club's organiser.
        player_id = player.id if player and not player.limited else None
        return game, seating, await self._searches.in_thread(tenure_of, seating, token, player_id)

    async def analysis(self, request: Request, game_id: str) -> jobs.Analysis:
        """Who may see it is decided afresh each time, and so are the names, since a player may be deleted."""
        game, seating, tenure = await self._tenure(request, game_id)
        key = game_id, tenure
        if not (analysis := self._kept.get(key)):
            async with self._reviewers.of(CLIENT.get()):
                analysis = self._kept.get(key) or await self._analyse(game_id, game, tenure)
                self._kept[key] = analysis
        self._kept.move_to_end(key)
        while len(self._kept) > KEPT_REVIEWS:
            self._kept.popitem(last=False)
        names = tuple(json.loads(game.names or "[]"))
        return replace(analysis, review=replace(analysis.review, names=names, robots=seating.robots))

    async def _analyse(self, game_id: str, game: StoredGame, tenure: Tenure) -> jobs.Analysis:
        rows = await self._store.database.run(partial(rows_of, game_id))
        events = await self._searches.in_thread(encoded_events, tenure, rows)
        analysis: jobs.Analysis | None = await self.work(
            REVIEWS, jobs.analyse, game.setup, events, tenure.seat
        )
        if analysis is None:
            raise not_your_game()
        return analysis


def routes(services: Services, searches: Searches, admission: Admission, keys: PlayerKeys) -> APIRouter:
    router = APIRouter(prefix="/api", dependencies=[Depends(never_cached)])
    coach, askers = _Coach(services, searches, keys), Turns(1)

    @router.get("/rally/reviews/{game_id}", response_model=Review)
    async def review_game(game_id: str, request: Request) -> Response:
        """The coach's review of a finished race, for a seat's token or its player."""
        with searches.place():
            analysis = await coach.analysis(request, game_id)
        body = await searches.in_thread(to_json, analysis.review)
        return Response(body, media_type="application/json", headers=NO_STORE)

    @router.post("/rally/reviews/{game_id}/turns/{turn}", openapi_extra=documented(Attempt))
    async def try_turn_again(game_id: str, turn: int, request: Request) -> LessonUpdate:
        """How a reviewed turn stands after these actions in place of the real ones."""
        actions = await read_actions(request)
        with searches.place():
            analysis = await coach.analysis(request, game_id)
            if turn not in analysis.turns:
                raise NotFound("no_such_turn", "You chose no program in that turn.")
            outcome = await coach.work(
                REVIEWS, jobs.try_again, analysis.entrant, analysis.turns[turn], actions
            )
        if isinstance(outcome, Refusal):
            raise outcome
        step, verdict = outcome
        return await searches.in_thread(
            attempt_update, step, analysis.review.seat, analysis.review.names, verdict
        )

    @router.get("/tables/{code}/rally/suggestion")
    async def suggest_program(code: str, request: Request) -> Draft:
        """The helper's program for a seat that has the helper and is programming. It is not played."""
        live, token = await admission.table(code, bearer(request)), required(bearer(request))
        seat, view, own = await live.views(token)
        if not live.table.seats[seat].helped:
            raise Forbidden("no_helper", "The host has not given your seat the helper.")
        if not (isinstance(view, PublicView) and isinstance(own, PrivateView) and any(own.programmable)):
            raise Refusal("not_asked", "The table is not waiting for your programming decision.")
        with searches.place():
            async with askers.of(CLIENT.get()):
                draft: Draft = await coach.work(SUGGESTIONS, jobs.suggestion, view, own, seat)
        return draft

    return router
