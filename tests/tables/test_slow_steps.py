"""A step or a view that runs out of its time on the event loop is redone in a worker."""

import asyncio

import pytest

from robotable.core.errors import Refusal
from robotable.core.worker_pool import WorkerPool
from robotable.rally.engine.actions import Declare
from robotable.tables import game_steps
from tests.kit.rally import GAME, MOVE_1, OPEN, E, holdem, robot
from tests.tables.play import gather


def test_quick_steps_and_views_need_no_worker(room, monkeypatch):
    monkeypatch.setattr(game_steps, "STEP_SECONDS", 600)
    monkeypatch.setattr(game_steps, "VIEW_SECONDS", 600)
    host, _ = gather(room, game="rally", moving_targets=True)
    host.act("start")
    assert not room.pools.steps.answers


def test_a_table_starts_and_is_restored_with_steps_and_views_from_a_worker(room, monkeypatch):
    monkeypatch.setattr(game_steps, "STEP_SECONDS", 0)
    monkeypatch.setattr(game_steps, "VIEW_SECONDS", 0)
    host, _ = gather(room, game="rally", moving_targets=True)
    host.act("start")
    step, views, *_ = room.pools.steps.answers
    assert host.look()["view"]["hand"] == list(step.state.players[0].hand) == list(views.private[0].hand)
    room.pools.steps.answers.clear()
    room.restart()
    assert host.look()["view"]["hand"] == list(room.pools.steps.answers[0].private[0].hand)


def test_a_real_worker_gives_the_same_step_and_views_and_refusals(monkeypatch):
    monkeypatch.setattr(game_steps, "STEP_SECONDS", 0)
    monkeypatch.setattr(game_steps, "VIEW_SECONDS", 0)
    play = holdem(robot(0, 5, E), robot(1, 5, E))
    play.program(0, OPEN)
    play.program(1, 500)
    arguments = play.state, 0, Declare(card=MOVE_1), 0.0

    async def check(pool):
        step = await game_steps.run_step(pool, GAME.apply, *arguments)
        assert step == GAME.apply(*arguments)
        views = await game_steps.build_views(pool, GAME, step.state, [1])
        assert views.public == GAME.public_view(step.state)
        assert views.private == {1: GAME.private_view(step.state, 1)}
        with pytest.raises(Refusal, match="too late"):
            await game_steps.run_step(pool, refuse_after_a_search)

    pool = WorkerPool()
    try:
        asyncio.run(check(pool))
    finally:
        pool.close()


def refuse_after_a_search():
    game_steps.check_budget()
    raise Refusal("late", "It is too late.")
