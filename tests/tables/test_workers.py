"""The pool of spawned processes."""

import asyncio
import gc
import importlib
import os
import signal
import time
from pathlib import Path

import pytest

from robotable.core import lanes
from robotable.core.errors import BadInput
from robotable.core.lanes import Lane
from robotable.core.worker_pool import WorkerPool, WorkFailed

ONE, TWO = Lane("one"), Lane("two", workers=2)


def process_id(cancelled):
    return os.getpid(), cancelled()


def fail(cancelled):
    raise ZeroDivisionError


def refuse(cancelled):
    raise BadInput("no good", line=3)


def niceness(cancelled):
    return os.nice(0)


def die(cancelled):
    os._exit(9)


def search(begun, cancelled):
    Path(begun).touch()
    until_cancelled(begun, cancelled)


def until_cancelled(_, cancelled):
    while not cancelled():
        time.sleep(0.01)


def objects_to_collect(module, cancelled):
    importlib.import_module(module)
    return len(gc.get_objects())


def with_pool(use):
    async def main():
        pool = WorkerPool()
        try:
            return await use(pool)
        finally:
            pool.close()

    return asyncio.run(main())


async def begin_search(pool, path, lane=ONE):
    task = asyncio.create_task(pool.run(lane, search, path))
    while not (path.exists() or task.done()):  # noqa: ASYNC110 - another process makes the file
        await asyncio.sleep(0.01)
    return task


def test_what_a_job_imports_is_left_out_of_later_garbage_collections():
    async def use(pool):
        return [await pool.run(ONE, objects_to_collect, "tabnanny") for _ in range(2)]

    importing, later = with_pool(use)
    assert later < importing / 10


def test_a_worker_outlives_a_failure_and_is_replaced_after_a_death():
    async def use(pool):
        first, _ = await pool.run(TWO, process_id)
        with pytest.raises(WorkFailed, match="ZeroDivisionError"):
            await pool.run(TWO, fail)
        with pytest.raises(BadInput, match="line 3: no good"):
            await pool.run(TWO, refuse)
        second, _ = await pool.run(TWO, process_id)
        with pytest.raises(WorkFailed, match="died"):
            await pool.run(TWO, die)
        return first, second, (await pool.run(TWO, process_id))[0]

    first, second, third = with_pool(use)
    assert first == second
    assert len({os.getpid(), first, third}) == 3


def test_cancelling_frees_the_worker_and_does_not_reach_the_next_job(tmp_path):
    async def use(pool):
        task = await begin_search(pool, tmp_path / "begun")
        waiting = asyncio.create_task(pool.run(ONE, process_id))
        await asyncio.sleep(0.05)
        bounded = not waiting.done()
        task.cancel()
        return bounded, (await waiting)[1]

    assert with_pool(use) == (True, False)


def test_a_large_request_does_not_hold_up_the_event_loop_and_can_be_cancelled_on_its_way():
    async def use(pool):
        stopped, _ = await pool.run(ONE, process_id)
        os.kill(stopped, signal.SIGSTOP)  # As slow to read as a worker can be.
        task = asyncio.create_task(pool.run(ONE, until_cancelled, bytes(8_000_000)))
        await asyncio.sleep(0.05)
        task.cancel()
        await asyncio.sleep(0.05)
        os.kill(stopped, signal.SIGCONT)
        assert await pool.run(ONE, process_id) == (stopped, False)

    with_pool(use)


def test_bots_and_slow_steps_go_on_while_every_search_worker_is_busy(tmp_path):
    async def use(pool):
        busy = [lane for lane in (lanes.TABLE_SEARCHES, lanes.PUBLIC_SEARCHES) for _ in range(lane.workers)]
        searches = [begin_search(pool, tmp_path / str(number), lane) for number, lane in enumerate(busy)]
        searches = await asyncio.gather(*searches)
        others = (pool.run(lane, niceness) for lane in (lanes.BOTS, lanes.TABLE_STEPS, lanes.REPLAY_CHECKS))
        bots, steps, replays = await asyncio.gather(*others)
        assert [task.cancel() for task in searches] == [True] * len(busy)
        assert bots == os.nice(0)
        assert steps == replays == min(19, bots + 5)

    with_pool(use)


def test_closing_ends_a_search(tmp_path):
    async def use(pool):
        task = await begin_search(pool, tmp_path / "begun")
        pool.close()
        with pytest.raises(WorkFailed, match="died"):
            await task

    with_pool(use)


def hang(cancelled):
    time.sleep(3600)


def test_a_worker_that_hangs_is_replaced_whether_it_is_overdue_or_cancelled(monkeypatch):
    monkeypatch.setattr("robotable.core.worker_pool._CANCEL_SECONDS", 0.05)

    async def use(pool):
        with pytest.raises(WorkFailed, match="took more than"):
            await pool.run(Lane("brief", timeout=0.05), hang)
        hanging = asyncio.create_task(pool.run(ONE, hang))
        await asyncio.sleep(0.05)
        hanging.cancel()
        return (await pool.run(ONE, process_id))[1]

    assert with_pool(use) is False
