"""A bounded pool of spawned processes, so that no search runs on the event loop."""

import asyncio
import multiprocessing
import os
import pickle
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from threading import Lock
from typing import Any

from robotable.core.lanes import Lane
from robotable.core.workers import follow_parent, interrupts_held

_BACKGROUND_NICENESS = 5
_DIED = "the worker process died"
_CANCEL_SECONDS = 120  # For cancelled work to stop. The solver cannot while it is being compiled.


class WorkFailed(Exception):
    pass


class WorkerDied(WorkFailed):
    pass


def _serve(pipe: Connection, background: bool) -> None:
    follow_parent()
    if background and sys.platform != "win32":
        os.nice(_BACKGROUND_NICENESS)
    with suppress(EOFError, ConnectionError):
        while True:
            # None asks to cancel: the work sees it waiting in the pipe, and it is dropped here.
            if order := pipe.recv():
                work, arguments, reports = order
                if reports:
                    work = partial(work, progress=lambda news: pipe.send((None, news)))
                try:
                    pipe.send((True, work(*arguments, pipe.poll)))
                except Exception:
                    pipe.send((False, traceback.format_exc()))


class _Worker:
    """A process that starts when it is first needed, and again if it has died."""

    def __init__(self, background: bool) -> None:
        self._background = background
        self._process: BaseProcess | None = None
        self._pipe: Any = None
        self._lock = Lock()
        self._sent = self._cancelled = False

    def prepare(self) -> None:
        self._sent = self._cancelled = False
        if self._process is None or not self._process.is_alive():
            context = multiprocessing.get_context("spawn")
            self._pipe, theirs = context.Pipe()
            self._process = context.Process(target=_serve, args=(theirs, self._background), daemon=True)
            with interrupts_held():
                self._process.start()
            theirs.close()

    def cancel(self) -> None:
        with self._lock, suppress(OSError):
            self._cancelled = True
            if self._sent:  # Or it would land in the middle of the order.
                self._pipe.send(None)

    def ask(self, order: bytes, report: Callable[[Any], object]) -> tuple[bool, Any]:
        """For a thread: a large order does not fit the pipe, and a new process is slow to take it."""
        try:
            self._pipe.send_bytes(order)
            with self._lock:
                self._sent = True
                if self._cancelled:
                    self._pipe.send(None)
            while (answer := self._pipe.recv())[0] is None:
                report(answer[1])
        except (EOFError, OSError):
            self.stop()
            return False, _DIED
        return answer[0], answer[1]

    def kill(self) -> None:
        if self._process:
            self._process.kill()

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()


class Pool:
    def __init__(self, size: int, *, background: bool = False, patience: float | None = None) -> None:
        """`background` workers have a lower priority, so that they yield the cores to other processes.

        A worker that takes more than `patience` seconds over one piece of work is killed.
        """
        self._patience = patience
        self._workers = [_Worker(background) for _ in range(size)]
        self._threads = ThreadPoolExecutor(size, thread_name_prefix="worker")
        # Last in, first out: a second process starts only when the first is busy.
        self._idle: asyncio.LifoQueue[_Worker] = asyncio.LifoQueue()
        for worker in self._workers:
            self._idle.put_nowait(worker)

    async def run(
        self, work: Callable[..., object], *arguments: object, progress: Callable[[Any], None] | None = None
    ) -> Any:
        """`work(*arguments, cancelled)` in a worker. Cancelling this makes `cancelled()` true there.

        With `progress`, the work gets that keyword too, and each of its calls is repeated here.
        """
        worker = await self._idle.get()
        try:
            order = pickle.dumps((work, arguments, progress is not None))
            worker.prepare()
        except Exception:
            self._idle.put_nowait(worker)
            raise
        loop = asyncio.get_running_loop()
        answer = loop.run_in_executor(
            self._threads,
            worker.ask,
            order,
            lambda news: progress and loop.call_soon_threadsafe(progress, news),
        )
        answer.add_done_callback(lambda _: self._idle.put_nowait(worker))

        def kill_after(seconds: float) -> None:
            alarm = loop.call_later(seconds, lambda: None if answer.done() else worker.kill())
            answer.add_done_callback(lambda _: alarm.cancel())

        began = loop.time()
        if self._patience:
            kill_after(self._patience)
        try:
            succeeded, result = await asyncio.shield(answer)
        except asyncio.CancelledError:
            if not answer.done():
                worker.cancel()
                kill_after(_CANCEL_SECONDS)
            raise
        if not succeeded:
            if self._patience and loop.time() - began >= self._patience:
                raise WorkFailed(f"it took more than {self._patience} seconds")
            raise (WorkerDied if result == _DIED else WorkFailed)(result)
        return result

    def close(self) -> None:
        for worker in self._workers:
            worker.stop()
        self._threads.shutdown()


class WorkerPool:
    """Runs work in other processes. Each lane has its own, which start when they are first needed.

    Lanes do not lend each other workers: a process keeps the code that its lane's work has loaded, and a
    priority that has been lowered cannot be raised again.
    """

    def __init__(self) -> None:
        self._lanes: dict[Lane, Pool] = {}

    async def run(
        self,
        lane: Lane,
        work: Callable[..., object],
        *arguments: object,
        progress: Callable[[Any], None] | None = None,
    ) -> Any:
        """The result of `work(*arguments, cancelled)`. Cancelling this call makes `cancelled()` true.

        With `progress`, the work gets that keyword too, and each of its calls is repeated here.
        Raises `WorkFailed` if the work raises or runs out of time, and `WorkerDied` if its process ends.
        """
        if lane not in self._lanes:
            self._lanes[lane] = Pool(lane.workers, background=lane.low_priority, patience=lane.timeout)
        return await self._lanes[lane].run(work, *arguments, progress=progress)

    def close(self) -> None:
        """End every worker, even in the middle of its work."""
        for workers in self._lanes.values():
            workers.close()
